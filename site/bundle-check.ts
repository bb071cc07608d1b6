// Writes Check's part of the site: `check.js`, its licences, and Pyodide. `scripts/finish-site` runs
// this with the staged folder.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { type BuildOptions, buildSync } from "esbuild";

const site = process.argv[2];

function bundle(entry: string, options: BuildOptions, constants: object = {}): string {
  const definitions = Object.entries(constants).map(([name, value]) => [
    name,
    JSON.stringify(value),
  ]);
  const { outputFiles } = buildSync({
    entryPoints: [`site/check/${entry}.ts`],
    bundle: true,
    minify: true,
    target: "es2022",
    logLevel: "error",
    define: Object.fromEntries(definitions),
    ...options,
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/** Writes one of Pyodide's files under a name that changes with its content. */
function addPythonFile(stem: string, extension: string, content: Buffer): [string, number] {
  const digest = createHash("sha256").update(content).digest("hex").slice(0, 16);
  const address = `python/${stem}-${digest}.${extension}`;
  writeFileSync(`${site}/${address}`, content);
  return [address, content.length];
}

mkdirSync(`${site}/python`);
const pyodide = bundle("pyodide", { format: "esm", external: ["node:*", "ws"] });
const constants = {
  JAVASCRIPT_WORKER: bundle("javascript-worker", { format: "iife" }),
  PYTHON_WORKER: bundle(
    "python-worker",
    { format: "esm" },
    { HARNESS: readFileSync("src/check/harness.py", "utf8") },
  ),
  PYTHON_FILES: {
    module: addPythonFile("pyodide", "js", Buffer.from(pyodide)),
    wasm: addPythonFile("pyodide", "wasm", readFileSync("node_modules/pyodide/pyodide.asm.wasm")),
    library: addPythonFile(
      "library",
      "zip",
      readFileSync("node_modules/pyodide/python_stdlib.zip"),
    ),
  },
};
writeFileSync(`${site}/check.js`, bundle("index", { format: "iife" }, constants));

const scoped = ["@codemirror", "@lezer", "@marijn"].flatMap((scope) =>
  readdirSync(`node_modules/${scope}`).map((name) => `${scope}/${name}`),
);
const licences = [...scoped, "acorn", "crelt", "style-mod", "w3c-keyname"].map(
  (name) => `==> ${name} <==\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`,
);
const { version } = JSON.parse(readFileSync("node_modules/pyodide/package.json", "utf8"));
licences.push(`==> pyodide <==
The folder python/ holds Pyodide ${version}, under the Mozilla Public License 2.0
(https://mozilla.org/MPL/2.0/). Its source is at https://github.com/pyodide/pyodide.
It includes CPython, under the PSF licence (https://docs.python.org/3/license.html).
`);
writeFileSync(`${site}/check-licences.txt`, licences.join("\n"));

// Makes the built site one release. `scripts/finish-site` runs this on the staged folder.
//
// The files that work only with this page move into a folder that is named after their content, so a
// page can never get those of another release. The page then names that folder, and lists every file
// with its checksum for `worker.ts`.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";

const PAGE = "index.html";
const WORKER = "worker.js";
/** Few people need this folder, so `check/python-files.ts` fetches and keeps it by itself. */
const PYTHON = "python";
const OF_THIS_RELEASE = /^(boot\.js|reader\.js|check\.js|icons\.svg|mazelab-reader.*)$/;

process.chdir(process.argv[2] ?? ".");

const checksum = (name: string): string =>
  `sha256-${createHash("sha256").update(readFileSync(name)).digest("base64")}`;

const names = readdirSync(".").filter((name) => ![PAGE, WORKER, PYTHON].includes(name));
const moved = names.filter((name) => OF_THIS_RELEASE.test(name));
const digest = createHash("sha256").update(moved.map(checksum).join()).digest("hex");
const folder = `release-${digest.slice(0, 16)}/`;
mkdirSync(folder);
for (const name of moved) renameSync(name, folder + name);

const files = names.map((name) => (moved.includes(name) ? folder + name : name));
const list = files.map((name) => `${name} ${checksum(name)}`).join(",");
const meta = `<meta name="mazelab-release" content="${folder}" data-files="${list}">`;
const page = readFileSync(PAGE, "utf8");
const script = /<script[^>]* src="?boot\.js"?[^>]*>/;
if (!script.test(page)) throw new Error("The page does not load boot.js");
writeFileSync(PAGE, page.replace(script, `${meta}<script defer src="${folder}boot.js">`));

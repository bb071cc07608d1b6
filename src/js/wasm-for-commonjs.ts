// The CommonJS build's WebAssembly. It is read out of the ES module beside it, so that the package
// holds one copy. In base64, all that is gzipped begins with H4sI.
declare const require: (name: "node:fs") => { readFileSync(path: string, as: "utf8"): string };
declare const __dirname: string;

const source = require("node:fs").readFileSync(`${__dirname}/index.js`, "utf8");

export default /"(H4sI[^"]*)"/.exec(source)?.[1]?.replaceAll("\\\n", "") ?? "";

// `npm run bench`: builds, then runs every benchmark. `npm run bench -- solving page` runs only those named.

import { cpus } from "node:os";
import { fail, run } from "../scripts/run.js";
import { printRows } from "./report.js";

const NAMES = [
  "solving",
  "two",
  "four",
  "proving",
  "page",
  "judges",
  "colors",
  "faces",
  "one-face",
  "scan-sizes",
  "finding",
  "stages",
  "review",
  "lost",
  "lists",
];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : NAMES;
if (chosen.some((name) => !NAMES.includes(name))) fail(`The benchmarks are: ${NAMES.join(", ")}.`);
run("node", "scripts/build.js");
console.log(`\nNode ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of chosen) {
  console.log(`\n== ${name}`);
  printRows(await (await import(`./${name}.js`)).measure());
}

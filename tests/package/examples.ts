// Finds the fenced examples in the docs, and checks the results that they state.
//
// In JavaScript a result is stated as `expression; // → value`. In a `console` block it is the lines under a `$`
// command, where `…` stands for any text.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export type Example = { place: string; language: string; title?: string; code: string };
export type Surroundings = { cwd: string; env?: NodeJS.ProcessEnv };

const STATED = /^( *)(.+); \/\/ → (.+)$/gm;
const REPORT = "stated:";

const PAGES = readdirSync("docs")
  .flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []))
  .sort();

export const EXAMPLES: Example[] = ["README.md", ...PAGES].flatMap((file) => {
  const text = readFileSync(file, "utf8").replaceAll("\r\n", "\n");
  return (
    [...text.matchAll(/^```(\w*)(?: title="(.+)")?\n([\s\S]*?)^```$/gm)]
      .map((match) => ({
        place: `${file}:${text.slice(0, match.index).split("\n").length}`,
        language: match[1],
        title: match[2],
        code: match[3],
      }))
      // A diagram has no language, and markup with no script states no result.
      .filter(({ language, code }) => language && (language !== "html" || code.includes("// →")))
  );
});

/** A script with a title is a file of a page, and needs a browser. */
export const SCRIPTS = EXAMPLES.filter(({ language, title }) => language === "js" && !title);
export const TRANSCRIPTS = EXAMPLES.filter(({ language }) => language === "console");

/** The code, made to log each stated result beside the real one. It then runs in Node or in a page. */
export function reporting(code: string): string {
  let count = 0;
  return code.replace(
    STATED,
    (_, indent, actual, stated) =>
      `${indent}console.log("${REPORT}" + JSON.stringify([${count++}, ${actual}, ${stated}]));`,
  );
}

/** Throws unless the log of `reporting(code)` shows that every result was reached, and is as stated. */
export function checkReports(code: string, log: string[]): void {
  const reports = log
    .filter((line) => line.startsWith(REPORT))
    .map((line) => JSON.parse(line.slice(REPORT.length)));
  for (const [, actual, stated] of reports) assert.deepEqual(actual, stated);
  assert.ok(reports.length > 0, "The example states no result.");
  const reached = new Set(reports.map(([number]) => number));
  assert.equal(reached.size, code.split("// →").length - 1, "A stated result was not reached.");
}

export function checkScript(code: string, surroundings: Surroundings): void {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
    ...surroundings,
    input: reporting(code),
    encoding: "utf8",
  });
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  checkReports(code, stdout.split("\n"));
}

export function commandsIn(transcript: string) {
  return transcript
    .split(/^\$ /m)
    .slice(1)
    .map((step) => {
      const [command, ...lines] = step.split("\n");
      return { command, stated: lines.join("\n").trimEnd() };
    });
}

/** Runs each command in a shell. One that is stated to print nothing must also succeed. */
export function checkTranscript(transcript: string, surroundings: Surroundings): void {
  const commands = commandsIn(transcript);
  assert.ok(commands.length > 0, "The example has no command.");
  for (const { command, stated } of commands) {
    const { status, stdout } = spawnSync("sh", ["-c", `exec 2>&1; ${command}`], {
      ...surroundings,
      encoding: "utf8",
    });
    const pattern = stated.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll("…", "[^]*");
    assert.match(stdout.trimEnd(), new RegExp(`^${pattern}$`), `$ ${command}\n${stdout}\nis not\n${stated}`);
    if (!stated) assert.equal(status, 0, command);
  }
}

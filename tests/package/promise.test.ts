// The promise that a program which follows a release's docs keeps working: the fixtures still run. One may lose only
// the calls that CHANGELOG.md says are broken.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkTranscript } from "./examples";
import { fixtures } from "./fixtures";
import { useShell } from "./shell";

const shell = useShell();
const read = (file: string) => readFileSync(file, "utf8");
const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found);

// Each has a process of its own, as it may use up the module's memory.
for (const file of fixtures("program")) {
  const tier = read(file).includes('TableBuild("standard"') ? " @slow" : "";
  test(`the program ${file} runs${tier}`, { timeout: 300_000 }, () => {
    execFileSync(process.execPath, [file], shell);
  });
}

test.each(fixtures("commands"))("the commands in %s print what they did", (file) => {
  checkTranscript(read(file), shell);
});

test("the docs name every function, class and code", async () => {
  const named = new Set(["default", ...all(read("docs/api.md"), /`(?:new )?([\w-]+)/g)]);
  const codes = all(/^export type Code = (.*)/m.exec(read("pkg/core/turnwise.d.ts"))[1], /"(.+?)"/g);
  const offered = [...Object.keys(await import("../../pkg/index.js")), ...codes];
  expect(offered).toEqual(expect.arrayContaining(["solve_cube", "syntax"]));
  expect(offered.filter((name) => !named.has(name))).toEqual([]);
});

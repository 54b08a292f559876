import { expect, test } from "vitest";
import { checkScript, checkTranscript, EXAMPLES, SCRIPTS, TRANSCRIPTS } from "./examples";
import { useShell } from "./shell";

const shell = useShell();
const checkout = { cwd: process.cwd() };

test.each(SCRIPTS)("the script at $place gives what it states", ({ code }) => checkScript(code, checkout));

test.each(TRANSCRIPTS)("the commands at $place print what they state", ({ code }) =>
  checkTranscript(code, shell),
);

test("no example is in a language that nothing runs", () => {
  // `npm run test:install` opens the pages, and makes the installs that `sh` blocks describe.
  expect(new Set(EXAMPLES.map(({ language }) => language))).toEqual(new Set(["js", "console", "html", "sh"]));
});

test("a result that is wrong, not reached or not stated fails", () => {
  expect(() => checkScript("1 + 1; // → 3", checkout)).toThrow(/2 !== 3/);
  expect(() => checkScript("1; // → 1\nif (false) {\n  2; // → 2\n}", checkout)).toThrow(/not reached/);
  expect(() => checkScript("1 + 1;", checkout)).toThrow(/no result/);
  expect(() => checkTranscript("$ echo one two\none", shell)).toThrow(/is not/);
  expect(() => checkTranscript("$ false", shell)).toThrow(/false/);
});

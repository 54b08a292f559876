// The promise that a program written against a release keeps working: the fixtures still run, and between them they use
// everything. To cover something new, add a fixture with the next number and leave the old ones as they are.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { checkTranscript, commandsIn } from "./examples";
import { fixtures } from "./fixtures";
import { useShell } from "./shell";
import { Usage } from "./usage";

const shell = useShell();
const read = (file: string) => readFileSync(file, "utf8");
const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found);

function expectAmong(names: string[], used: Iterable<string>) {
  expect(names).not.toEqual([]);
  const known = new Set(used);
  expect(names.filter((name) => !known.has(name))).toEqual([]);
}

const TYPES = read("pkg/core/turnwise.d.ts");
const CODES = all(/^export type Code = (.*)/m.exec(TYPES)[1], /"(.+?)"/g);

test("the programs run, and use every export, option, result field and code", async () => {
  const usage = new Usage();
  for (const file of fixtures("program")) {
    // Each program gets a module of its own, as it may use up the memory.
    vi.resetModules();
    const watched = usage.watch(await import("../../pkg/index.js"));
    vi.doMock("turnwise", () => watched);
    await import(file);
  }
  expect(usage.unused()).toEqual([]);
  expectAmong(CODES, usage.codes);
}, 300_000);

test("the programs import every type", () => {
  const imports = all(fixtures("program").map(read).join(), /@import \{(.*?)\}/g);
  expectAmong(all(TYPES, /^export (?:type|interface) (\w+)/gm), all(imports.join(), /(\w+)/g));
});

test("the docs name every export and code", async () => {
  const named = all(read("docs/api.md"), /`(?:new )?([\w-]+)/g);
  expectAmong(Object.keys(await import("../../pkg/index.js")), [...named, "default"]);
  expectAmong(CODES, named);
});

test("the player's scripts, which run with the browser tests, use every member and event", () => {
  const [types, scripts] = [read("pkg/player.d.ts"), fixtures("player").map(read).join()];
  expectAmong(all(types, /^ {2}(?:readonly )?(\w+)[:(<]/gm), all(scripts, /(?:player\.|after\(")(\w+)/g));
});

test.each(fixtures("commands"))("the commands in %s print what they did", (file) => {
  checkTranscript(read(file), shell);
});

test("the commands use every subcommand and flag", () => {
  const help = (...words) => execFileSync("turnwise", [...words, "--help"], { ...shell, encoding: "utf8" });
  const lines = fixtures("commands").flatMap((file) => commandsIn(read(file)).map(({ command }) => command));
  const subcommands = all(help().split("Options:")[0], /^ {2}(?!help)(\w+)/gm);
  expectAmong(subcommands, all(lines.join(), /turnwise (\w+)/g));
  for (const words of [[], ...subcommands.map((name) => [name])]) {
    const uses = lines.filter((line) => line.includes(`turnwise ${words[0] ?? "--"}`));
    const flags = all(help(...words), /^ +(?:-\w, )?(--[\w-]+)/gm);
    expectAmong(flags, ["--help", ...all(uses.join(" "), /(--[\w-]+)/g)]);
  }
});

test("what a program leaves unused is noticed", () => {
  const usage = new Usage();
  const watched = usage.watch({
    idle() {},
    Job: class {
      step() {}
    },
    solve(_text, options) {
      if (options["?"]) throw { detail: { known: ["fast", "slow"] } };
      return { moves: [{ name: "R", face: "R" }], length: 1 };
    },
  });
  new watched.Job();
  expect(watched.solve("", { fast: true }).moves[0].name).toBe("R");
  expect(usage.unused()).toEqual([
    "idle",
    "Job.step",
    "solve({ slow })",
    "solve().moves[].face",
    "solve().length",
  ]);
});

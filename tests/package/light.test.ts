// The light module may refuse a call, but what it answers is what the full module answers.
// Only the optimised build has a light module, so these are in the slow tier.

import { readFileSync } from "node:fs";
import fc from "fast-check";
import init, * as full from "turnwise";
import { beforeAll, expect, test } from "vitest";
import * as light from "../../pkg/light/turnwise.js";
import { FIRST_SEARCH_OPTIONS } from "../../www/solver/client";
import { play, SOLVED } from "../model";

const CUBES = readFileSync("tests/data/random-cubes.txt", "utf8").trim().split("\n");
const layout = "URFDLB";

beforeAll(async () => {
  await init();
  light.initSync({ module: readFileSync("pkg/light/turnwise_bg.wasm") });
});

function outcome(module, name, args) {
  try {
    return { value: module[name](...args) };
  } catch (error) {
    return { error };
  }
}

/** Whether the light module answers. If it does, the full one must agree. */
function answers(name, ...args) {
  const given = outcome(light, name, args);
  if (given.error !== null) expect(given, `${name} ${args[0]}`).toEqual(outcome(full, name, args));
  return "value" in given;
}

test("it answers the calls of the first screen @slow", () => {
  const partial = `?${CUBES[0].slice(1)}`;
  for (const [name, ...args] of [
    ["cube_moves"],
    ["board_moves"],
    ["cube_holding", "D", "R"],
    ["random_cube", 7],
    ["random_board", 7],
    ["forced_stickers", partial],
    ["impossible_stickers", partial],
    ["play_cube", SOLVED, "(R U)2 Rw M' y"],
    ["read_board", "8 7 6 5 4 3 2 1"],
    ["play_board", "12345678", "BCA"],
    ["solve_board", "26845731"],
  ])
    expect(answers(name, ...args), name).toBe(true);
});

test("it gives the same first answer, also to a goal, from known moves and from a checkpoint @slow", () => {
  const near = play(SOLVED, "R D2 F' U L B2 R'".split(" "));
  const { checkpoint: resume } = full.solve_cube(CUBES[0], { layout, ...FIRST_SEARCH_OPTIONS });
  for (const [start, options] of [
    ...CUBES.slice(0, 4).map((cube) => [cube, { goal: SOLVED }]),
    [CUBES[4], { goal: CUBES[5], metric: "qtm" }],
    [near, { known: "y Lw B2 L' U' F D2 R'" }],
    [near, { known: ["R", "B2", "L'", "U'", "F", "D2", "R'"] }],
    [CUBES[0], { resume }],
    [SOLVED, {}],
  ])
    expect(answers("solve_cube", start, { layout, ...FIRST_SEARCH_OPTIONS, ...options })).toBe(true);
});

test("it diagnoses painted cubes alike, however many stickers are wrong @slow", () => {
  const change = fc.tuple(fc.nat(53), fc.constantFrom(...layout));
  const painting = fc.property(
    fc.constantFrom(SOLVED, ...CUBES),
    fc.array(change, { size: "medium" }),
    fc.nat(3),
    (cube, changes, few) => {
      const stickers = [...cube];
      for (const [at, letter] of few ? changes.slice(0, few) : changes) stickers[at] = letter;
      const keepsCentres = [...layout].every((face, at) => stickers[9 * at + 4] === face);
      expect(answers("diagnose_cube", stickers.join(""), { layout }) || !keepsCentres).toBe(true);
    },
  );
  fc.assert(painting, { seed: 1, numRuns: 300 });
});

test("it does not misread other text @slow", () => {
  const turned = play(CUBES[0], ["R"]).replace(/[UD]/g, (face) => (face === "U" ? "D" : "U"));
  for (const text of ["R U F", "", CUBES[0], CUBES[0].toLowerCase(), ` ${CUBES[0]}`, turned, "U".repeat(54)])
    for (const options of [{}, { layout }, { layout: "ULFRBD" }, { layout: "moves" }, { layout: "net" }]) {
      answers("diagnose_cube", text, options);
      answers("solve_cube", text, { ...options, maxNodes: 1000 });
      answers("solve_cube", CUBES[1], { ...options, goal: text, maxNodes: 1000 });
    }
});

test("it leaves larger tables to the full module @slow", () => {
  expect(outcome(light, "solve_cube", [CUBES[0], { layout, tables: "standard" }])).toEqual({ error: null });
});

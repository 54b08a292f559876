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

test("it confirms a legal painted cube, and leaves an impossible one to the full module @slow", () => {
  const change = fc.tuple(fc.nat(53), fc.constantFrom(...layout));
  const painting = fc.property(
    fc.constantFrom(SOLVED, ...CUBES),
    fc.array(change, { size: "medium" }),
    fc.nat(3),
    (cube, changes, few) => {
      const stickers = [...cube];
      for (const [at, letter] of few ? changes.slice(0, few) : changes) stickers[at] = letter;
      const keepsCentres = [...layout].every((face, at) => stickers[9 * at + 4] === face);
      const isLegal = full.diagnose_cube(stickers.join(""), { layout }).faults.length === 0;
      if (keepsCentres) expect(answers("diagnose_cube", stickers.join(""), { layout })).toBe(isLegal);
      else answers("diagnose_cube", stickers.join(""), { layout });
    },
  );
  fc.assert(painting, { seed: 1, numRuns: 300 });
});

test("it leaves other sizes to the full module @slow", () => {
  for (const size of [2, 4] as const) {
    expect(answers("diagnose_cube", full.random_cube(1, { size }))).toBe(false);
    expect(answers("read_list", "R U F", { size })).toBe(false);
    expect(answers("play_cube", full.random_cube(1, { size }), "R")).toBe(false);
  }
  for (const size of [3, "any"]) expect(answers("read_list", "R U F", { size })).toBe(true);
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

const LAYOUTS = [undefined, layout, "ULFRBD", "DRFULB", "moves", "net"];
const SCRAMBLE = "D2 F' U2 L2 B' D2 F R2 F2 U' L' B D' R U2 F' L D B2 R'";

/** The same cube with its faces in another order. */
const inOrder = (cube, order) => [...order].map((face) => cube.substr(9 * layout.indexOf(face), 9)).join("");

/** The same cube line by line across the net. */
function asNet(cube) {
  const rows = (faces) =>
    [0, 3, 6].flatMap((row) => [...faces].map((face) => inOrder(cube, face).substr(row, 3)));
  return ["U", "LFRB", "D"].flatMap(rows).join("");
}

/** Compares the modules on a text in every layout. Returns whether the light one reads it without a layout. */
function reads(text) {
  return LAYOUTS.map((layout) => answers("read_list", text, { layout }))[0];
}

/** Checks 2,000 texts, of which the light module must both read and refuse at least 100. */
function compareReadings(texts) {
  const count = fc.sample(texts, { seed: 1, numRuns: 2000 }).filter(reads).length;
  expect(count).toBeGreaterThan(100);
  expect(count).toBeLessThan(1900);
}

/** Mostly the text itself, and sometimes with white space round it or one character added or replaced. */
function retyped(texts) {
  const edit = fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom(..." \t\n'’2w13EUxi(),.:#/-\u00a0\ufeff"));
  const padding = fc.constantFrom("", "", "", "", "", " ", "  ", "\n", "\r\n", " \n\n", "\t");
  return fc
    .tuple(padding, texts, fc.option(edit, { freq: 2 }), padding)
    .map(([before, text, edit, after]) => {
      const chars = [...text];
      if (edit) chars.splice(edit[0] % (chars.length + 1), edit[1], edit[2]);
      return before + chars.join("") + after;
    });
}

test("it reads plain moves and facelets @slow", () => {
  const moves = ["R U F", SCRAMBLE, ` ${SCRAMBLE} \r\n`, SCRAMBLE.replaceAll("'", "’"), "Rw U2' M x r"];
  const facelets = [SOLVED, CUBES[0], `${CUBES[0]}\n`, inOrder(CUBES[0], "ULFRBD")];
  for (const text of [...moves, ...facelets]) expect(reads(text), text).toBe(true);
});

test("it leaves errors, lists and other puzzles to the full module @slow", () => {
  for (const text of [
    "",
    " ",
    "R U Q",
    `${SCRAMBLE}\n${SCRAMBLE}`,
    `E2 ${SCRAMBLE}`,
    `2x2 ${SCRAMBLE}`,
    "U L' R B' U' L R' B l r'",
    "R BR U BL F D L B",
    "R++ D-- R++ D++ U",
    "Rw U2 Fw' L Uw2 B' ".repeat(7),
    [..."UUUURRRRFFFFDDDDLLLLBBBB"].join(" "),
    `${[...CUBES[0]].join(" ")} R' U2 F'`,
    asNet(SOLVED),
    CUBES[0].slice(1),
    `${CUBES[0].slice(1)}${CUBES[0][0]}`,
    `R${" ".repeat(1 << 20)}`,
    CUBES[0] + "\n".repeat(1 << 20),
    "R' ".repeat(100_001),
  ])
    expect(outcome(light, "read_list", [text]), text.slice(0, 80)).toEqual({ error: null });
});

test("it reads moves alike, also those that resemble stickers or another puzzle's @slow", () => {
  const words = (letters, suffixes, minLength, maxLength) => {
    const word = fc.tuple(fc.constantFrom(...letters), fc.constantFrom(...suffixes));
    const options = { minLength, maxLength, size: "max" } as const;
    return fc.array(word, options).map((all) => all.map((parts) => parts.join("")).join(" "));
  };
  const joined = (...parts) => fc.tuple(...parts).map((all) => all.join(" "));
  const turns = (minLength, maxLength) => words(layout, ["", "'", "2"], minLength, maxLength);
  const texts = fc.oneof(
    turns(1, 30),
    words("URFDLBMESurfdlbxyz", ["", "'", "2", "2'", "'2", "w", "w2", "’", "′", "22"], 1, 8),
    joined(words("EMxyz", ["", "2", "'"], 1, 1), turns(12, 20)),
    joined(words(layout, [""], 8, 72), turns(0, 5)),
    joined(words("ULRB", ["", "'"], 5, 11), words("ulrb", ["", "'"], 0, 4)),
    words(layout, ["", "'", "2", "w", "w'", "w2"], 30, 125),
  );
  compareReadings(retyped(texts));
});

test("it reads facelets alike, in any order of the faces @slow", () => {
  const faces = fc.shuffledSubarray([...layout], { minLength: 6 });
  const turn = fc.constantFrom(..."U U' U2 D D' D2 R2 L2 F2 B2 R F".split(" "));
  const cubes = fc.oneof(
    fc.constantFrom(...CUBES),
    fc.array(turn, { maxLength: 4 }).map((moves) => play(SOLVED, moves)),
  );
  const texts = fc.oneof(
    cubes,
    cubes.map(asNet),
    cubes.map((cube) => inOrder(cube, "ULFRBD")),
    fc.tuple(cubes, faces).map(([cube, order]) => inOrder(cube, order)),
    fc.tuple(cubes, faces).map(([cube, names]) => cube.replace(/./g, (face) => names[layout.indexOf(face)])),
  );
  compareReadings(retyped(texts));
});

test("it offers the same alternatives for facelets that are legal in several layouts @slow", () => {
  for (const moves of ["M E' M' E", "M' S' M S"]) {
    const dots = full.read_cube(moves).facelets;
    expect(reads(dots)).toBe(true);
    expect(light.read_list(dots)[0].cube.alternatives).not.toEqual([]);
    for (const text of [inOrder(dots, "ULFRBD"), asNet(dots)]) reads(text);
  }
});

test("it solves from and to plain moves alike @slow", () => {
  for (const layout of [undefined, "moves"]) {
    const options = { layout, ...FIRST_SEARCH_OPTIONS };
    expect(answers("solve_cube", SCRAMBLE, options)).toBe(true);
    expect(answers("solve_cube", "Rw U F'", { ...options, goal: "x D2" })).toBe(true);
    for (const goal of ["U L' R B' U' L R' B l r'", CUBES[0], [...CUBES[0]].join(" ")])
      answers("solve_cube", "R U F", { ...options, goal });
  }
});

test("it leaves larger tables to the full module @slow", () => {
  expect(outcome(light, "solve_cube", [CUBES[0], { layout, tables: "standard" }])).toEqual({ error: null });
});

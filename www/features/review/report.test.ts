// Counts, times and pauses, on the real core's reviews.

import init, { cube_moves, review_solve } from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { isSolved, play } from "../../../tests/model";
import { exampleOf } from "../../state/entry";
import { EXAMPLE_SOLVE } from "./example";
import { secondParts } from "./quarter-turns";
import { reportOf, slowestCase } from "./report";
import { timingIn, timingOf } from "./timing";

beforeAll(() => init());

const defined = (text) => text.split(" ").map((name) => cube_moves().find((move) => move.name === name));
const reported = (scramble, moves, times?) =>
  reportOf(review_solve(scramble, moves, { method: "cfop" }), defined(moves), times);
const steady = (moves) => moves.split(" ").map((_, at) => 200 * at);

test("the example solves the first screen's cube, and has a time for each move", () => {
  const moves = EXAMPLE_SOLVE.moves.map((move) => move.replace(/^[rf]/, (face) => `${face.toUpperCase()}w`));
  expect(isSolved(play(exampleOf(3).start, moves))).toBe(true);
  expect(timingOf(moves, EXAMPLE_SOLVE.times)).toBeDefined();
});

test("a stage's time runs from the turn before it, and rotations are not timed", () => {
  const moves = "z2 R U R' y L' U L".split(" ");
  const timing = timingOf(moves, [0, 5000, 5200, 5400, 5900, 6600, 6800, 7400]);
  expect(timingIn(timing, moves, { from: 0, to: 4 })).toEqual({ duration: 400, wait: undefined, paused: 0 });
  expect(timingIn(timing, moves, { from: 4, to: 8 })).toEqual({ duration: 2000, wait: 1200, paused: 1800 });
});

test("the steady turns of a slow solver are not pauses", () => {
  const { pauses } = timingOf([..."RUFLD"], [0, 900, 1800, 4800, 5700]);
  expect(pauses.filter(Boolean)).toEqual([3000]);
});

test.each([[[0, 200]], [[0, 200, 400, 600]], [[0, 400, 200]], [[0, 0, 0]]])(
  "%j are no times of three moves",
  (times) => {
    expect(timingOf([..."RUF"], times)).toBeUndefined();
  },
);

test.each([
  ["U U R", 1, 1],
  ["U U'", 0, 0],
  ["U y U", 0, 0],
  ["R L' U", 0, 1],
  ["R L U", 0, 0],
  ["R L' R L'", 2, 3],
])("in a log, %s has %i second parts, or %i with slices", (moves, without, withSlices) => {
  expect([false, true].map((hasSlices) => secondParts(defined(moves), hasSlices))).toEqual([
    without,
    withSlices,
  ]);
});

test("a half turn in two parts is waste only if a person wrote it", () => {
  const [sune, moves] = ["R U2 R' U' R U' R'", "R U R' U R U U R'"];
  expect(reported(sune, moves)).toMatchObject({ count: 8, waste: [{ saves: 1 }] });
  expect(reported(sune, moves, steady(moves))).toMatchObject({ count: 7, waste: [] });
  const slip = "R U R' U R U U U U' R'";
  expect(reported(sune, slip, steady(slip))).toMatchObject({ count: 9, waste: [{ saves: 2 }] });
});

test("the case to drill is the slowest, or without times the one with most extra moves", () => {
  const [oll, pll] = ["R U R' U R U2 R'", "R U R' U' R' F R2 U' R' U' R U R' F'"];
  const [scramble, moves] = [`(${oll} ${pll})'`, `${oll} D D' ${pll}`];
  expect(slowestCase(reported(scramble, moves)).case).toBe("pll-T");
  const slowOll = steady(moves).map((time, at) => time + (at > 2 ? 9000 : 0));
  expect(slowestCase(reported(scramble, moves, slowOll)).case).toBe("oll-27");
});

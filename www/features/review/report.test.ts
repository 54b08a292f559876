// Counts, times and pauses, on the real core's reviews.

import init, { review_solve } from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { isSolved, play } from "../../../tests/model";
import { exampleOf } from "../../state/entry";
import { EXAMPLE_SOLVE } from "./example";
import { reportOf, slowestCase } from "./report";
import { timingIn, timingOf } from "./timing";

beforeAll(() => init());

const reported = (scramble, moves, times?) =>
  reportOf(review_solve(scramble, moves, { method: "cfop" }), moves.split(" "), times);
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

test("a half turn in two parts is waste only if a person wrote it", () => {
  const ofSolution = (moves) => reported(`(${moves})'`, moves);
  expect(ofSolution("R U R' U R U U R'")).toMatchObject({ count: 8, waste: [{ countSaved: 1 }] });
  const log = "R U R' U' R' F R R U' R' U' R U R' F'";
  expect(ofSolution(log)).toMatchObject({ length: 15, count: 14, waste: [] });
  expect(ofSolution(log.replace("R R", "R R R R'"))).toMatchObject({ count: 16, waste: [{ countSaved: 2 }] });
});

test("the case to drill is the slowest, or without times the one with most extra moves", () => {
  const [oll, pll] = ["R U R' U R U2 R'", "R U R' U' R' F R2 U' R' U' R U R' F'"];
  const [scramble, moves] = [`(${oll} ${pll})'`, `${oll} D D' ${pll}`];
  expect(slowestCase(reported(scramble, moves)).case).toBe("pll-T");
  const slowOll = steady(moves).map((time, at) => time + (at > 2 ? 9000 : 0));
  expect(slowestCase(reported(scramble, moves, slowOll)).case).toBe("oll-27");
});

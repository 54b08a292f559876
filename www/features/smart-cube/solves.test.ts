import { expect, test } from "vitest";
import { play, SOLVED } from "../../../tests/model";
import { readMac } from "./bluetooth/mac-address";
import { afterInspection, solveOf } from "./solves";

const SCRAMBLE = "R U F' L D B R' U F D".split(" ");
const SOLUTION = "D' F' U' R B' D' L' F U' R'".split(" ");

/** The scramble and its solution, with these gaps by index, and 100 ms otherwise. */
function turnsWith(gaps) {
  const moves = [...SCRAMBLE, ...SOLUTION];
  return moves.map((move, at) => ({
    move,
    before: play(SOLVED, moves.slice(0, at)),
    after: play(SOLVED, moves.slice(0, at + 1)),
    at: 100 * at,
    gap: at in gaps ? gaps[at] : 100,
  }));
}

test("a solve starts after inspection, even if there are longer pauses while the cube is nearly solved", () => {
  const solve = solveOf(afterInspection(turnsWith({ 0: 90_000, 1: 9000, 10: 3000, 19: 8000 })));
  expect(solve).toMatchObject({ start: play(SOLVED, SCRAMBLE), written: { moves: SOLUTION }, ms: 8800 });
});

test("missed turns are counted, and their times are in order", () => {
  const turns = turnsWith({ 13: undefined, 14: undefined }).slice(10);
  turns[3].at = turns[4].at = 9000;
  expect(solveOf(turns)).toMatchObject({
    missed: 2,
    written: { times: [0, 100, 200, 300, 300, 300, 400, 500, 600, 700] },
  });
});

test("a few turns that are taken back are no solve", () => {
  expect(solveOf(turnsWith({}).slice(15))).toBeUndefined();
});

test.each([
  "ab:12:34:5c:0d:ef",
  "AB-12-34-5C-0D-EF\n",
  "ab12.345c.0def",
  "ＡＢ：12：34：5C：0D：EF",
  "\u200eAB 12 34 5C 0D EF",
])("the MAC address %j is read", (text) => expect(readMac(text)).toBe("AB:12:34:5C:0D:EF"));

test.each(["", "AB:12:34:5C:0D", "AB:12:34:5C:OD:EF", "AB:12:34:5C:0D:EF:01"])(
  "%j is no MAC address",
  (text) => expect(readMac(text)).toBeUndefined(),
);

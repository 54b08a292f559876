// What `review_solve` takes and gives at the boundary. tests/native/review.rs tests the review itself.

import init, { review_solve } from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { solvedOf } from "../model";
import { thrown } from "../thrown";

const SCRAMBLE = "R U2 R' U' R U' R'";
const MOVES = "y y' R U R' U R U U R'";

beforeAll(() => init());

test("moves are a text or a list, and rotations count in the indices alone", () => {
  const review = review_solve(SCRAMBLE, MOVES);
  expect(review).toMatchObject({ method: "cfop", first: "D", solved: true, length: 8 });
  expect(review.waste).toStrictEqual([{ from: 7, to: 9, saves: 1, countSaved: 1, becomes: ["U2"] }]);
  const sune = ["R", "U", "R'", "U", "R", "U2", "R'"];
  expect(review.stages[2]).toStrictEqual({
    name: "oll",
    from: 0,
    to: 10,
    length: 8,
    count: 8,
    finished: true,
    case: "oll-27",
    pairs: [],
    best: sune,
    bestAsHeld: sune,
    bestLength: 7,
    bestKind: "algorithm",
  });
  expect(review_solve(SCRAMBLE, MOVES.split(" "))).toStrictEqual(review);
});

test.each([
  [[SCRAMBLE, MOVES, { method: "beginner" }], "invalid-option", '"cfop" or "roux"'],
  [[SCRAMBLE, MOVES, { first: "U" }], "invalid-option", "first"],
  [[SCRAMBLE], "invalid-option", "moves"],
  [[solvedOf(2), "R"], "invalid-option", "2×2×2"],
])("%j is refused", (given, code, cause) => {
  expect(thrown(() => review_solve(...given))).toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
});

test("a bad move is pointed at", () => {
  expect(thrown(() => review_solve(SCRAMBLE, "R U Q")).span).toStrictEqual([4, 5]);
});

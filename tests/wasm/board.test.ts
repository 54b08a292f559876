import init, { play_board, read_board, solve_board } from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { thrown } from "../thrown";

beforeAll(() => init());

test("a board is solved from text or numbers", () => {
  // biome-ignore format: the rows of a board
  for (const goal of ["2 6 8 4 5 7 3 1", [2, 6, 8, 4, 5, 7, 3, 1], [[2, 6, 8, 4], [1, 3, 7, 5]]]) {
    expect(solve_board(goal).moves).toEqual([..."BCABCCB"]);
  }
  expect(solve_board("12345678", { start: "87654321" }).states).toEqual(["87654321", "12345678"]);
  expect(play_board("12345678", "b").states).toEqual(["12345678", "41236785"]);
});

test.each([
  [null, "invalid-option"],
  [12345678, "invalid-option"],
  [[1.5, 2, 3, 4, 5, 6, 7, 8], "invalid-option"],
  [[257, 2, 3, 4, 5, 6, 7, 8], "not-a-permutation"],
  [[1, 2, 3], "not-a-permutation"],
  ["x", "syntax"],
])("the wrong board %j gets the code %s", (input, code) => {
  expect(thrown(() => read_board(input)).code).toBe(code);
});

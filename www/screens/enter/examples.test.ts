import Cube from "cubejs";
import init, { play_board, solve_board } from "turnwise";
import { expect, test } from "vitest";
import { facesOf, play, solvedOf } from "../../../tests/model";
import { BOARD_EXAMPLES, CUBE_EXAMPLES } from "./examples";

await init();

test("the superflip flips every edge and moves nothing", () => {
  const plain = new Cube().toJSON();
  expect(new Cube().move(CUBE_EXAMPLES[3].superflip).toJSON()).toEqual({ ...plain, eo: Array(12).fill(1) });
});

test("the other sizes' examples look as their names say", () => {
  const faces = (size, name) => facesOf(play(solvedOf(size), CUBE_EXAMPLES[size][name].split(" ")));
  const moved = (size, name) =>
    [...faces(size, name).join("")].filter((letter, at) => letter !== solvedOf(size)[at]);
  const counts = (face) =>
    [...new Set(face)].map((letter) => face.split(letter).length - 1).sort((a, b) => a - b);
  expect(faces(2, "cube-in-cube").map(counts)).toEqual(Array(6).fill([1, 3]));
  expect(faces(4, "cube-in-cube").map(counts)).toEqual(Array(6).fill([4, 12]));
  for (const face of faces(4, "six-spots")) expect(face).toMatch(/^(.)\1{4}(?!\1)(.)\2\1\1\2\2\1{5}$/);
  expect(moved(2, "swapped-corners").sort().join("")).toBe("BFRR");
  expect(moved(4, "flipped-edge").sort().join("")).toBe("FFUU");
  expect(moved(4, "swapped-edges").sort().join("")).toBe("BBFF");
});

test("the boards are as far away as their names say", () => {
  const distance = (moves) => solve_board(play_board("12345678", moves).states.at(-1)).length;
  expect([BOARD_EXAMPLES["three-moves"], BOARD_EXAMPLES.farthest].map(distance)).toEqual([3, 22]);
});

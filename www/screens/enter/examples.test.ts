import Cube from "cubejs";
import init, { play_board, solve_board } from "turnwise";
import { expect, test } from "vitest";
import { EXAMPLES } from "./examples";

await init();

test("the superflip flips every edge and moves nothing", () => {
  const plain = new Cube().toJSON();
  expect(new Cube().move(EXAMPLES.cube.superflip).toJSON()).toEqual({ ...plain, eo: Array(12).fill(1) });
});

test("the boards are as far away as their names say", () => {
  const distance = (moves) => solve_board(play_board("12345678", moves).states.at(-1)).length;
  expect([EXAMPLES.board["three-moves"], EXAMPLES.board.farthest].map(distance)).toEqual([3, 22]);
});

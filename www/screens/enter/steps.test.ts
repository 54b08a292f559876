import init, { play_cube, random_cube } from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { facesOf, play, solvedOf } from "../../../tests/model";
import { neighbor, touchingStickers } from "./face";
import { frontStickers, inCubeOrder, STEPS } from "./steps";

beforeAll(() => init());

/** The cube at each step, rotated by the core as the instructions say. */
function statesAtEachStep(facelets) {
  const moves = STEPS.flatMap(({ turn }) => (turn ? [{ left: "y", down: "x'" }[turn]] : []));
  return play_cube(facelets, moves.join(" ")).states;
}

test("the instructions bring each face to the front once, between the neighbours shown", () => {
  const states = statesAtEachStep(random_cube(1));
  expect(new Set(STEPS.map(({ front }) => front)).size).toBe(6);
  for (const [index, step] of STEPS.entries()) {
    const [up, right, front, down, left] = [4, 13, 22, 31, 40].map((center) => states[index][center]);
    expect([step.front, step.up]).toEqual([front, up]);
    const sides = ["top", "right", "bottom", "left"];
    expect(sides.map((side) => neighbor(step, side))).toEqual([up, right, down, left]);
  }
});

test("reading the front face row by row at each step gives the cube", () => {
  for (let seed = 0; seed < 20; seed++) {
    const fronts = statesAtEachStep(random_cube(seed)).map((state) => state.slice(18, 27));
    expect(inCubeOrder(fronts.join(""))).toBe(random_cube(seed));
  }
});

test.each([2, 4])(
  "at size %i, the fronts give the cube, and the stickers round each are those that touch it",
  (size) => {
    // Each sticker has a symbol of its own.
    const cube = String.fromCharCode(...[...solvedOf(size)].map((_, at) => 256 + at));
    const turns = STEPS.flatMap(({ turn }) => (turn ? [{ left: "y", down: "x'" }[turn]] : []));
    const held = STEPS.map((_, made) => facesOf(play(cube, turns.slice(0, made))));
    expect(inCubeOrder(held.map((faces) => faces[2]).join(""))).toBe(cube);
    const column = (face, at) => [...face].filter((_, index) => index % size === at).join("");
    for (const [index, [up, right, , down, left]] of held.entries()) {
      const touching = (side) =>
        touchingStickers(STEPS[index], side, size)
          .map((at) => cube[at])
          .join("");
      expect(["top", "right", "bottom", "left"].map(touching)).toEqual([
        up.slice(-size),
        column(right, 0),
        down.slice(0, size),
        column(left, size - 1),
      ]);
    }
  },
);

test("the top face is read upside down, since the front is then above it", () => {
  expect(frontStickers(STEPS[3], 3)).toEqual([8, 7, 6, 5, 4, 3, 2, 1, 0]);
});

// `solve_cube` and `CubeSearch` on the 2×2×2 and the 4×4×4, replayed on the independent sticker model.

import { existsSync, readFileSync } from "node:fs";
import init, { CubeSearch, random_cube, solve_cube } from "turnwise";
import { beforeAll, describe, expect, test } from "vitest";
import { isSolved, play, sizeOf, solvedOf } from "../model";
import { thrown } from "../thrown";

const INDEX = "../shared/data/public/sizes/index.json";

beforeAll(() => init());

function checked(cube, solution) {
  const { size, moves, length, states, optimal, lowerBound } = solution;
  expect(moves.join(" ")).toMatch(size === 4 ? /^([URFDLB]w?['2]? ?)*$/ : /^([URFDLB]['2]? ?)*$/);
  expect(states).toEqual(Array.from({ length: length + 1 }, (_, made) => play(cube, moves.slice(0, made))));
  expect([size, isSolved(play(cube, moves)), optimal]).toEqual([sizeOf(cube), true, lowerBound === length]);
  return solution;
}

test("a 3×3×3's solution has its size too", () => {
  expect(solve_cube("R U").size).toBe(3);
});

test.skipIf(!existsSync(INDEX))("real 2×2×2s get proved solutions", () => {
  const cubes = JSON.parse(readFileSync(INDEX, "utf8")).cubes[2];
  expect(cubes.filter((cube) => checked(cube, solve_cube(cube, { timeMs: 0 })).optimal)).toHaveLength(25);
});

describe.each([2, 4])("size %i", (size) => {
  test("the states keep the text's letters, in any layout", () => {
    const cube = random_cube(1, { size }).replace(/[UR]/g, (letter) => (letter === "U" ? "R" : "U"));
    checked(cube, solve_cube(cube, { metric: "htm", tables: "small", maxNodes: 0 }));
    const faces = cube.match(new RegExp(`.{${size * size}}`, "g"));
    const reordered = [0, 4, 2, 1, 5, 3].map((face) => faces[face]).join("");
    checked(cube, solve_cube(reordered, { layout: "ULFRBD", timeMs: 0 }));
  });

  test("a scramble is solved as it leaves the cube, in no more moves", () => {
    const scramble = size === 2 ? "R y U' B2 x D" : "Rw y U' 2F 3Rw2 Bw D2 L' Uw z F";
    const cube = play(solvedOf(size), scramble.split(" "));
    const { length } = checked(cube, solve_cube(scramble, { size, timeMs: 0 }));
    expect(length).toBeLessThanOrEqual(size === 2 ? 4 : 10);
  });

  test("a cube that is solved any way up needs no move", () => {
    const cube = play(solvedOf(size), ["x", "y"]);
    expect(solve_cube(cube)).toMatchObject({ moves: [], optimal: true, states: [cube] });
  });

  test("known moves within the target are the answer, and others are ignored", () => {
    const cube = random_cube(2, { size });
    const known = ["R", "R'", ...solve_cube(cube).moves];
    expect(checked(cube, solve_cube(cube, { known, targetLength: 99 })).moves).toEqual(known);
    checked(cube, solve_cube(cube, { known: "R U", targetLength: 99 }));
  });

  test("a checkpoint keeps its solution, for that cube alone", () => {
    const cube = random_cube(3, { size });
    const first = solve_cube(cube, { targetLength: 0, maxNodes: 500_000 });
    expect(checked(cube, solve_cube(cube, { resume: first, maxNodes: 0 })).moves).toEqual(first.moves);
    expect(thrown(() => solve_cube(random_cube(4, { size }), { resume: first }))).toMatchObject({
      code: "invalid-option",
      option: "resume",
    });
  });

  test("slices give the answer of one call", () => {
    const [cube, options] = [random_cube(5, { size }), { targetLength: 0, maxNodes: 200_000 }];
    const search = new CubeSearch(cube, options);
    let step = search.step(0);
    while (!step.done) step = search.step(0);
    expect(step.solution).toEqual(solve_cube(cube, options));
    expect([search.size(), search.suggest(step.solution.moves), search.suggest(["R"])]).toEqual([
      size,
      true,
      false,
    ]);
    expect(thrown(() => search.lend()).code).toBe("invalid-option");
    search.free();
  });

  test.each([
    ["metric", "qtm"],
    ["goal", "R"],
    ["moves", "R F D L B"],
    ["tables", "standard"],
  ])("the option %s is refused", (option, value) => {
    expect(thrown(() => solve_cube(solvedOf(size), { [option]: value }))).toMatchObject({
      code: "invalid-option",
      option,
      detail: { kind: "unsupported-option", name: option, size },
    });
  });

  test("an impossible cube throws its fault", () => {
    const cube = `R${solvedOf(size).slice(1)}`;
    expect(thrown(() => solve_cube(cube)).code).toBe("color-count");
  });
});

test("a 4×4×4 stops at its time", () => {
  const cube = random_cube(6, { size: 4 });
  solve_cube(cube, { timeMs: 0 });
  const started = performance.now();
  expect(checked(cube, solve_cube(cube, { targetLength: 0, timeMs: 600 })).optimal).toBe(false);
  expect(performance.now() - started).toBeGreaterThanOrEqual(590);
  expect(performance.now() - started).toBeLessThan(5000);
});

test("a 4×4×4 with no limit ends all the same, and claims no proof @slow", () => {
  const cube = random_cube(7, { size: 4 });
  const solution = solve_cube(cube, { targetLength: 0, timeMs: Number.POSITIVE_INFINITY });
  expect(checked(cube, solution).optimal).toBe(false);
}, 30_000);

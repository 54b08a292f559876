// The solver in the built module, with each solution replayed on cubejs.

import { readFileSync } from "node:fs";
import Cube from "cubejs";
import init, { BranchSearch, CubeSearch, prepare_tables, solve_cube } from "turnwise";
import { beforeAll, expect, test } from "vitest";

const lines = (name) => readFileSync(`tests/data/${name}`, "utf8").trim().split("\n");
const RANDOM_CUBES = lines("random-cubes.txt");
const PROVEN = lines("proven-scrambles.tsv")
  .slice(1)
  .map((line) => line.split("\t"));
const PROVE = { targetLength: 0, timeMs: Number.POSITIVE_INFINITY };

function expectSolves(facelets, { moves, states, length, lowerBound, optimal }) {
  const cube = Cube.fromString(facelets);
  expect(states).toEqual([facelets, ...moves.map((move) => cube.move(move).asString())]);
  expect(cube.isSolved()).toBe(true);
  expect(moves).toHaveLength(length);
  expect(lowerBound).toBeLessThanOrEqual(length);
  expect(optimal).toBe(lowerBound === length);
}

const scrambled = (moves) => new Cube().move(moves).asString();

beforeAll(() => init());

test("every random cube gets at most 20 moves", () => {
  for (const cube of RANDOM_CUBES) {
    const solution = solve_cube(cube, { timeMs: Number.POSITIVE_INFINITY });
    expectSolves(cube, solution);
    expect(solution.length).toBeLessThanOrEqual(20);
  }
});

test("a half turn is two moves in quarter turns", () => {
  expect(solve_cube("R2 U", { metric: "qtm" })).toMatchObject({ length: 3, metric: "qtm", optimal: true });
  const solution = solve_cube(RANDOM_CUBES[0], { metric: "qtm", timeMs: 0 });
  expectSolves(RANDOM_CUBES[0], solution);
  expect(solution.moves.join("")).not.toContain("2");
});

test("a goal in stickers is not read as moves, whatever the start's layout", () => {
  expect(solve_cube("R", { layout: "moves", goal: scrambled("R U") }).moves).toEqual(["U"]);
  expect(solve_cube(scrambled("R"), { layout: "URFDLB", goal: "R U" }).moves).toEqual(["U"]);
  const long = "R U F D ".repeat(8);
  expect(solve_cube(long, { layout: "moves", goal: long }).length).toBe(0);
});

test("an error in an option names it, and a Map is not taken for no options", () => {
  expect(() => solve_cube("R U F", { goal: "R Q" })).toThrow(
    expect.objectContaining({ option: "goal", span: [2, 3] }),
  );
  expect(() => solve_cube("R2", new Map([["metric", "qtm"]]))).toThrow("plain object");
});

test("small tables fit their limit", () => {
  for (const metric of ["htm", "qtm"]) expect(prepare_tables("small", metric).bytes).toBeLessThanOrEqual(4e6);
});

test("lent branches, searched apart, prove the known length", () => {
  const [scramble, metric, length] = PROVEN[0];
  const search = new CubeSearch(scrambled(scramble), { metric, tables: "small", ...PROVE });
  for (let branch = search.lend(); branch; branch = search.lend()) {
    const sweep = new BranchSearch(structuredClone(branch));
    search.settle(branch, sweep.step(Number.POSITIVE_INFINITY));
    sweep.free();
  }
  const { done, solution } = search.step(0);
  expectSolves(scrambled(scramble), solution);
  expect([done, solution.length, solution.optimal]).toEqual([true, Number(length), true]);
  expect(search.suggest(["R"])).toBe(false);
  search.free();
});

test("standard tables fit their limit, and prove the known lengths", { timeout: 300_000 }, () => {
  expect(prepare_tables("standard").bytes).toBeLessThanOrEqual(160e6);
  for (const [scramble, metric, length] of PROVEN.filter((row) => Number(row[2]) <= 15)) {
    const solution = solve_cube(scrambled(scramble), { metric, ...PROVE });
    expectSolves(scrambled(scramble), solution);
    expect([solution.length, solution.optimal], scramble).toEqual([Number(length), true]);
  }
});

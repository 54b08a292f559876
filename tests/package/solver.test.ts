// The solver in the built module, with each solution replayed on cubejs.

import { appendFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import Cube from "cubejs";
import init, { BranchSearch, CubeSearch, prepare_tables, solve_cube, TableWriter } from "turnwise";
import { createSolver } from "turnwise/solver";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";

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

test("standard tables fit their limit, and prove the known lengths @slow", { timeout: 300_000 }, () => {
  expect(prepare_tables("standard").bytes).toBeLessThanOrEqual(160e6);
  for (const [scramble, metric, length] of PROVEN.filter((row) => Number(row[2]) <= 15)) {
    const solution = solve_cube(scrambled(scramble), { metric, ...PROVE });
    expectSolves(scrambled(scramble), solution);
    expect([solution.length, solution.optimal], scramble).toEqual([Number(length), true]);
  }
});

// These are here, and not with the client's other tests, so that the tables are built once.
describe("the client with stored tables @slow", () => {
  const THIRTEEN = "L D2 B' R U F2 L' D B2 U' R2 F D L2";
  const [cache, solver] = [mkdtempSync(join(tmpdir(), "turnwise-stored-")), createSolver()];

  beforeAll(() => {
    vi.stubEnv("TURNWISE_CACHE", cache);
    prepare_tables("standard");
    const writer = new TableWriter("standard");
    for (let piece = writer.piece(); piece; piece = writer.piece()) {
      appendFileSync(join(cache, "standard-htm.tables"), piece);
    }
    writer.free();
  }, 300_000);
  afterEach(() => {
    solver.close();
    vi.restoreAllMocks();
  });
  afterAll(() => rmSync(cache, { recursive: true }));

  /** Gives a way to ask whether the last slice of a search went to the worker that read the tables. */
  function watchSlices() {
    const { mock } = vi.spyOn(Worker.prototype, "postMessage");
    const lastGiven = (name) =>
      mock.contexts[mock.calls.findLastIndex(([call]) => call.argumentList?.[1]?.value === name)];
    return () => lastGiven("step") === lastGiven("TableReader");
  }

  test("a whole cube is searched where the prepared tables are, and a mask is not", async () => {
    const hadTables = watchSlices();
    await solver.prepare_tables("standard");
    const { solutions } = await solver.find_solutions(THIRTEEN);
    expect(new Cube().move(`${THIRTEEN} ${solutions[0].join(" ")}`).isSolved()).toBe(true);
    expect(hadTables()).toBe(true);
    await solver.find_solutions(THIRTEEN, { mask: "cross" });
    expect(hadTables()).toBe(false);
    await solver.find_by_holding(THIRTEEN);
    expect(hadTables()).toBe(true);
  });

  test("a whole cube that takes long loads them, and its progress never goes back", async () => {
    const [scramble] = PROVEN.find(([, metric, length]) => metric === "htm" && length === "15");
    const [hadTables, bounds] = [watchSlices(), []];
    const onProgress = ({ lowerBound }) => bounds.push(lowerBound);
    const found = await solver.find_solutions(scramble, { timeMs: Number.POSITIVE_INFINITY, onProgress });
    expect([found.lowerBound, found.complete, hadTables()]).toEqual([15, true, true]);
    expect(bounds).toEqual(bounds.toSorted((one, other) => one - other));
  });

  test("an error in `onTables` rejects that call alone, and the tables are not taken for damaged", async () => {
    const [mistake, stages, onWarning] = [new Error("The caller's own."), new Set(), vi.fn()];
    const throwing = () => {
      throw mistake;
    };
    const calls = [throwing, ({ stage }) => stages.add(stage)].map((onTables) =>
      solver.prepare_tables("standard", "htm", { onTables, onWarning }),
    );
    await expect(calls[0]).rejects.toBe(mistake);
    await calls[1];
    expect([[...stages], onWarning.mock.calls]).toEqual([["loading"], []]);
  });
});

// What a search is given to start from, and what it is told of lent branches, in the built module.

import { readFileSync } from "node:fs";
import fc from "fast-check";
import init, { BranchSearch, CubeSearch, solve_cube } from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { play, SOLVED } from "../model";

const SCRAMBLE = "R D2 R' D U' F' B2 R' U' L D' B' D' B";
const UNDONE = "B' D B D L' U R B2 F U D' R D2 R'";
const CUBE = play(SOLVED, SCRAMBLE.split(" "));
const PROVE = { targetLength: 0, timeMs: Number.POSITIVE_INFINITY };
const ANY = { targetLength: Number.POSITIVE_INFINITY };

const refusal = (facts) => expect.objectContaining({ code: "invalid-option", ...facts });

beforeAll(() => init());

test("moves never get a longer solution than themselves, simplified", () => {
  expect(solve_cube(`${SCRAMBLE} F F'`, { timeMs: 0 }).length).toBe(14);
  expect(solve_cube("U", { goal: `U ${SCRAMBLE}`, timeMs: 0 }).length).toBe(14);
  expect(solve_cube(SCRAMBLE.replace("R D2", "y Lw D2"), { timeMs: 0 }).length).toBe(14);
  expect(solve_cube("(R U F D L' B2 U)500", { timeMs: 0 }).length).toBeLessThan(27);
});

test("known moves that meet the target are the answer, at any length and in either metric", () => {
  const long = `${"U U' ".repeat(200)}${UNDONE}`;
  expect(solve_cube(CUBE, { ...ANY, known: long }).moves.join(" ")).toBe(long);
  expect(solve_cube(CUBE, { targetLength: 414, known: long.split(" ") }).length).toBe(414);
  expect(solve_cube(CUBE, { targetLength: 413, known: long }).length).toBeLessThan(27);
  const detour = solve_cube("R U", { ...ANY, metric: "qtm", known: "U2 U R'" });
  expect(detour).toMatchObject({ moves: ["U", "U", "U", "R'"], lowerBound: 2, optimal: false });
  expect(solve_cube("R U", { ...ANY, known: "F" }).moves).toEqual(["U'", "R'"]);
  expect(solve_cube("R U", { ...PROVE, known: `${"F F' ".repeat(200)}U' R'` }).optimal).toBe(true);
  expect(() => solve_cube("R", { known: "R Q" })).toThrow(
    expect.objectContaining({ option: "known", span: [2, 3] }),
  );
});

test("checkpoints and solutions that have one resume, alone or merged, and only for their own question", () => {
  const { checkpoint } = solve_cube(CUBE, { ...ANY, known: UNDONE });
  const earlier = solve_cube(CUBE, { targetLength: 0, maxNodes: 300_000 });
  const { moves, lowerBound } = earlier;
  expect(lowerBound).toBeGreaterThan(solve_cube(CUBE, ANY).lowerBound);
  expect(solve_cube(CUBE, { ...ANY, resume: earlier })).toMatchObject({ moves, lowerBound });
  expect(solve_cube(CUBE, { ...ANY, resume: [earlier, checkpoint] })).toMatchObject({
    length: 14,
    lowerBound,
  });
  for (const resume of [checkpoint, earlier]) {
    for (const other of [{ metric: "qtm" }, { goal: "R" }, { moves: "U R F D L" }]) {
      expect(() => solve_cube(CUBE, { ...other, resume })).toThrow(
        refusal({ detail: { kind: "other-question" } }),
      );
    }
  }
  for (const resume of [
    "",
    checkpoint.slice(0, -1),
    null,
    7,
    {},
    [[checkpoint]],
    { ...earlier, checkpoint: undefined },
  ]) {
    expect(() => solve_cube(CUBE, { resume })).toThrow(refusal({ option: "resume" }));
  }
});

test("a bound comes only from a checkpoint of the same question", () => {
  const { checkpoint, ...bare } = solve_cube("B2", { ...PROVE, moves: "U R F D L" });
  expect(bare).toMatchObject({ length: 9, optimal: true });
  for (const resume of [bare, [bare], checkpoint, { ...bare, checkpoint }]) {
    expect(() => solve_cube("B2", { ...PROVE, resume })).toThrow(refusal({ option: "resume" }));
  }
  const shortest = { moves: ["B2"], lowerBound: 1, optimal: true };
  expect(solve_cube("B2", { ...PROVE, known: bare.moves })).toMatchObject(shortest);
  // The fields beside a checkpoint count for nothing.
  expect(solve_cube("B2", { ...PROVE, resume: { ...solve_cube("B2"), ...bare } })).toMatchObject(shortest);
});

test("a step with no fingerprint is refused, and its branch is taken back", () => {
  const search = new CubeSearch(CUBE, PROVE);
  const branch = search.lend();
  expect(() => search.settle(branch, { done: true, nodes: 1 })).toThrow(refusal({ option: "fingerprint" }));
  expect(search.lend()).toEqual(branch);
  search.free();
});

test("a lent branch keeps its five faces through JSON", () => {
  const search = new CubeSearch("B2", { ...PROVE, moves: "U R F D L" });
  for (let branch = search.lend(); branch; branch = search.lend()) {
    const sweep = new BranchSearch(JSON.parse(JSON.stringify(branch)));
    search.settle(branch, sweep.step(Number.POSITIVE_INFINITY));
    sweep.free();
  }
  expect(search.step(0).solution).toMatchObject({ length: 9, optimal: true });
  search.free();
});

test("stored checkpoints open whole", () => {
  for (const { cube, metric, checkpoint, ...stored } of JSON.parse(
    readFileSync("tests/fixtures/checkpoints-v1.json"),
  )) {
    const solution = solve_cube(cube, { ...ANY, metric, resume: checkpoint });
    expect(solution.lowerBound).toBe(stored.lowerBound);
    expect(solution.length).toBeLessThanOrEqual(stored.moves.split(" ").length);
  }
});

test("no step, be it swapped, repeated, stale or of another search, gives a false bound", () => {
  const cubes = ["R U", "R U F2", "R U F2 D"].map((moves) => play(SOLVED, moves.split(" ")));
  const calls = fc.array(fc.tuple(fc.nat(2), fc.nat(), fc.nat(), fc.boolean()), {
    minLength: 10,
    maxLength: 40,
  });
  const property = fc.property(calls, (script) => {
    const searches = cubes.map((cube) => new CubeSearch(cube, PROVE));
    const [branches, steps] = [[], []];
    for (const [who, back, which, isBare] of script) {
      const branch = searches[who].lend();
      if (branch) {
        const sweep = new BranchSearch(branch);
        branches.unshift(branch);
        steps.push(sweep.step(Number.POSITIVE_INFINITY));
        sweep.free();
      }
      const step = { ...steps[which % steps.length], ...(isBare && { fingerprint: undefined }) };
      try {
        searches[who].settle(branches[back % Math.min(2, branches.length)], step);
      } catch (error) {
        expect(error.code).toBe("invalid-option");
      }
    }
    for (const [index, search] of searches.entries()) {
      for (const branch of branches) search.settle(branch);
      expect(search.step(1000).solution).toMatchObject({ length: index + 2, lowerBound: index + 2 });
      search.free();
    }
  });
  fc.assert(property, { seed: 11, numRuns: 60 });
});

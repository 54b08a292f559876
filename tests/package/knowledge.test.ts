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

test("checkpoints and earlier solutions resume, alone or merged, and only for their own question", () => {
  const { checkpoint } = solve_cube(CUBE, { ...ANY, known: UNDONE });
  const { moves, states, metric } = solve_cube(CUBE);
  const earlier = { moves, states, metric, lowerBound: 13 };
  expect(solve_cube(CUBE, { resume: earlier })).toMatchObject({ moves, lowerBound: 13 });
  expect(solve_cube(CUBE, { resume: [earlier, checkpoint] })).toMatchObject({ length: 14, lowerBound: 13 });
  for (const resume of [checkpoint, earlier]) {
    for (const other of [{ metric: "qtm" }, { goal: "R" }]) {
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
    { ...earlier, lowerBound: 25 },
  ]) {
    expect(() => solve_cube(CUBE, { resume })).toThrow(refusal({ option: "resume" }));
  }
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

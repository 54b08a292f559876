import init, { prepare_tables, random_cube, solve_cube } from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { thrown } from "../thrown";

beforeAll(() => init());

test("a seed repeats a random cube", () => {
  expect(random_cube(7)).toBe(random_cube(7));
  expect(random_cube()).not.toBe(random_cube());
  expect(thrown(() => random_cube(1.5)).code).toBe("invalid-option");
});

test("a solution has the documented fields", () => {
  const solution = solve_cube("R U F");
  expect(solution).toMatchObject({
    moves: ["F'", "U'", "R'"],
    length: 3,
    metric: "htm",
    lowerBound: 3,
    optimal: true,
  });
  expect(solution.states[0]).toMatch(/^UUUUUULLD/);
  expect(solve_cube("R", { goal: "R U2", metric: "qtm" }).length).toBe(2);
});

test("a bad option is refused, and the module works afterwards", () => {
  const bad = [
    { metric: "stm" },
    { tables: "huge" },
    { timeMs: -1 },
    { targetLength: 1.5 },
    { goal: 7 },
    { timeout: 5 },
    3,
  ];
  for (const options of bad) {
    expect(thrown(() => solve_cube("R", options)).code, JSON.stringify(options)).toBe("invalid-option");
  }
  expect(thrown(() => prepare_tables("huge")).code).toBe("invalid-option");
  expect(solve_cube("R").length).toBe(1);
});

test("an impossible cube is refused with its code", () => {
  expect(thrown(() => solve_cube("UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB")).code).toBe(
    "flip",
  );
});

import init, { find_by_holding, rank_first_faces, solve_cube, solve_in_stages } from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { thrown } from "../thrown";

beforeAll(() => init());

test("an unknown option lists only the options of that function", () => {
  expect(thrown(() => rank_first_faces("R", { first: "U" })).detail).toEqual({
    kind: "unknown-option",
    name: "first",
    known: ["method", "layout", "size"],
  });
  expect(thrown(() => find_by_holding("R", { hold: "y" })).message).toContain(
    "The options are: mask, moves, metric, count, slack, timeMs,",
  );
});

test("null means no options, but is a wrong value for an option", () => {
  expect(solve_in_stages("R", null)).toEqual(solve_in_stages("R"));
  expect(thrown(() => solve_in_stages("R", { first: null })).option).toBe("first");
});

test("an error in the goal names that option", () => {
  expect(thrown(() => solve_cube("R", { goal: "R U Q" }))).toMatchObject({ option: "goal", span: [4, 5] });
});

import init, { ClassicSearch, trace_board, trace_cube } from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { thrown } from "../thrown";

beforeAll(() => init());

test("the classic search stops at its answer or its limit", () => {
  const step = (options) => new ClassicSearch("R U F", options).step(1e9);
  expect(step({}).moves).toEqual(["F'", "U'", "R'"]);
  expect(step({ goal: "R" }).moves).toEqual(["F'", "U'"]);
  const { done, nodes, moves } = step({ maxNodes: 5 });
  expect([done, nodes, moves]).toEqual([true, 5, undefined]);
});

test("a trace is the search at one node", () => {
  expect(trace_cube("R", 2).branches).toEqual([[{ turn: "L", h: 2, fate: "cut" }]]);
  expect(thrown(() => trace_cube("R", 1e9)).code).toBe("invalid-option");
  expect(trace_board("26845731", 3).state).toBe("41236785");
});

import init, { check_output, judge_cases, run_judge } from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { thrown } from "../thrown";

beforeAll(() => init());

test("a judge answers, checks and refuses", () => {
  const goal = "8 7 6 5 4 3 2 1";
  expect(run_judge(goal, { judge: "ioi" }).output).toBe("1\nA\n");
  expect(check_output(goal, "1\nB").reasons).toEqual(["The sequence does not reach the goal."]);
  expect(thrown(() => run_judge("1 2 3")).code).toBe("not-a-permutation");
  expect(thrown(() => run_judge(goal, { judge: "poj" })).code).toBe("invalid-option");
  expect(thrown(() => check_output(goal, " ".repeat(2 << 20))).code).toBe("too-large");
  expect(thrown(() => judge_cases("zoj", { count: 1_000_000 })).code).toBe("invalid-option");
});

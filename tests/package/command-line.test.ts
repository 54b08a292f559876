import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import init, {
  draw_cube,
  find_solutions,
  judge_cases,
  random_cube,
  run_judge,
  solve_board,
  solve_cube,
  solve_in_stages,
} from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { buildCommandLine } from "./shell";

let program = "";
const turnwise = (...words) => execFileSync(program, words, { encoding: "utf8" });

// The first run may have to compile.
beforeAll(async () => {
  await init();
  program = buildCommandLine();
}, 600_000);

test("--json prints what the JavaScript call returns", () => {
  const line = (result) => `${JSON.stringify(result)}\n`;
  expect(turnwise("board", "26845731", "--start", "87654321", "--json")).toBe(
    line(solve_board("26845731", { start: "87654321" })),
  );
  expect(turnwise("cube", "R U2 F", "--goal", "D", "--metric", "qtm", "--json")).toBe(
    line(solve_cube("R U2 F", { goal: "D", metric: "qtm" })),
  );
  const cube = readFileSync("tests/data/random-cubes.txt", "utf8").slice(0, 54);
  expect(turnwise("cube", cube, "--time-ms", "60000", "--json")).toBe(
    line(solve_cube(cube, { timeMs: 60_000 })),
  );
  expect(turnwise("cube", cube, "--moves", "U R F D L", "--time-ms", "60000", "--json")).toBe(
    line(solve_cube(cube, { moves: "U R F D L", timeMs: 60_000 })),
  );
  expect(turnwise("cube", cube, "--method", "cfop", "--first", "F", "--json")).toBe(
    line(solve_in_stages(cube, { method: "cfop", first: "F" })),
  );
  for (const size of [2, 4]) {
    const other = random_cube(1, { size });
    expect(turnwise("cube", other, "--time-ms", "60000", "--json")).toBe(
      line(solve_cube(other, { timeMs: 60_000 })),
    );
  }
  expect(turnwise("find", cube, "--mask", "cross", "--hold", "z2", "--all", "--json")).toBe(
    line(find_solutions(cube, { mask: "cross", hold: "z2", count: Number.POSITIVE_INFINITY })),
  );
});

test("draw prints what draw_cube returns", () => {
  const colors = ["#ff0", "#f80", "#0a0", "#fff", "#d00", "#00f"];
  expect(turnwise("draw", "R", "U")).toBe(draw_cube("R U"));
  for (const view of ["net", "3d", "top"]) {
    const options = ["--view", view, "--mask", "f2l", "--arrows", "R'", "--colors", colors.join(), "--marks"];
    expect(turnwise("draw", "R U", ...options)).toBe(
      draw_cube("R U", { view, mask: "f2l", arrows: "R'", colors, marks: true }),
    );
  }
});

test.each([
  [["R Q"], /TEXT, line 1, column 3/],
  [["R", "--colors", "#fff,red"], /--colors.*"red" is not a hex colour/],
  [["R", "--colors", "#fff #000"], /--colors.*This list has 2/],
  [["R", "--size", "5"], /--size/],
])("draw %j names its fault, and prints no picture", (words, message) => {
  const result = spawnSync(program, ["draw", ...words], { encoding: "utf8" });
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test.each(["luogu", "hdu", "sicily", "zoj"])(
  "a seed gives the same %s cases in both, and they are detected",
  (judge) => {
    const input = judge_cases(judge, { count: 40, seed: 5 });
    expect(turnwise("cases", judge, "--count", "40", "--seed", "5")).toBe(input);
    expect(run_judge(input)).toMatchObject({ judge, cases: { length: 40 } });
  },
);

// Times whole runs of the command line on the judges' problems, against the textbook programs in bench/baselines.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { targetFolder } from "../scripts/package.js";
import { root, run } from "../scripts/run.js";
import { mean, median } from "./figures.js";
import { comparisonRow, runIfMain } from "./report.js";

const GOALS = 21;

const folder = join(targetFolder, "baselines");
const turnwise = join(targetFolder, "release", "turnwise");

/** @param {string} input @param {string[]} command */
function time(input, command) {
  const printed = execFileSync(join(folder, "stopwatch"), [input, ...command], { encoding: "utf8" });
  const end = printed.indexOf("\n");
  return { ms: Number(printed.slice(0, end)), output: printed.slice(end + 1) };
}

/**
 * Each program's median time on an input. The two run alternately, and their outputs must agree.
 * @param {string} judge @param {string} baseline @param {string} input @param {number} count
 */
function timeBoth(judge, baseline, input, count) {
  const rounds = Array.from({ length: count }, () => {
    const [ours, theirs] = [time(input, [turnwise, "judge", judge]), time(input, [join(folder, baseline)])];
    if (ours.output !== theirs.output) throw new Error(`The ${baseline} baseline disagrees on ${input}.`);
    return { ours: ours.ms, theirs: theirs.ms };
  });
  return { ours: median(rounds.map((each) => each.ours)), theirs: median(rounds.map((each) => each.theirs)) };
}

/** @param {string} goal */
function timeBoard(goal) {
  const input = join(folder, "luogu.in");
  writeFileSync(input, `${[...goal].join(" ")}\n`);
  return timeBoth("luogu", "bfs", input, 9);
}

/** @param {string} name @param {string} baseline @param {{ ours: number, theirs: number }} times @param {number} [maxRatio] */
function row(name, baseline, { ours, theirs }, maxRatio) {
  return comparisonRow(name, ours, baseline, theirs, maxRatio);
}

export async function measure() {
  run("cargo", "build", "--quiet", "--release", "--bin", "turnwise");
  mkdirSync(folder, { recursive: true });
  for (const name of ["bfs", "ida", "stopwatch"]) {
    run("rustc", "--edition=2024", "-Copt-level=3", "--out-dir", folder, `bench/baselines/${name}.rs`);
  }
  const { default: init, judge_cases, random_board } = await import("turnwise");
  await init();
  const random = Array.from({ length: GOALS }, (_, seed) => timeBoard(random_board(seed)));
  const zoj = timeBoth("zoj", "ida", join(root, "tests/data/judges/zoj/generated.in"), 201);
  const many = join(folder, "zoj.in");
  writeFileSync(many, judge_cases("zoj", { count: 5000 }));
  return [
    row(
      `luogu, one case: mean of ${GOALS} random goals`,
      "textbook BFS",
      { ours: mean(random.map(({ ours }) => ours)), theirs: mean(random.map(({ theirs }) => theirs)) },
      0.25,
    ),
    row("luogu, one case: 22 moves deep", "textbook BFS", timeBoard("43125678"), 0.25),
    row("luogu, one case: the sample, 7 moves deep", "textbook BFS", timeBoard("26845731")),
    row("zoj, 100 cases", "textbook IDA*", zoj, 1),
    row("zoj, 5,000 cases", "textbook IDA*", timeBoth("zoj", "ida", many, 9)),
  ];
}

await runIfMain(import.meta.url, measure);

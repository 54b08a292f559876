// `node bench/review.js`: the time that `review_solve` takes.

import { existsSync, readFileSync } from "node:fs";
import init, { review_solve, solve_in_stages } from "turnwise";
import { duration, median, RANDOM_CUBES, timed } from "./figures.js";
import { runIfMain } from "./report.js";

const REAL_SOLVES = new URL("../../shared/data/public/solves.tsv", import.meta.url);

/** @param {string} name @param {string[][]} solves each a scramble and its moves */
function rows(name, solves) {
  const [first = 0, ...later] = solves.map(
    ([cube = "", moves = ""]) => timed(() => review_solve(cube, moves)).ms,
  );
  const slowest = Math.max(...later);
  return [
    { measure: `${name}: the first`, ours: duration(first) },
    { measure: `${name}: median of the next ${later.length}`, ours: duration(median(later)) },
    {
      measure: `${name}: the slowest of those`,
      ours: duration(slowest),
      target: "< 0.5 s",
      met: slowest < 500,
    },
  ];
}

export async function measure() {
  await init();
  const lessons = (/** @type {"cfop" | "roux"} */ method) =>
    RANDOM_CUBES.map((cube) => [cube, solve_in_stages(cube, { method }).moves.join(" ")]);
  const lines = existsSync(REAL_SOLVES) ? readFileSync(REAL_SOLVES, "utf8").trim().split("\n").slice(1) : [];
  const real = lines.map((line) => line.split("\t"));
  return [
    ...(real.length
      ? rows("Real solves", real)
      : [{ measure: "Real solves", ours: "skipped: ../shared is absent" }]),
    ...rows("CFOP lessons", lessons("cfop")),
    ...rows("Roux lessons", lessons("roux")),
  ];
}

await runIfMain(import.meta.url, measure);

// Wraps min2phase.js for bench/solver-process.js.

import { createRequire } from "node:module";

const { Search, initFull } = createRequire(import.meta.url)("min2phase.js");

/** It reports a failure as text in place of the moves. @param {string} moves */
const lengthOf = (moves) =>
  moves.startsWith("Error") ? Number.POSITIVE_INFINITY : moves.trim().split(/\s+/).length;

export const prepare = initFull;

/** @param {string} cube @param {number} maxLength */
export const solve = (cube, maxLength) => lengthOf(new Search().solution(cube, maxLength));

/** It has no time limit, so run a few probes at a time. The last batch counts even if it ends late.
 * @param {string} cube @param {number} ms */
export function improve(cube, ms) {
  const [until, search] = [performance.now() + ms, new Search()];
  let best = lengthOf(search.solution(cube, 21));
  while (performance.now() < until) best = Math.min(best, lengthOf(search.next(20, 0, 0)));
  return best;
}

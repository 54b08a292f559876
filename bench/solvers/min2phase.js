// min2phase.js, as a contestant.

import { createRequire } from "node:module";

const { Search, initFull } = createRequire(import.meta.url)("min2phase.js");

/** Its failures are text too. @param {string} moves */
const lengthOf = (moves) =>
  moves.startsWith("Error") ? Number.POSITIVE_INFINITY : moves.trim().split(/\s+/).length;

export const prepare = initFull;

/** @param {string} cube @param {number} most */
export const solve = (cube, most) => lengthOf(new Search().solution(cube, most));

/** It has no clock, so it runs a few probes at a time, and what the last few find counts though it is late.
 * @param {string} cube @param {number} ms */
export function improve(cube, ms) {
  const [until, search] = [performance.now() + ms, new Search()];
  let best = lengthOf(search.solution(cube, 21));
  while (performance.now() < until) best = Math.min(best, lengthOf(search.next(20, 0, 0)));
  return best;
}

// Wraps cstimer_module for bench/solver-process.js. It makes a scramble by solving a uniformly random cube.

import { createRequire } from "node:module";

const { getScramble, setSeed } = createRequire(import.meta.url)("cstimer_module");

/** The same seed gives the same cubes. @param {string} seed */
export const seed = (seed) => setSeed(seed);

/** @param {2 | 4} size */
export const scramble = (size) =>
  getScramble(size === 2 ? "222so" : "444wca")
    .trim()
    .split(/\s+/);

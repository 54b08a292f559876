// Wraps cubejs for bench/solver-process.js.

import { createRequire } from "node:module";

const Cube = createRequire(import.meta.url)("cubejs");
Cube.initSolver();

/** It stops at 22 moves; asking for fewer takes minutes. @param {string} cube @returns {number} */
export const solve = (cube) => Cube.fromString(cube).solve().split(" ").length;

// The package, as a contestant. Every search gives the length that it found.

import init, { prepare_tables, solve_cube } from "turnwise";

await init();

/** @param {import("turnwise").TableSize} size @param {import("turnwise").Metric} [metric] */
export const prepare = (size = "small", metric) => prepare_tables(size, metric).bytes;

/** @param {string} cube @param {number} targetLength */
export const solve = (cube, targetLength) =>
  solve_cube(cube, { targetLength, timeMs: Number.POSITIVE_INFINITY }).length;

/** @param {string} cube @param {number} timeMs */
export const improve = (cube, timeMs) => solve_cube(cube, { targetLength: 0, timeMs }).length;

/** @param {string} scramble */
export const prove = (scramble) => solve(scramble, 0);

// The package, as a contestant. Every search gives the length that it found.

import init, { prepare_tables, read_cube, solve_cube } from "turnwise";

await init();

/** @param {import("turnwise").TableSize} size @param {import("turnwise").Metric} [metric] */
export const prepare = (size = "small", metric) => prepare_tables(size, metric).bytes;

/** A scramble would give its inverse away as a first solution, which no peer gets. @param {string} cube */
const asStickers = (cube) => (cube.includes(" ") ? read_cube(cube).facelets : cube);

/** @param {string} cube @param {number} targetLength */
export const solve = (cube, targetLength) =>
  solve_cube(asStickers(cube), { targetLength, timeMs: Number.POSITIVE_INFINITY }).length;

/** @param {string} cube @param {number} timeMs */
export const improve = (cube, timeMs) => solve_cube(asStickers(cube), { targetLength: 0, timeMs }).length;

/** With default options. @param {string} cube @param {string} moves */
export const solveTurning = (cube, moves) => solve_cube(asStickers(cube), { moves }).length;

/** @param {string} scramble */
export const prove = (scramble) => solve(scramble, 0);

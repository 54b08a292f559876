// Wraps the package for bench/solver-process.js. Every search but `answer` returns the length that it found.

import init, { CubeSearch, prepare_tables, read_cube, solve_cube } from "turnwise";
import { initSync } from "../../pkg/core/turnwise.js";

await init();

/** @param {import("turnwise").TableSize} size @param {import("turnwise").Metric} [metric] */
export const prepare = (size = "small", metric) => prepare_tables(size, metric).bytes;

/** Given a scramble, Turnwise would start from its inverse. The other solvers get no such head start.
 * @param {string} cube */
const asStickers = (cube) => (cube.includes(" ") ? read_cube(cube).facelets : cube);

/** @param {string} cube @param {number} targetLength */
export const solve = (cube, targetLength) =>
  solve_cube(asStickers(cube), { targetLength, timeMs: Number.POSITIVE_INFINITY }).length;

/** @param {string} cube @param {number} timeMs */
export const improve = (cube, timeMs) => solve_cube(asStickers(cube), { targetLength: 0, timeMs }).length;

/** With default options. @param {string} cube @param {string} moves */
export const solveTurning = (cube, moves) => solve_cube(asStickers(cube), { moves }).length;

/** @param {string} facelets @param {import("turnwise").SolveOptions} [options] */
export function answer(facelets, options) {
  const { moves, optimal } = solve_cube(facelets, options);
  return { moves, optimal };
}

/** Wasm memory never shrinks, so this is its peak. Once the module is loaded, `initSync` only returns it. */
export const wasmBytes = () => initSync({ module: new Uint8Array() }).memory.buffer.byteLength;

let findMs = 0;

/** @param {string} scramble */
export function prove(scramble) {
  const search = new CubeSearch(asStickers(scramble), { targetLength: 0, timeMs: Number.POSITIVE_INFINITY });
  let [bound, raisedAt] = [0, performance.now()];
  for (;;) {
    const { done, solution, progress } = search.step(50);
    if (progress.depth > bound) [bound, raisedAt] = [progress.depth, performance.now()];
    if (!done) continue;
    search.free();
    findMs = performance.now() - raisedAt;
    return solution?.length;
  }
}

/** The milliseconds that the last proof took to find its solution, once every shorter length was ruled out. */
export const lastFindMs = () => findMs;

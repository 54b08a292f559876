// Wraps the package for bench/finding.js. Every function returns the shortest length that it found.

import init, { find_by_holding, find_solutions } from "turnwise";

await init();

/** @param {string} scramble @param {import("turnwise").FindOptions} options */
const shortest = (scramble, options) => find_solutions(scramble, options).solutions[0]?.length ?? Number.NaN;

/** The sum for the six colours. @param {string} scramble */
export const crosses = (scramble) =>
  find_by_holding(scramble, { mask: "cross" }).reduce((sum, { found }) => sum + found.lowerBound, 0);

/** The bottom cross and the front-right pair. @param {string} scramble */
export const xcross = (scramble) => shortest(scramble, { mask: "xcross" });

/** @param {string} scramble */
export const eocross = (scramble) => shortest(scramble, { mask: "eocross" });

/** The whole cube. @param {string} scramble @param {string[]} faces */
export const solve = (scramble, faces) => shortest(scramble, { moves: faces.join(" ") });

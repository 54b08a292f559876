// Wraps cubing.js's general solver for bench/finding.js.

import { KPattern } from "cubing/kpuzzle";
import { cube3x3x3 } from "cubing/puzzles";
import { experimentalSolveTwsearch, setSearchDebug } from "cubing/search";

setSearchDebug({ logPerf: false, scramblePrefetchLevel: "none" });
const puzzle = await cube3x3x3.kpuzzle();
const solved = puzzle.defaultPattern();

/** @param {number} count @param {number} value */
const filled = (count, value) => Array.from({ length: count }, () => value);

const EOCROSS = new KPattern(puzzle, {
  ...solved.patternData,
  EDGES: { pieces: [0, 0, 0, 0, 4, 5, 6, 7, 0, 0, 0, 0], orientation: filled(12, 0) },
  CORNERS: { pieces: filled(8, 0), orientation: filled(8, 0), orientationMod: filled(8, 1) },
});

/** @param {string} scramble @param {KPattern} targetPattern @param {string[]} generatorMoves */
async function shortest(scramble, targetPattern, generatorMoves) {
  const start = targetPattern.applyAlg(scramble);
  const solution = await experimentalSolveTwsearch(puzzle, start, { targetPattern, generatorMoves });
  return solution.experimentalNumChildAlgNodes();
}

/** @param {string} scramble */
export const eocross = (scramble) => shortest(scramble, EOCROSS, [..."URFDLB"]);

/** @param {string} scramble @param {string[]} faces */
export const solve = (scramble, faces) => shortest(scramble, solved, faces);

// Wraps cubing.js for bench/solver-process.js.

import { cube3x3x3 } from "cubing/puzzles";
import { experimentalSolve3x3x3IgnoringCenters, setSearchDebug } from "cubing/search";

setSearchDebug({ logPerf: false, scramblePrefetchLevel: "none" });
const solved = (await cube3x3x3.kpuzzle()).defaultPattern();

/** It reads no stickers, and stops at 21 moves. @param {string} scramble */
export async function solve(scramble) {
  return (
    await experimentalSolve3x3x3IgnoringCenters(solved.applyAlg(scramble))
  ).experimentalNumChildAlgNodes();
}

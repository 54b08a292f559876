// Compares the 2×2×2's or the 4×4×4's solver with csTimer's. The peer solves a random cube to make a scramble, and
// Turnwise then gets that cube's stickers. Every answer is replayed on the tests' model.

import { join } from "node:path";
import { runnerImport } from "vite";
import { root } from "../scripts/run.js";
import { mean, median } from "./figures.js";
import { comparisonRow } from "./report.js";
import { startSolver } from "./solver-process.js";

/**
 * @typedef {import("./solver-process.js").SolverProcess} SolverProcess
 * @typedef {{ moves: string[], optimal: boolean }} Answer
 * @typedef {{ solvedOf(size: number): string, play(state: string, moves: string[]): string, isSolved(state: string): boolean }} Model
 */

/** @template Value @typedef {{ value: Value, ms: number }} Timed */

/** Calls a function whose result is not a number.
 * @param {SolverProcess} solver @param {string} name @param {unknown[]} args @returns {Promise<Timed<unknown>>} */
const call = (solver, name, ...args) => solver.call(name, ...args);

const PEER = "cstimer_module";

const model = /** @type {Model} */ ((await runnerImport(join(root, "tests/model.ts"))).module);

/** @param {SolverProcess} solver @param {string} cube @param {import("turnwise").SolveOptions} [options] */
export async function checkedAnswer(solver, cube, options) {
  const { value, ms } = /** @type {Timed<Answer>} */ (await call(solver, "answer", cube, options ?? {}));
  const isPlain = value.moves.every((move) => /^[URFDLB]w?['2]?$/.test(move));
  if (!isPlain || !model.isSolved(model.play(cube, value.moves)))
    throw new Error(`A wrong answer for ${cube}.`);
  return { length: value.moves.length, optimal: value.optimal, ms };
}

/** One cube for each solver in turn. @param {SolverProcess} solver @param {SolverProcess} peer @param {number} size */
async function solveOnBoth(solver, peer, size) {
  const { value: scramble, ms } = /** @type {Timed<string[]>} */ (await call(peer, "scramble", size));
  const cube = model.play(model.solvedOf(size), scramble);
  const length = scramble.filter((move) => !/^[xyz]/.test(move)).length;
  return { cube, theirs: { length, ms }, ours: await checkedAnswer(solver, cube) };
}

/** The time from loading to the first answer, each in a new process.
 * @param {number} size @param {number} starts @param {number} [maxRatio] */
export async function firstAnswerRow(size, starts, maxRatio) {
  const results = [];
  while (results.length < starts) {
    const [solver, peer] = [startSolver("turnwise.js"), startSolver("cstimer.js")];
    results.push(await solveOnBoth(solver, peer, size));
    await Promise.all([solver.finish(), peer.finish()]);
  }
  const [ours, theirs] = [results.map(({ ours }) => ours.ms), results.map(({ theirs }) => theirs.ms)];
  return comparisonRow(
    `Module load to first solution, median of ${starts}`,
    median(ours),
    PEER,
    median(theirs),
    maxRatio,
  );
}

/** Solves `count` cubes on both, after `warmUp` that are not counted. The caller finishes `solver`.
 * @param {SolverProcess} solver @param {number} size @param {number} warmUp @param {number} count */
export async function compare(solver, size, warmUp, count) {
  const peer = startSolver("cstimer.js");
  const all = [];
  await peer.call("seed", "turnwise");
  while (all.length < warmUp + count) all.push(await solveOnBoth(solver, peer, size));
  const results = all.slice(warmUp);
  const [ours, theirs] = [results.map(({ ours }) => ours), results.map(({ theirs }) => theirs)];
  const meanOf = (/** @type {typeof theirs} */ each, /** @type {"ms" | "length"} */ key) =>
    mean(each.map((one) => one[key]));
  return {
    results,
    timeRow: comparisonRow(`Mean time, ${count} cubes`, meanOf(ours, "ms"), PEER, meanOf(theirs, "ms"), 0.5),
    length: meanOf(ours, "length"),
    peerLength: `${PEER}: ${meanOf(theirs, "length").toFixed(2)}`,
    peerPeak: `${PEER}: ${await peer.finish()}`,
  };
}

/** Ends `solver`. @param {SolverProcess} solver @param {string} peerPeak @param {number} [maxMegabytes] */
export async function memoryRows(solver, peerPeak, maxMegabytes) {
  const megabytes = (await solver.call("wasmBytes")).value / 1e6;
  const aim =
    maxMegabytes === undefined ? {} : { target: `≤ ${maxMegabytes} MB`, met: megabytes <= maxMegabytes };
  return [
    { measure: "Wasm memory", ours: `${megabytes.toFixed(1)} MB`, ...aim },
    { measure: "Peak memory of the process", ours: await solver.finish(), against: peerPeak },
  ];
}

// Building tables and proving shortest solutions, on one thread.
//
// OPTIMAL_PEER may name a module that wraps another optimal solver: `prepare()` builds its table, and
// `prove(scramble)` gives the shortest length. PROOFS is the number of random cubes, each a minute or two.

import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import init, { ClassicSearch, CubeSearch, read_cube, solve_cube } from "turnwise";
import { duration, mean, median, provenScrambles, RANDOM_CUBES } from "./figures.js";
import { comparisonRow, runIfMain } from "./report.js";
import { scramblesOf } from "./scrambles.js";
import { callInterleaved, startSolver } from "./solver-process.js";

const NINE_DEEP = "U' B L' R' B' D' R U' U'";

const PROVE = { targetLength: 0, timeMs: Number.POSITIVE_INFINITY };

/** @typedef {import("./solver-process.js").SolverProcess} SolverProcess */

/** Each solver's times. The solvers must agree on every length, and with `expected`.
 * @param {SolverProcess[]} solvers @param {string[]} scrambles @param {number} [expected] */
async function proofs(solvers, scrambles, expected) {
  const results = await callInterleaved(solvers, scrambles, "prove");
  for (const [index, scramble] of scrambles.entries()) {
    const found = results.map((each) => each[index]?.value);
    if (found.some((length) => length !== (expected ?? found[0])))
      throw new Error(`${scramble} got ${found}.`);
  }
  return results.map((each) => each.map(({ ms }) => ms));
}

/** Proves random cubes. The times vary widely, so it prints each one. The first solver is Turnwise.
 * @param {SolverProcess[]} solvers @param {number} count */
async function randomProofs(solvers, count) {
  const times = solvers.map(() => /** @type {number[]} */ ([]));
  let findMs = 0;
  for (const [index, scramble] of (await scramblesOf(RANDOM_CUBES.slice(0, count))).entries()) {
    const these = (await proofs(solvers, [scramble])).flat();
    const found = (await solvers[0]?.call("lastFindMs"))?.value ?? 0;
    for (const [at, ms] of these.entries()) times[at]?.push(ms);
    findMs += found / count;
    console.log(
      `Random cube ${index + 1}: ${these.map(duration).join(", ")}; ${duration(found)} of the first was spent finding the solution`,
    );
  }
  return { times, findMs };
}

/** @param {number[]} times */
const medianAndRange = (times) =>
  `${duration(median(times))} (${duration(Math.min(...times))} to ${duration(Math.max(...times))})`;

async function nodes() {
  await init();
  const ours = solve_cube(read_cube(NINE_DEEP).facelets, { metric: "qtm", ...PROVE });
  const search = new ClassicSearch(NINE_DEEP, { maxNodes: 1e9 });
  const classic = search.step(Number.POSITIVE_INFINITY);
  search.free();
  if (ours.length !== 9 || classic.moves?.length !== 9)
    throw new Error("The cube is not 9 quarter turns deep.");
  return {
    measure: "Nodes to prove 9 quarter turns, small",
    ours: String(ours.nodes),
    against: `classic IDA*: ${classic.nodes}`,
    ratio: ours.nodes / classic.nodes,
    target: "ratio ≤ 0.001",
    met: ours.nodes * 1000 <= classic.nodes,
  };
}

/** The nodes of a proof that is stopped and resumed from its checkpoint every `slice` nodes.
 * @param {string} cube @param {number} slice */
function nodesWithStops(cube, slice) {
  let [nodes, last] = [0, /** @type {import("turnwise").CubeSolution | undefined} */ (undefined)];
  while (!last?.optimal) {
    const search = new CubeSearch(cube, { ...PROVE, resume: last?.checkpoint });
    do last = search.step(0).solution;
    while (!last || (!last.optimal && last.nodes < slice));
    search.free();
    nodes += last.nodes;
  }
  return nodes;
}

export async function resuming() {
  await init();
  const cubes = provenScrambles(13)
    .slice(0, 5)
    .map((scramble) => read_cube(scramble).facelets);
  const wholes = cubes.map((cube) => solve_cube(cube, PROVE).nodes);
  const pieces = cubes.map((cube, index) => nodesWithStops(cube, (wholes[index] ?? 0) / 21));
  const ratio = mean(pieces) / mean(wholes);
  return {
    measure: "Nodes to prove 13 moves with twenty stops, small, mean",
    ours: mean(pieces).toFixed(),
    against: `no stop: ${mean(wholes).toFixed()}`,
    ratio,
    target: "ratio ≤ 1.5",
    met: ratio <= 1.5,
  };
}

export async function measure() {
  const { OPTIMAL_PEER: path, PROOFS = "12" } = process.env;
  const [standard, large, peer] = [
    startSolver("turnwise.js"),
    startSolver("turnwise.js"),
    path && startSolver(pathToFileURL(path).href),
  ];
  const peerName = basename(path ?? "").replace(/\.\w+$/, "");
  /** @type {(measure: string, ours: number, theirs: number | undefined, maxRatio: number) => import("./report.js").Row} */
  const row = (measure, ours, theirs, maxRatio) =>
    theirs ? comparisonRow(measure, ours, peerName, theirs, maxRatio) : { measure, ours: duration(ours) };

  const [built, builtLarge] = [
    await standard.call("prepare", "standard"),
    await large.call("prepare", "large"),
  ];
  const rows = [
    row("Build standard", built.ms, peer ? (await peer.call("prepare")).ms : undefined, 1),
    { measure: "Build large", ours: duration(builtLarge.ms) },
  ];
  const all = peer ? [standard, large, peer] : [standard, large];
  for (const length of [14, 15, 16]) {
    const [ours = 0, oursLarge = 0, theirs] = (await proofs(all, provenScrambles(length), length)).map(mean);
    rows.push(row(`Prove ${length} moves, standard, mean`, ours, theirs, 0.5));
    if (length === 16) rows.push(comparisonRow("Prove 16 moves, large, mean", oursLarge, "standard", ours));
  }
  if (Number(PROOFS) > 0) {
    const { times, findMs } = await randomProofs(all, Number(PROOFS));
    const [ours = 0, oursLarge = 0, theirs] = times.map(mean);
    const [usual = "", usualLarge = "", theirUsual] = times.map(medianAndRange);
    rows.push(
      row(`Prove ${PROOFS} random cubes, standard, mean`, ours, theirs, 0.35),
      { measure: "The same, median and range", ours: usual, against: theirUsual },
      { measure: "Of the mean, finding a solution after ruling out shorter ones", ours: duration(findMs) },
      comparisonRow(`Prove ${PROOFS} random cubes, large, mean`, oursLarge, "standard", ours),
      { measure: "The same, median and range", ours: usualLarge },
    );
  }
  const [peak, largePeak, peerPeak] = await Promise.all(all.map((each) => each.finish()));
  const megabytes = (/** @type {{ value: number }} */ { value }) => `${Math.round(value / 1e6)} MB`;
  return [
    ...rows,
    await nodes(),
    await resuming(),
    {
      measure: "Tables and peak memory, standard",
      ours: `${megabytes(built)}, ${peak}`,
      against: peerPeak ? `${peerName}: ${peerPeak}` : "",
    },
    { measure: "Tables and peak memory, large", ours: `${megabytes(builtLarge)}, ${largePeak}` },
  ];
}

await runIfMain(import.meta.url, measure);

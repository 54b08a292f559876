// Compares short solutions of random cubes with those of the solvers on npm.

import { duration, mean, median, RANDOM_CUBES, SUPERFLIP } from "./figures.js";
import { comparisonRow, runIfMain } from "./report.js";
import { scramblesOf } from "./scrambles.js";
import { callInterleaved, startSolver } from "./solver-process.js";

const STARTS = 21;

/** @typedef {import("./solver-process.js").Timed} Timed */
const times = (/** @type {Timed[]} */ results = []) => results.map(({ ms }) => ms);
const lengths = (/** @type {Timed[]} */ results = []) => results.map(({ value }) => value);

/** @param {string} name @param {string} cube */
async function firstAnswer(name, cube) {
  const solver = startSolver(name);
  const { ms } = await solver.call("solve", cube, 21);
  await solver.finish();
  return ms;
}

async function startUp() {
  const [ours, theirs] = /** @type {[number[], number[]]} */ ([[], []]);
  for (const cube of RANDOM_CUBES.slice(0, STARTS)) {
    ours.push(await firstAnswer("turnwise.js", cube));
    theirs.push(await firstAnswer("min2phase.js", cube));
  }
  return comparisonRow(
    "Module load to first solution, median",
    median(ours),
    "min2phase.js",
    median(theirs),
    0.6,
  );
}

async function searching() {
  const [small, standard, peer] = [
    startSolver("turnwise.js"),
    startSolver("turnwise.js"),
    startSolver("min2phase.js"),
  ];
  const all = [small, standard, peer];
  await Promise.all([small.call("prepare"), standard.call("prepare", "standard"), peer.call("prepare")]);
  await callInterleaved(all, RANDOM_CUBES.slice(0, 20), "solve", 20);
  const solved = await callInterleaved(all, RANDOM_CUBES, "solve", 20);
  if (Math.max(...solved.flatMap(lengths)) > 20) throw new Error("A solver gave more than 20 moves.");
  const [smallMs = 0, standardMs = 0, peerMs = 0] = solved.map((results) => mean(times(results)));
  const improved = await callInterleaved(all, RANDOM_CUBES, "improve", 100);
  const [smallLength = 0, standardLength = 0, peerLength = 0] = improved.map((results) =>
    mean(lengths(results)),
  );
  const superflips = await callInterleaved([small, standard], Array(10).fill(SUPERFLIP), "improve", 100);
  const late = Math.max(...[...improved.slice(0, 2), ...superflips].flatMap(times)) - 100;
  const [smallPeak = "", standardPeak = "", peerPeak] = await Promise.all(all.map((each) => each.finish()));
  const against = `min2phase.js: ${peerLength.toFixed(2)}`;
  return [
    comparisonRow("Mean time to ≤ 20 moves, small", smallMs, "min2phase.js", peerMs, 0.4),
    comparisonRow("Mean time to ≤ 20 moves, standard", standardMs, "min2phase.js", peerMs, 0.15),
    { measure: "Mean length after 100 ms, small", ours: smallLength.toFixed(2), against },
    {
      measure: "Mean length after 100 ms, standard",
      ours: standardLength.toFixed(2),
      against,
      target: "0.45 shorter",
      met: peerLength - standardLength >= 0.45,
    },
    { measure: "Most that timeMs was overrun", ours: duration(late), target: "≤ 50 ms", met: late <= 50 },
    { measure: "Peak memory of the process, small", ours: smallPeak, against: `min2phase.js: ${peerPeak}` },
    { measure: "Peak memory of the process, standard", ours: standardPeak },
  ];
}

async function fiveFaces() {
  const ours = startSolver("turnwise.js");
  await ours.call("prepare");
  const [results] = await callInterleaved([ours], RANDOM_CUBES, "solveTurning", "R F D L B");
  await ours.finish();
  const length = mean(lengths(results));
  return [
    {
      measure: "Mean length with five faces, small",
      ours: length.toFixed(2),
      target: "≤ 23",
      met: length <= 23,
    },
    { measure: "Mean time with five faces, small", ours: duration(mean(times(results))) },
  ];
}

/** Compares with a peer that stops at a longer solution. Turnwise gets the same target length.
 * @param {string} name @param {number} maxLength @param {string[]} cubes */
async function compareAtLength(name, maxLength, cubes) {
  const pair = [startSolver("turnwise.js"), startSolver(`${name}.js`)];
  const [ours, theirs] = (await callInterleaved(pair, cubes, "solve", maxLength)).map(times);
  const [ourPeak = "", theirPeak] = await Promise.all(pair.map((each) => each.finish()));
  return [
    comparisonRow("Module load to first solution", ours?.[0] ?? 0, name, theirs?.[0] ?? 0),
    comparisonRow(
      `Mean time to ≤ ${maxLength} moves, small`,
      mean(ours?.slice(1) ?? []),
      name,
      mean(theirs?.slice(1) ?? []),
    ),
    { measure: "Peak memory of the process, small", ours: ourPeak, against: `${name}: ${theirPeak}` },
  ];
}

export async function measure() {
  return [
    await startUp(),
    ...(await searching()),
    ...(await fiveFaces()),
    ...(await compareAtLength("cubing", 21, await scramblesOf(RANDOM_CUBES))),
    ...(await compareAtLength("cubejs", 22, RANDOM_CUBES)),
  ];
}

await runIfMain(import.meta.url, measure);

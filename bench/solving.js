// Short solutions of random cubes, beside the solvers on npm.

import { duration, mean, median, RANDOM_CUBES, SUPERFLIP } from "./figures.js";
import { race, runAlone } from "./report.js";
import { scramblesOf } from "./scrambles.js";
import { enter, inTurns } from "./solver-process.js";

const STARTS = 21;

/** @typedef {import("./solver-process.js").Timed} Timed */
const times = (/** @type {Timed[]} */ results = []) => results.map(({ ms }) => ms);
const lengths = (/** @type {Timed[]} */ results = []) => results.map(({ value }) => value);

/** @param {string} name @param {string} cube */
async function firstAnswer(name, cube) {
  const contestant = enter(name);
  const { ms } = await contestant.ask("solve", cube, 21);
  await contestant.finish();
  return ms;
}

async function startUp() {
  const [ours, theirs] = /** @type {[number[], number[]]} */ ([[], []]);
  for (const cube of RANDOM_CUBES.slice(0, STARTS)) {
    ours.push(await firstAnswer("turnwise.js", cube));
    theirs.push(await firstAnswer("min2phase.js", cube));
  }
  return race("Module load to first solution, median", median(ours), "min2phase.js", median(theirs), 0.6);
}

async function searching() {
  const [small, standard, peer] = [enter("turnwise.js"), enter("turnwise.js"), enter("min2phase.js")];
  const all = [small, standard, peer];
  await Promise.all([small.ask("prepare"), standard.ask("prepare", "standard"), peer.ask("prepare")]);
  await inTurns(all, RANDOM_CUBES.slice(0, 20), "solve", 20);
  const solved = await inTurns(all, RANDOM_CUBES, "solve", 20);
  if (Math.max(...solved.flatMap(lengths)) > 20) throw new Error("A solver gave more than 20 moves.");
  const [smallMs = 0, standardMs = 0, peerMs = 0] = solved.map((results) => mean(times(results)));
  const improved = await inTurns(all, RANDOM_CUBES, "improve", 100);
  const [smallLength = 0, standardLength = 0, peerLength = 0] = improved.map((results) =>
    mean(lengths(results)),
  );
  const superflips = await inTurns([small, standard], Array(10).fill(SUPERFLIP), "improve", 100);
  const late = Math.max(...[...improved.slice(0, 2), ...superflips].flatMap(times)) - 100;
  const [smallPeak = "", standardPeak = "", peerPeak] = await Promise.all(all.map((each) => each.finish()));
  const against = `min2phase.js: ${peerLength.toFixed(2)}`;
  return [
    race("Mean time to ≤ 20 moves, small", smallMs, "min2phase.js", peerMs, 0.4),
    race("Mean time to ≤ 20 moves, standard", standardMs, "min2phase.js", peerMs, 0.15),
    { measure: "Mean length after 100 ms, small", ours: smallLength.toFixed(2), against },
    {
      measure: "Mean length after 100 ms, standard",
      ours: standardLength.toFixed(2),
      against,
      target: "0.25 shorter",
      met: peerLength - standardLength >= 0.25,
    },
    { measure: "Most that timeMs was overrun", ours: duration(late), target: "≤ 50 ms", met: late <= 50 },
    { measure: "Peak memory of the process, small", ours: smallPeak, against: `min2phase.js: ${peerPeak}` },
    { measure: "Peak memory of the process, standard", ours: standardPeak },
  ];
}

async function fiveFaces() {
  const ours = enter("turnwise.js");
  await ours.ask("prepare");
  const [results] = await inTurns([ours], RANDOM_CUBES, "solveTurning", "R F D L B");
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

/** A peer that settles for a longer solution, against ours to the same length.
 * @param {string} name @param {number} most @param {string[]} cubes */
async function looserPeer(name, most, cubes) {
  const pair = [enter("turnwise.js"), enter(`${name}.js`)];
  const [ours, theirs] = (await inTurns(pair, cubes, "solve", most)).map(times);
  const [ourPeak = "", theirPeak] = await Promise.all(pair.map((each) => each.finish()));
  return [
    race("Module load to first solution", ours?.[0] ?? 0, name, theirs?.[0] ?? 0),
    race(
      `Mean time to ≤ ${most} moves, small`,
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
    ...(await looserPeer("cubing", 21, await scramblesOf(RANDOM_CUBES))),
    ...(await looserPeer("cubejs", 22, RANDOM_CUBES)),
  ];
}

await runAlone(import.meta.url, measure);

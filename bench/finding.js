// Compares `find_solutions` with other programs that find steps and algorithms ("finders"). It times the first answer
// of a new process, and then the mean of the later answers.
//
// CROSS_PEER, XCROSS_PEER and ALGORITHM_PEER may each name a module that wraps a finder which is in no registry.
// They export `crosses`, `xcross` and `solve`, as bench/finders/turnwise.js does.

import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { duration, RANDOM_CUBES } from "./figures.js";
import { comparisonRow, runIfMain } from "./report.js";
import { scramblesOf } from "./scrambles.js";
import { callInterleaved, startSolver } from "./solver-process.js";

const T_PERMUTATION = "R U R' U' R' F R2 U' R' U' R U R' F'";

/** @param {string} name */
const finder = (name) => new URL(`finders/${name}.js`, import.meta.url).href;

/** @param {string} variable */
const moduleFromEnv = (variable) => process.env[variable] && pathToFileURL(process.env[variable]).href;

/** Long, repeatable scrambles of R and U turns. @param {number} count */
function twoFaceScrambles(count) {
  let seed = 1;
  const turn = (/** @type {unknown} */ _, /** @type {number} */ at) => {
    seed = (seed * 48271) % 2147483647;
    return `${"RU"[at % 2]}${["", "2", "'"][seed % 3]}`;
  };
  return Array.from({ length: count }, () => Array.from({ length: 100 }, turn).join(" "));
}

/**
 * Times Turnwise and a peer, which must agree on every length. `maxRatios` has the targets for the first answer and
 * for the later ones.
 * @param {string} title @param {string | undefined} peer @param {string[]} scrambles
 * @param {{ first?: number, later?: number }} maxRatios @param {[string, ...unknown[]]} task
 * @returns {Promise<import("./report.js").Row[]>}
 */
async function compare(title, peer, scrambles, maxRatios, ...task) {
  const sides = [finder("turnwise"), ...(peer ? [peer] : [])].map((url) => ({
    url,
    timer: startSolver(finder("cpu-timer")),
  }));
  const batches = [scrambles.slice(0, 1)];
  for (let at = 1; at < scrambles.length; at += 10) batches.push(scrambles.slice(at, at + 10));
  const solvers = sides.map(({ url, timer }) => ({
    ...timer,
    call: (/** @type {string} */ name, /** @type {unknown} */ batch) => timer.call(name, batch, url, ...task),
  }));
  const answers = await callInterleaved(solvers, batches, "time");
  await Promise.all(solvers.map((each) => each.finish()));
  const [ours, theirs] = answers.map((each) => {
    const timed = each.map(({ value }) => /** @type {{ lengths: number[], ms: number }} */ (Object(value)));
    const later = timed.slice(1).reduce((sum, { ms }) => sum + ms, 0) / (scrambles.length - 1);
    return { lengths: timed.flatMap(({ lengths }) => lengths).join(), first: timed[0]?.ms ?? 0, later };
  });
  if (!ours || (theirs && ours.lengths !== theirs.lengths))
    throw new Error(`${title}: the lengths ${ours?.lengths} and ${theirs?.lengths} differ.`);
  const row = (/** @type {string} */ measure, /** @type {"first" | "later"} */ which) =>
    peer && theirs
      ? comparisonRow(
          measure,
          ours[which],
          basename(peer).replace(/\.\w+$/, ""),
          theirs[which],
          maxRatios[which],
        )
      : { measure, ours: duration(ours[which]) };
  const later =
    scrambles.length > 1 ? [row(`${title}, mean of the next ${scrambles.length - 1}`, "later")] : [];
  return [row(`${title}, first answer`, "first"), ...later];
}

export async function measure() {
  const [random, cubing] = [await scramblesOf(RANDOM_CUBES), finder("cubing")];
  const [twoFaces, threeFaces] = [[..."RU"], [..."RUF"]];
  // A cross is so quick that the first few hundred mostly time Node's compilers, on both sides.
  const many = Array.from({ length: 25 }, () => random).flat();
  return [
    ...(await compare("Cross, six colours", moduleFromEnv("CROSS_PEER"), many, { later: 0.5 }, "crosses")),
    ...(await compare("X-cross", moduleFromEnv("XCROSS_PEER"), random, { first: 0.25, later: 1 }, "xcross")),
    ...(await compare("Cross and EO", cubing, random.slice(0, 21), { later: 0.05 }, "eocross")),
    ...(await compare("Random <R,U> cube", cubing, twoFaceScrambles(21), { later: 0.05 }, "solve", twoFaces)),
    ...(await compare(
      "T permutation in <R,U,F>",
      moduleFromEnv("ALGORITHM_PEER"),
      [T_PERMUTATION],
      { first: 3 },
      "solve",
      threeFaces,
    )),
  ];
}

await runIfMain(import.meta.url, measure);

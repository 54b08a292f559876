// Generated scans of whole cubes, and the score of `resolve_colors` on them.

import { cube_holding, play_cube, random_cube, resolve_colors } from "turnwise";
import { photograph, pick, SCHEMES, seeded, turnedFace } from "./lighting.js";

/** @typedef {import("turnwise").Size} Size */
/** @typedef {{ facelets: string, scheme: keyof typeof SCHEMES, samples: import("./lighting.js").Rgb[] }} Scan */

export const SOLVED = [..."URFDLB"].map((letter) => letter.repeat(9)).join("");

/** Solved, checkerboard, six spots, cube in a cube, superflip, stripes. */
export const PATTERNS = [
  "",
  "U2 D2 F2 B2 L2 R2",
  "U D' R L' F B' U D'",
  "F L F U' R U F2 L2 U' L' B D' B' L2 U",
  "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
  "F U F R L2 B D' R D2 L D' B R2 L F U F",
];

/**
 * The scan for one seed. Six cubes in ten are random, two are patterns, and two are a few turns from solved.
 * @param {number} seed
 * @param {{ harshness?: number, turnedFaces?: number, scrambled?: boolean, glossy?: boolean, size?: Size }} options
 * @returns {Scan}
 */
export function generateScan(
  seed,
  { harshness = 1, turnedFaces = 0, scrambled = false, glossy = false, size = 3 } = {},
) {
  const random = seeded(seed);
  const turns = [..."URFDLB", ...(size === 4 ? ["Uw", "Rw", "Fw"] : [])];
  const solved = [..."URFDLB"].map((letter) => letter.repeat(size * size)).join("");
  const fewTurns = () => Array.from({ length: random(1, 5) }, () => pick(random, turns)).join(" ");
  const kind = random(0, scrambled ? 0.6 : 1);
  const moves = kind < 0.6 ? undefined : kind < 0.8 ? pick(random, PATTERNS) : fewTurns();
  const facelets =
    moves === undefined ? random_cube(seed, { size }) : (play_cube(solved, moves).states.at(-1) ?? solved);
  const scheme = /** @type {Scan["scheme"]} */ (pick(random, Object.keys(SCHEMES)));
  const samples = photograph(facelets, random, scheme, { harshness, glossy, shuffled: size === 3 });
  const perFace = size * size;
  const starts = [0, 1, 2, 3, 4, 5].map((face) => face * perFace);
  for (let turned = 0; turned < turnedFaces; turned++) {
    const [start = 0] = starts.splice(Math.floor(random(0, starts.length)), 1);
    samples.splice(
      start,
      perFace,
      ...turnedFace(samples.slice(start, start + perFace), pick(random, [1, 2, 3])),
    );
  }
  return { facelets, scheme, samples };
}

/**
 * @param {number} count
 * @param {Parameters<typeof generateScan>[1]} [options]
 */
export const generateScans = (count, options = {}) =>
  Array.from({ length: count }, (_, seed) => generateScan(seed, options));

/**
 * Counts the scans that are read exactly `right`, and the `wrong` ones. `unmarked` counts right scans with no uncertain
 * sticker. `caught` counts wrong scans that are refused, or that have a wrong sticker marked as uncertain.
 * @param {Scan[]} scans
 */
export function score(scans) {
  const tally = { right: 0, unmarked: 0, wrong: 0, caught: 0 };
  for (const { facelets, samples } of scans) {
    const read = readOrRefuse(samples);
    const letters = read && lettersLike(read.facelets, facelets);
    if (read && letters === facelets) {
      tally.right++;
      if (read.uncertain.length === 0) tally.unmarked++;
    } else {
      tally.wrong++;
      if (!read || read.uncertain.some((at) => letters?.[at] !== facelets[at])) tally.caught++;
    }
  }
  return tally;
}

/** @param {Scan["samples"]} samples */
export function readOrRefuse(samples) {
  try {
    return resolve_colors(samples);
  } catch (error) {
    if (/** @type {import("turnwise").TurnwiseError} */ (error).code === "centers") return undefined;
    throw error;
  }
}

/**
 * The same samples with their faces in a random order, each a random way up.
 * @template T @param {T[]} samples @param {number} seed
 */
export function jumbled(samples, seed) {
  const random = seeded(seed);
  const perFace = samples.length / 6;
  const faces = [0, 1, 2, 3, 4, 5].map((face) => ({
    order: random(),
    face: samples.slice(face * perFace, (face + 1) * perFace),
  }));
  faces.sort((one, other) => one.order - other.order);
  return faces.flatMap(({ face }) => turnedFace(face, pick(random, [0, 1, 2, 3])));
}

/**
 * Facelets with their letters renamed to agree most with `other`. A 3×3×3's centres name its letters, so it is unchanged.
 * @param {string} facelets @param {string} other
 */
export function lettersLike(facelets, other) {
  return facelets.length === 54 ? facelets : renamed(facelets, other);
}

/** Renames one letter to one letter, the commonest pairs first. @param {string} facelets @param {string} other */
function renamed(facelets, other) {
  const pairs = [...facelets].map((letter, at) => letter + other[at]);
  const count = (/** @type {string} */ pair) => pairs.filter((each) => each === pair).length;
  const names = new Map();
  for (const [from, to] of [...new Set(pairs)].sort((one, two) => count(two) - count(one))) {
    if (!names.has(from) && ![...names.values()].includes(to)) names.set(from, to);
  }
  return [...facelets].map((letter) => names.get(letter) ?? "?").join("");
}

/** Whether two sets of facelets are one cube, however it is held and lettered. @param {string} one @param {string} other */
export function isSameCube(one, other) {
  const size = /** @type {Size} */ (Math.sqrt(one.length / 6));
  const faces = /** @type {import("turnwise").Face[]} */ ([..."URFDLB"]);
  const pattern = (/** @type {string} */ text) => [...text].map((letter) => text.indexOf(letter)).join();
  return faces
    .flatMap((up) => faces.map((front) => cube_holding(up, front, { size })))
    .some((to) => to && pattern([...one].map((_, at) => one[to.indexOf(at)]).join("")) === pattern(other));
}

// Generated scans of whole cubes, and the score of `resolve_colors` on them.

import { play_cube, random_cube, resolve_colors } from "turnwise";
import { photograph, pick, SCHEMES, seeded, turnedFace } from "./lighting.js";

/** @typedef {{ facelets: string, scheme: keyof typeof SCHEMES, samples: import("./lighting.js").Rgb[] }} Scan */

export const SOLVED = [..."URFDLB"].map((letter) => letter.repeat(9)).join("");

/** Solved, checkerboard, six spots, cube in a cube, superflip, stripes. */
const PATTERNS = [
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
 * @param {{ harshness?: number, turnedFaces?: number, scrambled?: boolean, glossy?: boolean }} options
 * @returns {Scan}
 */
export function generateScan(
  seed,
  { harshness = 1, turnedFaces = 0, scrambled = false, glossy = false } = {},
) {
  const random = seeded(seed);
  const fewTurns = () => Array.from({ length: random(1, 5) }, () => pick(random, [..."URFDLB"])).join(" ");
  const kind = random(0, scrambled ? 0.6 : 1);
  const moves = kind < 0.6 ? undefined : kind < 0.8 ? pick(random, PATTERNS) : fewTurns();
  const facelets =
    moves === undefined ? random_cube(seed) : (play_cube(SOLVED, moves).states.at(-1) ?? SOLVED);
  const scheme = /** @type {Scan["scheme"]} */ (pick(random, Object.keys(SCHEMES)));
  const samples = photograph(facelets, random, scheme, { harshness, glossy });
  const starts = [0, 9, 18, 27, 36, 45];
  for (let turned = 0; turned < turnedFaces; turned++) {
    const [start = 0] = starts.splice(Math.floor(random(0, starts.length)), 1);
    samples.splice(start, 9, ...turnedFace(samples.slice(start, start + 9), pick(random, [1, 2, 3])));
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
    if (read?.facelets === facelets) {
      tally.right++;
      if (read.uncertain.length === 0) tally.unmarked++;
    } else {
      tally.wrong++;
      if (!read || read.uncertain.some((at) => read.facelets[at] !== facelets[at])) tally.caught++;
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
  const faces = [0, 9, 18, 27, 36, 45].map((start) => ({
    order: random(),
    face: samples.slice(start, start + 9),
  }));
  faces.sort((one, other) => one.order - other.order);
  return faces.flatMap(({ face }) => turnedFace(face, pick(random, [0, 1, 2, 3])));
}

/** Whether two sets of facelets are one cube, however it is held. @param {string} one @param {string} other */
export function isSameCube(one, other) {
  const holds = ["", "x", "x2", "x'", "z", "z'"].flatMap((tip) =>
    ["", "y", "y2", "y'"].map((spin) => `${tip} ${spin}`),
  );
  return holds.some((hold) => {
    const held = play_cube(one, hold).states.at(-1) ?? one;
    const centers = [4, 13, 22, 31, 40, 49].map((at) => held[at]);
    return [...held].map((letter) => "URFDLB"[centers.indexOf(letter)]).join("") === other;
  });
}

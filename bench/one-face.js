// `node bench/one-face.js`: how fast and how often `name_face_colors` is right, on real and generated faces.

import { readFileSync } from "node:fs";
import init, { find_face, name_face_colors, random_cube, resolve_colors } from "turnwise";
import { duration, median } from "./figures.js";
import { photograph, SCHEMES, seeded } from "./lighting.js";
import { HAS_PHOTOS, INDEX, realShot } from "./photos.js";
import { runIfMain } from "./report.js";

/** The constants were tuned on lower seeds. */
const FIRST_SEED = 5000;

/** @typedef {{ name: string, colors: string, samples: number[][] }} LabelledFace */

/**
 * The six faces of a cube.
 * @param {string} name
 * @param {string} facelets
 * @param {number[][]} samples
 * @param {string} [initials] The colour of each face, in `URFDLB` order.
 * @returns {LabelledFace[]}
 */
function facesOf(name, facelets, samples, initials = "wrgyob") {
  const colors = facelets.replace(/./g, (letter) => initials.charAt("URFDLB".indexOf(letter)));
  return [..."URFDLB"].map((letter, face) => ({
    name: `${name} ${letter}`,
    colors: colors.slice(9 * face, 9 * face + 9),
    samples: samples.slice(9 * face, 9 * face + 9),
  }));
}

/**
 * A real cube's label has face letters, so each centre's colour is the one that the whole scan gives it.
 * @type {(name: string, facelets: string, samples: number[][]) => LabelledFace[]}
 */
function realFacesOf(name, facelets, samples) {
  const { colors } = resolve_colors(samples);
  return facesOf(name, facelets, samples, colors.map((color) => color[0]).join(""));
}

export const photographedFaces = () =>
  INDEX.cubes.flatMap(({ name, facelets, files }) =>
    realFacesOf(
      name,
      facelets,
      files.flatMap((file) => find_face(realShot(file).image)?.colors ?? []),
    ),
  );

function robotFaces() {
  const file = new URL("../../shared/data/public/sticker-colors.json", import.meta.url);
  /** @type {{ cases: { name: string, facelets: string, rgb: number[][] }[] }} */
  const { cases } = JSON.parse(readFileSync(file, "utf8"));
  return cases.flatMap(({ name, facelets, rgb }) => realFacesOf(name, facelets, rgb));
}

/**
 * The faces of `count` random cubes in generated lighting.
 * @param {Parameters<typeof photograph>[2]} scheme
 * @param {{ count: number, firstSeed?: number, harshness?: number }} options
 */
export function generatedFaces(scheme, { count, firstSeed = 0, harshness = 1 }) {
  return Array.from({ length: count }, (_, at) => firstSeed + at).flatMap((seed) => {
    const facelets = random_cube(seed);
    const samples = photograph(facelets, seeded(seed), scheme, { harshness, shuffled: false });
    return facesOf(`seed ${seed}`, facelets, samples);
  });
}

/**
 * Counts the faces that are named exactly `right`, and the `wrong` ones. `unmarked` counts right faces with no uncertain
 * sticker, and `caught` wrong faces whose wrong stickers are all uncertain.
 * @param {LabelledFace[]} faces
 */
export function scoreFaces(faces) {
  const tally = { right: 0, unmarked: 0, wrong: 0, caught: 0, wrongStickers: 0 };
  for (const { colors, samples } of faces) {
    const named = name_face_colors(samples, { center: colors.charAt(4) });
    const wrong = [...colors].flatMap((color, at) => (named.colors[at] === color ? [] : [at]));
    tally.wrongStickers += wrong.length;
    if (wrong.length === 0) {
      tally.right++;
      if (named.uncertain.length === 0) tally.unmarked++;
    } else {
      tally.wrong++;
      if (wrong.every((at) => named.uncertain.includes(at))) tally.caught++;
    }
  }
  return tally;
}

/** @type {(measure: string, faces: LabelledFace[]) => import("./report.js").Row} */
function naming(measure, faces) {
  const { right, unmarked, wrong, caught, wrongStickers } = scoreFaces(faces);
  const stickers = `${wrongStickers} of ${8 * faces.length} stickers wrong`;
  return {
    measure: `One face: ${measure}`,
    ours: `${right} of ${faces.length} right, ${unmarked} with no mark; ${caught} of ${wrong} wrong ones marked; ${stickers}`,
  };
}

/** @param {LabelledFace[]} faces */
function doubtingCenters(faces) {
  const calls = faces.flatMap(({ colors, samples }) =>
    [..."wrgyob"].map((center) => ({
      isTrue: center === colors[4],
      marked: name_face_colors(samples, { center }).uncertain.includes(4),
    })),
  );
  return [false, true].map((truth) => {
    const some = calls.filter(({ isTrue }) => isTrue === truth);
    return {
      measure: `… centre marked, given ${truth ? "its own" : "another"} colour`,
      ours: `${some.filter(({ marked }) => marked).length} of ${some.length}`,
    };
  });
}

function onRealFaces() {
  const faces = photographedFaces();
  return [
    naming("real photos", faces),
    ...doubtingCenters(faces),
    naming("a robot's readings", robotFaces()),
  ];
}

export async function measure() {
  await init();
  const schemes = /** @type {(keyof typeof SCHEMES)[]} */ (Object.keys(SCHEMES));
  const times = generatedFaces("classic", { count: 20 }).map((face) => {
    const started = performance.now();
    scoreFaces([face]);
    return performance.now() - started;
  });
  return [
    ...(HAS_PHOTOS
      ? onRealFaces()
      : [{ measure: "One face: real photos", ours: "skipped: ../shared is absent" }]),
    ...schemes.map((scheme) =>
      naming(`generated, ${scheme}`, generatedFaces(scheme, { count: 100, firstSeed: FIRST_SEED })),
    ),
    { measure: "One face: time, median", ours: duration(median(times)) },
  ];
}

await runIfMain(import.meta.url, measure);

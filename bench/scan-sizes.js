// `node bench/scan-sizes.js`: the accuracy of finding a face of any size, and of reading a 2×2×2 and a 4×4×4.

import init, { assemble_cube, find_face, name_face_colors, resolve_colors } from "turnwise";
import { finding, timed } from "./faces.js";
import { duration, median } from "./figures.js";
import { foundAsOtherSize, WAYS_TO_HIDE } from "./hidden.js";
import { photograph, SCHEMES, seeded } from "./lighting.js";
import {
  edgeOnShots,
  HAS_PHOTOS,
  INDEX,
  OTHER_SIZES,
  otherSizeImage,
  otherSizeShots,
  realShot,
} from "./photos.js";
import { runIfMain } from "./report.js";
import { generateScan, isSameCube, jumbled, lettersLike, score } from "./scans.js";
import { KINDS, scene, varied } from "./scenes.js";

/** @typedef {import("./report.js").Row} Row */
/** @typedef {import("turnwise").Size} Size */
/** @typedef {keyof typeof KINDS} Kind */

/** The method was tuned on lower seeds. */
const FIRST_SEED = 6000;
const SCENES = 6;
const CUBES = 50;

const seeds = (/** @type {number} */ count) => Array.from({ length: count }, (_, at) => FIRST_SEED + at);

/** @type {(kinds: Kind[], size?: Size) => import("./scenes.js").Shot[]} */
const scenes = (kinds, size) =>
  kinds.flatMap((kind) => seeds(SCENES).map((seed) => scene(kind, seed, { size })));

/** @returns {Row[]} */
function onRealData() {
  const shots = INDEX.photos.filter(({ file }) => !file.includes("4x4")).map(({ file }) => realShot(file));
  const larger = [...shots.filter(({ stickers }) => stickers), ...otherSizeShots(4)];
  const copies = (/** @type {typeof shots} */ from) =>
    from.flatMap((shot, at) => seeds(SCENES).map((seed) => varied(shot, seed + SCENES * at)));
  const photographed = OTHER_SIZES.photos.map(({ files, facelets }) => ({
    facelets,
    rgb: files.flatMap((file) => find_face(otherSizeImage(file), { size: "any" })?.colors ?? []),
  }));
  /** @type {(measure: string, cubes: { facelets: string, rgb: number[][] }[]) => Row} */
  const reading = (measure, cubes) => {
    const right = cubes.filter(
      ({ facelets, rgb }) => lettersLike(resolve_colors(rgb).facelets, facelets) === facelets,
    );
    return { measure, ours: `${right.length} of ${cubes.length} exactly right` };
  };
  return [
    finding("Real 3×3×3 photos, looking for any size", shots, "any"),
    finding(
      "… turned, shrunk, blurred, dimmed",
      shots.map((shot, at) => varied(shot, FIRST_SEED + at)),
      "any",
    ),
    finding(
      "Real 3×3×3 photos of two faces, and varied copies",
      [...edgeOnShots(), ...copies(edgeOnShots())],
      "any",
    ),
    finding("Real 2×2×2 photos, varied", copies(otherSizeShots(2)), "any"),
    finding("Real 4×4×4 photos, varied", copies(otherSizeShots(4)), "any"),
    ...Object.entries(WAYS_TO_HIDE).map(([way, hide]) => ({
      measure: `Real 3×3×3 and 4×4×4 faces, with a row ${way}`,
      ours: `${foundAsOtherSize(larger, hide).length} of ${larger.length} found as another size`,
    })),
    reading("Real 2×2×2 and 4×4×4 cubes, from photos", photographed),
    reading("… from a robot's readings", OTHER_SIZES.readings),
  ];
}

/** @param {Size} size @returns {Row[]} */
function colors(size) {
  const scans = seeds(CUBES).map((seed) => generateScan(seed, { size }));
  const { right, wrong, caught } = score(scans);
  const counts = { first: 0, later: 0, refused: 0, marked: 0, unmarked: 0 };
  const times = scans.map(({ facelets, samples }, seed) => {
    let cubes = /** @type {import("turnwise").AssembledCube[]} */ ([]);
    const time = timed(() => ({ cubes } = assemble_cube(jumbled(samples, seed))));
    const at = cubes.findIndex((cube) => isSameCube(cube.facelets, facelets));
    if (at >= 0) counts[at === 0 ? "first" : "later"]++;
    else counts[cubes[0] ? (cubes[0].uncertain.length > 0 ? "marked" : "unmarked") : "refused"]++;
    return time;
  });
  const faces = scans.map(({ facelets }, seed) => {
    const scheme = /** @type {keyof typeof SCHEMES} */ (Object.keys(SCHEMES)[seed % 4]);
    const samples = photograph(facelets, seeded(FIRST_SEED + seed), scheme, { shuffled: false });
    const initials = facelets
      .slice(0, size ** 2)
      .replace(/./g, (letter) => "wrgyob".charAt("URFDLB".indexOf(letter)));
    return name_face_colors(samples.slice(0, size ** 2)).colors === initials;
  });
  return [
    {
      measure: `Generated cubes of size ${size}, in order`,
      ours: `${right} of ${CUBES} right; ${caught} of ${wrong} others marked`,
    },
    {
      measure: "… in any order",
      ours: Object.entries(counts)
        .map(([name, count]) => `${count} ${name}`)
        .join(", "),
    },
    {
      measure: "… time: median, slowest",
      ours: `${duration(median(times))}, ${duration(Math.max(...times))}`,
    },
    { measure: "… one face alone", ours: `${faces.filter(Boolean).length} of ${CUBES} right` },
  ];
}

export async function measure() {
  await init();
  const kinds = /** @type {Kind[]} */ (Object.keys(KINDS)).filter(
    (kind) => kind !== "2×2×2" && kind !== "4×4×4",
  );
  const [empty, edgeOn] = ["size", "bearing"].map((field) => kinds.filter((kind) => field in KINDS[kind]));
  const frontal = kinds.filter((kind) => !empty?.includes(kind) && !edgeOn?.includes(kind));
  const frames = scenes(["black body"]).map(({ image }) => timed(() => find_face(image, { size: "any" })));
  return [
    ...(HAS_PHOTOS ? onRealData() : [{ measure: "Real photos", ours: "skipped: ../shared is absent" }]),
    .../** @type {Size[]} */ ([2, 3, 4]).flatMap((size) => [
      finding(`Generated faces of size ${size}`, scenes(frontal, size), "any"),
      finding("… held edge-on", scenes(edgeOn ?? [], size), "any"),
    ]),
    finding("Generated with no face", scenes(empty ?? []), "any"),
    { measure: "Looking for any size: median time", ours: duration(median(frames)) },
    ...colors(2),
    ...colors(4),
  ];
}

await runIfMain(import.meta.url, measure);

// `node bench/faces.js`: the accuracy and speed of finding a face, and of assembling a cube from six.

import init, { assemble_cube, find_face } from "turnwise";
import { duration, median } from "./figures.js";
import { edgeOnShots, HAS_PHOTOS, INDEX, realShot, tally } from "./photos.js";
import { runIfMain } from "./report.js";
import { generateScans, isSameCube, jumbled } from "./scans.js";
import { KINDS, scene, varied } from "./scenes.js";

/** @typedef {import("./report.js").Row} Row */

/** The method was tuned on pictures with lower seeds. */
const FIRST_SEED = 5000;
const SCENES = 20;

/** Processor time, which other programs disturb less than the clock. @param {() => unknown} work */
export function timed(work) {
  const started = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}

/** @type {(measure: string, times: number[], maxMs: number) => Row} */
const timing = (measure, times, maxMs) => ({
  measure: `${measure}: median, slowest`,
  ours: `${duration(median(times))}, ${duration(Math.max(...times))}`,
  target: `median ≤ ${duration(maxMs)}`,
  met: median(times) <= maxMs,
});

/** @type {(measure: string, shots: import("./scenes.js").Shot[], size?: "any") => Row} */
export function finding(measure, shots, size) {
  const { faces, missed, mistaken } = tally(shots, size);
  return {
    measure,
    ours: `${faces - missed.length} of ${faces} faces; ${mistaken.length} false in ${shots.length} pictures`,
    target: "≥ 95%; ≤ 2%",
    met: missed.length <= 0.05 * faces && mistaken.length <= 0.02 * shots.length,
  };
}

/** @type {(measure: string, scans: { facelets: string, samples: number[][] }[]) => Row[]} */
function assembling(measure, scans) {
  const counts = { right: 0, marked: 0, refused: 0, unmarked: 0 };
  const times = scans.map(({ facelets, samples }, seed) => {
    let cubes = /** @type {import("turnwise").AssembledCube[]} */ ([]);
    const time = timed(() => ({ cubes } = assemble_cube(jumbled(samples, seed))));
    if (cubes.some((cube) => isSameCube(cube.facelets, facelets))) counts.right++;
    else counts[cubes[0] ? (cubes[0].uncertain.length > 0 ? "marked" : "unmarked") : "refused"]++;
    return time;
  });
  const ours = `${counts.right} of ${scans.length} right; ${counts.refused} refused, ${counts.marked} marked, ${counts.unmarked} not`;
  const met = counts.right >= (11 / 12) * scans.length && counts.unmarked === 0;
  return [{ measure, ours, target: "≥ 11 in 12; none unmarked", met }, timing("… time", times, 1000)];
}

/** A frame with each pixel repeated, as large as a phone's photo. @param {import("./scenes.js").Image} image */
function enlarged({ data, width, height }) {
  const [from, pixels] = [new Uint32Array(data.buffer), new Uint32Array(4000 * 3000)];
  for (let at = 0; at < pixels.length; at++) {
    pixels[at] =
      from[Math.floor((at / pixels.length) * height) * width + Math.floor(((at % 4000) / 4000) * width)] ?? 0;
  }
  return { data: new Uint8ClampedArray(pixels.buffer), width: 4000, height: 3000 };
}

/** @returns {Row[]} */
function onRealPhotos() {
  const shots = INDEX.photos.map(({ file }) => realShot(file));
  const again = shots.map((shot, at) => varied(shot, FIRST_SEED + at));
  const edgeOn = edgeOnShots();
  /** @param {typeof shots} from */
  const cubes = (from) =>
    INDEX.cubes.map(({ files, facelets }) => {
      const faces = files.map((file) => from.find(({ name }) => name.startsWith(file))?.image);
      return {
        facelets,
        samples: faces.flatMap((image) => (image && find_face(image)?.colors) ?? Array(9).fill([0, 0, 0])),
      };
    });
  return [
    finding("Real photos", shots),
    finding("… turned, shrunk, blurred, dimmed", again),
    finding("Real photos of two faces", edgeOn),
    finding(
      "… turned, shrunk, blurred, dimmed",
      edgeOn.flatMap((shot, at) =>
        Array.from({ length: SCENES }, (_, seed) => varied(shot, FIRST_SEED + SCENES * at + seed)),
      ),
    ),
    ...assembling("Real cubes, in any order", cubes(shots)),
    ...assembling("… from the varied photos", cubes(again)),
  ];
}

export async function measure() {
  await init();
  const kinds = /** @type {(keyof typeof KINDS)[]} */ (Object.keys(KINDS));
  const scenes = (/** @type {keyof typeof KINDS} */ kind) =>
    Array.from({ length: SCENES }, (_, at) => scene(kind, FIRST_SEED + at));
  const rows = [
    ...(HAS_PHOTOS ? onRealPhotos() : [{ measure: "Real photos", ours: "skipped: ../shared is absent" }]),
    ...kinds.map((kind) => finding(`Generated: ${kind}`, scenes(kind))),
    ...assembling("Generated cubes, in any order", generateScans(100)),
    ...assembling("… with glare on every face", generateScans(100, { glossy: true, harshness: 0.6 })),
  ];
  const frames = kinds.map((kind) => scene(kind, FIRST_SEED, { width: 640, height: 480 }).image);
  const time = (/** @type {import("turnwise").Pixels} */ image) =>
    median([0, 1, 2].map(() => timed(() => find_face(image))));
  return [
    ...rows,
    timing("A 640×480 frame", frames.map(time), 30),
    timing(
      "A 12-megapixel image",
      frames.slice(0, 8).map((frame) => time(enlarged(frame))),
      30,
    ),
  ];
}

await runIfMain(import.meta.url, measure);

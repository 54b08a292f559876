// Loads the real photos in ../shared, and scores `find_face` on pictures. The photos are other people's, so they stay
// outside the project.

import { existsSync, readFileSync } from "node:fs";
import { decode } from "jpeg-js";
import { find_face } from "turnwise";

/** @typedef {import("./scenes.js").Shot} Shot */

const FOLDER = new URL("../../shared/data/public/photos/", import.meta.url);

export const HAS_PHOTOS = existsSync(FOLDER);

/** @type {{ photos: { file: string, stickers: Shot["stickers"] }[], cubes: { name: string, files: string[], facelets: string }[] }} */
export const INDEX = HAS_PHOTOS
  ? JSON.parse(readFileSync(new URL("index.json", FOLDER), "utf8"))
  : { photos: [], cubes: [] };

/** @param {string} file */
export const jpegOf = (file) => readFileSync(new URL(file, FOLDER));

/** @param {string} file @returns {Shot} */
export function realShot(file) {
  const stickers = INDEX.photos.find((photo) => photo.file === file)?.stickers ?? null;
  return { name: file, image: imageAt(file), stickers };
}

/** @param {string} path from the folder of the photos @returns {Shot["image"]} */
function imageAt(path) {
  const { data, width, height } = decode(jpegOf(path), { useTArray: true });
  return { data: new Uint8ClampedArray(data.buffer), width, height };
}

/** The photos of a cube that is held edge-on. @returns {Shot[]} */
export function edgeOnShots() {
  /** @type {{ twoFaces: { file: string, faces: Shot["glimpsed"] }[] }} */
  const { twoFaces } = JSON.parse(readFileSync(new URL("../two-faces/index.json", FOLDER), "utf8"));
  return twoFaces.map(({ file, faces }) => ({
    name: file,
    image: imageAt(`../two-faces/${file}`),
    stickers: null,
    glimpsed: faces,
  }));
}

const SIZES_INDEX = new URL("../sizes/index.json", FOLDER);

/**
 * Real 2×2×2 and 4×4×4 cubes, as six photos or as a robot's readings, in `URFDLB` order.
 * @type {{
 *   photos: { size: import("turnwise").Size, files: string[], facelets: string }[],
 *   readings: { name: string, rgb: number[][], facelets: string }[],
 * }}
 */
export const OTHER_SIZES = existsSync(SIZES_INDEX)
  ? JSON.parse(readFileSync(SIZES_INDEX, "utf8"))
  : { photos: [], readings: [] };

/** @param {string} file one of `OTHER_SIZES` */
export const otherSizeImage = (file) => imageAt(`../sizes/${file}`);

/** The photos of one size. They have no labelled centres, so those found in them stand in. @param {import("turnwise").Size} size @returns {Shot[]} */
export const otherSizeShots = (size) =>
  OTHER_SIZES.photos
    .flatMap((cube) => (cube.size === size ? cube.files : []))
    .map((name) => {
      const image = otherSizeImage(name);
      return { name, image, stickers: find_face(image, { size })?.stickers ?? null };
    });

/** The faces of a solved cube with glare on it, in `URFDLB` order. */
export const glossyImages = () =>
  [..."URFDLB"].map((face) => imageAt(`../refused/solved-table-1-${face}.jpg`));

/** @type {(one?: number[], other?: number[]) => number} */
const distance = ([x = 0, y = 0] = [], [otherX = 0, otherY = 0] = []) => Math.hypot(x - otherX, y - otherY);

/** The mean distance from a sticker to the nearest other. @param {number[][]} face */
const spacing = (face) =>
  face.reduce((sum, one) => sum + Math.min(...face.map((other) => distance(one, other) || Infinity)), 0) /
  face.length;

/**
 * Counts the pictures that have a face, and names those where the face is missed or something else is found.
 * A find is right if each centre is off by less than a quarter of the stickers' spacing. On an edge-on cube the faces
 * are narrow, so the limit is a third of the distance to the nearest sticker.
 * A face of another size than the one that is looked for counts as no face.
 * @param {Iterable<Shot>} shots @param {import("turnwise").Size | "any"} [size]
 */
export function tally(shots, size = 3) {
  const counts = { faces: 0, missed: /** @type {string[]} */ ([]), mistaken: /** @type {string[]} */ ([]) };
  for (const { name, image, stickers: shown, glimpsed } of shots) {
    const layers = Math.sqrt(shown?.length ?? 9);
    const stickers = size === "any" || size === layers ? shown : null;
    const found = find_face(image, { size })?.stickers;
    const [row, column, last] = [layers * Math.floor(layers / 2), Math.floor(layers / 2), layers - 1];
    const pitch =
      (distance(shown?.[row], shown?.[row + last]) +
        distance(shown?.[column], shown?.[column + layers * last])) /
      (2 * last);
    /** @type {(face: number[][], tolerance: number) => boolean} */
    const isFound = (face, tolerance) =>
      face.length === found?.length &&
      face.every((sticker) => found.some((center) => distance(sticker, center) < tolerance));
    const right = stickers
      ? isFound(stickers, pitch / 4)
      : glimpsed?.some((face) => isFound(face, spacing(face) / 3));
    if (stickers) counts.faces++;
    if (stickers && !right) counts.missed.push(name);
    if (found && !right) counts.mistaken.push(name);
  }
  return counts;
}

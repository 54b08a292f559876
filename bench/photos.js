// The real photos in ../shared, which are other people's and stay outside the project, and how finds are scored.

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
  const { data, width, height } = decode(jpegOf(file), { useTArray: true });
  const stickers = INDEX.photos.find((photo) => photo.file === file)?.stickers ?? null;
  return { name: file, image: { data: new Uint8ClampedArray(data.buffer), width, height }, stickers };
}

/** @type {(one?: number[], other?: number[]) => number} */
const apart = ([x = 0, y = 0] = [], [otherX = 0, otherY = 0] = []) => Math.hypot(x - otherX, y - otherY);

/**
 * How many shots have a face, and the names of those in which it is missed, or in which something else is found.
 * A find is right if every sticker has a centre within a quarter of their spacing.
 * @param {Iterable<Shot>} shots
 */
export function tally(shots) {
  const counts = { faces: 0, missed: /** @type {string[]} */ ([]), mistaken: /** @type {string[]} */ ([]) };
  for (const { name, image, stickers } of shots) {
    const found = find_face(image)?.stickers;
    const pitch = (apart(stickers?.[3], stickers?.[5]) + apart(stickers?.[1], stickers?.[7])) / 4;
    const right = stickers?.every((sticker) => found?.some((center) => apart(sticker, center) < pitch / 4));
    if (stickers) counts.faces++;
    if (stickers && !right) counts.missed.push(name);
    if (found && !right) counts.mistaken.push(name);
  }
  return counts;
}

// Decodes saved pictures with other libraries than the page's, and reads the puzzle in them from their pixels alone.

import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { distance, POINTS, turned } from "../model";

/** The standard shades of `URFDLB`. */
export const STANDARD = ["#ffffff", "#d92b2b", "#1faa59", "#ffd817", "#ff8a1c", "#1f63d6"];

export interface Picture {
  width: number;
  height: number;
  /** RGBA. */
  data: Uint8Array;
}

export const readPng = (bytes: Buffer): Picture => PNG.sync.read(bytes);

export function readGif(bytes: Buffer) {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const frames = Array.from({ length: reader.numFrames() }, (_, at) => reader.frameInfo(at));
  /** The picture after each of these frames, which must be in order. */
  function picturesAt(...wanted: number[]): Picture[] {
    const data = new Uint8Array(width * height * 4);
    let next = 0;
    return wanted.map((frame) => {
      while (next <= frame) reader.decodeAndBlitFrameRGBA(next++, data);
      return { width, height, data: data.slice() };
    });
  }
  return { width, height, frames, loops: reader.loopCount(), picturesAt };
}

export const channels = (hex: string) => [...Buffer.from(hex.slice(1), "hex")];

function hexAt({ data }: Picture, pixel: number): string {
  return data[4 * pixel + 3] < 255
    ? ""
    : `#${Buffer.from(data.subarray(4 * pixel, 4 * pixel + 3)).toString("hex")}`;
}

/** The connected areas to which `nameOf` gives one name, without specks and the background. */
export function patches(picture: Picture, nameOf: (hex: string) => string | undefined, minShare = 0.0015) {
  const { width, height } = picture;
  const names = Array.from({ length: width * height }, (_, pixel) => nameOf(hexAt(picture, pixel)));
  const found: { name: string; x: number; y: number; area: number }[] = [];
  for (const [seed, name] of names.entries()) {
    if (!name) continue;
    const area = [seed];
    names[seed] = undefined;
    for (const pixel of area) {
      for (const next of [pixel - 1, pixel + 1, pixel - width, pixel + width]) {
        if (names[next] !== name) continue;
        names[next] = undefined;
        area.push(next);
      }
    }
    const mean = (of) => area.reduce((sum, pixel) => sum + of(pixel), 0) / area.length;
    if (seed > 0 && area.length > minShare * width * height)
      found.push({
        name,
        x: mean((at) => at % width),
        y: mean((at) => Math.floor(at / width)),
        area: area.length,
      });
  }
  return found;
}

/** The patches in reading order, a list for each row. */
function inRows(found: ReturnType<typeof patches>) {
  const rows: (typeof found)[] = [];
  for (const patch of found.toSorted((a, b) => a.y - b.y)) {
    if (!rows.length || patch.y - rows.at(-1)[0].y > Math.sqrt(patch.area) / 2) rows.push([]);
    rows.at(-1).push(patch);
  }
  return rows.map((row) => row.sort((a, b) => a.x - b.x).map(({ name }) => name));
}

/** The stickers of a flat picture, row by row. `colors` are the exact colours of `URFDLB`. */
export function stickerRows(picture: Picture, colors: string[], minShare?: number): string[] {
  return inRows(patches(picture, (hex) => "URFDLB"[colors.indexOf(hex)], minShare)).map((row) =>
    row.join(""),
  );
}

/** The facelets of a net. */
export function netIn(picture: Picture, colors: string[]): string {
  const rows = stickerRows(picture, colors);
  const size = rows.length / 3;
  const face = (top, left) =>
    rows.slice(top * size, (top + 1) * size).map((row) => row.substr(left * size, size));
  return [face(0, 0), face(1, 2), face(1, 1), face(2, 0), face(1, 0), face(1, 3)].flat().join("");
}

/** Moves and scales points so that their mean is 0 and their spread is 1. */
function normalized(points: number[][]): number[][] {
  const mean = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  const spread = Math.hypot(...points.map((point) => distance(point, mean)));
  return points.map((point) => point.map((each, axis) => (each - mean[axis]) / spread));
}

/** The facelets of the top, right and front faces of a shaded cube in 3D. It finds the camera that fits best. */
export function solidIn(picture: Picture, colors: string[]): string {
  const hue = (hex) => channels(hex).map((each, _, all) => each / Math.max(...all));
  const letters = new Map<string, string | undefined>([["", undefined]]);
  const found = patches(
    picture,
    (hex) => {
      if (!letters.has(hex)) {
        const face = colors.findIndex((color) => distance(hue(color), hue(hex)) < 0.1);
        letters.set(hex, Math.max(...channels(hex)) > 110 ? "URFDLB"[face] : undefined);
      }
      return letters.get(hex);
    },
    0.001,
  );
  const seen = normalized(found.map(({ x, y }) => [x, y]));
  const angles = [0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5];
  const fits = angles.flatMap((yaw) =>
    angles.map((pitch) => {
      const projected = POINTS.slice(0, 27)
        .map((point) => turned(turned(point, [0, 1, 0], yaw), [1, 0, 0], -pitch))
        .map(([x, y, z]) => [x / (25 - z), -y / (25 - z)]);
      const gaps = normalized(projected).map((point) => seen.map((each) => distance(each, point)));
      return {
        error: Math.hypot(...gaps.map((row) => Math.min(...row))),
        facelets: gaps.map((row) => found[row.indexOf(Math.min(...row))].name).join(""),
      };
    }),
  );
  return fits.sort((a, b) => a.error - b.error)[0].facelets;
}

/** The colours of a board's tiles, clockwise from the top left. */
export function tilesIn(picture: Picture): string[] {
  const [top, bottom] = inRows(patches(picture, (hex) => hex, 0.02));
  return [...top, ...bottom.reverse()];
}

/** The patch behind the marked move, if there is one. */
export function markIn(picture: Picture) {
  return patches(picture, (hex) => (hex === "#4f46c8" ? "mark" : undefined)).at(0);
}

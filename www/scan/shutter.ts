// Decides when to capture without a press: the view shows a face, a new one, and has been still for a moment.

import { type Corners, median, type Picture, PLACES, patch, pixelAt, projection, type Rgb } from "./grid";

const STILL_MS = 900;
/** Differences between colours, in sRGB levels. */
const TREMOR = 18;
const OTHER_COLOR = 35;

/** For each place of a face, the one that a clockwise quarter turn brings there. */
const TURNED = [6, 3, 0, 7, 4, 1, 8, 5, 2];

/** Why nothing is being captured, or how much of the wait is over, from 0 to 1. */
export type Readiness = "no-face" | "seen-before" | number;

function difference(one: Rgb, other: Rgb): number {
  return Math.max(...one.map((level, channel) => Math.abs(level - (other[channel] ?? 0))));
}

function within(limit: number, one: readonly Rgb[], other: readonly Rgb[]): boolean {
  return one.every((color, place) => difference(color, other[place] as Rgb) <= limit);
}

function isSameFace(face: readonly Rgb[], other: readonly Rgb[], turns = 3): boolean {
  const turned = TURNED.map((from) => other[from] as Rgb);
  return within(OTHER_COLOR, face, other) || (turns > 0 && isSameFace(face, turned, turns - 1));
}

/** Whether the grid lies on nine plain patches with seams between them, as it does not on a wall or a person. */
export function showsFace(picture: Picture, corners: Corners): boolean {
  const project = projection(corners);
  const patches = PLACES.map((place) => patch(picture, project, place));
  const colors = patches.map(median);
  const plain = patches.filter((pixels, place) => {
    const alike = pixels.filter((pixel) => difference(pixel, colors[place] as Rgb) < OTHER_COLOR);
    return place === 4 || alike.length > 0.85 * pixels.length;
  });
  const seams = PLACES.flatMap(([x, y], place) =>
    [
      [1, 0],
      [0, 1],
    ].filter(([right = 0, down = 0]) => {
      if (x + right > 3 || y + down > 3) return false;
      const [one, other] = [colors[place], colors[place + right + 3 * down]] as [Rgb, Rgb];
      const between = Array.from({ length: 25 }, (_, step) => 0.25 + step / 48);
      const darkest = Math.min(
        ...between.map((far) => Math.max(...pixelAt(picture, project(x + right * far, y + down * far)))),
      );
      return (
        difference(one, other) > OTHER_COLOR || darkest < 0.8 * Math.min(Math.max(...one), Math.max(...other))
      );
    }),
  );
  return plain.length >= 8 && seams.length >= 10;
}

export class Shutter {
  #held: { colors: readonly Rgb[]; since: number } | undefined;

  /** Takes the colours of each frame, or nothing for a frame with no face. `taken` are the faces captured so far. */
  watch(colors: readonly Rgb[] | undefined, taken: readonly (readonly Rgb[])[], now: number): Readiness {
    if (!colors || taken.some((face) => isSameFace(colors, face))) {
      this.#held = undefined;
      return colors ? "seen-before" : "no-face";
    }
    if (!this.#held || !within(TREMOR, colors, this.#held.colors)) this.#held = { colors, since: now };
    return Math.min((now - this.#held.since) / STILL_MS, 1);
  }
}

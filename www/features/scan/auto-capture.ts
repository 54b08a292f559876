// Decides when to capture without a press: the view shows a face, a new one, that has been steady for a moment.

import type { SeenFace } from "turnwise";
import { isSameFace, type Rgb } from "./compare-colors";

const STEADY_MS = 500;
/** A face that is lost for less than this is taken to have been there all along. */
const BLINK_MS = 250;
/** How far a corner may stray, as a share of the face's side. */
const TREMOR = 0.15;

export type Readiness = "no-face" | "seen-before" | "steadying" | "ready";

type Place = readonly number[] | undefined;
const apart = ([x = 0, y = 0]: Place = [], [otherX = 0, otherY = 0]: Place = []): number =>
  Math.hypot(x - otherX, y - otherY);

function isSteady({ corners, colors }: SeenFace, before: SeenFace): boolean {
  // At a tilt of 45° the corners change their order from frame to frame.
  const limit = TREMOR * apart(corners[0], corners[1]);
  const stays = corners.every((corner) => before.corners.some((other) => apart(corner, other) < limit));
  return stays && isSameFace(colors, before.colors);
}

export class Shutter {
  #held: { face: SeenFace; since: number; last: number } | undefined;

  /** Takes what was found in each frame. `taken` are the faces captured so far. */
  watch(face: SeenFace | undefined, taken: readonly (readonly Rgb[])[], now: number): Readiness {
    if (!face && this.#held && now - this.#held.last < BLINK_MS) return "steadying";
    if (!face || taken.some((colors) => isSameFace(face.colors, colors))) {
      this.#held = undefined;
      return face ? "seen-before" : "no-face";
    }
    if (!this.#held || !isSteady(face, this.#held.face)) this.#held = { face, since: now, last: now };
    this.#held.last = now;
    return now - this.#held.since < STEADY_MS ? "steadying" : "ready";
  }
}

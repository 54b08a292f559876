// Decides when to capture automatically: when the camera shows a new face that has been steady for a moment.

import type { SeenFace } from "turnwise";
import { isSameFace, type Rgb } from "./compare-colors";

const STEADY_MS = 500;
/** A face may go undetected for this long and still count as steady. */
const DROPOUT_MS = 250;
/** How far a corner of a steady face may move, as a fraction of the face's side. */
const MAX_DRIFT = 0.15;

export type Readiness = "no-face" | "seen-before" | "steadying" | "ready";

type Position = readonly number[] | undefined;
const distance = ([x = 0, y = 0]: Position = [], [otherX = 0, otherY = 0]: Position = []): number =>
  Math.hypot(x - otherX, y - otherY);

function isSteady({ corners, colors }: SeenFace, before: SeenFace): boolean {
  // At a tilt of 45° the corners change their order from frame to frame.
  const limit = MAX_DRIFT * distance(corners[0], corners[1]);
  const inPlace = corners.every((corner) => before.corners.some((other) => distance(corner, other) < limit));
  return inPlace && isSameFace(colors, before.colors);
}

export class AutoCapture {
  #steadyFace: { face: SeenFace; since: number; lastSeen: number } | undefined;

  /** Call this for each frame, with the face found in it. `taken` are the faces captured so far. */
  update(face: SeenFace | undefined, taken: readonly (readonly Rgb[])[], now: number): Readiness {
    if (!face && this.#steadyFace && now - this.#steadyFace.lastSeen < DROPOUT_MS) return "steadying";
    if (!face || taken.some((colors) => isSameFace(face.colors, colors))) {
      this.#steadyFace = undefined;
      return face ? "seen-before" : "no-face";
    }
    if (!this.#steadyFace || !isSteady(face, this.#steadyFace.face))
      this.#steadyFace = { face, since: now, lastSeen: now };
    this.#steadyFace.lastSeen = now;
    return now - this.#steadyFace.since < STEADY_MS ? "steadying" : "ready";
  }
}

// The pictures of a scan that is not finished. They outlast the scanner, so that Back or a reload loses none, and go
// with the tab.

import type { SeenFace } from "turnwise";
import * as v from "valibot";
import type { Shot } from "./overlay";
import { jpegOf, openPhoto } from "./sources";

export type Shots = readonly (Shot | undefined)[];

export interface Kept {
  shots: Shots;
  /** What Start again has cleared. */
  cleared: Shots;
}

export const SLOTS = [0, 1, 2, 3, 4, 5];
export const NO_SHOTS: Shots = SLOTS.map(() => undefined);
export const NOTHING_KEPT: Kept = { shots: NO_SHOTS, cleared: NO_SHOTS };

const KEY = "turnwise.scan";

const numbers = (count: number, each: number) =>
  v.pipe(v.array(v.pipe(v.array(v.number()), v.length(each))), v.length(count));
const Face = v.object({ stickers: numbers(9, 2), colors: numbers(9, 3), corners: numbers(4, 2) });
/** `jpeg` is in base 64. The face keeps the colours that were read from the picture before it was compressed. */
const StoredShot = v.nullable(v.object({ jpeg: v.string(), face: v.optional(Face) }));
type StoredShot = v.InferOutput<typeof StoredShot>;
const StoredShots = v.pipe(v.array(StoredShot), v.length(SLOTS.length));
const Stored = v.object({ version: v.literal(1), shots: StoredShots, cleared: StoredShots });

/** This serves while the page is open, even if storage is full or switched off. */
let kept: Kept | undefined;
const jpegs = new WeakMap<ImageData, string>();

function stored(shot: Shot | undefined): StoredShot {
  if (!shot) return null;
  const jpeg = jpegs.get(shot.image) ?? jpegOf(shot.image);
  jpegs.set(shot.image, jpeg);
  return { jpeg, face: shot.face };
}

async function opened(shot: StoredShot): Promise<Shot | undefined> {
  if (!shot) return undefined;
  const image = await openPhoto(new Blob([Uint8Array.from(atob(shot.jpeg), (byte) => byte.charCodeAt(0))]));
  jpegs.set(image, shot.jpeg);
  return { image, face: shot.face as SeenFace | undefined };
}

export function keep(now: Kept): void {
  kept = now;
  try {
    // If the writing fails, no older scan is left to be taken for this one.
    sessionStorage.removeItem(KEY);
    if ([...now.shots, ...now.cleared].some(Boolean))
      sessionStorage.setItem(
        KEY,
        JSON.stringify({ version: 1, shots: now.shots.map(stored), cleared: now.cleared.map(stored) }),
      );
  } catch {
    // They are still in memory.
  }
}

export async function recall(): Promise<Kept> {
  if (kept) return kept;
  try {
    const { shots, cleared } = v.parse(Stored, JSON.parse(sessionStorage.getItem(KEY) ?? ""));
    return { shots: await Promise.all(shots.map(opened)), cleared: await Promise.all(cleared.map(opened)) };
  } catch {
    return NOTHING_KEPT;
  }
}

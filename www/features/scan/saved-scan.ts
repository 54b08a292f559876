// Saves the pictures of an unfinished scan in session storage, so that they survive Back and a reload.

import type { SeenFace } from "turnwise";
import * as v from "valibot";
import { CUBE_SIZES } from "../../state/geometry";
import type { Shot } from "./overlay";
import { openPhoto, toBase64Jpeg } from "./sources";

export type Shots = readonly (Shot | undefined)[];

export interface SavedScan {
  shots: Shots;
  /** The shots that Start again cleared, for Undo. */
  cleared: Shots;
}

export const SLOTS = [0, 1, 2, 3, 4, 5];
export const NO_SHOTS: Shots = SLOTS.map(() => undefined);
export const EMPTY_SCAN: SavedScan = { shots: NO_SHOTS, cleared: NO_SHOTS };

const KEY = "turnwise.scan";

const matrix = (rows: number, columns: number) =>
  v.pipe(v.array(v.pipe(v.array(v.number()), v.length(columns))), v.length(rows));
/** A face without a `size` is a 3×3×3's. */
const Face = v.union(
  CUBE_SIZES.map((size) =>
    v.object({
      size: size === 3 ? v.optional(v.literal(size), size) : v.literal(size),
      stickers: matrix(size ** 2, 2),
      colors: matrix(size ** 2, 3),
      corners: matrix(4, 2),
    }),
  ),
);
/** `jpeg` is in base 64. `face` has the colours that were read before compression. */
const StoredShot = v.nullable(v.object({ jpeg: v.string(), face: v.optional(Face) }));
type StoredShot = v.InferOutput<typeof StoredShot>;
const StoredShots = v.pipe(v.array(StoredShot), v.length(SLOTS.length));
const Stored = v.object({ version: v.literal(1), shots: StoredShots, cleared: StoredShots });

/** Keeps the scan while the page is open, even if storage is full or disabled. */
let inMemory: SavedScan | undefined;
const jpegs = new WeakMap<ImageData, string>();

function toStored(shot: Shot | undefined): StoredShot {
  if (!shot) return null;
  const jpeg = jpegs.get(shot.image) ?? toBase64Jpeg(shot.image);
  jpegs.set(shot.image, jpeg);
  return { jpeg, face: shot.face };
}

async function fromStored(shot: StoredShot): Promise<Shot | undefined> {
  if (!shot) return undefined;
  const image = await openPhoto(new Blob([Uint8Array.from(atob(shot.jpeg), (byte) => byte.charCodeAt(0))]));
  jpegs.set(image, shot.jpeg);
  return { image, face: shot.face as SeenFace | undefined };
}

export function saveScan(scan: SavedScan): void {
  inMemory = scan;
  try {
    // Remove the old scan first, so that a failed write does not leave it behind.
    sessionStorage.removeItem(KEY);
    if ([...scan.shots, ...scan.cleared].some(Boolean))
      sessionStorage.setItem(
        KEY,
        JSON.stringify({ version: 1, shots: scan.shots.map(toStored), cleared: scan.cleared.map(toStored) }),
      );
  } catch {
    // The scan is still in memory.
  }
}

export async function loadScan(): Promise<SavedScan> {
  if (inMemory) return inMemory;
  try {
    const { shots, cleared } = v.parse(Stored, JSON.parse(sessionStorage.getItem(KEY) ?? ""));
    return {
      shots: await Promise.all(shots.map(fromStored)),
      cleared: await Promise.all(cleared.map(fromStored)),
    };
  } catch {
    return EMPTY_SCAN;
  }
}

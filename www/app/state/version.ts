// One step of undo: an entry, and how each of its sides came about.

import { type Entry, SIDES, type Side } from "./entry";

export interface Origin {
  /** The side took work that a link or an example must not wipe out. */
  handmade?: boolean;
  /** Stickers that a camera was unsure of, or that were filled in. */
  doubtful?: readonly number[];
}

export interface Version {
  entry: Entry;
  origins: Partial<Record<Side, Origin>>;
}

/** The version after an edit on `side`. The other side keeps its origin unless it changed too. */
export function revised(before: Version, entry: Entry, side: Side, origin: Origin): Version {
  const origins = { ...before.origins, [side]: origin };
  for (const other of SIDES) {
    if (other !== side && entry[other] !== before.entry[other])
      origins[other] = { handmade: origin.handmade };
  }
  return { entry, origins };
}

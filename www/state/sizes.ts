// What is kept of the cube's sizes that are not shown. Each list holds at most one item of a size, and an item's size
// follows from its stickers.

import type { Size } from "turnwise";
import { exampleOf } from "./entry";
import { sizeOf } from "./geometry";
import type { Revision } from "./revision";

/** The part of a puzzle's state that holds its sizes. */
interface Revisions {
  past: Revision[];
  present: Revision;
  otherSizes?: Revision[];
}

export function sizeOfRevision({ entry }: Revision): Size {
  return sizeOf(entry.start);
}

/** The last item of each size, except those of the size `shown`. */
export function lastOfOtherSizes<Item>(items: Item[], size: (item: Item) => Size, shown: Size): Item[] {
  return [...new Map(items.map((item) => [size(item), item])).values()].filter(
    (item) => size(item) !== shown,
  );
}

/** The revision with which a size was left, or else its example. */
export function revisionOfSize({ present, otherSizes = [] }: Revisions, size: Size): Revision {
  const left = [present, ...otherSizes].find((each) => sizeOfRevision(each) === size);
  return left ?? { entry: exampleOf(size), solveSettings: {} };
}

/** The revision to keep when its size is left. A text that is not yet entered is dropped, since it may be what changes the size. */
export function revisionToKeep({ past, present }: Revisions): Revision {
  const hasUnenteredText = ({ typed }: Revision): boolean => (typed?.start?.status ?? "taken") !== "taken";
  if (!hasUnenteredText(present)) return present;
  // Until a link's text is read, its revision has the old start, but not the old goal and settings.
  const previous = past.at(-1);
  return previous?.entry.start === present.entry.start && !hasUnenteredText(previous)
    ? previous
    : { ...present, typed: { goal: present.typed?.goal } };
}

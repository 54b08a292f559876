// One puzzle on the desk: its versions, and which screen it is on.

import { type Entry, SHAPES, SIDES, type Side, sameEntry } from "./entry";
import type { Notes, Pasted, Typed, Version, Way } from "./revision";
import type { Puzzle } from "./track";

/** `solving` still shows the entry, until there are moves to follow. `along` is Follow along. */
export const MODES = ["enter", "solving", "follow", "along", "try"] as const;
export type Mode = (typeof MODES)[number];

export interface Bench {
  mode: Mode;
  /** The side being entered. */
  side: Side;
  past: Version[];
  present: Version;
  future: Version[];
  /** Handmade versions that a link or another tab has replaced. */
  aside: Version[];
  /** Solve was pressed, and the entry is unfinished or impossible. */
  stuck?: boolean;
  /** The screen that a try was begun from. */
  tried?: "enter" | "follow";
  /** The last step was typing on this side, so more typing belongs to it. */
  typing?: Side;
}

/** A change to one side, and what there is to note about that side afterwards. */
export interface Edit extends Pick<Notes, "handmade" | "colorsChosen" | "fresh" | "expected" | "written"> {
  side: Side;
  change: Partial<Entry>;
  doubtful?: number[];
  typed?: Typed;
  scramble?: readonly string[];
  way?: Way;
}

const UNDO_DEPTH = 500;
const MOST_ASIDE = 5;

export function firstBench(puzzle: Puzzle): Bench {
  const { example, usualSide } = SHAPES[puzzle];
  return {
    mode: "enter",
    side: usualSide,
    past: [],
    present: { entry: example, way: {} },
    future: [],
    aside: [],
  };
}

/** Changes the present without making a step of it. */
export function amended(bench: Bench, change: Partial<Version>): Bench {
  return { ...bench, present: { ...bench.present, ...change } };
}

export function stepped(bench: Bench, present: Version): Bench {
  const past = [...bench.past.slice(1 - UNDO_DEPTH), bench.present];
  return { ...bench, past, present, future: [], stuck: false, typing: undefined };
}

/** What was noted about the other side, or about a start that stays as it is, still holds. */
export function revised(
  before: Version,
  { side, change, doubtful, typed, scramble, way, ...notes }: Edit,
): Version {
  const entry = { ...before.entry, ...change };
  const same = sameEntry(entry, before.entry);
  const kept = <Note>(all?: Partial<Record<Side, Note>>): Partial<Record<Side, Note>> =>
    Object.fromEntries(
      SIDES.map((each) => [each, entry[each] === before.entry[each] ? all?.[each] : undefined]),
    );
  const { handmade, written, own } = before;
  const start = side === "goal" && entry.start === before.entry.start ? { written } : {};
  const method = notes.written ? "written" : before.way.method;
  return {
    ...start,
    ...notes,
    entry,
    handmade: notes.handmade || (side === "goal" && handmade),
    colorsChosen: notes.colorsChosen ?? (change.colors === undefined ? before.colorsChosen : undefined),
    doubtful: { ...kept(before.doubtful), [side]: doubtful },
    typed: { ...kept(before.typed), [side]: typed },
    scramble: { ...kept(before.scramble), [side]: scramble },
    own: same ? own : undefined,
    way: way ?? { ...before.way, method, ...(same ? {} : { metric: undefined, hold: undefined }) },
  };
}

export function edited(bench: Bench, edit: Edit): Bench {
  const version = revised(bench.present, edit);
  const same = sameEntry(version.entry, bench.present.entry) && !bench.present.typed?.[edit.side];
  const next = same ? { ...bench, present: version } : stepped(bench, version);
  return { ...next, mode: "enter", side: edit.side };
}

/** All that is typed into a field at one go is one step. Emptying the field is a step of its own. */
export function typedInto(bench: Bench, side: Side, text: Pasted): Bench {
  const { present } = bench;
  const empty = text.value.trim() === "";
  const typed = { ...present.typed, [side]: { ...text, status: empty ? "taken" : "waiting" } };
  const version = { ...present, typed, handmade: true, fresh: true };
  const goesOn = !empty && !bench.future.length && bench.typing === side;
  const next = goesOn ? { ...bench, present: version } : { ...stepped(bench, version), typing: side };
  return { ...next, mode: "enter", side, stuck: false };
}

export function travelled(bench: Bench, way: "undo" | "redo"): Bench {
  const { past, future } = bench;
  const present = way === "undo" ? past.at(-1) : future[0];
  if (!present || bench.mode !== "enter") return bench;
  const lists =
    way === "undo"
      ? { past: past.slice(0, -1), future: [bench.present, ...future] }
      : { past: [...past, bench.present], future: future.slice(1) };
  return { ...bench, ...lists, present, stuck: false };
}

export function setAside(aside: Version[], version: Version): Version[] {
  if (!version.handmade) return aside;
  return [...aside.filter(({ entry }) => !sameEntry(entry, version.entry)), version].slice(-MOST_ASIDE);
}

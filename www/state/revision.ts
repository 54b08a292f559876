// A revision is one undo step: an entry, details of how it was entered, and how to solve it. The schemas here also
// define the saved format, so renaming a field breaks saved work.

import * as v from "valibot";
import { METHODS } from "../../pkg/methods.js";
import type { Entry } from "./entry";
import { CUBE_SIZES } from "./geometry";

export const METRICS = ["htm", "qtm"] as const;
export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const Moves = v.array(v.string());

/** A text, and how to read it. */
export const PastedText = v.object({
  value: v.string(),
  /** The notation. Without it, the core detects one. */
  layout: v.optional(v.string()),
  /** The size that bare moves are for. Without it they are for a 3×3×3, unless they look like another size's. */
  size: v.optional(v.picklist(CUBE_SIZES)),
});
export type PastedText = v.InferOutput<typeof PastedText>;

/** The text in one side's field. It stays there even if it is invalid. */
const TypedText = v.object({
  ...PastedText.entries,
  /**
   * `waiting`: not read yet. `taken`: applied to the entry. `refused`: invalid, ambiguous, or a list of several
   * cubes.
   */
  status: v.picklist(["waiting", "taken", "refused"]),
});
export type TypedText = v.InferOutput<typeof TypedText>;

/** A solution that came with a pasted cube, as its author wrote it. */
export const WrittenSolution = v.object({
  moves: Moves,
  stages: v.array(v.object({ name: v.string(), from: Count, to: Count })),
  /** When each move was made, in milliseconds. */
  times: v.optional(v.array(Count)),
});
export type WrittenSolution = v.InferOutput<typeof WrittenSolution>;

/** How to solve. With no method, mask or turns, the search looks for the fewest moves. */
export const SolveSettings = v.object({
  /**
   * Set by Solve or by a link, so that changing the setting in another tab does not replace the moves being followed.
   */
  metric: v.optional(v.picklist(METRICS)),
  /** A mask or turns also choose `step`. */
  method: v.optional(v.picklist([...METHODS, "written", "step"])),
  /** The initial of the colour that a lesson or a step solves first. */
  first: v.optional(v.picklist([..."wrgyob"])),
  /** The part of the cube to solve. */
  mask: v.optional(v.string()),
  /** The moves allowed. */
  turns: v.optional(v.string()),
  /** Rotations of the cube as it was entered. `mask` and `turns` refer to the cube after them. */
  hold: v.optional(v.string()),
  /** What earlier steps have built, as a mask for the same `hold`. It is part of the goal. */
  keep: v.optional(v.string()),
});
export type SolveSettings = v.InferOutput<typeof SolveSettings>;

const bySide = <Schema extends v.GenericSchema>(each: Schema) =>
  v.optional(v.object({ start: v.optional(each), goal: v.optional(each) }));

export const RevisionDetails = v.object({
  /** The user entered this by hand, so it is kept in `replacedEntries` if a link or another tab replaces it. */
  userEdited: v.optional(v.boolean()),
  /** The user scanned or chose the entry's colours. Otherwise they are a guess. */
  colorsChosen: v.optional(v.boolean()),
  /** The indices of stickers for the user to check: the scanner was unsure of them, or they were filled in automatically. */
  doubtful: bySide(v.array(Count)),
  typed: bySide(TypedText),
  written: v.optional(WrittenSolution),
  /** The moves that produce each side from a solved cube, if known. */
  scramble: bySide(Moves),
});
export type RevisionDetails = v.InferOutput<typeof RevisionDetails>;

export interface Revision extends RevisionDetails {
  entry: Entry;
  solveSettings: SolveSettings;
}

/** Spread this into solve settings to solve the whole cube quickly, with all moves allowed. */
export const WHOLE_CUBE: SolveSettings = {
  method: undefined,
  mask: undefined,
  turns: undefined,
  hold: undefined,
  keep: undefined,
};

/** The step that is shown first. Most people start with white. */
export function crossSettings({ first = "w" }: SolveSettings): SolveSettings {
  return { ...WHOLE_CUBE, mask: "cross", first };
}

// One step of undo: an entry, how it came about, and how it is to be solved. The schemas are the stored form too.

import * as v from "valibot";
import { METHODS } from "../../pkg/methods.js";
import type { Entry } from "./entry";

export const METRICS = ["htm", "qtm"] as const;
export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const Moves = v.array(v.string());

/** A text, and how it is to be read. */
export const PastedText = v.object({ value: v.string(), layout: v.optional(v.string()) });
export type PastedText = v.InferOutput<typeof PastedText>;

/** Text typed for one side. It is never cleared by a fault. */
const TypedText = v.object({
  ...PastedText.entries,
  /** `refused` text has a mistake, or more than one meaning. */
  status: v.picklist(["waiting", "taken", "refused"]),
});
export type TypedText = v.InferOutput<typeof TypedText>;

/** Someone's own solution of the start, as they wrote it. */
export const WrittenSolution = v.object({
  moves: Moves,
  stages: v.array(v.object({ name: v.string(), from: Count, to: Count })),
});
export type WrittenSolution = v.InferOutput<typeof WrittenSolution>;

/** How to solve. With nothing but a metric, it is in the fewest moves. */
export const SolveSettings = v.object({
  /** Fixed by Solve or by a link, so that a setting changed in another tab cannot swap the moves being followed. */
  metric: v.optional(v.picklist(METRICS)),
  method: v.optional(v.picklist([...METHODS, "written"])),
  /** The initial of the colour that a method solves first. */
  first: v.optional(v.picklist([..."wrgyob"])),
  mask: v.optional(v.string()),
  /** The moves allowed. */
  turns: v.optional(v.string()),
  /** Turns of the whole cube to make first. The mask and the moves are about the cube as it is then held. */
  hold: v.optional(v.string()),
});
export type SolveSettings = v.InferOutput<typeof SolveSettings>;

const bySide = <Schema extends v.GenericSchema>(each: Schema) =>
  v.optional(v.object({ start: v.optional(each), goal: v.optional(each) }));

export const RevisionDetails = v.object({
  /** It took work, which a link or another tab must not wipe out. */
  userEdited: v.optional(v.boolean()),
  /** The person showed or chose the entry's colours, so they are no guess. */
  colorsChosen: v.optional(v.boolean()),
  /** It was entered anew since it was last solved, so the puzzle in the hand is at its start. */
  fresh: v.optional(v.boolean()),
  /** It is what the cube should have been when the person got lost. */
  expected: v.optional(v.boolean()),
  /** Stickers that a camera was unsure of, or that were filled in. */
  doubtful: bySide(v.array(Count)),
  typed: bySide(TypedText),
  written: v.optional(WrittenSolution),
  /** Moves that make a side from a solved cube, where they are known. */
  scramble: bySide(Moves),
  /** How far a solution had got when it was left, so where the cube in the hand may be. `key` leads back to it. */
  left: v.optional(v.object({ key: v.optional(v.string()), count: Count, state: v.string() })),
  /** The person's own try, as typed. */
  own: v.optional(v.string()),
});
export type RevisionDetails = v.InferOutput<typeof RevisionDetails>;

export interface Revision extends RevisionDetails {
  entry: Entry;
  solveSettings: SolveSettings;
}

/** Merged into a way, this leaves no goal but the whole cube, and all moves allowed. */
export const WHOLE_CUBE: SolveSettings = { mask: undefined, turns: undefined, hold: undefined };

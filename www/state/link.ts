// Reads and writes links, which hold a puzzle in the address's fragment.
//
// `#cube=<text>` and `#board=<text>` accept any text that the core can read. Links that the page writes add `v=1` and
// hold the exact entry. A playback position (`at`) is read but never written, so a shared link opens at move 0. Links
// hold no lower bound, because anyone could forge one.

import * as v from "valibot";
import type { LinkedMoves } from "./answer";
import { ENTRY_RULES, SIDES, type Side } from "./entry";
import { questionOf } from "./question";
import { type Revision, SolveSettings, WrittenSolution } from "./revision";
import { PUZZLES, type Puzzle } from "./track";

const VERSION = 1;

/** A hand-written link has texts that the core must still read. A link that the page wrote has a whole revision. */
export type Link = { puzzle: Puzzle } & (
  | { texts: Partial<Record<Side, string>>; solveSettings: SolveSettings }
  | { revision: Revision; linkedMoves: LinkedMoves }
);

/** The fragment, with its `#`, that opens this revision. */
export function writeLink(puzzle: Puzzle, revision: Revision, moves?: readonly string[]): string {
  const { solved, defaultSide } = ENTRY_RULES[puzzle];
  const { entry, solveSettings } = revision;
  const question = questionOf(puzzle, revision);
  const fields: Record<string, string | undefined> = { [puzzle]: entry[defaultSide] };
  for (const name of [...SIDES, "colors"] as const) {
    if (name !== defaultSide && entry[name] !== solved[name]) fields[name] = entry[name];
  }
  if ("metric" in question && question.metric !== "htm") fields.metric = question.metric;
  if (question.kind === "lesson")
    Object.assign(fields, { method: solveSettings.method, first: solveSettings.first });
  else if (question.kind === "written") fields.written = JSON.stringify(question.written);
  else if (puzzle === "cube") fields.moves = moves?.join(" ");
  if (question.kind === "step")
    Object.assign(fields, { mask: solveSettings.mask, turns: solveSettings.turns, hold: solveSettings.hold });
  const given = Object.entries(fields).filter((field): field is [string, string] => Boolean(field[1]));
  return `#${new URLSearchParams([...given, ["v", String(VERSION)]])}`;
}

const Fields = v.object({
  ...SolveSettings.entries,
  at: v.optional(v.pipe(v.string(), v.digits(), v.transform(Number))),
  written: v.optional(v.pipe(v.string(), v.parseJson(), WrittenSolution)),
});

/** Parses a fragment. Returns the name of a notice if it cannot be opened, and `undefined` if it is empty. */
export function readLink(fragment: string): Link | "damaged-link" | "newer-link" | undefined {
  const fields = Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, "")));
  if (Object.keys(fields).length === 0) return undefined;
  if (Number(fields.v) > VERSION) return "newer-link";
  const puzzle = PUZZLES.find((each) => each in fields);
  if (!puzzle) return "damaged-link";
  const { solved, defaultSide, schema } = ENTRY_RULES[puzzle];
  const given = { ...fields, [defaultSide]: fields[puzzle] };
  const parsed = v.safeParse(Fields, fields);
  if (fields.v === undefined) {
    // A hand-written link may have invalid settings. Ignore them and still open the puzzle.
    const solveSettings = parsed.success ? v.parse(SolveSettings, fields) : {};
    return { puzzle, texts: { start: given.start, goal: given.goal }, solveSettings };
  }
  const entry = v.safeParse(schema, { ...solved, ...given });
  if (!entry.success || !parsed.success) return "damaged-link";
  const { at, written, ...solveSettings } = parsed.output;
  return {
    puzzle,
    revision: {
      entry: entry.output,
      written,
      solveSettings: { metric: "htm", ...solveSettings, ...(written && { method: "written" }) },
    },
    linkedMoves: { moves: puzzle === "cube" ? fields.moves?.split(" ") : undefined, place: at },
  };
}

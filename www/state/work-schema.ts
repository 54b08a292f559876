// Saved work: the part of the state that is stored, and the schemas of its parts.

import * as v from "valibot";
import { EMPTY_ANSWER, StoredAnswer } from "./answer";
import type { AppState } from "./app-state";
import { ENTRY_RULES, SIDES } from "./entry";
import { BLANK_FACE_BY_FACE, FaceByFaceEntry } from "./face-by-face";
import { OpenScreen } from "./open-screen";
import { EMPTY_PATH, StoredPath } from "./path";
import { initialPuzzleState, MODES, type PuzzleState } from "./puzzle-state";
import { type Revision, RevisionDetails, SolveSettings } from "./revision";
import { withFallback } from "./stored";
import { PUZZLES, type Puzzle } from "./track";

export interface SavedWork extends Omit<AppState, "answers" | "paths"> {
  version: 3;
  paths: Record<string, StoredPath>;
  answers: Record<string, StoredAnswer>;
}

export function revisionSchema(puzzle: Puzzle): v.GenericSchema<unknown, Revision> {
  return v.object({
    ...RevisionDetails.entries,
    entry: ENTRY_RULES[puzzle].schema,
    solveSettings: withFallback(SolveSettings, {}),
  });
}

function puzzleStateSchema(puzzle: Puzzle): v.GenericSchema<unknown, PuzzleState> {
  const initial = initialPuzzleState(puzzle);
  const revisions = withFallback(v.array(revisionSchema(puzzle)), []);
  return withFallback(
    v.object({
      mode: withFallback(v.picklist(MODES), "enter"),
      screens: withFallback(v.array(OpenScreen), []),
      side: withFallback(v.picklist(SIDES), initial.side),
      present: revisionSchema(puzzle),
      past: revisions,
      future: revisions,
      replacedEntries: revisions,
      otherSizes: v.optional(revisions),
    }),
    initial,
  );
}

export const CurrentPuzzle = withFallback(v.picklist(PUZZLES), "cube");

export const WorkV3 = v.object({
  version: v.literal(3),
  puzzle: CurrentPuzzle,
  cube: puzzleStateSchema("cube"),
  board: puzzleStateSchema("board"),
  guide: withFallback(FaceByFaceEntry, BLANK_FACE_BY_FACE),
  otherGuides: v.optional(withFallback(v.array(FaceByFaceEntry), [])),
  paths: withFallback(v.record(v.string(), withFallback(StoredPath, EMPTY_PATH)), {}),
  answers: withFallback(v.record(v.string(), withFallback(StoredAnswer, EMPTY_ANSWER)), {}),
});

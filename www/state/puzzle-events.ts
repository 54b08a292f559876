// The events that change one puzzle's entry, undo history or mode.

import type { Metric, Size } from "turnwise";
import { ENTRY_RULES, type Entry, paintSticker, SIDES, type Side, sameEntry, solvedCube } from "./entry";
import { sizeOf } from "./geometry";
import {
  applyEdit,
  applyTyping,
  type Edit,
  editRevision,
  type Mode,
  type PuzzleState,
  pushRevision,
  revisionToEdit,
  undoOrRedo,
  updatePresent,
} from "./puzzle-state";
import type { PastedText, Revision, SolveSettings, TypedText } from "./revision";
import { revisionOfSize, sizeOfRevision } from "./sizes";
import type { Puzzle } from "./track";

/** An event for one puzzle, by default the one that is shown. `metric` comes from the user's settings. */
export type PuzzleEvent = { puzzle?: Puzzle } & (
  | ({ type: "edit" } & Edit)
  | { type: "paint"; sticker: number; color: string }
  | { type: "size"; size: Size }
  // The user changed the text in a field. By default, bare moves are for the size that is shown.
  | ({ type: "editText"; side: Side } & PastedText)
  // The core has read that text. There is no `edit` if the text is invalid or holds several puzzles.
  | { type: "read"; side: Side; typed: TypedText; metric: Metric; edit?: Omit<Edit, "side"> }
  | { type: "undo" | "redo" }
  | { type: "show"; mode: Exclude<Mode, "solving">; side?: Side }
  | { type: "solve"; metric: Metric }
  // The core found that this side cannot be reached by any moves.
  | { type: "impossible"; entry: Entry; side: Side }
  | { type: "solveSettings"; solveSettings: SolveSettings }
  // The user restores or discards one of `replacedEntries`.
  | { type: "resolveReplaced"; revision: Revision; restore: boolean }
);

/** The first side whose typed text has this status. */
export function sideWithStatus(revision: Revision, status: TypedText["status"]): Side | undefined {
  return SIDES.find((side) => revision.typed?.[side]?.status === status);
}

/** A link has its own settings, whichever size its text turns out to be. */
function linkedRevision(present: Revision, { change }: Pick<Edit, "change">): Revision {
  const size = sizeOf(change.start ?? present.entry.start);
  if (size === sizeOfRevision(present)) return present;
  return { ...present, entry: { ...present.entry, goal: solvedCube(size) } };
}

export function reducePuzzle(puzzleState: PuzzleState, event: PuzzleEvent, puzzle: Puzzle): PuzzleState {
  const { present, side } = puzzleState;
  const { defaultSide } = ENTRY_RULES[puzzle];
  const size = sizeOfRevision(present);
  switch (event.type) {
    case "edit": {
      const { type, puzzle: _, ...edit } = event;
      return applyEdit(puzzleState, edit);
    }
    case "paint": {
      if (puzzleState.mode !== "enter") return puzzleState;
      const change = paintSticker(present.entry, side, event.sticker, event.color);
      const doubtful = present.doubtful?.[side]?.filter((each) => each !== event.sticker);
      const userEdited = present.userEdited || !sameEntry(change, present.entry);
      const colorsChosen = present.colorsChosen || change.colors !== present.entry.colors;
      return applyEdit(puzzleState, { side, change, doubtful, userEdited, colorsChosen });
    }
    case "size":
      if (event.size === size) return puzzleState;
      return {
        ...pushRevision(puzzleState, revisionOfSize(puzzleState, event.size)),
        mode: "enter",
        side: defaultSide,
      };
    case "editText": {
      const { value, layout } = event;
      return applyTyping(puzzleState, event.side, {
        value,
        layout,
        size: event.size ?? (size === 3 ? undefined : size),
      });
    }
    case "read": {
      if (present.typed?.[event.side] !== event.typed) return puzzleState;
      // A link may give a goal to a cube whose size takes none.
      if (event.side === "goal" && size !== 3)
        return updatePresent(puzzleState, { typed: { start: present.typed.start } });
      const typed: TypedText = { ...event.typed, status: event.edit ? "taken" : "refused" };
      if (!event.edit)
        return updatePresent(puzzleState, { typed: { ...present.typed, [event.side]: typed } });
      const { userEdited } = present;
      // Colours in a link's text may be someone else's, so they do not count as chosen by the user.
      const colorsChosen = event.edit.colorsChosen && userEdited === true;
      const edited = userEdited
        ? revisionToEdit(puzzleState, event.edit)
        : linkedRevision(present, event.edit);
      const revision = editRevision(edited, {
        ...event.edit,
        side: event.side,
        typed,
        userEdited,
        colorsChosen,
      });
      // Solve or a link may have chosen the solve settings before the text was read. Keep them.
      const solveSettings =
        puzzleState.mode === "enter"
          ? revision.solveSettings
          : { ...present.solveSettings, method: revision.solveSettings.method };
      return { ...puzzleState, present: { ...revision, solveSettings } };
    }
    case "undo":
    case "redo": {
      const next = undoOrRedo(puzzleState, event.type);
      const changed = SIDES.filter((each) => next.present.entry[each] !== present.entry[each]);
      // Show the side that changed.
      return { ...next, side: changed.length > 1 ? defaultSide : (changed[0] ?? side) };
    }
    case "show":
      return { ...puzzleState, mode: event.mode, side: event.side ?? defaultSide, cannotSolve: false };
    case "solve": {
      const solveSettings = {
        ...present.solveSettings,
        metric: present.solveSettings.metric ?? event.metric,
      };
      return {
        ...updatePresent(puzzleState, { solveSettings }),
        mode: "solving",
        cannotSolve: false,
        typing: undefined,
      };
    }
    case "impossible":
      if (!sameEntry(event.entry, present.entry)) return puzzleState;
      return { ...puzzleState, mode: "enter", screens: [], side: event.side, cannotSolve: true };
    case "solveSettings":
      return updatePresent(puzzleState, {
        solveSettings: { ...present.solveSettings, ...event.solveSettings },
      });
    case "resolveReplaced": {
      const rest = {
        ...puzzleState,
        replacedEntries: puzzleState.replacedEntries.filter((each) => each !== event.revision),
      };
      return event.restore
        ? { ...pushRevision(rest, event.revision), mode: "enter", side: defaultSide }
        : rest;
    }
  }
}

/** Makes `revision` the present one. If its entry is the same, this adds no undo step and keeps the entry's details. */
export function openRevision(puzzleState: PuzzleState, revision: Revision): PuzzleState {
  const { entry, solveSettings, written = puzzleState.present.written } = revision;
  const isSame = sameEntry(entry, puzzleState.present.entry) && !sideWithStatus(revision, "waiting");
  return isSame
    ? updatePresent(puzzleState, { solveSettings, written })
    : pushRevision(puzzleState, revision);
}

// The state of one puzzle: its undo history, and which screen it is on.

import { ENTRY_RULES, type Entry, SIDES, type Side, sameEntry } from "./entry";
import { sizeOf } from "./geometry";
import type { OpenScreen } from "./open-screen";
import type { PastedText, Revision, RevisionDetails, SolveSettings, TypedText } from "./revision";
import { revisionOfSize } from "./sizes";
import type { Puzzle } from "./track";

/** `solving` shows the entry while the first search runs, and `follow` shows the path. */
export const MODES = ["enter", "solving", "follow"] as const;
export type Mode = (typeof MODES)[number];

export interface PuzzleState {
  mode: Mode;
  /** The screens that are open on top of that, with the top one last. */
  screens: OpenScreen[];
  /** The side being entered. */
  side: Side;
  past: Revision[];
  present: Revision;
  future: Revision[];
  /** Revisions that the user edited and a link or another tab then replaced. The page offers to restore them. */
  replacedEntries: Revision[];
  /** The revision with which each other size of the cube was left. */
  otherSizes?: Revision[];
  /** Solve was pressed, and the entry is unfinished or impossible. */
  cannotSolve?: boolean;
  /** The last undo step was typing on this side, so further typing there joins that step. */
  typing?: Side;
}

/** A change to one side of the entry, with that side's new details. */
export interface Edit extends Pick<RevisionDetails, "userEdited" | "colorsChosen" | "written"> {
  side: Side;
  change: Partial<Entry>;
  doubtful?: number[];
  typed?: TypedText;
  scramble?: readonly string[];
  solveSettings?: SolveSettings;
  /** The edit takes the place of the present revision, and adds no undo step. */
  amends?: boolean;
}

const UNDO_DEPTH = 500;
const MAX_REPLACED_ENTRIES = 5;

export function initialPuzzleState(puzzle: Puzzle): PuzzleState {
  const { example, defaultSide } = ENTRY_RULES[puzzle];
  return {
    mode: "enter",
    screens: [],
    side: defaultSide,
    past: [],
    present: { entry: example, solveSettings: {} },
    future: [],
    replacedEntries: [],
  };
}

/** Changes the present revision without adding an undo step. */
export function updatePresent(puzzleState: PuzzleState, change: Partial<Revision>): PuzzleState {
  return { ...puzzleState, present: { ...puzzleState.present, ...change } };
}

/** Makes `present` the present revision, as a new undo step. */
export function pushRevision(puzzleState: PuzzleState, present: Revision): PuzzleState {
  const past = [...puzzleState.past.slice(1 - UNDO_DEPTH), puzzleState.present];
  return { ...puzzleState, past, present, future: [], cannotSolve: false, typing: undefined };
}

/** The revision after an edit. The edited side gets the edit's details, and an unchanged other side keeps its own. */
export function editRevision(
  before: Revision,
  { side, change, doubtful, typed, scramble, solveSettings, ...details }: Edit,
): Revision {
  const entry = { ...before.entry, ...change };
  const same = sameEntry(entry, before.entry);
  const keepUnchangedSides = <Detail>(all?: Partial<Record<Side, Detail>>): Partial<Record<Side, Detail>> =>
    Object.fromEntries(
      SIDES.map((each) => [each, entry[each] === before.entry[each] ? all?.[each] : undefined]),
    );
  const { userEdited, written } = before;
  const start = side === "goal" && entry.start === before.entry.start ? { written } : {};
  const method = details.written ? "written" : before.solveSettings.method;
  return {
    ...start,
    ...details,
    entry,
    userEdited: details.userEdited || (side === "goal" && userEdited),
    colorsChosen: details.colorsChosen ?? (change.colors === undefined ? before.colorsChosen : undefined),
    doubtful: { ...keepUnchangedSides(before.doubtful), [side]: doubtful },
    typed: { ...keepUnchangedSides(before.typed), [side]: typed },
    scramble: { ...keepUnchangedSides(before.scramble), [side]: scramble },
    solveSettings: solveSettings ?? {
      ...before.solveSettings,
      method,
      ...(same ? {} : { metric: undefined, hold: undefined }),
    },
  };
}

/** The revision that an edit changes. A start of another size goes with that size's goal and settings. */
export function revisionToEdit(puzzleState: PuzzleState, { change }: Pick<Edit, "change">): Revision {
  return revisionOfSize(puzzleState, sizeOf(change.start ?? puzzleState.present.entry.start));
}

/** Applies an edit and shows the edited side. It adds an undo step if it changes the entry or replaces typed text. */
export function applyEdit(puzzleState: PuzzleState, { amends, ...edit }: Edit): PuzzleState {
  const revision = editRevision(revisionToEdit(puzzleState, edit), edit);
  const same =
    sameEntry(revision.entry, puzzleState.present.entry) && !puzzleState.present.typed?.[edit.side];
  const next = same || amends ? { ...puzzleState, present: revision } : pushRevision(puzzleState, revision);
  return { ...next, mode: "enter", side: edit.side };
}

/** Records a field's new text. Consecutive typing is one undo step, and emptying the field is a separate one. */
export function applyTyping(puzzleState: PuzzleState, side: Side, text: PastedText): PuzzleState {
  const { present } = puzzleState;
  const empty = text.value.trim() === "";
  const typed = { ...present.typed, [side]: { ...text, status: empty ? "taken" : "waiting" } };
  const revision = { ...present, typed, userEdited: true };
  const continuesTyping = !empty && !puzzleState.future.length && puzzleState.typing === side;
  const next = continuesTyping
    ? { ...puzzleState, present: revision }
    : { ...pushRevision(puzzleState, revision), typing: side };
  return { ...next, mode: "enter", side, cannotSolve: false };
}

export function undoOrRedo(puzzleState: PuzzleState, direction: "undo" | "redo"): PuzzleState {
  const { past, future } = puzzleState;
  const present = direction === "undo" ? past.at(-1) : future[0];
  if (!present || puzzleState.mode !== "enter") return puzzleState;
  const lists =
    direction === "undo"
      ? { past: past.slice(0, -1), future: [puzzleState.present, ...future] }
      : { past: [...past, puzzleState.present], future: future.slice(1) };
  return { ...puzzleState, ...lists, present, cannotSolve: false };
}

/** Adds a revision to `replacedEntries`, if the user edited it. */
export function addReplacedEntry(replacedEntries: Revision[], revision: Revision): Revision[] {
  if (!revision.userEdited) return replacedEntries;
  return [...replacedEntries.filter(({ entry }) => !sameEntry(entry, revision.entry)), revision].slice(
    -MAX_REPLACED_ENTRIES,
  );
}

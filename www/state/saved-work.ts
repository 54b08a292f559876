// Saved work: the part of the state that is stored, its migration from version 1, and the merging of several tabs'
// changes.

import * as v from "valibot";
import {
  type Answer,
  allCheckpoints,
  EMPTY_ANSWER,
  legacyCheckpoint,
  StoredAnswer,
  storeAnswer,
} from "./answer";
import type { AppState } from "./app-state";
import { ENTRY_RULES, type Entry, SIDES, type Side, sameEntry } from "./entry";
import { BLANK_FACE_BY_FACE, FaceByFaceEntry } from "./face-by-face";
import { addReplacedEntry, initialPuzzleState, MODES, type PuzzleState } from "./puzzle-state";
import { fewestMovesQuestion, keyOf } from "./question";
import { Count, METRICS, Moves, type Revision, RevisionDetails, SolveSettings } from "./revision";
import { type ReadResult, readStored, withFallback } from "./stored";
import { PUZZLES, type Puzzle } from "./track";

export interface SavedWork extends Omit<AppState, "answers"> {
  version: 2;
  answers: Record<string, StoredAnswer>;
}

const STORED_UNDO_STEPS = 20;
/** In characters. Longer texts are not saved, because localStorage holds only a few megabytes. */
const MAX_STORED_TEXT_LENGTH = 20_000;
const MAX_CHECKPOINTS = 4;

function puzzleStateSchema(puzzle: Puzzle): v.GenericSchema<unknown, PuzzleState> {
  const initial = initialPuzzleState(puzzle);
  const revision = v.object({
    ...RevisionDetails.entries,
    entry: ENTRY_RULES[puzzle].schema,
    solveSettings: withFallback(SolveSettings, {}),
  });
  const revisions = withFallback(v.array(revision), []);
  const [mode, side] = [
    withFallback(v.picklist(MODES), "enter"),
    withFallback(v.picklist(SIDES), initial.side),
  ];
  return withFallback(
    v.object({
      mode,
      side,
      tried: v.optional(v.picklist(["enter", "follow"])),
      present: revision,
      past: revisions,
      future: revisions,
      replacedEntries: revisions,
    }),
    initial,
  );
}

const CurrentPuzzle = withFallback(v.picklist(PUZZLES), "cube");

const WorkV2 = v.object({
  version: v.literal(2),
  puzzle: CurrentPuzzle,
  cube: puzzleStateSchema("cube"),
  board: puzzleStateSchema("board"),
  guide: withFallback(FaceByFaceEntry, BLANK_FACE_BY_FACE),
  answers: withFallback(v.record(v.string(), withFallback(StoredAnswer, EMPTY_ANSWER)), {}),
});

/** Version 1 held one entry and at most one solution for each puzzle. */
function puzzleSchemaV1(puzzle: Puzzle): v.GenericSchema<unknown, [PuzzleState, SavedWork["answers"]]> {
  const { schema, defaultSide } = ENTRY_RULES[puzzle];
  const origin = v.optional(v.object({ doubtful: v.optional(v.array(Count)) }));
  const plan = v.object({
    metric: v.picklist(METRICS),
    moves: v.optional(Moves),
    lowerBound: v.optional(Count, 0),
  });
  const snapshot = v.object({
    entry: schema,
    handmade: v.boolean(),
    origins: v.optional(withFallback(v.optional(v.object({ start: origin, goal: origin })), undefined)),
    side: v.optional(withFallback(v.optional(v.picklist(SIDES)), undefined)),
    setAside: v.optional(withFallback(v.optional(schema), undefined)),
    plan: v.optional(withFallback(v.optional(plan), undefined)),
    place: withFallback(Count, 0),
    ownMoves: v.optional(withFallback(v.optional(v.string()), undefined)),
  });
  const migrate = (old: v.InferOutput<typeof snapshot>): [PuzzleState, SavedWork["answers"]] => {
    const { entry, handmade: userEdited, origins, plan, place, ownMoves: own } = old;
    const doubtful = { start: origins?.start?.doubtful, goal: origins?.goal?.doubtful };
    const present: Revision = { entry, userEdited, doubtful, own, solveSettings: { metric: plan?.metric } };
    const replacedEntries = old.setAside
      ? [{ entry: old.setAside, userEdited: true, solveSettings: {} }]
      : [];
    const mode = own !== undefined ? "try" : plan ? "solving" : "enter";
    const puzzleState: PuzzleState = {
      ...initialPuzzleState(puzzle),
      mode,
      tried: plan && "follow",
      side: old.side ?? defaultSide,
      present,
      replacedEntries,
    };
    if (!plan?.moves) return [puzzleState, {}];
    const { moves } = plan;
    const evidence =
      puzzle === "cube" ? [legacyCheckpoint({ ...plan, moves, states: [entry.start, entry.goal] })] : [];
    return [
      puzzleState,
      { [keyOf(fewestMovesQuestion(puzzle, present))]: { moves, place, evidence, seconds: 0 } },
    ];
  };
  return withFallback(v.pipe(snapshot, v.transform(migrate)), [initialPuzzleState(puzzle), {}]);
}

const WorkV1 = v.pipe(
  v.object({
    puzzle: CurrentPuzzle,
    cube: puzzleSchemaV1("cube"),
    board: puzzleSchemaV1("board"),
    unread: v.optional(v.string()),
  }),
  v.transform(({ puzzle, cube, board, unread }): SavedWork => {
    const answers = { ...cube[1], ...board[1] };
    const work: SavedWork = {
      version: 2,
      puzzle,
      cube: cube[0],
      board: board[0],
      guide: BLANK_FACE_BY_FACE,
      answers,
    };
    const { present, side } = work[puzzle];
    const typed = { [side]: { value: unread, status: "waiting" } };
    return unread
      ? { ...work, [puzzle]: { ...work[puzzle], mode: "enter", present: { ...present, typed } } }
      : work;
  }),
);

/** The fields that version 2 stores under other names. */
const STORED_NAMES = { userEdited: "handmade", replacedEntries: "aside", solveSettings: "way" };
const FIELD_NAMES = Object.fromEntries(
  Object.entries(STORED_NAMES).map(([field, stored]) => [stored, field]),
);

function renameKeys(value: unknown, names: Record<string, string>): unknown {
  if (Array.isArray(value)) return value.map((each) => renameKeys(each, names));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [names[key] ?? key, renameKeys(each, names)]),
  );
}

const StoredWorkV2 = v.pipe(
  v.unknown(),
  v.transform((stored) => renameKeys(stored, FIELD_NAMES)),
  WorkV2,
);

export function readWork(text: string): ReadResult<SavedWork> {
  return readStored<SavedWork>(text, [WorkV1, StoredWorkV2]);
}

export function writeWork(work: SavedWork): string {
  return JSON.stringify(renameKeys(work, STORED_NAMES));
}

/** Saves a very long text as an empty field. Paste stores a pasted list separately. */
function storedRevision(revision: Revision): Revision {
  const isTooLong = (side: Side): boolean =>
    (revision.typed?.[side]?.value.length ?? 0) + (revision.scramble?.[side]?.length ?? 0) >
    MAX_STORED_TEXT_LENGTH;
  const emptied = SIDES.filter(isTooLong).map((side) => [side, { value: "", status: "taken" }]);
  return emptied.length > 0
    ? { ...revision, typed: { ...revision.typed, ...Object.fromEntries(emptied) }, scramble: undefined }
    : revision;
}

function storedPuzzleState({
  mode,
  side,
  tried,
  present,
  past,
  future,
  replacedEntries,
}: PuzzleState): PuzzleState {
  const undoHistory = {
    past: past.slice(-STORED_UNDO_STEPS).map(storedRevision),
    future: future.slice(0, STORED_UNDO_STEPS).map(storedRevision),
  };
  return {
    mode,
    side,
    tried,
    present: storedRevision(present),
    ...undoHistory,
    replacedEntries: replacedEntries.map(storedRevision),
  };
}

function storedAnswer(answer: Answer): StoredAnswer {
  const { moves, place, made, seconds, proving } = answer;
  return { moves, place, made, evidence: allCheckpoints(answer), seconds, proving };
}

export function toSavedWork({ puzzle, cube, board, guide, answers }: AppState): SavedWork {
  const stored = Object.fromEntries(
    Object.entries(answers).map(([key, answer]) => [key, storedAnswer(answer)]),
  );
  return {
    version: 2,
    puzzle,
    cube: storedPuzzleState(cube),
    board: storedPuzzleState(board),
    guide,
    answers: stored,
  };
}

const differ = (one: unknown, other: unknown): boolean => JSON.stringify(one) !== JSON.stringify(other);

/** Adds another tab's checkpoints to `mine`. It skips those in `before`, which are this tab's own outdated ones. */
function mergeCheckpoints(
  mine: StoredAnswer,
  theirs: StoredAnswer | undefined,
  before?: StoredAnswer,
): StoredAnswer {
  const seen = [...mine.evidence, ...(before?.evidence ?? [])];
  const others = theirs?.evidence.filter((each) => !seen.includes(each)) ?? [];
  const seconds = Math.max(mine.seconds, theirs?.seconds ?? 0);
  return { ...mine, seconds, evidence: [...others, ...mine.evidence].slice(-MAX_CHECKPOINTS) };
}

/** A tab's own work, with the answers of all tabs. */
export function mergeAnswers(own: SavedWork, shared: SavedWork): SavedWork {
  const mine = Object.entries(own.answers).map(([key, answer]) => [
    key,
    mergeCheckpoints(answer, shared.answers[key]),
  ]);
  return { ...own, answers: { ...shared.answers, ...Object.fromEntries(mine) } };
}

/**
 * Applies one tab's changes, from `before` to `now`, to the record that all tabs share. If that overwrites an entry
 * that the user edited in another tab, the entry goes to `replacedEntries`.
 */
export function mergeChanges(shared: SavedWork, before: SavedWork, now: SavedWork): SavedWork {
  const next = { ...shared, puzzle: now.puzzle };
  if (differ(before.guide, now.guide)) next.guide = now.guide;
  for (const puzzle of PUZZLES.filter((each) => differ(before[each], now[each]))) {
    const mine = [before[puzzle], now[puzzle]].flatMap(({ present, past, replacedEntries }) => [
      present,
      ...past,
      ...replacedEntries,
    ]);
    const isFromOtherTab = (entry: Entry): boolean => !mine.some((each) => sameEntry(each.entry, entry));
    const others = [...shared[puzzle].replacedEntries, shared[puzzle].present].filter(({ entry }) =>
      isFromOtherTab(entry),
    );
    next[puzzle] = {
      ...now[puzzle],
      replacedEntries: others.reduce(addReplacedEntry, now[puzzle].replacedEntries),
    };
  }
  for (const [key, answer] of Object.entries(now.answers)) {
    const was = before.answers[key];
    if (differ(was, answer))
      next.answers = storeAnswer(next.answers, key, mergeCheckpoints(answer, shared.answers[key], was));
  }
  return next;
}

// Saved work: the stored projection of the state, its migration from version 1, and how two tabs share one record.

import * as v from "valibot";
import { type Answer, allEvidence, checkpointOf, KeptAnswer, storeAnswer, UNANSWERED } from "./answer";
import type { AppState } from "./app-state";
import { ENTRY_RULES, type Entry, SIDES, type Side, sameEntry } from "./entry";
import { BLANK_FACE_BY_FACE, FaceByFaceEntry } from "./face-by-face";
import { initialPuzzleState, MODES, type PuzzleState, setAside } from "./puzzle-state";
import { fewestOf, keyOf } from "./question";
import { Count, METRICS, Moves, Notes, type Revision, SolveSettings } from "./revision";
import { readStored, type Salvage, salvaged } from "./stored";
import { PUZZLES, type Puzzle } from "./track";

export interface Work extends Omit<AppState, "answers"> {
  version: 2;
  answers: Record<string, KeptAnswer>;
}

const KEPT_STEPS = 20;
/** More than this is not worth a store that holds a few megabytes in all. */
const LONGEST_KEPT_TEXT = 20_000;
const MOST_CHECKPOINTS = 4;

function puzzleStateSchema(puzzle: Puzzle): v.GenericSchema<unknown, PuzzleState> {
  const first = initialPuzzleState(puzzle);
  const version = v.object({
    ...Notes.entries,
    entry: ENTRY_RULES[puzzle].schema,
    solveSettings: salvaged(SolveSettings, {}),
  });
  const versions = salvaged(v.array(version), []);
  const [mode, side] = [salvaged(v.picklist(MODES), "enter"), salvaged(v.picklist(SIDES), first.side)];
  return salvaged(
    v.object({
      mode,
      side,
      tried: v.optional(v.picklist(["enter", "follow"])),
      present: version,
      past: versions,
      future: versions,
      replacedEntries: versions,
    }),
    first,
  );
}

const Shown = salvaged(v.picklist(PUZZLES), "cube");

const Second = v.object({
  version: v.literal(2),
  puzzle: Shown,
  cube: puzzleStateSchema("cube"),
  board: puzzleStateSchema("board"),
  guide: salvaged(FaceByFaceEntry, BLANK_FACE_BY_FACE),
  answers: salvaged(v.record(v.string(), salvaged(KeptAnswer, UNANSWERED)), {}),
});

/** Version 1 held one entry and at most one solution for each puzzle. */
function firstFormat(puzzle: Puzzle): v.GenericSchema<unknown, [PuzzleState, Work["answers"]]> {
  const { schema, usualSide } = ENTRY_RULES[puzzle];
  const origin = v.optional(v.object({ doubtful: v.optional(v.array(Count)) }));
  const plan = v.object({
    metric: v.picklist(METRICS),
    moves: v.optional(Moves),
    lowerBound: v.optional(Count, 0),
  });
  const snapshot = v.object({
    entry: schema,
    handmade: v.boolean(),
    origins: v.optional(salvaged(v.optional(v.object({ start: origin, goal: origin })), undefined)),
    side: v.optional(salvaged(v.optional(v.picklist(SIDES)), undefined)),
    setAside: v.optional(salvaged(v.optional(schema), undefined)),
    plan: v.optional(salvaged(v.optional(plan), undefined)),
    place: salvaged(Count, 0),
    ownMoves: v.optional(salvaged(v.optional(v.string()), undefined)),
  });
  const migrated = (old: v.InferOutput<typeof snapshot>): [PuzzleState, Work["answers"]] => {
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
      side: old.side ?? usualSide,
      present,
      replacedEntries,
    };
    if (!plan?.moves) return [puzzleState, {}];
    const { moves } = plan;
    const evidence =
      puzzle === "cube" ? [checkpointOf({ ...plan, moves, states: [entry.start, entry.goal] })] : [];
    return [puzzleState, { [keyOf(fewestOf(puzzle, present))]: { moves, place, evidence, seconds: 0 } }];
  };
  return salvaged(v.pipe(snapshot, v.transform(migrated)), [initialPuzzleState(puzzle), {}]);
}

const First = v.pipe(
  v.object({
    puzzle: Shown,
    cube: firstFormat("cube"),
    board: firstFormat("board"),
    unread: v.optional(v.string()),
  }),
  v.transform(({ puzzle, cube, board, unread }): Work => {
    const answers = { ...cube[1], ...board[1] };
    const work: Work = {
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

const StoredSecond = v.pipe(
  v.unknown(),
  v.transform((stored) => renameKeys(stored, FIELD_NAMES)),
  Second,
);

export function readWork(text: string): Salvage<Work> {
  return readStored<Work>(text, [First, StoredSecond]);
}

export function writeWork(work: Work): string {
  return JSON.stringify(renameKeys(work, STORED_NAMES));
}

/** A long text leaves an empty field. If it was a list, that is kept elsewhere and shown under the field. */
function keptVersion(version: Revision): Revision {
  const long = (side: Side): boolean =>
    (version.typed?.[side]?.value.length ?? 0) + (version.scramble?.[side]?.length ?? 0) > LONGEST_KEPT_TEXT;
  const emptied = SIDES.filter(long).map((side) => [side, { value: "", status: "taken" }]);
  return emptied.length > 0
    ? { ...version, typed: { ...version.typed, ...Object.fromEntries(emptied) }, scramble: undefined }
    : version;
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
  const near = {
    past: past.slice(-KEPT_STEPS).map(keptVersion),
    future: future.slice(0, KEPT_STEPS).map(keptVersion),
  };
  return {
    mode,
    side,
    tried,
    present: keptVersion(present),
    ...near,
    replacedEntries: replacedEntries.map(keptVersion),
  };
}

function keptAnswer(answer: Answer): KeptAnswer {
  const { moves, place, made, seconds, proving } = answer;
  return { moves, place, made, evidence: allEvidence(answer), seconds, proving };
}

export function workOf({ puzzle, cube, board, guide, answers }: AppState): Work {
  const kept = Object.fromEntries(Object.entries(answers).map(([key, answer]) => [key, keptAnswer(answer)]));
  return {
    version: 2,
    puzzle,
    cube: storedPuzzleState(cube),
    board: storedPuzzleState(board),
    guide,
    answers: kept,
  };
}

const differ = (one: unknown, other: unknown): boolean => JSON.stringify(one) !== JSON.stringify(other);

/** `mine`, with the evidence that is in `theirs` and did not come from `before`. */
function pooled(mine: KeptAnswer, theirs: KeptAnswer | undefined, before?: KeptAnswer): KeptAnswer {
  const had = [...mine.evidence, ...(before?.evidence ?? [])];
  const others = theirs?.evidence.filter((each) => !had.includes(each)) ?? [];
  const seconds = Math.max(mine.seconds, theirs?.seconds ?? 0);
  return { ...mine, seconds, evidence: [...others, ...mine.evidence].slice(-MOST_CHECKPOINTS) };
}

/** A tab's own work, with the answers of all tabs. */
export function withAnswers(own: Work, shared: Work): Work {
  const mine = Object.entries(own.answers).map(([key, answer]) => [key, pooled(answer, shared.answers[key])]);
  return { ...own, answers: { ...shared.answers, ...Object.fromEntries(mine) } };
}

/** The record that tabs share, with what one of them has changed. Another's userEdited entry is set aside. */
export function withChanges(shared: Work, before: Work, now: Work): Work {
  const next = { ...shared, puzzle: now.puzzle };
  if (differ(before.guide, now.guide)) next.guide = now.guide;
  for (const puzzle of PUZZLES.filter((each) => differ(before[each], now[each]))) {
    const mine = [before[puzzle], now[puzzle]].flatMap(({ present, past, replacedEntries }) => [
      present,
      ...past,
      ...replacedEntries,
    ]);
    const foreign = (entry: Entry): boolean => !mine.some((each) => sameEntry(each.entry, entry));
    const others = [...shared[puzzle].replacedEntries, shared[puzzle].present].filter(({ entry }) =>
      foreign(entry),
    );
    next[puzzle] = { ...now[puzzle], replacedEntries: others.reduce(setAside, now[puzzle].replacedEntries) };
  }
  for (const [key, answer] of Object.entries(now.answers)) {
    const was = before.answers[key];
    if (differ(was, answer))
      next.answers = storeAnswer(next.answers, key, pooled(answer, shared.answers[key], was));
  }
  return next;
}

// Reads and writes saved work, and merges the changes of several tabs.

import { type Answer, allCheckpoints, type StoredAnswer, storeAnswer } from "./answer";
import { type AppState, pathKey } from "./app-state";
import { type Entry, SIDES, type Side, sameEntry } from "./entry";
import { withGuide } from "./face-by-face";
import { PATH_SCREENS } from "./open-screen";
import { storedPath } from "./path";
import { addReplacedEntry, type PuzzleState } from "./puzzle-state";
import { storeRecent } from "./recent";
import type { Revision } from "./revision";
import { lastOfOtherSizes, revisionToKeep, sizeOfRevision } from "./sizes";
import { type ReadResult, readStored } from "./stored";
import { PUZZLES } from "./track";
import { type SavedWork, WorkV3 } from "./work-schema";

const STORED_UNDO_STEPS = 20;
/** In characters. Longer texts are not saved, because localStorage holds only a few megabytes. */
const MAX_STORED_TEXT_LENGTH = 20_000;
const MAX_CHECKPOINTS = 4;

/** Reads the present version. migrations.ts reads all of them. */
export function readCurrentWork(text: string): ReadResult<SavedWork> {
  return readStored<SavedWork>(text, [undefined, undefined, WorkV3]);
}

/** Saves a very long text as an empty field. Paste stores a pasted list separately. */
export function storedRevision(revision: Revision): Revision {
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
  screens,
  side,
  present,
  past,
  future,
  replacedEntries,
  otherSizes,
}: PuzzleState): PuzzleState {
  const undoHistory = {
    past: past.slice(-STORED_UNDO_STEPS).map(storedRevision),
    future: future.slice(0, STORED_UNDO_STEPS).map(storedRevision),
  };
  return {
    mode,
    // Only the screens that show the path are work. The history holds the others.
    screens: screens.filter(({ name }) => PATH_SCREENS.includes(name)),
    side,
    present: storedRevision(present),
    ...undoHistory,
    replacedEntries: replacedEntries.map(storedRevision),
    otherSizes: otherSizes?.map(storedRevision),
  };
}

function storedAnswer(answer: Answer): StoredAnswer {
  return { evidence: allCheckpoints(answer), seconds: answer.seconds, proving: answer.proving };
}

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

export function toSavedWork({
  puzzle,
  cube,
  board,
  guide,
  otherGuides,
  paths,
  answers,
}: AppState): SavedWork {
  return {
    version: 3,
    puzzle,
    cube: storedPuzzleState(cube),
    board: storedPuzzleState(board),
    guide,
    otherGuides,
    paths: mapValues(paths, storedPath),
    answers: mapValues(answers, storedAnswer),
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

/** A tab keeps the paths of its own two entries. For any other, the latest tab to follow it knows the position. */
export function withSharedPaths<Work extends SavedWork | AppState>(own: Work, shared: SavedWork): Work {
  const shown = PUZZLES.map((puzzle) => pathKey(own[puzzle].present.entry));
  const others = Object.entries(shared.paths).filter(([key]) => !(shown.includes(key) && key in own.paths));
  return { ...own, paths: { ...own.paths, ...Object.fromEntries(others) } };
}

/** A tab's own work, with the paths and answers of all tabs. */
export function mergeShared(own: SavedWork, shared: SavedWork): SavedWork {
  const mine = Object.entries(own.answers).map(([key, answer]) => [
    key,
    mergeCheckpoints(answer, shared.answers[key]),
  ]);
  return {
    ...withSharedPaths(own, shared),
    answers: { ...shared.answers, ...Object.fromEntries(mine) },
  };
}

/** Of each size that is not shown, keeps the revision that any tab left last. */
function withOtherSizes(now: PuzzleState, before: PuzzleState, shared: PuzzleState): PuzzleState {
  const mine = now.otherSizes ?? [];
  const justLeft = mine.filter((each) => before.otherSizes?.every((old) => differ(old, each)) ?? true);
  const all = [...mine, ...(shared.otherSizes ?? []), revisionToKeep(shared), ...justLeft];
  const otherSizes = lastOfOtherSizes(all, sizeOfRevision, sizeOfRevision(now.present));
  return otherSizes.length > 0 ? { ...now, otherSizes } : now;
}

/**
 * Applies one tab's changes, from `before` to `now`, to the record that all tabs share. If that overwrites an entry
 * that the user edited in another tab, the entry goes to `replacedEntries`.
 */
export function mergeChanges(shared: SavedWork, before: SavedWork, now: SavedWork): SavedWork {
  const next = {
    ...(differ(before.guide, now.guide) ? withGuide(shared, now.guide) : shared),
    puzzle: now.puzzle,
  };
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
  if (differ(before.cube, now.cube)) next.cube = withOtherSizes(next.cube, before.cube, shared.cube);
  for (const [key, path] of Object.entries(now.paths)) {
    if (differ(before.paths[key], path)) next.paths = storeRecent(next.paths, key, path);
  }
  for (const [key, answer] of Object.entries(now.answers)) {
    const was = before.answers[key];
    if (differ(was, answer))
      next.answers = storeAnswer(next.answers, key, mergeCheckpoints(answer, shared.answers[key], was));
  }
  return next;
}

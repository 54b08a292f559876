// The page's state as one immutable value, and `reduce`, the only function that changes it. User actions and the
// core's replies are both events.
//
// Paths are stored by entry, and answers by question. So returning to an entry finds its path again, and a late reply
// cannot overwrite the answer to another question.

import type { Metric } from "turnwise";
import {
  type Answer,
  type Answers,
  applyProof,
  applyReply,
  type BestKnown,
  EMPTY_ANSWER,
  storeAnswer,
} from "./answer";
import { ENTRY_RULES, type Entry, SIDES, sameEntry, UNPAINTED } from "./entry";
import { BLANK_FACE_BY_FACE, type FaceByFaceEntries, type FaceByFaceEntry, withGuide } from "./face-by-face";
import { isSolution, joinLegs, movesOf } from "./leg";
import type { Link } from "./link";
import { ENTRY_TOOLS, LEADING_SCREENS, type OpenScreen, PATH_SCREENS } from "./open-screen";
import {
  ask,
  EMPTY_PATH,
  isPlayed,
  lastLegStart,
  lastMethod,
  lastSource,
  type Path,
  positionToGoOn,
  restart,
  stateAt,
  turn,
  withLegs,
} from "./path";
import { applyAction, applyPathReply, type PathAction, type PathReply } from "./path-events";
import { openRevision, type PuzzleEvent, reducePuzzle, sideWithStatus } from "./puzzle-events";
import { addReplacedEntry, initialPuzzleState, type PuzzleState } from "./puzzle-state";
import { keyOf, methodOf, type Question, questionOf, withMethod } from "./question";
import { storeRecent } from "./recent";
import type { Revision } from "./revision";
import { lastOfOtherSizes, revisionToKeep, sizeOfRevision } from "./sizes";
import type { Puzzle } from "./track";

export interface AppState extends Record<Puzzle, PuzzleState>, FaceByFaceEntries {
  /** The puzzle that is shown. */
  puzzle: Puzzle;
  /** By the key of their entry. */
  paths: Readonly<Record<string, Path>>;
  answers: Answers;
}

export const INITIAL_STATE: AppState = {
  puzzle: "cube",
  cube: initialPuzzleState("cube"),
  board: initialPuzzleState("board"),
  paths: {},
  answers: {},
  guide: BLANK_FACE_BY_FACE,
};

/** An event for the answer with this key. */
type AnswerEvent = { key: string } & (
  | { type: "reply"; bestKnown?: BestKnown; merged: string[] }
  | { type: "proved"; bestKnown: BestKnown; seconds: number }
  | { type: "updateAnswer"; changes: Partial<Pick<Answer, "proving" | "error">> }
);

/** What a history entry shows. */
export type Visit = { puzzle: Puzzle } & Pick<PuzzleState, "mode" | "side" | "present">;

export type AppEvent =
  | PuzzleEvent
  | AnswerEvent
  | { type: "path"; action: PathAction }
  | { type: "pathReply"; entry: Entry; reply: PathReply }
  | { type: "puzzle"; puzzle: Puzzle }
  | { type: "screens"; screens: OpenScreen[] }
  | { type: "guide"; guide: FaceByFaceEntry }
  | { type: "link"; link: Link; metric: Metric }
  // The browser's Back or Forward returned to a history entry.
  | { type: "revisit"; visit: Visit; screens: OpenScreen[] };

export function pathKey({ start, goal, colors }: Entry): string {
  return [start, goal, colors].join(" ");
}

function shownEntry(appState: AppState): Entry {
  return appState[appState.puzzle].present.entry;
}

export function pathOf(appState: AppState, entry: Entry = shownEntry(appState)): Path {
  return appState.paths[pathKey(entry)] ?? EMPTY_PATH;
}

export function isOpen(appState: AppState, name: string): boolean {
  return appState[appState.puzzle].screens.some((each) => each.name === name);
}

function isLedByScreen(appState: AppState): boolean {
  return LEADING_SCREENS.some((name) => isOpen(appState, name));
}

/** Whether the page shows the path, or is waiting to. */
export function showsPath(appState: AppState): boolean {
  const { mode, present } = appState[appState.puzzle];
  return (mode !== "enter" || isLedByScreen(appState)) && !sideWithStatus(present, "waiting");
}

/** The question that the path's last leg answers, or that the next one will. */
export function currentQuestion(appState: AppState): Question {
  const { puzzle } = appState;
  const { present } = appState[puzzle];
  const path = pathOf(appState, present.entry);
  const source = lastSource(path);
  const isLast = !path.asked && source && isSolution(source);
  const position = isLast ? lastLegStart(path) : movesOf(path.legs).length;
  const start = stateAt({ ...path, position }, present.entry) ?? present.entry.start;
  return questionOf(
    puzzle,
    { ...present.entry, start },
    isLast ? source : (path.asked ?? methodOf(puzzle, present)),
  );
}

export function answerTo(appState: AppState, key: string = keyOf(currentQuestion(appState))): Answer {
  return appState.answers[key] ?? EMPTY_ANSWER;
}

function updatePath(
  appState: AppState,
  change: (path: Path) => Path,
  entry: Entry = shownEntry(appState),
): AppState {
  const before = pathOf(appState, entry);
  const path = change(before);
  return path === before
    ? appState
    : { ...appState, paths: storeRecent(appState.paths, pathKey(entry), path) };
}

function updatePuzzle(appState: AppState, change: Partial<PuzzleState>): AppState {
  return { ...appState, [appState.puzzle]: { ...appState[appState.puzzle], ...change } };
}

/** Makes the settings choose the method that the path already follows. A board has only one. */
function adoptMethod(appState: AppState): AppState {
  const method = appState.puzzle === "cube" && lastMethod(pathOf(appState));
  return method
    ? updatePuzzle(appState, { present: withMethod(appState[appState.puzzle].present, method) })
    : appState;
}

/** Whether the settings choose nothing but the usual metric. A link with those leaves its puzzle's path as it is. */
function namesNoMethod({ solveSettings: { method, mask, turns, metric } }: Revision, usual: Metric): boolean {
  return !method && !mask && !turns && metric === usual;
}

function openLink(appState: AppState, { link, metric }: Extract<AppEvent, { type: "link" }>): AppState {
  const { puzzle } = link;
  const { solved, defaultSide } = ENTRY_RULES[puzzle];
  const { present, replacedEntries } = appState[puzzle];
  const open = (revision: Revision): AppState => {
    const puzzleState = {
      ...openRevision(appState[puzzle], revision),
      mode: "solving",
      screens: link.screens,
      side: defaultSide,
    };
    return {
      ...appState,
      puzzle,
      [puzzle]: { ...puzzleState, replacedEntries: addReplacedEntry(replacedEntries, present) },
    };
  };
  if ("revision" in link) {
    const { revision, offer } = link;
    const next = updatePath(open(revision), (path) => (offer ? { ...path, offer } : path));
    return !offer?.legs.length && namesNoMethod(revision, "htm") ? adoptMethod(next) : next;
  }
  const typed = SIDES.flatMap((side) => {
    const value = link.texts[side];
    return value === undefined
      ? []
      : [[side, { value, layout: link.layout, size: link.size, status: "waiting" }]];
  });
  // Keep showing the old puzzle until the link's text has been read.
  const unchanged = { [defaultSide]: present.entry[defaultSide], colors: present.entry.colors };
  return open({
    entry: { ...solved(present.entry.start), ...unchanged },
    typed: Object.fromEntries(typed),
    solveSettings: { metric, ...link.solveSettings },
  });
}

/** A proof's shorter solution replaces the last leg, unless the user has started on that one. */
function takeShorter(appState: AppState, key: string): AppState {
  const { bestKnown } = answerTo(appState, key);
  const path = pathOf(appState);
  const last = path.legs.at(-1);
  const start = lastLegStart(path);
  const isStarted =
    path.position > start ||
    (path.confirmed ?? -1) >= start ||
    PATH_SCREENS.some((name) => isOpen(appState, name));
  if (!bestKnown || !last || path.asked || isStarted || key !== keyOf(currentQuestion(appState)))
    return appState;
  if (bestKnown.length >= (last.track?.counted ?? 0)) return appState;
  const legs = path.legs.with(-1, { source: last.source, moves: bestKnown.moves });
  return updatePath(appState, () => ({ ...withLegs(path, legs), replaced: path.replaced }));
}

function applyAnswerEvent(appState: AppState, event: AnswerEvent): AppState {
  const before = answerTo(appState, event.key);
  const answer =
    event.type === "reply"
      ? applyReply(before, event.bestKnown, event.merged)
      : event.type === "proved"
        ? applyProof(before, event.bestKnown, event.seconds)
        : { ...before, ...event.changes };
  const next = { ...appState, answers: storeAnswer(appState.answers, event.key, answer) };
  return event.type === "proved" ? takeShorter(next, event.key) : next;
}

/** The entries that have a path and differ from this one only in their goal, with the most recently followed last. */
function entriesFrom({ paths }: AppState, entry: Entry): Entry[] {
  return Object.keys(paths).flatMap((key) => {
    const other = { ...entry, goal: key.split(" ")[1] ?? "" };
    return pathKey(other) === key ? [other] : [];
  });
}

/** A new goal does not turn the user's cube back, so the moves made towards the last goal stay made. */
function keepMovesMade(appState: AppState, entry: Entry): AppState {
  const last = entriesFrom(appState, entry).at(-1);
  if (!last || sameEntry(last, entry)) return appState;
  const old = pathOf(appState, last);
  const isConfirmed = old.confirmed === old.position;
  const made = movesOf(old.legs).slice(0, isConfirmed ? old.position : positionToGoOn(old, last));
  const confirmed = old.confirmed === made.length ? made.length : undefined;
  return updatePath(appState, (path) => ({ ...turn(path, 0, made), confirmed }), entry);
}

function applyPuzzleEvent(appState: AppState, event: PuzzleEvent): AppState {
  const { puzzle = appState.puzzle } = event;
  const before = appState[puzzle];
  const after = reducePuzzle(before, event, puzzle);
  const next = { ...appState, [puzzle]: after };
  if (after === before) return appState;
  const { entry, userEdited } = after.present;
  if (event.type === "solveSettings" && puzzle === appState.puzzle && after.mode === "follow")
    return applyEvent(next, { type: "path", action: { type: "ask" } });
  // Text that the user did not type came in a link.
  if (event.type === "read" && !userEdited)
    return puzzle === appState.puzzle && namesNoMethod(after.present, event.metric)
      ? adoptMethod(next)
      : next;
  if (event.type === "solve" && puzzle === "cube") return keepMovesMade(next, entry);
  // Someone who enters a puzzle holds it as they entered it, even if they have followed its path before.
  const isEntered =
    event.type === "edit" ||
    (event.type === "read" && event.edit) ||
    (event.type === "paint" && !sameEntry(entry, before.present.entry));
  if (
    !isEntered ||
    (puzzle === "cube" && after.side === "goal" && entry.start === before.present.entry.start)
  )
    return next;
  return entriesFrom(next, entry).reduce((each, other) => updatePath(each, restart, other), next);
}

function applyEvent(appState: AppState, event: AppEvent): AppState {
  switch (event.type) {
    case "puzzle": {
      // A dialog whose code has not arrived yet must not open when the user comes back.
      const screens = appState[appState.puzzle].screens.filter(({ name }) => LEADING_SCREENS.includes(name));
      return { ...updatePuzzle(appState, { screens }), puzzle: event.puzzle };
    }
    case "screens":
      return updatePuzzle(appState, { screens: event.screens });
    case "guide":
      return withGuide(appState, event.guide);
    case "link":
      return openLink(appState, event);
    case "revisit": {
      const { puzzle, present, mode, side } = event.visit;
      const puzzleState = {
        ...openRevision(appState[puzzle], present),
        present,
        mode,
        side,
        screens: event.screens,
      };
      const next = { ...appState, puzzle, [puzzle]: puzzleState };
      // The path may have gone on by another method since. A review keeps its own solve.
      return isOpen(next, "review") ? next : adoptMethod(next);
    }
    case "path": {
      const { present } = appState[appState.puzzle];
      const method = methodOf(appState.puzzle, present);
      const next = updatePath(appState, (path) => applyAction(path, event.action, method, present.entry));
      return ["bringBack", "turn", "readMoves"].includes(event.action.type) ? adoptMethod(next) : next;
    }
    case "pathReply": {
      const next = updatePath(
        appState,
        (path) => applyPathReply(path, event.reply, event.entry),
        event.entry,
      );
      const tookOffer =
        event.reply.type !== "played" &&
        event.reply.type !== "wrongOffer" &&
        event.reply.to.offer &&
        pathOf(next) !== pathOf(appState);
      return tookOffer ? adoptMethod(next) : next;
    }
    case "reply":
    case "proved":
    case "updateAnswer":
      return applyAnswerEvent(appState, event);
    default:
      return applyPuzzleEvent(appState, event);
  }
}

/** Returns to `enter` if the entry is incomplete, or its text is invalid. */
function checkEntry(appState: AppState): AppState {
  const { present, mode, screens } = appState[appState.puzzle];
  const side = showsPath(appState)
    ? (sideWithStatus(present, "refused") ?? SIDES.find((each) => present.entry[each].includes(UNPAINTED)))
    : undefined;
  const closes = ({ name }: OpenScreen): boolean =>
    PATH_SCREENS.includes(name) &&
    (side !== undefined || (mode === "enter" && !LEADING_SCREENS.includes(name)));
  const next = side ? updatePuzzle(appState, { mode: "enter", side, cannotSolve: true }) : appState;
  return screens.some(closes)
    ? updatePuzzle(next, { screens: screens.filter((each) => !closes(each)) })
    : next;
}

/** Makes the path end with a solution by the chosen method, and shows it once there are moves or an error. */
function followPath(appState: AppState): AppState {
  const { puzzle } = appState;
  const { present, mode, screens } = appState[puzzle];
  const path = pathOf(appState);
  if (mode === "enter" || !showsPath(appState) || path.offer?.legs.length || !isPlayed(path)) return appState;
  const source = lastSource(path);
  const solvedByHand = source && !isSolution(source) && !joinLegs(path.legs)?.missesGoal;
  const waits = mode === "follow" && (isLedByScreen(appState) || solvedByHand);
  const next = waits
    ? appState
    : updatePath(appState, () => ask(path, methodOf(puzzle, present), present.entry));
  const after = pathOf(next);
  // At the entry, nothing is built yet.
  if (after.legs.length === 0 && present.solveSettings.keep)
    return followPath(applyPuzzleEvent(next, { type: "solveSettings", solveSettings: { keep: undefined } }));
  const isReady = isPlayed(after) && (answerTo(next).error || !(after.asked || after.offer));
  if (mode !== "solving" || !isReady) return next;
  return updatePuzzle(next, {
    mode: "follow",
    screens: screens.filter(({ name }) => name !== ENTRY_TOOLS),
    side: ENTRY_RULES[puzzle].defaultSide,
  });
}

/**
 * If an event has changed the cube's size, keeps the revision of the size that was left. If a link has replaced the
 * kept revision of the new size, that one can be restored.
 */
function keepPreviousSize(appState: AppState, before: PuzzleState, event: AppEvent): AppState {
  const { cube } = appState;
  const size = sizeOfRevision(cube.present);
  if (size === sizeOfRevision(before.present)) return appState;
  const kept = [...(cube.otherSizes ?? []), revisionToKeep(before)];
  const isLinked = event.type === "link" || (event.type === "read" && !cube.present.userEdited);
  const replaced = kept.filter((each) => isLinked && sizeOfRevision(each) === size);
  return {
    ...appState,
    cube: {
      ...cube,
      otherSizes: lastOfOtherSizes(kept, sizeOfRevision, size),
      replacedEntries: replaced.reduce(addReplacedEntry, cube.replacedEntries),
    },
  };
}

export function reduce(appState: AppState, event: AppEvent): AppState {
  return followPath(checkEntry(keepPreviousSize(applyEvent(appState, event), appState.cube, event)));
}

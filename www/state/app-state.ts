// The page's state as one immutable value, and `reduce`, the only function that changes it. User actions and the
// core's replies are both events.
//
// Answers are stored by question, and an edit does not clear them. So returning to a question finds its answer again,
// and a late reply cannot overwrite the answer to another question.

import type { Metric } from "turnwise";
import {
  type Answer,
  type Answers,
  applyProof,
  applyReply,
  type BestKnown,
  EMPTY_ANSWER,
  followTrack,
  type Reply,
  sameMoves,
  storeAnswer,
} from "./answer";
import { ENTRY_RULES, paintSticker, SIDES, type Side, sameEntry, UNPAINTED } from "./entry";
import { BLANK_FACE_BY_FACE, type FaceByFaceEntry } from "./face-by-face";
import type { Link } from "./link";
import {
  addReplacedEntry,
  applyEdit,
  applyTyping,
  type Edit,
  editRevision,
  initialPuzzleState,
  type Mode,
  type PuzzleState,
  pushRevision,
  undoOrRedo,
  updatePresent,
} from "./puzzle-state";
import { hasSameStartAndGoal, keyOf, type Question, questionOf } from "./question";
import type { Revision, SolveSettings, TypedText } from "./revision";
import type { Puzzle, Track } from "./track";

export interface AppState extends Record<Puzzle, PuzzleState> {
  /** The puzzle that is shown. */
  puzzle: Puzzle;
  answers: Answers;
  /** The unfinished cube in Face by face. */
  guide: FaceByFaceEntry;
}

export const INITIAL_STATE: AppState = {
  puzzle: "cube",
  cube: initialPuzzleState("cube"),
  board: initialPuzzleState("board"),
  answers: {},
  guide: BLANK_FACE_BY_FACE,
};

/** An event for one puzzle, by default the one that is shown. `metric` comes from the user's settings. */
type PuzzleEvent = { puzzle?: Puzzle } & (
  | ({ type: "edit" } & Edit)
  | { type: "paint"; sticker: number; color: string }
  // The user changed the text in a field.
  | { type: "editText"; side: Side; value: string; layout?: string }
  // The core has read that text. There is no `edit` if the text is invalid or holds several puzzles.
  | { type: "read"; side: Side; typed: TypedText; edit?: Omit<Edit, "side"> }
  | { type: "undo" | "redo" }
  | { type: "show"; mode: Exclude<Mode, "solving" | "try">; side?: Side }
  | { type: "solve" | "try"; metric: Metric }
  // The core found that this side cannot be reached by any moves.
  | { type: "impossible"; key: string; side: Side }
  | { type: "solveSettings"; solveSettings: SolveSettings }
  // The user says that they have not made the unconfirmed moves.
  | { type: "keepEntry" }
  // The user changed their moves in Try it yourself.
  | { type: "ownMoves"; text: string }
  // The user restores or discards one of `replacedEntries`.
  | { type: "resolveReplaced"; revision: Revision; restore: boolean }
);

/** An event for the answer with this key. `follow` switches to other moves, and `updateAnswer` sets fields directly. */
type AnswerEvent = { key: string } & (
  | { type: "reply"; reply: Reply }
  | { type: "proved"; bestKnown: BestKnown; seconds: number }
  | { type: "follow"; track: Track }
  | {
      type: "updateAnswer";
      changes: Partial<Pick<Answer, "place" | "made" | "proving" | "error" | "linkMovesWrong">>;
    }
);

export type AppEvent =
  | PuzzleEvent
  | AnswerEvent
  | { type: "puzzle"; puzzle: Puzzle }
  | { type: "guide"; guide: FaceByFaceEntry }
  | { type: "link"; link: Link; metric: Metric }
  // The browser's Back or Forward returned to a history entry, which has its own copy of the puzzle's state.
  | { type: "revisit"; puzzle: Puzzle; puzzleState: PuzzleState };

/** The key of the question that a puzzle's present revision asks. */
export function currentKey(appState: AppState, puzzle: Puzzle = appState.puzzle): string {
  return keyOf(questionOf(puzzle, appState[puzzle].present));
}

export function answerTo(appState: AppState, key: string = currentKey(appState)): Answer {
  return appState.answers[key] ?? EMPTY_ANSWER;
}

/** The first side whose typed text has this status. */
export function sideWithStatus(revision: Revision, status: TypedText["status"]): Side | undefined {
  return SIDES.find((side) => revision.typed?.[side]?.status === status);
}

function reducePuzzle(puzzleState: PuzzleState, event: PuzzleEvent, puzzle: Puzzle): PuzzleState {
  const { present, side } = puzzleState;
  const { defaultSide } = ENTRY_RULES[puzzle];
  switch (event.type) {
    case "edit": {
      const { type, puzzle: _, ...edit } = event;
      return applyEdit(puzzleState, { fresh: true, ...edit });
    }
    case "paint": {
      if (puzzleState.mode !== "enter") return puzzleState;
      const change = paintSticker(present.entry, side, event.sticker, event.color);
      const doubtful = present.doubtful?.[side]?.filter((each) => each !== event.sticker);
      const userEdited = present.userEdited || !sameEntry(change, present.entry);
      const { fresh, expected } = present;
      const colorsChosen = present.colorsChosen || change.colors !== present.entry.colors;
      return applyEdit(puzzleState, { side, change, doubtful, userEdited, colorsChosen, fresh, expected });
    }
    case "editText":
      return applyTyping(puzzleState, event.side, { value: event.value, layout: event.layout });
    case "read": {
      if (present.typed?.[event.side] !== event.typed) return puzzleState;
      const typed: TypedText = { ...event.typed, status: event.edit ? "taken" : "refused" };
      if (!event.edit)
        return updatePresent(puzzleState, { typed: { ...present.typed, [event.side]: typed } });
      const { userEdited, fresh } = present;
      // Colours in a link's text may be someone else's, so they do not count as chosen by the user.
      const colorsChosen = event.edit.colorsChosen && userEdited === true;
      const revision = editRevision(present, {
        ...event.edit,
        side: event.side,
        typed,
        userEdited,
        colorsChosen,
        fresh,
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
    case "solve":
    case "try": {
      const solveSettings = {
        ...present.solveSettings,
        metric: present.solveSettings.metric ?? event.metric,
      };
      const tried = puzzleState.mode === "follow" ? "follow" : "enter";
      return {
        ...updatePresent(puzzleState, { solveSettings }),
        tried,
        mode: event.type === "try" ? "try" : "solving",
        cannotSolve: false,
        typing: undefined,
      };
    }
    case "impossible":
      if (event.key !== keyOf(questionOf(puzzle, present)) || puzzleState.mode === "enter")
        return puzzleState;
      return { ...puzzleState, mode: "enter", side: event.side, cannotSolve: true };
    case "solveSettings":
      return updatePresent(puzzleState, {
        solveSettings: { ...present.solveSettings, ...event.solveSettings },
      });
    case "keepEntry":
      return updatePresent(puzzleState, { left: undefined });
    case "ownMoves":
      return updatePresent(puzzleState, { own: event.text });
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

function reduceAnswer(answer: Answer, event: AnswerEvent): Answer {
  switch (event.type) {
    case "reply":
      return applyReply(answer, event.reply);
    case "proved":
      return applyProof(answer, event.bestKnown, event.seconds);
    case "follow":
      return followTrack(answer, event.track);
    case "updateAnswer":
      return { ...answer, ...event.changes };
  }
}

/** Makes `revision` the present one. If its entry is the same, this adds no undo step and keeps the entry's details. */
function openRevision(puzzleState: PuzzleState, revision: Revision): PuzzleState {
  const {
    entry,
    solveSettings,
    written = puzzleState.present.written,
    own = puzzleState.present.own,
  } = revision;
  const isSame = sameEntry(entry, puzzleState.present.entry) && !sideWithStatus(revision, "waiting");
  return isSame
    ? updatePresent(puzzleState, { solveSettings, written, own, fresh: undefined })
    : pushRevision(puzzleState, revision);
}

function openLink(appState: AppState, { link, metric }: Extract<AppEvent, { type: "link" }>): AppState {
  const { puzzle } = link;
  const { solved, defaultSide } = ENTRY_RULES[puzzle];
  const { present, replacedEntries } = appState[puzzle];
  const open = (revision: Revision): AppState => {
    const puzzleState = { ...openRevision(appState[puzzle], revision), mode: "solving", side: defaultSide };
    return {
      ...appState,
      puzzle,
      [puzzle]: { ...puzzleState, replacedEntries: addReplacedEntry(replacedEntries, present) },
    };
  };
  if ("revision" in link) {
    const next = open(link.revision);
    const answer = { ...answerTo(next), linkedMoves: link.linkedMoves, error: undefined };
    return { ...next, answers: storeAnswer(next.answers, currentKey(next), answer) };
  }
  const typed = SIDES.flatMap((side) => {
    const value = link.texts[side];
    return value === undefined ? [] : [[side, { value, status: "waiting" }]];
  });
  // Keep showing the old puzzle until the link's text has been read.
  const unchanged = { [defaultSide]: present.entry[defaultSide], colors: present.entry.colors };
  return open({
    entry: { ...solved, ...unchanged },
    typed: Object.fromEntries(typed),
    solveSettings: { metric, ...link.solveSettings },
  });
}

/** The moves played in a previous solution, if the user has not yet said whether they made them on their own cube. */
export function unconfirmedMoves(appState: AppState, puzzle: Puzzle = appState.puzzle): Revision["left"] {
  const { left } = appState[puzzle].present;
  return left?.key === currentKey(appState, puzzle) ? undefined : left;
}

/**
 * Every solution starts from the entry, but the user's cube may have been turned. So when they switch solutions part
 * of the way through, this records how far they got, and the page asks them about it.
 */
function recordUnconfirmedMoves(
  appState: AppState,
  next: AppState,
  puzzle: Puzzle = appState.puzzle,
): AppState {
  const { present } = appState[puzzle];
  const question = questionOf(puzzle, present);
  const [key, nextKey] = [keyOf(question), currentKey(next, puzzle)];
  const { track, moves, place, made } = answerTo(appState, key);
  if (key === nextKey && sameMoves(moves, answerTo(next, key).moves)) return next;
  // Do not ask after a finished solution. Do ask after a finished step, which solves only part of the cube.
  const last = (track?.moves.length ?? 0) - (question.kind === "step" && question.mask ? 0 : 1);
  const count = [made ?? 0, place].find((each) => each > 0 && each <= last) ?? 0;
  const state = count > 0 && !present.fresh && track?.states[count];
  const begun = state ? { key: key === nextKey ? undefined : key, count, state } : undefined;
  const left = unconfirmedMoves(appState, puzzle) ?? begun;
  return {
    ...next,
    [puzzle]: updatePresent(next[puzzle], { left: left?.key === nextKey ? undefined : left }),
  };
}

function applyEvent(appState: AppState, event: AppEvent): AppState {
  switch (event.type) {
    case "puzzle":
      return { ...appState, puzzle: event.puzzle };
    case "guide":
      return { ...appState, guide: event.guide };
    case "link":
      return openLink(appState, event);
    case "revisit": {
      const { puzzle, puzzleState } = event;
      const { mode, side } = puzzleState;
      // Clear `fresh`: the user may have followed a solution since this copy was saved.
      const present = { ...puzzleState.present, fresh: undefined };
      return {
        ...appState,
        puzzle,
        [puzzle]: { ...openRevision(appState[puzzle], present), present, mode, side },
      };
    }
    case "reply":
    case "proved":
    case "follow":
    case "updateAnswer":
      return {
        ...appState,
        answers: storeAnswer(appState.answers, event.key, reduceAnswer(answerTo(appState, event.key), event)),
      };
    default: {
      const { puzzle = appState.puzzle } = event;
      return { ...appState, [puzzle]: reducePuzzle(appState[puzzle], event, puzzle) };
    }
  }
}

/** Resets playback to move 0 in every answer that has this question's start and goal. */
function rewindAnswers(answers: Answers, question: Question): Answers {
  const rewind = (key: string, answer: Answer): Answer =>
    hasSameStartAndGoal(key, question) ? { ...answer, place: 0, made: undefined } : answer;
  return Object.fromEntries(Object.entries(answers).map(([key, answer]) => [key, rewind(key, answer)]));
}

/**
 * Runs after every event. Returns to `enter` if the entry is incomplete or its text is invalid, and goes from
 * `solving` to `follow` once there are moves or an error to show.
 */
function updateMode(appState: AppState): AppState {
  const { puzzle } = appState;
  const puzzleState = appState[puzzle];
  const { present, mode } = puzzleState;
  if (mode === "enter" || sideWithStatus(present, "waiting")) return appState;
  const side =
    sideWithStatus(present, "refused") ?? SIDES.find((each) => present.entry[each].includes(UNPAINTED));
  if (side) return { ...appState, [puzzle]: { ...puzzleState, mode: "enter", side, cannotSolve: true } };
  const { track, linkedMoves, error } = answerTo(appState);
  if (mode !== "solving" || !((track && !linkedMoves) || error)) return appState;
  const answers = present.fresh
    ? rewindAnswers(appState.answers, questionOf(puzzle, present))
    : appState.answers;
  const key = currentKey(appState);
  const shown = {
    ...updatePresent(puzzleState, { fresh: undefined }),
    mode: "follow",
    side: ENTRY_RULES[puzzle].defaultSide,
  };
  return { ...appState, answers: storeAnswer(answers, key, answers[key] ?? EMPTY_ANSWER), [puzzle]: shown };
}

export function reduce(appState: AppState, event: AppEvent): AppState {
  const next = applyEvent(appState, event);
  if (event.type === "solveSettings") return updateMode(recordUnconfirmedMoves(appState, next, event.puzzle));
  return updateMode(event.type === "follow" ? recordUnconfirmedMoves(appState, next) : next);
}

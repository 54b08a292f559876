// The person's work as one value, and the one function that changes it. Clicks and the core's replies are both
// events. An answer is looked up by its question and never cleared, so whatever leads back to a question finds the
// answer again, and a late reply can only land on its own.

import type { Metric } from "turnwise";
import {
  type Answer,
  type Answers,
  following,
  type Known,
  proved,
  type Reply,
  replied,
  sameMoves,
  storeAnswer,
  UNANSWERED,
} from "./answer";
import { ENTRY_RULES, painted, SIDES, type Side, sameEntry, UNPAINTED } from "./entry";
import { BLANK_FACE_BY_FACE, type FaceByFaceEntry } from "./face-by-face";
import type { Link } from "./link";
import {
  amended,
  type Edit,
  edited,
  initialPuzzleState,
  type Mode,
  type PuzzleState,
  revised,
  setAside,
  stepped,
  travelled,
  typedInto,
} from "./puzzle-state";
import { keyOf, type Question, questionOf, sharesEnds } from "./question";
import type { Revision, SolveSettings, Typed } from "./revision";
import type { Puzzle, Track } from "./track";

export interface AppState extends Record<Puzzle, PuzzleState> {
  puzzle: Puzzle;
  answers: Answers;
  guide: FaceByFaceEntry;
}

export const INITIAL_STATE: AppState = {
  puzzle: "cube",
  cube: initialPuzzleState("cube"),
  board: initialPuzzleState("board"),
  answers: {},
  guide: BLANK_FACE_BY_FACE,
};

/** Without a `puzzle`, for the one on show. `metric` is the person's setting. */
type PuzzleEvent = { puzzle?: Puzzle } & (
  | ({ type: "edit" } & Edit)
  | { type: "paint"; sticker: number; color: string }
  | { type: "type"; side: Side; value: string; layout?: string }
  | { type: "read"; side: Side; typed: Typed; edit?: Omit<Edit, "side"> }
  | { type: "undo" | "redo" }
  | { type: "show"; mode: Exclude<Mode, "solving" | "try">; side?: Side }
  | { type: "solve" | "try"; metric: Metric }
  | { type: "impossible"; key: string; side: Side }
  | { type: "solveSettings"; solveSettings: SolveSettings }
  | { type: "stay" }
  | { type: "own"; text: string }
  | { type: "replaced"; version: Revision; take: boolean }
);

type AnswerEvent = { key: string } & (
  | { type: "reply"; reply: Reply }
  | { type: "proved"; known: Known; seconds: number }
  | { type: "follow"; track: Track }
  | { type: "mark"; marks: Partial<Pick<Answer, "place" | "made" | "proving" | "error" | "linkMovesWrong">> }
);

export type AppEvent =
  | PuzzleEvent
  | AnswerEvent
  | { type: "puzzle"; puzzle: Puzzle }
  | { type: "guide"; guide: FaceByFaceEntry }
  | { type: "link"; link: Link; metric: Metric }
  | { type: "revisit"; puzzle: Puzzle; puzzleState: PuzzleState };

/** The key of the question on a puzzle state. */
export function keyOn(appState: AppState, puzzle: Puzzle = appState.puzzle): string {
  return keyOf(questionOf(puzzle, appState[puzzle].present));
}

export function answerTo(appState: AppState, key: string = keyOn(appState)): Answer {
  return appState.answers[key] ?? UNANSWERED;
}

export function sideWith(version: Revision, status: Typed["status"]): Side | undefined {
  return SIDES.find((side) => version.typed?.[side]?.status === status);
}

function reducePuzzle(puzzleState: PuzzleState, event: PuzzleEvent, puzzle: Puzzle): PuzzleState {
  const { present, side } = puzzleState;
  const { usualSide } = ENTRY_RULES[puzzle];
  switch (event.type) {
    case "edit": {
      const { type, puzzle: _, ...edit } = event;
      return edited(puzzleState, { fresh: true, ...edit });
    }
    case "paint": {
      if (puzzleState.mode !== "enter") return puzzleState;
      const change = painted(present.entry, side, event.sticker, event.color);
      const doubtful = present.doubtful?.[side]?.filter((each) => each !== event.sticker);
      const userEdited = present.userEdited || !sameEntry(change, present.entry);
      const { fresh, expected } = present;
      const colorsChosen = present.colorsChosen || change.colors !== present.entry.colors;
      return edited(puzzleState, { side, change, doubtful, userEdited, colorsChosen, fresh, expected });
    }
    case "type":
      return typedInto(puzzleState, event.side, { value: event.value, layout: event.layout });
    case "read": {
      if (present.typed?.[event.side] !== event.typed) return puzzleState;
      const typed: Typed = { ...event.typed, status: event.edit ? "taken" : "refused" };
      if (!event.edit) return amended(puzzleState, { typed: { ...present.typed, [event.side]: typed } });
      const { userEdited, fresh } = present;
      // The text of a link is not the person's own.
      const colorsChosen = event.edit.colorsChosen && userEdited === true;
      const version = revised(present, {
        ...event.edit,
        side: event.side,
        typed,
        userEdited,
        colorsChosen,
        fresh,
      });
      // Solve or a link may have chosen the way before the text was read.
      const solveSettings =
        puzzleState.mode === "enter"
          ? version.solveSettings
          : { ...present.solveSettings, method: version.solveSettings.method };
      return { ...puzzleState, present: { ...version, solveSettings } };
    }
    case "undo":
    case "redo": {
      const next = travelled(puzzleState, event.type);
      const changed = SIDES.filter((each) => next.present.entry[each] !== present.entry[each]);
      // The picture turns to where the change can be seen.
      return { ...next, side: changed.length > 1 ? usualSide : (changed[0] ?? side) };
    }
    case "show":
      return { ...puzzleState, mode: event.mode, side: event.side ?? usualSide, cannotSolve: false };
    case "solve":
    case "try": {
      const solveSettings = {
        ...present.solveSettings,
        metric: present.solveSettings.metric ?? event.metric,
      };
      const tried = puzzleState.mode === "follow" ? "follow" : "enter";
      return {
        ...amended(puzzleState, { solveSettings }),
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
      return amended(puzzleState, { solveSettings: { ...present.solveSettings, ...event.solveSettings } });
    case "stay":
      return amended(puzzleState, { left: undefined });
    case "own":
      return amended(puzzleState, { own: event.text });
    case "replaced": {
      const rest = {
        ...puzzleState,
        replacedEntries: puzzleState.replacedEntries.filter((each) => each !== event.version),
      };
      return event.take ? { ...stepped(rest, event.version), mode: "enter", side: usualSide } : rest;
    }
  }
}

function onAnswer(answer: Answer, event: AnswerEvent): Answer {
  switch (event.type) {
    case "reply":
      return replied(answer, event.reply);
    case "proved":
      return proved(answer, event.known, event.seconds);
    case "follow":
      return following(answer, event.track);
    case "mark":
      return { ...answer, ...event.marks };
  }
}

/** Goes to another version. One with the same entry takes the place of the present, and keeps its notes. */
function arrived(puzzleState: PuzzleState, version: Revision): PuzzleState {
  const {
    entry,
    solveSettings,
    written = puzzleState.present.written,
    own = puzzleState.present.own,
  } = version;
  const settled = sameEntry(entry, puzzleState.present.entry) && !sideWith(version, "waiting");
  return settled
    ? amended(puzzleState, { solveSettings, written, own, fresh: undefined })
    : stepped(puzzleState, version);
}

function linked(appState: AppState, { link, metric }: Extract<AppEvent, { type: "link" }>): AppState {
  const { puzzle } = link;
  const { plain, usualSide } = ENTRY_RULES[puzzle];
  const { present, replacedEntries } = appState[puzzle];
  const open = (version: Revision): AppState => {
    const puzzleState = { ...arrived(appState[puzzle], version), mode: "solving", side: usualSide };
    return {
      ...appState,
      puzzle,
      [puzzle]: { ...puzzleState, replacedEntries: setAside(replacedEntries, present) },
    };
  };
  if ("version" in link) {
    const next = open(link.version);
    const offered = { ...answerTo(next), offer: link.offer, error: undefined };
    return { ...next, answers: storeAnswer(next.answers, keyOn(next), offered) };
  }
  const typed = SIDES.flatMap((side) => {
    const value = link.texts[side];
    return value === undefined ? [] : [[side, { value, status: "waiting" }]];
  });
  // Until its text is read, the usual side stays as it is.
  const kept = { [usualSide]: present.entry[usualSide], colors: present.entry.colors };
  return open({
    entry: { ...plain, ...kept },
    typed: Object.fromEntries(typed),
    solveSettings: { metric, ...link.solveSettings },
  });
}

/** The solution that was left with moves made, if the person has yet to say whether they made them. */
export function unconfirmedMoves(appState: AppState, puzzle: Puzzle = appState.puzzle): Revision["left"] {
  const { left } = appState[puzzle].present;
  return left?.key === keyOn(appState, puzzle) ? undefined : left;
}

/** Every solution starts from the entry, so going from one that is begun to another is noted, to be asked about. */
function leaving(appState: AppState, next: AppState, puzzle: Puzzle = appState.puzzle): AppState {
  const { present } = appState[puzzle];
  const question = questionOf(puzzle, present);
  const [key, nextKey] = [keyOf(question), keyOn(next, puzzle)];
  const { track, moves, place, made } = answerTo(appState, key);
  if (key === nextKey && sameMoves(moves, answerTo(next, key).moves)) return next;
  // Whoever has reached the goal needs no other way to it, but the end of a step is not the goal.
  const last = (track?.moves.length ?? 0) - (question.kind === "step" && question.mask ? 0 : 1);
  const count = [made ?? 0, place].find((each) => each > 0 && each <= last) ?? 0;
  const state = count > 0 && !present.fresh && track?.states[count];
  const begun = state ? { key: key === nextKey ? undefined : key, count, state } : undefined;
  const left = unconfirmedMoves(appState, puzzle) ?? begun;
  return { ...next, [puzzle]: amended(next[puzzle], { left: left?.key === nextKey ? undefined : left }) };
}

function applied(appState: AppState, event: AppEvent): AppState {
  switch (event.type) {
    case "puzzle":
      return { ...appState, puzzle: event.puzzle };
    case "guide":
      return { ...appState, guide: event.guide };
    case "link":
      return linked(appState, event);
    case "revisit": {
      const { puzzle, puzzleState } = event;
      const { mode, side } = puzzleState;
      // It may have been solved and followed since this copy of it was made.
      const present = { ...puzzleState.present, fresh: undefined };
      return {
        ...appState,
        puzzle,
        [puzzle]: { ...arrived(appState[puzzle], present), present, mode, side },
      };
    }
    case "reply":
    case "proved":
    case "follow":
    case "mark":
      return {
        ...appState,
        answers: storeAnswer(appState.answers, event.key, onAnswer(answerTo(appState, event.key), event)),
      };
    default: {
      const { puzzle = appState.puzzle } = event;
      return { ...appState, [puzzle]: reducePuzzle(appState[puzzle], event, puzzle) };
    }
  }
}

/** Puts every way of solving a puzzle back at its first move. */
function rewound(answers: Answers, question: Question): Answers {
  const rewind = (key: string, answer: Answer): Answer =>
    sharesEnds(key, question) ? { ...answer, place: 0, made: undefined } : answer;
  return Object.fromEntries(Object.entries(answers).map(([key, answer]) => [key, rewind(key, answer)]));
}

/** Only a whole entry leaves the screen for entering, and Solve leads on as soon as there is something to follow. */
function settled(appState: AppState): AppState {
  const { puzzle } = appState;
  const puzzleState = appState[puzzle];
  const { present, mode } = puzzleState;
  if (mode === "enter" || sideWith(present, "waiting")) return appState;
  const side = sideWith(present, "refused") ?? SIDES.find((each) => present.entry[each].includes(UNPAINTED));
  if (side) return { ...appState, [puzzle]: { ...puzzleState, mode: "enter", side, cannotSolve: true } };
  const { track, offer, error } = answerTo(appState);
  if (mode !== "solving" || !((track && !offer) || error)) return appState;
  const answers = present.fresh ? rewound(appState.answers, questionOf(puzzle, present)) : appState.answers;
  const key = keyOn(appState);
  const shown = {
    ...amended(puzzleState, { fresh: undefined }),
    mode: "follow",
    side: ENTRY_RULES[puzzle].usualSide,
  };
  return { ...appState, answers: storeAnswer(answers, key, answers[key] ?? UNANSWERED), [puzzle]: shown };
}

export function reduce(appState: AppState, event: AppEvent): AppState {
  const next = applied(appState, event);
  if (event.type === "solveSettings") return settled(leaving(appState, next, event.puzzle));
  return settled(event.type === "follow" ? leaving(appState, next) : next);
}

// The person's work as one value, and the one function that changes it. Clicks and the core's replies are both
// events. An answer is looked up by its question and never cleared, so whatever leads back to a question finds the
// answer again, and a late reply can only land on its own.

import type { Metric } from "turnwise";
import {
  type Answer,
  type Answers,
  filed,
  following,
  type Known,
  proved,
  type Reply,
  replied,
  sameMoves,
  UNANSWERED,
} from "./answer";
import { painted, SHAPES, SIDES, type Side, sameEntry, UNPAINTED } from "./entry";
import { type Guide, NEW_GUIDE } from "./face-by-face";
import type { Link } from "./link";
import {
  amended,
  type Bench,
  type Edit,
  edited,
  firstBench,
  type Mode,
  revised,
  setAside,
  stepped,
  travelled,
  typedInto,
} from "./puzzle-state";
import { keyOf, type Question, questionOf, sharesEnds } from "./question";
import type { Typed, Version, Way } from "./revision";
import type { Puzzle, Track } from "./track";

export interface Desk extends Record<Puzzle, Bench> {
  puzzle: Puzzle;
  answers: Answers;
  guide: Guide;
}

export const FIRST_DESK: Desk = {
  puzzle: "cube",
  cube: firstBench("cube"),
  board: firstBench("board"),
  answers: {},
  guide: NEW_GUIDE,
};

/** Without a `puzzle`, for the one on show. `metric` is the person's setting. */
type BenchEvent = { puzzle?: Puzzle } & (
  | ({ type: "edit" } & Edit)
  | { type: "paint"; sticker: number; color: string }
  | { type: "type"; side: Side; value: string; layout?: string }
  | { type: "read"; side: Side; typed: Typed; edit?: Omit<Edit, "side"> }
  | { type: "undo" | "redo" }
  | { type: "show"; mode: Exclude<Mode, "solving" | "try">; side?: Side }
  | { type: "solve" | "try"; metric: Metric }
  | { type: "impossible"; key: string; side: Side }
  | { type: "way"; way: Way }
  | { type: "stay" }
  | { type: "own"; text: string }
  | { type: "aside"; version: Version; take: boolean }
);

type AnswerEvent = { key: string } & (
  | { type: "reply"; reply: Reply }
  | { type: "proved"; known: Known; seconds: number }
  | { type: "follow"; track: Track }
  | { type: "mark"; marks: Partial<Pick<Answer, "place" | "made" | "proving" | "refusal" | "misled">> }
);

export type DeskEvent =
  | BenchEvent
  | AnswerEvent
  | { type: "puzzle"; puzzle: Puzzle }
  | { type: "guide"; guide: Guide }
  | { type: "link"; link: Link; metric: Metric }
  | { type: "revisit"; puzzle: Puzzle; bench: Bench };

/** The key of the question on a bench. */
export function keyOn(desk: Desk, puzzle: Puzzle = desk.puzzle): string {
  return keyOf(questionOf(puzzle, desk[puzzle].present));
}

export function answerTo(desk: Desk, key: string = keyOn(desk)): Answer {
  return desk.answers[key] ?? UNANSWERED;
}

export function sideWith(version: Version, status: Typed["status"]): Side | undefined {
  return SIDES.find((side) => version.typed?.[side]?.status === status);
}

function onBench(bench: Bench, event: BenchEvent, puzzle: Puzzle): Bench {
  const { present, side } = bench;
  const { usualSide } = SHAPES[puzzle];
  switch (event.type) {
    case "edit": {
      const { type, puzzle: _, ...edit } = event;
      return edited(bench, { fresh: true, ...edit });
    }
    case "paint": {
      if (bench.mode !== "enter") return bench;
      const change = painted(present.entry, side, event.sticker, event.color);
      const doubtful = present.doubtful?.[side]?.filter((each) => each !== event.sticker);
      const handmade = present.handmade || !sameEntry(change, present.entry);
      const { fresh, expected } = present;
      const colorsChosen = present.colorsChosen || change.colors !== present.entry.colors;
      return edited(bench, { side, change, doubtful, handmade, colorsChosen, fresh, expected });
    }
    case "type":
      return typedInto(bench, event.side, { value: event.value, layout: event.layout });
    case "read": {
      if (present.typed?.[event.side] !== event.typed) return bench;
      const typed: Typed = { ...event.typed, status: event.edit ? "taken" : "refused" };
      if (!event.edit) return amended(bench, { typed: { ...present.typed, [event.side]: typed } });
      const { handmade, fresh } = present;
      // The text of a link is not the person's own.
      const colorsChosen = event.edit.colorsChosen && handmade === true;
      const version = revised(present, {
        ...event.edit,
        side: event.side,
        typed,
        handmade,
        colorsChosen,
        fresh,
      });
      // Solve or a link may have chosen the way before the text was read.
      const way = bench.mode === "enter" ? version.way : { ...present.way, method: version.way.method };
      return { ...bench, present: { ...version, way } };
    }
    case "undo":
    case "redo": {
      const next = travelled(bench, event.type);
      const changed = SIDES.filter((each) => next.present.entry[each] !== present.entry[each]);
      // The picture turns to where the change can be seen.
      return { ...next, side: changed.length > 1 ? usualSide : (changed[0] ?? side) };
    }
    case "show":
      return { ...bench, mode: event.mode, side: event.side ?? usualSide, stuck: false };
    case "solve":
    case "try": {
      const way = { ...present.way, metric: present.way.metric ?? event.metric };
      const tried = bench.mode === "follow" ? "follow" : "enter";
      return {
        ...amended(bench, { way }),
        tried,
        mode: event.type === "try" ? "try" : "solving",
        stuck: false,
        typing: undefined,
      };
    }
    case "impossible":
      if (event.key !== keyOf(questionOf(puzzle, present)) || bench.mode === "enter") return bench;
      return { ...bench, mode: "enter", side: event.side, stuck: true };
    case "way":
      return amended(bench, { way: { ...present.way, ...event.way } });
    case "stay":
      return amended(bench, { left: undefined });
    case "own":
      return amended(bench, { own: event.text });
    case "aside": {
      const rest = { ...bench, aside: bench.aside.filter((each) => each !== event.version) };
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
function arrived(bench: Bench, version: Version): Bench {
  const { entry, way, written = bench.present.written, own = bench.present.own } = version;
  const settled = sameEntry(entry, bench.present.entry) && !sideWith(version, "waiting");
  return settled ? amended(bench, { way, written, own, fresh: undefined }) : stepped(bench, version);
}

function linked(desk: Desk, { link, metric }: Extract<DeskEvent, { type: "link" }>): Desk {
  const { puzzle } = link;
  const { plain, usualSide } = SHAPES[puzzle];
  const { present, aside } = desk[puzzle];
  const open = (version: Version): Desk => {
    const bench = { ...arrived(desk[puzzle], version), mode: "solving", side: usualSide };
    return { ...desk, puzzle, [puzzle]: { ...bench, aside: setAside(aside, present) } };
  };
  if ("version" in link) {
    const next = open(link.version);
    const offered = { ...answerTo(next), offer: link.offer, refusal: undefined };
    return { ...next, answers: filed(next.answers, keyOn(next), offered) };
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
    way: { metric, ...link.way },
  });
}

/** The solution that was left with moves made, if the person has yet to say whether they made them. */
export function leftOpen(desk: Desk, puzzle: Puzzle = desk.puzzle): Version["left"] {
  const { left } = desk[puzzle].present;
  return left?.key === keyOn(desk, puzzle) ? undefined : left;
}

/** Every solution starts from the entry, so going from one that is begun to another is noted, to be asked about. */
function leaving(desk: Desk, next: Desk, puzzle: Puzzle = desk.puzzle): Desk {
  const { present } = desk[puzzle];
  const question = questionOf(puzzle, present);
  const [key, nextKey] = [keyOf(question), keyOn(next, puzzle)];
  const { track, moves, place, made } = answerTo(desk, key);
  if (key === nextKey && sameMoves(moves, answerTo(next, key).moves)) return next;
  // Whoever has reached the goal needs no other way to it, but the end of a step is not the goal.
  const last = (track?.moves.length ?? 0) - (question.kind === "step" && question.mask ? 0 : 1);
  const count = [made ?? 0, place].find((each) => each > 0 && each <= last) ?? 0;
  const state = count > 0 && !present.fresh && track?.states[count];
  const begun = state ? { key: key === nextKey ? undefined : key, count, state } : undefined;
  const left = leftOpen(desk, puzzle) ?? begun;
  return { ...next, [puzzle]: amended(next[puzzle], { left: left?.key === nextKey ? undefined : left }) };
}

function applied(desk: Desk, event: DeskEvent): Desk {
  switch (event.type) {
    case "puzzle":
      return { ...desk, puzzle: event.puzzle };
    case "guide":
      return { ...desk, guide: event.guide };
    case "link":
      return linked(desk, event);
    case "revisit": {
      const { puzzle, bench } = event;
      const { mode, side } = bench;
      // It may have been solved and followed since this copy of it was made.
      const present = { ...bench.present, fresh: undefined };
      return { ...desk, puzzle, [puzzle]: { ...arrived(desk[puzzle], present), present, mode, side } };
    }
    case "reply":
    case "proved":
    case "follow":
    case "mark":
      return { ...desk, answers: filed(desk.answers, event.key, onAnswer(answerTo(desk, event.key), event)) };
    default: {
      const { puzzle = desk.puzzle } = event;
      return { ...desk, [puzzle]: onBench(desk[puzzle], event, puzzle) };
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
function settled(desk: Desk): Desk {
  const { puzzle } = desk;
  const bench = desk[puzzle];
  const { present, mode } = bench;
  if (mode === "enter" || sideWith(present, "waiting")) return desk;
  const side = sideWith(present, "refused") ?? SIDES.find((each) => present.entry[each].includes(UNPAINTED));
  if (side) return { ...desk, [puzzle]: { ...bench, mode: "enter", side, stuck: true } };
  const { track, offer, refusal } = answerTo(desk);
  if (mode !== "solving" || !((track && !offer) || refusal)) return desk;
  const answers = present.fresh ? rewound(desk.answers, questionOf(puzzle, present)) : desk.answers;
  const key = keyOn(desk);
  const shown = { ...amended(bench, { fresh: undefined }), mode: "follow", side: SHAPES[puzzle].usualSide };
  return { ...desk, answers: filed(answers, key, answers[key] ?? UNANSWERED), [puzzle]: shown };
}

export function reduce(desk: Desk, event: DeskEvent): Desk {
  const next = applied(desk, event);
  if (event.type === "way") return settled(leaving(desk, next, event.puzzle));
  return settled(event.type === "follow" ? leaving(desk, next) : next);
}

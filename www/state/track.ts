// A track is a sequence of moves with the states between them, for playback. Time along it is counted in moves: 2.5
// is half way through the third.

import type { Face, Lesson } from "turnwise";

export const PUZZLES = ["cube", "board"] as const;
export type Puzzle = (typeof PUZZLES)[number];

/** Whether a move turns the whole cube. */
export const isRotation = (move: string): boolean => /^[xyz]/.test(move);

/** The moves `moves.slice(from, to)`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Stage extends Span {
  readonly name: string;
  readonly steps?: readonly Span[];
  /** Set for a lesson's stage. */
  readonly guide?: LessonGuide;
  /** The position in the track at which the guide's lesson has its move 0. */
  readonly offset?: number;
  /** Set, in place of a name, for a leg of a path that has no stages of its own. */
  readonly legKind?: "fewest" | "lesson" | "step" | "written" | "own" | "found" | "undo";
  /** The `title` of that leg's track. */
  readonly title?: () => string;
}

/** Stickers to fade or outline, by their indices in one state. */
export interface Highlights {
  readonly faded?: readonly number[];
  readonly outlined?: readonly number[];
  /** The positions that the outlined stickers must reach. */
  readonly homes?: readonly number[];
}

/** What a lesson says at one playback position. */
export interface StepExplanation {
  /** The goal of the current stage. */
  stageGoal: string;
  /** What to look for in the current state, and why the step is made. */
  description: string;
  /** The goal of the step, worded so that it is true in any state. */
  purpose: string;
  /**
   * The algorithm in use. `made` counts the moves of the current repetition, and is negative during the set-up moves.
   */
  algorithm?: { name: string; repetition: string; moves: readonly string[]; made: number };
  /** The text that changed since the previous move, to be read aloud. */
  announcement: string;
}

/** Explains a lesson. It is attached to the stages, so the views need not import the code for lessons. */
export interface LessonGuide {
  readonly lesson: Lesson;
  stageName(name: string): string;
  explain(index: number, color: (letter: Face) => string): StepExplanation;
}

export interface Track {
  readonly puzzle: Puzzle;
  readonly moves: readonly string[];
  /** The state before each move, and the state after the last. */
  readonly states: readonly string[];
  /** The length in the question's metric, where that may differ from `moves.length`. */
  readonly counted?: number;
  /** The moves as their author wrote them. */
  readonly asWritten?: readonly string[];
  readonly stages?: readonly Stage[];
  /** What to call these moves among a path's others, in the current language. */
  readonly title?: () => string;
  /** One for each state. */
  readonly highlights?: readonly Highlights[];
  /** Its last state is not the goal. */
  readonly missesGoal?: boolean;
}

export interface Frame {
  /** How many moves are complete. */
  index: number;
  /** The state after the completed moves. */
  state: string;
  /** The move under way, or the next one; none at the end. */
  move: string | undefined;
  /** How far that move has gone, eased: at least 0 and below 1. */
  progress: number;
}

export function frameAt({ moves, states }: Track, time: number): Frame {
  const within = Math.min(Math.max(time, 0), moves.length);
  const index = Math.floor(within);
  const part = within - index;
  return { index, state: states[index] ?? "", move: moves[index], progress: part * part * (3 - 2 * part) };
}

/** The span that holds move `index`. At the end of the track, it is the last span that has moves. */
export function spanAt<Each extends Span>(spans: readonly Each[], index: number): Each | undefined {
  return spans.findLast(({ from, to }) => from <= index && from < to);
}

/** What a lesson says at a position, if the move there belongs to one. */
export function explainAt(
  { stages = [] }: Track,
  index: number,
  color: (letter: Face) => string,
): StepExplanation | undefined {
  const { guide, offset = 0 } = spanAt(stages, index) ?? stages[0] ?? {};
  return guide?.explain(index - offset, color);
}

export function hasLesson({ stages = [] }: Track): boolean {
  return stages.some(({ guide }) => guide);
}

/** The start of the next or previous stage or step. If there is none, the end or start of the track. */
export function skipTo(track: Track, unit: "stage" | "step", index: number, direction: 1 | -1): number {
  const { stages = [], moves } = track;
  const spans = stages.flatMap((stage) => (unit === "step" && stage.steps) || [stage]);
  const starts = spans.map(({ from }) => from);
  return direction > 0
    ? (starts.find((from) => from > index) ?? moves.length)
    : (starts.findLast((from) => from < index) ?? 0);
}

/** A track with no moves, for showing one state. */
export function emptyTrack(puzzle: Puzzle, state: string): Track {
  return { puzzle, moves: [], states: [state] };
}

/** The state at a position, with `-` for each sticker that does not matter there. */
export function maskedState({ states, highlights }: Track, index: number): string {
  const { faded = [] } = highlights?.[index] ?? {};
  return (states[index] ?? "").replace(/./g, (letter, sticker) => (faded.includes(sticker) ? "-" : letter));
}

// A sequence of moves with the states between them, and what is on screen at any time along it.
// Time is counted in moves: 2.5 is half way through the third.

import type { Face, Lesson } from "turnwise";

export const PUZZLES = ["cube", "board"] as const;
export type Puzzle = (typeof PUZZLES)[number];

/** The moves `moves.slice(from, to)`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Stage extends Span {
  readonly name: string;
  readonly steps?: readonly Span[];
}

/** Stickers to draw apart from the rest, by their places in one state. */
export interface Highlights {
  readonly faded?: readonly number[];
  readonly outlined?: readonly number[];
  readonly homes?: readonly number[];
}

/** What a lesson says at one place in its moves. */
export interface StepExplanation {
  /** What the stage is for. */
  aim: string;
  /** What to look for in this very state, and why the step is made. */
  words: string;
  /** What the step is for, in words that hold in any state. */
  task: string;
  /** `made` counts the moves of this time through, and is negative while lining up. */
  algorithm?: { name: string; round: string; moves: readonly string[]; made: number };
  /** What is new since the move before, to be read aloud. */
  news: string;
}

/** A lesson's words come with its track, so that nothing else has to load them. */
export interface LessonGuide {
  readonly lesson: Lesson;
  stageName(name: string): string;
  explain(index: number, color: (letter: Face) => string): StepExplanation;
}

export interface Track {
  readonly puzzle: Puzzle;
  readonly moves: readonly string[];
  /** One more than `moves`. A track with no moves is a puzzle at rest. */
  readonly states: readonly string[];
  /** Its length as the question counts it, if that is not one for each move. */
  readonly counted?: number;
  /** The moves as their author wrote them. */
  readonly asWritten?: readonly string[];
  readonly stages?: readonly Stage[];
  readonly teacher?: LessonGuide;
  /** One for each state. */
  readonly highlights?: readonly Highlights[];
  /** Its last state is not the goal. */
  readonly missesGoal?: boolean;
}

export interface Frame {
  /** How many moves are complete. */
  index: number;
  /** The state after those. */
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

/** The span that the next move is in; past them all, the last one with moves. */
export function spanAt<Each extends Span>(spans: readonly Each[], index: number): Each | undefined {
  return spans.findLast(({ from, to }) => from <= index && from < to);
}

/** Where the next stage or step begins, or the last one began, counting the track's two ends. */
export function skipTo(track: Track, unit: "stage" | "step", index: number, direction: 1 | -1): number {
  const { stages = [], moves } = track;
  const spans = stages.flatMap((stage) => (unit === "step" && stage.steps) || [stage]);
  const starts = spans.map(({ from }) => from);
  return direction > 0
    ? (starts.find((from) => from > index) ?? moves.length)
    : (starts.findLast((from) => from < index) ?? 0);
}

/** A puzzle that does not move. */
export function emptyTrack(puzzle: Puzzle, state: string): Track {
  return { puzzle, moves: [], states: [state] };
}

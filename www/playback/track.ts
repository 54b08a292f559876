// A sequence of moves with the states between them, and what is on screen at any time along it.
// Time is counted in moves: 2.5 is half way through the third.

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
export interface Accents {
  readonly faded?: readonly number[];
  readonly outlined?: readonly number[];
  readonly homes?: readonly number[];
}

export interface Track {
  readonly puzzle: Puzzle;
  readonly moves: readonly string[];
  /** One more than `moves`. A track with no moves is a puzzle at rest. */
  readonly states: readonly string[];
  /** Its length as the question counts it, if that is not one for each move. */
  readonly counted?: number;
  /** The moves as their author wrote them. */
  readonly spelt?: readonly string[];
  readonly stages?: readonly Stage[];
  /** One for each state. */
  readonly accents?: readonly Accents[];
  /** Its last state is not the goal. */
  readonly fallsShort?: boolean;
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

/** A puzzle that does not move. */
export function stillTrack(puzzle: Puzzle, state: string): Track {
  return { puzzle, moves: [], states: [state] };
}

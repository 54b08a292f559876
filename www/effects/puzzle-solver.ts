// The page's calls to the core, as one interface for both puzzles.

import type { Metric } from "turnwise";
import type { Answer, BestKnown } from "../state/answer";
import type { Entry, Side } from "../state/entry";
import type { Leg } from "../state/leg";
import type { Edit } from "../state/puzzle-state";
import type { Question } from "../state/question";
import type { TypedText } from "../state/revision";
import type { Track } from "../state/track";

export type StartAndGoal = Pick<Entry, "start" | "goal">;

/**
 * The entry and side that an edit applies to. `scheme` is the user's colour scheme, for input that names no colours.
 */
export interface EditTarget {
  entry: Entry;
  side: Side;
  scheme: string;
}

/** What is known before a question is solved. */
export interface SolveRequest {
  answer: Answer;
  /** Moves to use if they answer the question. */
  moves?: readonly string[];
  /** A solution for the search to improve on. It is ignored if it does not work. */
  known?: readonly string[];
  /** The legs that lead to the question's start. */
  earlier?: readonly Leg[];
  signal?: AbortSignal;
}

export interface Solved {
  track: Track;
  bestKnown?: BestKnown;
}

export interface PuzzleSolver {
  /** The moves that the user can make by hand. */
  turns: readonly string[];
  /** The edit that enters a text, or `undefined` if the text does not hold exactly one puzzle. */
  read(typed: TypedText, target: EditTarget): Promise<Omit<Edit, "side"> | undefined>;
  random(target: EditTarget): Promise<Omit<Edit, "side">>;
  replay(startAndGoal: StartAndGoal, moves: string, metric: Metric): Promise<Track>;
  solve(question: Question, request: SolveRequest): Promise<Solved>;
  /** Moves that lead from the end of a track back to its start. */
  undo(track: Pick<Track, "moves" | "states">): Promise<string[]>;
  /** The side that cannot be reached by any moves, if there is one. */
  impossibleSide(startAndGoal: StartAndGoal): Promise<Side | undefined>;
}

// The page's calls to the core, as one interface for both puzzles.

import type { Metric } from "turnwise";
import type { Answer, Reply } from "../state/answer";
import type { Entry, Side } from "../state/entry";
import type { Edit } from "../state/puzzle-state";
import type { Question } from "../state/question";
import type { RevisionDetails, TypedText } from "../state/revision";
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

export interface PuzzleSolver {
  /** The moves that the user can make by hand. */
  turns: readonly string[];
  /** The edit that enters a text, or `undefined` if the text does not hold exactly one puzzle. */
  read(typed: TypedText, target: EditTarget): Promise<Omit<Edit, "side"> | undefined>;
  random(target: EditTarget): Promise<Omit<Edit, "side">>;
  replay(startAndGoal: StartAndGoal, moves: string, metric: Metric): Promise<Track>;
  /** Checks the answer's moves and any from a link. If none of them solve the question, searches for a solution. */
  answer(
    question: Question,
    answer: Answer,
    signal?: AbortSignal,
    details?: RevisionDetails,
  ): Promise<Omit<Reply, "to">>;
  /** The goal, rotated to the orientation of `state`. */
  goalFrom(state: string, goal: string): Promise<string>;
  /** The side that cannot be reached by any moves, if there is one. */
  impossibleSide(startAndGoal: StartAndGoal): Promise<Side | undefined>;
}

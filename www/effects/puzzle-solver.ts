// What the page asks the core, put the same way for both puzzles.

import type { Metric } from "turnwise";
import type { Answer, Reply } from "../state/answer";
import type { Entry, Side } from "../state/entry";
import type { Edit } from "../state/puzzle-state";
import type { Question } from "../state/question";
import type { RevisionDetails, TypedText } from "../state/revision";
import type { Track } from "../state/track";

export type StartAndGoal = Pick<Entry, "start" | "goal">;

/** Where something that is entered is to go. `scheme` is the person's, for a cube that tells no colours. */
export interface EditTarget {
  entry: Entry;
  side: Side;
  scheme: string;
}

export interface PuzzleSolver {
  /** The moves that a person can make by hand. */
  turns: readonly string[];
  /** What a text puts on one side; `undefined` if it holds several puzzles. */
  read(typed: TypedText, target: EditTarget): Promise<Omit<Edit, "side"> | undefined>;
  random(target: EditTarget): Promise<Omit<Edit, "side">>;
  replay(startAndGoal: StartAndGoal, moves: string, metric: Metric): Promise<Track>;
  /** Checks the moves that the answer has or is offered, and finds some if they do not solve the question. */
  answer(
    question: Question,
    answer: Answer,
    signal?: AbortSignal,
    details?: RevisionDetails,
  ): Promise<Omit<Reply, "to">>;
  /** The goal, as it looks to someone who holds the puzzle as in `state`. */
  goalFrom(state: string, goal: string): Promise<string>;
  /** The side that no moves can make, if there is one. */
  impossibleSide(startAndGoal: StartAndGoal): Promise<Side | undefined>;
}

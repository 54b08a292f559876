// Finds the next move towards the goal from the state that the user's moves have reached.

import { PUZZLE_SOLVERS } from "../../effects/puzzle-solvers";
import { EMPTY_ANSWER } from "../../state/answer";
import type { QuestionOf } from "../../state/question";
import type { Track } from "../../state/track";

export interface Hint {
  /** The state that the hint is for. */
  state: string;
  /** Undefined at the goal. */
  move: string | undefined;
  distance: number;
  /** Whether `distance` is proved to be the minimum. */
  exact: boolean;
}

/** Reuses one solution while the user stays on it. A new search for each hint could lead round in circles. */
export class Hints {
  #route: { track: Track; exact: boolean } | undefined;

  async from(state: string, question: QuestionOf<"fewest">): Promise<Hint> {
    if (!this.#route?.track.states.includes(state)) {
      const puzzleSolver = PUZZLE_SOLVERS[question.puzzle];
      // Rotate the goal to match, so that the hint is for the cube as the user now holds it.
      const startAndGoal = { start: state, goal: await puzzleSolver.goalFrom(state, question.goal) };
      const { track, bestKnown } = await puzzleSolver.answer({ ...question, ...startAndGoal }, EMPTY_ANSWER);
      // Replay the moves from `state`: the solver letters its states differently if the cube has been rotated.
      this.#route = {
        track: await puzzleSolver.replay(startAndGoal, track.moves.join(" "), question.metric),
        exact: bestKnown?.optimal ?? false,
      };
    }
    const { track, exact } = this.#route;
    const made = track.states.indexOf(state);
    const distance = track.moves.length - made;
    return { state, move: track.moves[made], distance, exact: exact || distance < 2 };
  }
}

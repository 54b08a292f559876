// The next move from wherever the person's own try has led.

import { PUZZLE_SOLVERS } from "../../effects/puzzle-solvers";
import { EMPTY_ANSWER } from "../../state/answer";
import type { QuestionOf } from "../../state/question";
import type { Track } from "../../state/track";

export interface Hint {
  /** The state that it is for. */
  state: string;
  /** None at the goal. */
  move: string | undefined;
  distance: number;
  /** Whether no shorter way exists. */
  exact: boolean;
}

/** Hints stay on one route; a new search for each could lead round in circles. */
export class Hints {
  #route: { track: Track; exact: boolean } | undefined;

  async from(state: string, question: QuestionOf<"fewest">): Promise<Hint> {
    if (!this.#route?.track.states.includes(state)) {
      const puzzleSolver = PUZZLE_SOLVERS[question.puzzle];
      // The goal turns with the whole cube, so that the hint is for the cube as it is now held.
      const startAndGoal = { start: state, goal: await puzzleSolver.goalFrom(state, question.goal) };
      const { track, known } = await puzzleSolver.answer({ ...question, ...startAndGoal }, EMPTY_ANSWER);
      // The answer's own states are lettered afresh if the person has turned the whole cube.
      this.#route = {
        track: await puzzleSolver.replay(startAndGoal, track.moves.join(" "), question.metric),
        exact: known?.optimal ?? false,
      };
    }
    const { track, exact } = this.#route;
    const made = track.states.indexOf(state);
    const distance = track.moves.length - made;
    return { state, move: track.moves[made], distance, exact: exact || distance < 2 };
  }
}

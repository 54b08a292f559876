// The user's own try at a workspace's puzzle: their moves played out, how they compare, and hints.

import type { Metric, TurnwiseError } from "turnwise";
import { isRefusal } from "../../engine/errors";
import { type Entry, sameEntry } from "./entry";
import { heldLike } from "./holding";
import { type Answer, type Replay, replay, search } from "./solving";
import type { Workspace } from "./workspace";

export interface Hint {
  /** The state that it is for. */
  state: string;
  /** None at the goal. */
  move: string | undefined;
  distance: number;
  /** Whether no shorter way exists. */
  exact: boolean;
}

export class Practice {
  /** The last of the user's sequences that could be read. */
  played: Replay | undefined;
  error: TurnwiseError | undefined;
  hint: Hint | undefined;
  /** The solver's own answer, once the user has reached the goal. */
  best: Answer | undefined;

  #asked: string | undefined;
  #entry: Entry | undefined;
  /** Turns made since `played`, which the core has not yet answered for. */
  #ahead: string[] | undefined;
  /** Hints stay on one route; a new search for each could lead round in circles. */
  #route: { answer: Answer; states: string[] } | undefined;

  constructor(
    readonly workspace: Workspace,
    readonly changed: () => void,
  ) {}

  /** The moves as written; `undefined` when no try is under way. */
  get text(): string | undefined {
    return this.workspace.snapshot.ownMoves;
  }

  /** Makes a move after the first `place` moves. */
  turn(move: string, place: number): void {
    this.#setMoves([...(this.#ahead ?? this.played?.moves.slice(0, place) ?? []), move]);
  }

  takeBack(): void {
    this.#setMoves((this.#ahead ?? this.played?.moves ?? []).slice(0, -1));
  }

  /** Catches up with the workspace. */
  refresh(metric: Metric): void {
    const { workspace, text } = this;
    const { core, puzzle, entry } = workspace;
    const asked = text === undefined ? undefined : JSON.stringify([entry, metric, text]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    // Back and Forward can lead straight from a try at one entry to a try at another.
    if (text === undefined || !sameEntry(entry, this.#entry ?? entry)) {
      this.played = this.error = this.hint = this.best = this.#ahead = this.#route = undefined;
    }
    this.#entry = text === undefined ? undefined : entry;
    if (text === undefined) return;
    void workspace.attempt(async () => {
      const result = await replay(core, puzzle, entry, text, metric).catch((error: unknown) => {
        if (isRefusal(error)) return error;
        throw error;
      });
      if (asked !== this.#asked) return;
      this.#ahead = this.best = undefined;
      this.error = result instanceof Error ? result : undefined;
      if (!(result instanceof Error)) this.played = result;
      this.changed();
      if (result instanceof Error || !result.reachesGoal) return;
      const best = this.#known(metric) ?? (await search(core, puzzle, entry, metric));
      if (asked !== this.#asked) return;
      this.best = best;
      this.changed();
    });
  }

  /** Finds the next move from the state after `place` moves. */
  askHint(place: number, metric: Metric): Promise<void> {
    const { core, puzzle, entry } = this.workspace;
    const state = this.played?.states[place] ?? entry.start;
    return this.workspace.attempt(async () => {
      let route = this.#route;
      if (!route?.states.includes(state) || route.answer.metric !== metric) {
        // The goal turns with the whole cube, so that the hint is for the cube as it is now held.
        const goal = puzzle === "cube" ? await heldLike(core, entry.goal, state) : entry.goal;
        const from = { ...entry, start: state, goal };
        const known = state === entry.start ? this.#known(metric) : undefined;
        const answer = known ?? (await search(core, puzzle, from, metric));
        // The answer's own states are lettered afresh if the user has turned the whole cube.
        const { states } = await replay(core, puzzle, from, answer.moves.join(" "), metric);
        route = { answer, states };
      }
      if (entry !== this.workspace.entry || this.text === undefined) return;
      this.#route = route;
      const { moves, length, lowerBound } = route.answer;
      const made = route.states.indexOf(state);
      const distance = length - made;
      this.hint = { state, move: moves[made], distance, exact: lowerBound === length || distance < 2 };
      this.changed();
    });
  }

  #known(metric: Metric): Answer | undefined {
    const { answer } = this.workspace;
    return answer?.metric === metric ? answer : undefined;
  }

  #setMoves(moves: string[]): void {
    const text = moves.join(" ");
    if (text === this.text) return;
    this.#ahead = moves;
    this.workspace.tryMoves(text);
  }
}

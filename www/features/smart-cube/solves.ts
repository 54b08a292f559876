// Picks a solve out of a smart cube's turns, which also hold the scramble before it.

import { SOLVED_CUBE } from "../../state/entry";
import type { WrittenSolution } from "../../state/revision";
import type { SensedTurn } from "../../state/smart-cube";

/** Fewer turns than this only take a few turns back. */
const MIN_TURNS = 8;
/** With more stickers in place than this, a cube is more likely being solved than inspected. */
const MAX_IN_PLACE = 27;
const MAX_LOGGED_TURNS = 1000;

export interface Solve {
  start: string;
  written: WrittenSolution;
  ms: number;
  /** How many of the moves stand for turns that were missed. */
  missed: number;
}

function isScrambled(state: string): boolean {
  return [...state].filter((letter, at) => letter === SOLVED_CUBE[at]).length <= MAX_IN_PLACE;
}

/** The turns after inspection, which is the longest pause with a scrambled cube. */
export function afterInspection(turns: SensedTurn[]): SensedTurn[] {
  const candidates = turns.slice(1);
  const scrambled = candidates.filter(({ before }) => isScrambled(before));
  const [first] = (scrambled.length > 0 ? scrambled : candidates).toSorted(
    (one, other) => (other.gap ?? 0) - (one.gap ?? 0),
  );
  return first ? turns.slice(turns.indexOf(first)) : [];
}

/** Its clock starts at the first turn, as a review's does. */
export function solveOf(turns: SensedTurn[]): Solve | undefined {
  const [first] = turns;
  if (!first || turns.length < MIN_TURNS) return undefined;
  let [ms, timedAt] = [0, first.at];
  const times = turns.map(({ at, gap }, index) => {
    if (gap === undefined) return Math.round(ms + Math.max(0, at - timedAt));
    if (index > 0) ms += gap;
    timedAt = at;
    return Math.round(ms);
  });
  // A missed turn is noticed late, so the turn after it may have an earlier time.
  const ordered = times.map((_, at) => Math.min(...times.slice(at)));
  return {
    start: first.before,
    written: { moves: turns.map(({ move }) => move), stages: [], times: ordered },
    ms: ordered.at(-1) ?? 0,
    missed: turns.filter(({ gap }) => gap === undefined).length,
  };
}

/** The turns since the cube was in the state `start`. If that was solved, they begin with a scramble. */
export class TurnLog {
  #turns: SensedTurn[] = [];

  constructor(readonly start: string) {}

  add(turns: SensedTurn[]): void {
    this.#turns = [...this.#turns, ...turns].slice(-MAX_LOGGED_TURNS);
  }

  /** Whether these turns are more than a slip. */
  get isLong(): boolean {
    return this.#turns.length >= MIN_TURNS;
  }

  solve(): Solve | undefined {
    return solveOf(this.start === SOLVED_CUBE ? afterInspection(this.#turns) : this.#turns);
  }
}

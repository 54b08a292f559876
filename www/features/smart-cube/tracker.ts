// Keeps the real cube's state, from what a smart cube reports.
//
// A smart cube only adds up the turns that it senses, so its own idea of its state can be wrong. The user's correction
// is kept here, and not sent to the cube: that works for every make, and can be taken back.

import { movesBetween } from "../../effects/cube-solver";
import { SOLVED_CUBE } from "../../state/entry";
import { afterMove, type CubeRules, type SensedTurn } from "../../state/smart-cube";
import type { Correction } from "./record";

/** Some cubes' clocks overflow in a minute, so a longer pause than this is timed by the page. */
const MAX_CLOCKED_MS = 10_000;

export class Tracker {
  /** Until the cube tells its state, it is taken to be solved. */
  real: string = SOLVED_CUBE;
  /** The state that the cube believes it has. */
  reported: string | undefined;
  #last: { at: number; clock?: number } = { at: performance.now() };

  constructor(
    readonly rules: CubeRules,
    readonly stored: Correction | undefined,
    readonly onTurns: (turns: SensedTurn[]) => void,
  ) {}

  /** Bluetooth delays some turns more than others, so the cube's own clock is preferred. */
  turn(move: string, at: number, clock: number | undefined): void {
    const arrived = at - this.#last.at;
    const clocked = (clock ?? Number.NaN) - (this.#last.clock ?? Number.NaN);
    this.#last = { at, clock };
    this.reported &&= afterMove(this.rules, this.reported, move);
    const gap = clocked >= 0 && Math.max(clocked, arrived) < MAX_CLOCKED_MS ? clocked : arrived;
    this.onTurns([{ ...this.#make(move), at, gap }]);
  }

  /** Turns were missed if this is not the state that the reported turns lead to. The solver finds moves for them. */
  async state(facelets: string): Promise<void> {
    const isFirst = this.reported === undefined;
    const from = this.stored ?? { reported: facelets, real: facelets };
    const missed = await movesBetween(this.reported ?? from.reported, facelets);
    this.reported = facelets;
    if (isFirst) this.real = from.real;
    const turns = missed.map((move) => ({ ...this.#make(move), at: performance.now() }));
    if (!isFirst && turns.length > 0) this.onTurns(turns);
  }

  /** The user says that the cube is in this state. Gives what to store for the next connection. */
  correct(real: string): Correction | undefined {
    this.real = real;
    const { reported } = this;
    return reported && reported !== real ? { reported, real } : undefined;
  }

  #make(move: string): Pick<SensedTurn, "move" | "before" | "after"> {
    const before = this.real;
    this.real = afterMove(this.rules, before, move);
    return { move, before, after: this.real };
  }
}

// One attempt at a case on a smart cube. It leads the cube to the scramble from whatever state it is in, starts the timer
// at the turn after that, and stops it when the case's stage is finished.

import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { CaseDrill, ListedCase, Method } from "turnwise";
import { cubeRules } from "../../effects/cube-rules";
import { movesBetween } from "../../effects/cube-solver";
import { store } from "../../effects/store";
import { solver } from "../../solver/client";
import { SOLVED_CUBE } from "../../state/entry";
import { afterMove, asHeld, type CubeRules, heldAs, type SmartCube } from "../../state/smart-cube";
import { mergeTurns } from "../../views/move-definitions";
import type { Attempt, AttemptEvent } from "./attempt";

export interface Round {
  drill: CaseDrill;
  set: ListedCase["set"];
  /** The colours of the cube as the drill holds it. */
  colors: string;
}

interface Timer extends ReactiveControllerHost {
  readonly round: Round | undefined;
  readonly attempt: Attempt;
  send(event: AttemptEvent): void;
}

/** The way back after wrong turns may make the scramble this much longer, before a new one is found. */
const MAX_EXTRA_TURNS = 4;

async function finishedStages(state: string, set: Round["set"]): Promise<number> {
  const method: Method = set === "cmll" ? "roux" : "cfop";
  const ranks = await solver.rank_first_faces(state, { method, layout: "URFDLB" });
  return ranks.find(({ first }) => first === "D")?.finished ?? 0;
}

export class OnSmartCube implements ReactiveController {
  /** The turns that are still to make, while a smart cube is followed. */
  scramble: string[] | undefined;

  /** The cube started the timer, and its case is not solved yet. */
  isUnsolved = false;

  #rules: CubeRules | undefined;
  #seen: [SmartCube | undefined, Round | undefined, boolean] | undefined;
  /** The cube that `scramble` starts from, as the drill holds it. */
  #state: string | undefined;
  /** Each turn is judged after the one before, which may take the core a moment. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(readonly timer: Timer) {
    timer.addController(this);
  }

  get isFollowed(): boolean {
    return this.#state !== undefined;
  }

  hostConnected(): void {
    store.addEventListener("change", this.#look);
  }

  hostDisconnected(): void {
    store.removeEventListener("change", this.#look);
  }

  hostUpdated(): void {
    this.#look();
  }

  readonly #look = (): void => {
    const [cube, round, isReady] = [
      store.transient.smartCube,
      this.timer.round,
      this.timer.attempt.state === "ready",
    ];
    const [oldCube, oldRound, wasReady] = this.#seen ?? [];
    const isSameRound = round?.drill === oldRound?.drill && round?.colors === oldRound?.colors;
    this.#seen = [cube, round, isReady];
    // An attempt that is cancelled needs its scramble again.
    if (cube === oldCube && isSameRound && (wasReady || !isReady)) return;
    if (!isSameRound) this.scramble = undefined;
    if (isReady || !cube) this.isUnsolved = false;
    const turn = cube === oldCube || !isSameRound ? undefined : cube?.turn;
    this.#queue = this.#queue
      .then(() => this.#follow(cube && { ...cube, turn }, round))
      .then(() => this.timer.requestUpdate())
      .catch((failure: unknown) => store.setTransient({ failure }));
  };

  async #follow(cube: SmartCube | undefined, round: Round | undefined): Promise<void> {
    if (cube) this.#rules ??= await cubeRules();
    const [rules, before] = [this.#rules, this.#state];
    const state = cube && round && rules && heldAs(rules, cube.state, round.colors);
    this.#state = state;
    if (!state) {
      this.scramble = undefined;
      return;
    }
    const { turn } = cube;
    const { facelets } = round.drill;
    if (turn?.gap !== undefined && before === facelets && this.timer.attempt.state === "ready") {
      this.isUnsolved = true;
      this.timer.send({ type: "start", at: turn.at });
    }
    if (this.timer.attempt.state === "ready") {
      const scramble = await this.#wayToCase(
        rules,
        round,
        state,
        before && turn && asHeld(turn.move, before, round.colors),
      );
      if (round.drill === this.timer.round?.drill) this.scramble = scramble;
    } else if (this.timer.attempt.state === "running" && turn) {
      const [now, atStart] = await Promise.all(
        [state, facelets].map((each) => finishedStages(each, round.set)),
      );
      if ((now ?? 0) <= (atStart ?? 0)) return;
      this.isUnsolved = false;
      // If the last turn was missed, nothing tells when it was made.
      this.timer.send({ type: turn.gap === undefined ? "cancel" : "stop", at: turn.at });
    }
  }

  /** The scramble goes on as shown after a right turn, or after a wrong one has been taken back. */
  async #wayToCase(
    rules: CubeRules,
    { drill }: Round,
    state: string,
    turn: string | undefined,
  ): Promise<string[]> {
    if (state === drill.facelets) return [];
    if (state === SOLVED_CUBE) return drill.scramble;
    const back = rules.moves.get(turn ?? "")?.inverse;
    const known = mergeTurns("cube", state, [...(back ? [back] : []), ...(this.scramble ?? [])]);
    const leads = known.reduce((each, move) => afterMove(rules, each, move), state) === drill.facelets;
    if (leads && known.length <= drill.scramble.length + MAX_EXTRA_TURNS) return known;
    return movesBetween(state, drill.facelets);
  }
}

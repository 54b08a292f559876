// The job that has the core complete the path: it plays stored legs, checks offered ones, and solves what is asked.

import { isInputError } from "../solver/errors";
import { sameMoves } from "../state/answer";
import { answerTo, showsPath } from "../state/app-state";
import {
  commonLength,
  isSolution,
  joinLegs,
  type Leg,
  legOf,
  legsAfter,
  legsBefore,
  movesOf,
  spansOf,
} from "../state/leg";
import { isPlayed, type Offer, type Path, positionToGoOn } from "../state/path";
import type { PathReply } from "../state/path-events";
import { keyOf, metricOf, questionOf, type SolveMethod, sameMethod } from "../state/question";
import type { Revision } from "../state/revision";
import { type Puzzle, spanAt, type Track } from "../state/track";
import { mergeTurns } from "../views/move-definitions";
import type { Job } from "./job";
import type { PuzzleSolver, SolveRequest } from "./puzzle-solver";
import { PUZZLE_SOLVERS } from "./puzzle-solvers";
import type { Store } from "./store";
import { unlessInvalid } from "./unless-invalid";

/** An offer is worth taking back this many more moves than it has. Beyond that, its method solves from the position. */
const MAX_EXTRA_UNDO = 5;

/** The number of the lesson's stage that a position is in. A finished lesson is past them all. */
function stageNumber({ stages = [], moves }: Track, position: number): number {
  const turning = stages.slice(1);
  const stage =
    position < moves.length
      ? (spanAt(turning, position) ?? turning.find(({ from, to }) => from < to))
      : undefined;
  return stage ? stages.indexOf(stage) : stages.length;
}

class PathSolver {
  readonly #solver: PuzzleSolver;

  constructor(
    readonly store: Store,
    readonly puzzle: Puzzle,
    readonly revision: Revision,
    readonly signal: AbortSignal,
  ) {
    this.#solver = PUZZLE_SOLVERS[puzzle];
  }

  /** The state after these legs, which have their tracks. */
  #end(legs: Leg[]): string {
    return joinLegs(legs)?.states.at(-1) ?? this.revision.entry.start;
  }

  #replay(start: string, moves: readonly string[]): Promise<Track> {
    const { entry } = this.revision;
    return this.#solver.replay({ ...entry, start }, moves.join(" "), metricOf(this.puzzle, this.revision));
  }

  /** Solves from `start`, and records the answer. */
  async #solve(method: SolveMethod, start: string, request: Omit<SolveRequest, "answer">): Promise<Track> {
    const question = questionOf(this.puzzle, { ...this.revision.entry, start }, method);
    const key = keyOf(question);
    const answer = answerTo(this.store.appState, key);
    const { track, bestKnown } = await this.#solver.solve(question, {
      ...request,
      answer,
      signal: this.signal,
    });
    if (bestKnown || answer.evidence.length > 0)
      this.store.dispatch({ type: "reply", key, bestKnown, merged: answer.evidence });
    return track;
  }

  /** Gives a leg its track. Its moves never change: if the method now gives others, they are played without stages. */
  async #playLeg(leg: Leg, earlier: Leg[], isLast: boolean): Promise<Leg> {
    const { source, moves, from = 0 } = leg;
    const end = this.#end(earlier);
    const start = leg.start ?? end;
    const needsMethod = isSolution(source) && (isLast || source.kind !== "fewest");
    const solved = needsMethod
      ? await unlessInvalid(this.#solve(source, start, { moves, earlier }))
      : undefined;
    if (solved && sameMoves(solved.moves, moves) && solved.states[from] === end)
      return { ...leg, track: leg.track ?? solved };
    const played = await this.#replay(end, from ? movesOf([leg]) : moves);
    // Only a step's own search can tell whether moves reach its goal with the turns that it allows.
    const track = source.kind === "step" && solved ? { ...played, missesGoal: true } : played;
    return legOf(source, track, from ? undefined : leg.to);
  }

  /** The last leg is always solved again, since that merges the checkpoints of its answer. */
  async play(legs: Leg[]): Promise<Leg[]> {
    const played: Leg[] = [];
    for (const leg of legs) {
      const isLast = played.length === legs.length - 1;
      played.push(leg.track && !isLast ? leg : await this.#playLeg(leg, [...played], isLast));
    }
    return played;
  }

  /** A leg that takes back the moves of `legs` from the position `from` on. */
  async #undo(legs: Leg[], from: number): Promise<Leg> {
    const { moves = [], states = [] } = joinLegs(legs) ?? {};
    const back = await this.#solver.undo({ moves: moves.slice(from), states: states.slice(from) });
    return legOf({ kind: "undo" }, await this.#replay(this.#end(legs), back));
  }

  /** `made`, then the moves back to the position `branch`, then `other` from there on. */
  async #backTo(made: Leg[], other: Leg[], branch: number): Promise<Leg[]> {
    const undo = branch < movesOf(made).length ? [await this.#undo(made, branch)] : [];
    return [...made, ...undo, ...legsAfter(other, branch)];
  }

  /** The way back to the solution that the user left, and on along it, if that was by this method. */
  async #wayBack({ legs, replaced }: Path, method: SolveMethod): Promise<Leg[] | undefined> {
    if (!replaced || !sameMethod(replaced.legs.at(-1)?.source, method)) return undefined;
    const branch = commonLength(movesOf(legs), movesOf(replaced.legs));
    if (branch === movesOf(legs).length) return undefined;
    const left = isPlayed(replaced) ? replaced.legs : await this.play(replaced.legs);
    const [undo, ...rest] = (await this.#backTo(legs, left, branch)).slice(legs.length);
    const back = undo?.moves ?? [];
    // Someone who has made one quarter of a half turn makes the other, and does not take the first back.
    const joined = mergeTurns(this.puzzle, this.revision.entry.start, [
      ...back,
      ...movesOf(rest).slice(0, 1),
    ]);
    if (!undo || joined.length !== back.length || rest.length === 0) return undo && [undo, ...rest];
    return [legOf(undo.source, await this.#replay(this.#end(legs), joined)), ...legsAfter(rest, 1)];
  }

  /** Undoing the start's scramble and making the goal's is a first solution. */
  async #fromScrambles(): Promise<string[] | undefined> {
    const { start = [], goal = [] } = this.revision.scramble ?? {};
    if (start.length + goal.length === 0) return undefined;
    return [...(await this.#solver.undo({ moves: start, states: [this.revision.entry.start] })), ...goal];
  }

  /** The legs that answer what the path asks. */
  async extend(path: Path, method: SolveMethod): Promise<Leg[]> {
    const { legs } = path;
    if (method.kind === "written" && legs.length > 0) {
      // These moves fit only the entry, so the way leads back to where the user left them.
      const written = [legOf(method, await this.#solve(method, this.revision.entry.start, {}))];
      return this.#backTo(legs, written, commonLength(movesOf(legs), movesOf(written)));
    }
    const back = await this.#wayBack(path, method);
    const known =
      legs.length === 0
        ? await this.#fromScrambles()
        : back && mergeTurns(this.puzzle, this.revision.entry.start, movesOf(back));
    const fresh = await this.#solve(method, this.#end(legs), { known, earlier: legs });
    const resumed = back?.at(-1);
    // A lesson goes back only to mend a finished stage, which a fresh lesson would teach again.
    const goesBack =
      method.kind === "lesson" &&
      back &&
      resumed?.track &&
      stageNumber(fresh, 0) < stageNumber(resumed.track, resumed.from ?? 0) &&
      movesOf(back).length < fresh.moves.length;
    return [...legs, ...(goesBack ? back : [legOf(method, fresh)])];
  }

  /** Changes to an offer's legs. Moves that are made and are not in the offer are taken back first. */
  async take(path: Path, offer: Offer): Promise<PathReply> {
    const to = path;
    const isSame = offer.legs.length === 0 || sameMoves(movesOf(offer.legs), movesOf(path.legs));
    if (isSame) return { type: "extended", to, legs: path.legs, position: offer.position };
    const legs = await unlessInvalid(this.play(offer.legs));
    const source = legs?.at(-1)?.source;
    const isClaimed = source && isSolution(source) && source.kind !== "written";
    if (!legs || (isClaimed && joinLegs(legs)?.missesGoal))
      return {
        type: "wrongOffer",
        to,
        typed: { from: 0, position: 0, text: movesOf(offer.legs).join(" "), status: "waiting" },
      };
    // Moves that end short of the goal are where their sender's puzzle is.
    const isUnfinished = source && !isSolution(source) && joinLegs(legs)?.missesGoal && path.position === 0;
    const position = offer.position ?? (isUnfinished ? movesOf(legs).length : undefined);
    const goesOnAt = positionToGoOn(path, this.revision.entry);
    const made = legsBefore(path.legs, goesOnAt);
    const shared = commonLength(movesOf(made), movesOf(legs));
    if (position !== undefined || shared === goesOnAt)
      return { type: "extended", to, legs, position: position ?? goesOnAt };
    const { from: branch = 0 } = spansOf(legs).findLast(({ from }) => from <= shared) ?? {};
    if (isClaimed && goesOnAt > movesOf(legs).length + MAX_EXTRA_UNDO)
      return { type: "offerTooFar", to, method: source };
    return { type: "extended", to, legs: await this.#backTo(made, legs, branch), position: goesOnAt };
  }
}

export function pathJob(store: Store): Job | undefined {
  if (!showsPath(store.appState)) return undefined;
  const { appState, path, questionKey: key } = store;
  const answer = answerTo(appState, key);
  const { puzzle } = appState;
  const { present } = store.puzzleState;
  const { entry } = present;
  const { legs, asked, offer } = path;
  const last = legs.at(-1)?.source;
  const hasEvidence = !asked && last && isSolution(last) && answer.evidence.length > 0;
  // An offer with no legs names only a position, so it waits for the solution.
  const takes = offer && (offer.legs.length > 0 || (!asked && legs.length > 0));
  const task =
    !isPlayed(path) || hasEvidence ? "play" : takes ? "take" : asked && !answer.error ? "extend" : undefined;
  // An entry with no path is checked too, for Try it yourself.
  if (!task && legs.length > 0) return undefined;
  const run = async (signal: AbortSignal): Promise<void> => {
    const side = await PUZZLE_SOLVERS[puzzle].impossibleSide(entry);
    signal.throwIfAborted();
    if (side) return store.dispatch({ type: "impossible", puzzle, entry, side });
    const solver = new PathSolver(store, puzzle, present, signal);
    const send = (reply: PathReply): void => store.dispatch({ type: "pathReply", entry, reply });
    if (task === "play") return send({ type: "played", to: path, legs: await solver.play(legs) });
    if (takes) return send(await solver.take(path, offer));
    if (!task || !asked) return;
    try {
      send({ type: "extended", to: path, legs: await solver.extend(path, asked) });
    } catch (error) {
      if (!isInputError(error)) throw error;
      store.dispatch({ type: "updateAnswer", key, changes: { error } });
    }
  };
  return {
    inputs: [entry.start, entry.goal, entry.colors, task, legs, asked, offer, takes && path.position],
    run,
  };
}

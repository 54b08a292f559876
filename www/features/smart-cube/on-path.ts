// Finds a smart cube on the path, and works out which of the path's moves its turns are. Cubes are compared however
// they are held. So a wide turn is the turn of the opposite face, a slice is two outer turns, and a rotation is passed
// with the move after it.

import { type Entry, SOLVED_CUBE } from "../../state/entry";
import { dot, FACE_AXES } from "../../state/geometry";
import { viewsOf } from "../../state/holdings";
import { commonLength, legsBefore, movesOf } from "../../state/leg";
import type { Path, Route } from "../../state/path";
import {
  afterMove,
  asHeld,
  asSensed,
  type CubeRules,
  inLetters,
  type SensedTurn,
} from "../../state/smart-cube";
import { isRotation } from "../../state/track";
import { mergeTurns } from "../../views/move-definitions";

/** Opposite faces that turn together within this time are a slice. */
const SLICE_MS = 80;
/** Two moves on one axis can be made in either order, or at once. */
const MOVES_AT_ONCE = 2;

export class OnPath {
  constructor(
    readonly rules: CubeRules,
    readonly entry: Entry,
    readonly path: Path,
  ) {}

  /** The moves that lead to the sensed cube, on the path or on the one that it replaced. */
  find(sensed: string): string[] | undefined {
    const views = this.#viewsOf(sensed);
    for (const route of [this.path, this.path.replaced]) {
      if (!route) continue;
      const moves = movesOf(route.legs);
      // Every solution ends with a solved cube, so that does not show that the user has followed this one.
      const counts = (at: number): boolean => sensed !== SOLVED_CUBE || at === 0 || at === route.confirmed;
      const places = this.#statesOf(moves).flatMap((state, at) =>
        views.includes(state) && counts(at) ? [at] : [],
      );
      const distance = (at: number): number => (at === route.confirmed ? 0.5 : Math.abs(at - route.position));
      const [nearest] = places.sort((one, other) => distance(one) - distance(other));
      if (nearest !== undefined) return moves.slice(0, nearest);
    }
    return undefined;
  }

  leadsTo(made: string[], sensed: string): boolean {
    return this.#viewsOf(sensed).includes(this.#stateAfter(made));
  }

  /** `made`, and the rotations that come next on the path. */
  afterRotations(made: string[]): string[] {
    return this.#ahead(this.path, made, 1)[0]?.made.slice(0, -1) ?? made;
  }

  /** The moves made once `turns` follow `made`, if those are the next moves of the path. */
  advance(made: string[], turns: SensedTurn[]): string[] | undefined {
    const views = this.#viewsOf(turns.at(-1)?.after ?? "");
    const { replaced } = this.path;
    // Half of a move may have been taken for a wrong one, which the other half now makes right.
    const branch = replaced ? commonLength(made, movesOf(replaced.legs)) : 0;
    const rejoins = replaced && made.length - branch <= MOVES_AT_ONCE && this.#endsWithOwn(made, branch);
    const count = turns.every(({ gap }) => gap !== undefined) ? turns.length : Number.POSITIVE_INFINITY;
    const places = [
      { made, state: this.#stateAfter(made) },
      ...(rejoins ? this.#ahead(replaced, made.slice(0, branch), MOVES_AT_ONCE) : []),
      ...this.#ahead(this.path, made, count),
    ];
    return places.find(({ state }) => views.includes(state))?.made;
  }

  /** Whether the turn is part of the next move, such as the first quarter of a half turn. */
  isUnderWay(made: string[], { move, before, after }: SensedTurn): boolean {
    return this.#ahead(this.path, made, MOVES_AT_ONCE).some(({ state }) => {
      const target = asSensed(this.rules, state, this.entry.colors);
      return this.#quartersOnAxis(move, after, target) < this.#quartersOnAxis(move, before, target);
    });
  }

  /** `made`, and then `turns` as the user's own moves. The first `kept` moves stay as they are. */
  withOwn(made: string[], turns: SensedTurn[], kept: number): string[] {
    const last = made.length - 1;
    const first = asHeld(turns[0]?.move ?? "", this.#stateAfter(made), this.entry.colors);
    const undoesLast = this.#merge([...made.slice(-1), first]).length === 0;
    // A slice's first turn may be made already, and the slice may then join the one before.
    const joined = [2, 1].find((count) => this.#endsWithOwn(made, made.length - count)) ?? 0;
    const from = Math.max(kept, Math.min(made.length - joined, undoesLast ? last : made.length));
    let own = made.slice(from);
    const stateAfter = (moves: string[]): string => this.#stateAfter([...made.slice(0, from), ...moves]);
    for (const { move, after, gap = SLICE_MS } of turns) {
      const earlier = own.slice(0, -1);
      const slice = own.length > 0 && gap < SLICE_MS && this.#sliceTo(stateAfter(earlier), after);
      own = this.#merge(
        slice ? [...earlier, slice] : [...own, asHeld(move, stateAfter(own), this.entry.colors)],
      );
    }
    return [...made.slice(0, from), ...own];
  }

  /** The places on a route after each of the next `count` turns. There are none if it does not start with `made`. */
  #ahead({ legs }: Route, made: string[], count: number): { made: string[]; state: string }[] {
    const moves = movesOf(legs);
    if (commonLength(made, moves) < made.length) return [];
    return this.#statesOf(moves)
      .map((state, at) => ({ made: moves.slice(0, at), state }))
      .filter((_, at) => at > made.length && !isRotation(moves[at - 1] ?? ""))
      .slice(0, count);
  }

  #merge(moves: string[]): string[] {
    return mergeTurns("cube", this.entry.start, moves);
  }

  /** Whether `made` has moves after the position `from`, and they are all the user's own. */
  #endsWithOwn(made: string[], from: number): boolean {
    const legs = legsBefore(this.path.legs, made.length);
    const isOwn = legs.at(-1)?.source.kind === "own" && commonLength(made, movesOf(legs)) === made.length;
    return isOwn && movesOf(legs.slice(0, -1)).length <= from && from < made.length;
  }

  #viewsOf(sensed: string): string[] {
    return viewsOf(inLetters(sensed, this.entry.colors), this.rules.holdings);
  }

  /** Turns arrive faster than the core plays new legs, so the legs' own states are not used. */
  #statesOf(moves: string[]): string[] {
    const states = [this.entry.start];
    for (const move of moves) states.push(afterMove(this.rules, states.at(-1) ?? "", move));
    return states;
  }

  #stateAfter(moves: string[]): string {
    return this.#statesOf(moves).at(-1) ?? "";
  }

  #sliceTo(state: string, sensed: string): string | undefined {
    const views = this.#viewsOf(sensed);
    return [...this.rules.moves.values()].find(
      ({ name, layers }) => layers === "slice" && views.includes(afterMove(this.rules, state, name)),
    )?.name;
  }

  /** The fewest quarter turns on the axis of `move` from one sensed cube to another. It is infinite if none do. */
  #quartersOnAxis(move: string, from: string, to: string | undefined): number {
    const { moves } = this.rules;
    const axis = FACE_AXES[moves.get(move)?.face ?? "U"].out;
    const turns = [...moves.values()].filter(
      ({ face, layers, quarters }) =>
        layers === "face" && quarters !== 2 && dot(FACE_AXES[face].out, axis) !== 0,
    );
    let states = new Set([from]);
    for (let count = 0; count <= 2 * MOVES_AT_ONCE; count++) {
      if (to && states.has(to)) return count;
      states = new Set(
        [...states].flatMap((state) => turns.map(({ name }) => afterMove(this.rules, state, name))),
      );
    }
    return Number.POSITIVE_INFINITY;
  }
}

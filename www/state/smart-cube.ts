// A smart cube, as the page sees it. It senses the turns of its six faces, and not how it is held. So its letters name
// colours, in the standard scheme: `U` is white and `F` is green.

import type { CubeMove } from "turnwise";
import { centersOf, DEFAULT_SCHEME_INITIALS, FACE_LETTERS, relabel } from "./entry";
import { permute } from "./geometry";
import { type Holdings, viewsOf } from "./holdings";

export interface SensedTurn {
  move: string;
  /** The cube before it, and after it. */
  before: string;
  after: string;
  /** When it arrived, by `performance.now`. */
  at: number;
  /** The milliseconds since the turn before. It is unset for a move that only stands for turns that were missed. */
  gap?: number;
}

export interface SmartCube {
  state: string;
  /** The turn that led to `state`. */
  turn?: SensedTurn;
}

/** The core's rules of the 3×3×3. */
export interface CubeRules {
  moves: ReadonlyMap<string, CubeMove>;
  holdings: Holdings;
}

export function afterMove({ moves }: CubeRules, state: string, move: string): string {
  const permutation = moves.get(move)?.permutation;
  return permutation ? permute(state, permutation) : state;
}

/** A smart cube's letters, as the letters of a cube whose colours are `colors`. */
export function inLetters(sensed: string, colors: string): string {
  return relabel(relabel(sensed, FACE_LETTERS, DEFAULT_SCHEME_INITIALS), colors, FACE_LETTERS);
}

/** The cube, held so that each centre is on its letter's face. A cube of another colour scheme cannot be. */
function upright({ holdings }: CubeRules, state: string): string | undefined {
  return viewsOf(state, holdings).find((view) => centersOf(view) === FACE_LETTERS);
}

/** The sensed cube, held with these colours on its faces. */
export function heldAs(rules: CubeRules, sensed: string, colors: string): string | undefined {
  return upright(rules, inLetters(sensed, colors));
}

/** What a smart cube would sense in this state, whose letters have these colours. */
export function asSensed(rules: CubeRules, state: string, colors: string): string | undefined {
  return upright(rules, relabel(relabel(state, FACE_LETTERS, colors), DEFAULT_SCHEME_INITIALS, FACE_LETTERS));
}

/** A sensed move, as someone names it who holds the cube as in `state`. */
export function asHeld(move: string, state: string, colors: string): string {
  const face = relabel(inLetters(move.charAt(0), colors), centersOf(state), FACE_LETTERS);
  return face + move.slice(1);
}

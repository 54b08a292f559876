// Moves in words, for someone who knows no notation.

import { type CSSResult, css } from "lit";
import type { CubeMove, Face } from "turnwise";
import { t } from "../locales/messages";
import { centerOf, cross, dot, FACES, FRAMES, sweepOf } from "../state/geometry";
import type { Track } from "../state/track";
import { type Scheme, swatch } from "./palette";
import { text } from "./text";

/** A move's notation, set before its words. */
export const notationStyles: CSSResult = css`
  .notation {
    margin-inline-end: var(--space-1); padding: 0 var(--space-2); border-radius: var(--radius);
    background: var(--accent-wash); color: var(--accent);
  }
`;

export interface Instruction {
  /** "Turn the right (red) face clockwise" */
  action: string;
  /** "Its front side goes up": clockwise is hard to picture on a face that looks away. */
  hint: string;
}

function centerColor(state: string, face: Face, scheme: Scheme): string {
  return swatch(centerOf(state, face), scheme).name;
}

export function describeHolding(state: string, scheme: Scheme): string {
  return text().hold(centerColor(state, "U", scheme), centerColor(state, "F", scheme));
}

export function describeTurn(move: CubeMove, state: string, scheme: Scheme): Instruction {
  const words = text();
  const { face } = move;
  const quarters = move.quarters as 1 | 2 | 3;
  const color = centerColor(state, face, scheme);
  const action = {
    face: words.turnFace(face, color, quarters),
    wide: words.turnWide(face, color, quarters),
    slice: words.turnSlice(face, quarters),
    whole: words.turnWhole(face, quarters),
  }[move.layers];
  if (move.layers === "whole") {
    const after = move.permutation.map((_, to, all) => state[all.indexOf(to)]).join("");
    return { action, hint: words.endWith(centerColor(after, "U", scheme), centerColor(after, "F", scheme)) };
  }
  if (quarters === 2) return { action, hint: words.eitherWay };
  const side = face === "F" || face === "B" ? "U" : "F";
  const flow = cross(FRAMES[face].out, FRAMES[side].out);
  const towards = FACES.find((each) => dot(FRAMES[each].out, flow) === sweepOf(move)) ?? face;
  return { action, hint: words.flow(side, towards) };
}

/** What has come of a track's moves. */
export function describeEnd({ moves, counted, missesGoal }: Track): string {
  return missesGoal ? text().missesGoal : text().finished(counted ?? moves.length);
}

/** Joins phrases into sentences, each with its full stop. */
export function sentences(phrases: readonly string[]): string {
  return phrases.map((text) => t("sentence", { text })).join(t("sentence-gap"));
}

// Moves in words, for someone who knows no notation.

import { type CSSResult, css } from "lit";
import type { CubeMove, Size } from "turnwise";
import { t } from "../locales/messages";
import {
  CENTER,
  centerOf,
  cross,
  dot,
  FACE_AXES,
  FACES,
  hasCenters,
  permute,
  signedQuarters,
  sizeOf,
} from "../state/geometry";
import type { Stage, Track } from "../state/track";
import { type Scheme, swatch } from "./palette";

/** For a move's notation, shown before its description. */
export const notationStyles: CSSResult = css`
  .notation {
    margin-inline-end: var(--space-1);
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--accent-wash);
    color: var(--accent);
  }
`;

export interface Instruction {
  /** "Turn the right (red) face clockwise" */
  action: string;
  /** "Its front side goes up": clockwise is hard to picture on a face that points away. */
  hint: string;
}

/**
 * The top, front and right stickers that say how a cube is held. They are its centres, or else those of the corner
 * where these faces meet. No other corner has the same three colours.
 */
export function holdingStickers(size: Size): number[] {
  const area = size ** 2;
  return hasCenters(size)
    ? [CENTER, 2 * area + CENTER, area + CENTER]
    : [area - 1, 2 * area + size - 1, area];
}

function holdingOf(state: string, scheme: Scheme): { size: Size; up: string; front: string; right: string } {
  const size = sizeOf(state);
  const [up = "", front = "", right = ""] = holdingStickers(size).map((at) => swatch(state[at], scheme).name);
  return { size, up, front, right };
}

export function describeHolding(state: string, scheme: Scheme): string {
  return t("turn-hold", holdingOf(state, scheme));
}

/** States how the cube is held after a move, where `describeHolding` would read as an order to change grip. */
export function describeHeld(state: string, scheme: Scheme): string {
  return t("turn-held", holdingOf(state, scheme));
}

export function describeTurn(move: CubeMove, state: string, scheme: Scheme): Instruction {
  const { face, quarters, layers } = move;
  const color = swatch(centerOf(state, face), scheme).name;
  const action = t(`turn-${layers}`, { face, quarters, color, size: sizeOf(state) });
  if (layers === "whole")
    return { action, hint: t("turn-ends-with", holdingOf(permute(state, move.permutation), scheme)) };
  if (quarters === 2) return { action, hint: t("turn-either-way") };
  const side = face === "F" || face === "B" ? "U" : "F";
  const flow = cross(FACE_AXES[face].out, FACE_AXES[side].out);
  const towards = FACES.find((each) => dot(FACE_AXES[each].out, flow) === signedQuarters(move)) ?? face;
  const count = { face: 1, inner: 1, wide: 2, three: 3, slice: sizeOf(state) - 2 }[layers];
  return { action, hint: t("turn-direction", { face: side, towards, count }) };
}

/** The caption at the end of a track. */
export function describeEnd({ moves, counted, missesGoal }: Track): string {
  return missesGoal ? t("moves-miss-goal") : t("moves-done", { moves: counted ?? moves.length });
}

export function stageTitle({ name, guide, legKind, title }: Stage): string {
  if (title) return title();
  return legKind ? t("moves-leg", { kind: legKind }) : (guide?.stageName(name) ?? name);
}

/** Joins phrases into sentences, each with its full stop. */
export function sentences(phrases: readonly string[]): string {
  return phrases.map((text) => t("sentence", { text })).join(t("sentence-gap"));
}

// Between an entry's colour initials and the views' schemes.

import type { Face, Suggestion } from "turnwise";
import { FACES } from "../../playback/geometry";
import { COLORS, type ColorName, type Scheme } from "../../views/palette";
import { type Entry, type Side, USUAL_COLORS } from "./entry";

export interface ColoredCube {
  facelets: string;
  colors: readonly (ColorName | undefined)[];
}

function colorOf(initial: string): ColorName | undefined {
  return COLORS.find((color) => color[0] === initial);
}

const schemes: Record<string, Scheme> = {};

/** The same object each time, or the 3D cube would draw its stickers afresh on every frame. */
export function schemeOf(colors: string): Scheme {
  schemes[colors] ??= Object.fromEntries(
    FACES.map((face, index) => [face, colorOf(colors.charAt(index))]),
  ) as Scheme;
  return schemes[colors];
}

/** Six different initials, from colours in `URFDLB` order. A face whose colour is not told gets its usual one if that is free, or else a spare. */
export function initialsOf(told: readonly (ColorName | undefined)[]): string {
  const initials = told
    .map((color) => color?.[0])
    .map((initial, index, all) => (all.indexOf(initial) === index ? initial : undefined));
  for (const [index, usual] of [...USUAL_COLORS].entries()) {
    if (!initials.includes(usual)) initials[index] ??= usual;
  }
  const spare = [...USUAL_COLORS].filter((initial) => !initials.includes(initial));
  return initials.map((initial) => initial ?? spare.shift()).join("");
}

/** A goal is relative to the centres, so only the start brings its colours. */
export function withCube(entry: Entry, side: Side, { facelets, colors }: ColoredCube): Entry {
  return { ...entry, [side]: facelets, colors: side === "start" ? initialsOf(colors) : entry.colors };
}

/** A repair's cube in the entry's colours. Its symbols are the entry's letters, in a new order if centres moved. */
export function repairedCube(entry: Entry, { facelets, symbols }: Suggestion): ColoredCube {
  const scheme = schemeOf(entry.colors);
  return { facelets, colors: symbols.map((letter) => scheme[letter as Face]) };
}

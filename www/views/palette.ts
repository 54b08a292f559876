// The colours of stickers. A `Scheme` belongs to a cube and says which colour each letter of `URFDLB` stands
// for; the `Appearance` belongs to the user and says how each colour is drawn, on every cube of the page.

import type { Face } from "turnwise";
import { t } from "../locales/messages";
import { FACES } from "../state/geometry";
import { redrawAll } from "./element";

export const COLORS = ["white", "red", "green", "yellow", "orange", "blue"] as const;

export type ColorName = (typeof COLORS)[number];
export type Scheme = Readonly<Record<Face, ColorName>>;
/** Each colour as `#rrggbb`. */
export type Shades = Readonly<Record<ColorName, string>>;

/** What can be written on each sticker, to tell the colours apart. */
export const MARKS = ["none", "letters", "symbols"] as const;

export interface Appearance {
  shades: Shades;
  marks: (typeof MARKS)[number];
  /** The user's own names for colours, for a cube with a black or a pink face. */
  names?: Readonly<Partial<Record<ColorName, string>>>;
}

/** The standard colour scheme, with white on top and green in front. */
export const DEFAULT_SCHEME: Scheme = {
  U: "white",
  R: "red",
  F: "green",
  D: "yellow",
  L: "orange",
  B: "blue",
};

/** The scheme that gives these colours to U R F D L B, if they are all six. */
export function schemeFrom(colors: readonly unknown[]): Scheme | undefined {
  if (colors.length !== 6 || !COLORS.every((color) => colors.includes(color))) return undefined;
  return Object.fromEntries(FACES.map((face, index) => [face, colors[index]])) as Scheme;
}

const schemes: Record<string, Scheme> = {};

/** Reads colour initials in `URFDLB` order. The result is cached: a new object would redraw the 3D cube on every frame. */
export function schemeOf(initials: string): Scheme {
  schemes[initials] ??= schemeFrom([...initials].map(colorOfKey)) ?? DEFAULT_SCHEME;
  return schemes[initials];
}

/** The colour that a keyboard key selects: by its English initial, or by its number in the palette. */
export function colorOfKey(key: string): ColorName | undefined {
  return COLORS.find((color, index) => color[0] === key.toLowerCase() || `${index + 1}` === key);
}

export const SHADES: Record<"standard" | "colorBlind", Shades> = {
  standard: {
    white: "#ffffff",
    red: "#d92b2b",
    green: "#1faa59",
    yellow: "#ffd817",
    orange: "#ff8a1c",
    blue: "#1f63d6",
  },
  // Colours that are easily confused differ in lightness here, and the green is bluish.
  colorBlind: {
    white: "#ffffff",
    red: "#8f1010",
    green: "#2bb5a8",
    yellow: "#fff04d",
    orange: "#e88400",
    blue: "#1c44d8",
  },
};

/** `draw_cube` draws the same ones. */
export const SYMBOLS: Record<ColorName, string> = {
  white: "○",
  red: "▲",
  green: "■",
  yellow: "★",
  orange: "◆",
  blue: "✚",
};

let current: Appearance = { shades: SHADES.standard, marks: "none" };

export function appearance(): Appearance {
  return current;
}

export function setAppearance(next: Appearance): void {
  current = next;
  redrawAll();
}

export interface Swatch {
  /** A CSS colour. */
  fill: string;
  /** Black or white, whichever reads better on the fill. */
  ink: string;
  /** In the current language. */
  name: string;
  /** What is written on the sticker; often nothing. */
  mark: string;
}

export function colorSwatch(color: ColorName): Swatch {
  const fill = current.shades[color];
  const marks = { none: "", letters: t(`color-letter-${color}`), symbols: SYMBOLS[color] };
  const name = current.names?.[color] || t(`color-${color}`);
  return { fill, ink: luminance(fill) > 0.179 ? "#000" : "#fff", name, mark: marks[current.marks] };
}

/** How one letter of a state is drawn. Anything but `URFDLB` is an unpainted sticker. */
export function swatch(letter: string | undefined, scheme: Scheme = DEFAULT_SCHEME): Swatch {
  const color: ColorName | undefined = scheme[letter as Face];
  if (color) return colorSwatch(color);
  return { fill: "var(--unpainted)", ink: "var(--ink)", name: t("color-none"), mark: "" };
}

/** Relative luminance, as WCAG defines it. */
function luminance(hex: string): number {
  const linear = (at: number): number => {
    const value = Number.parseInt(hex.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
}

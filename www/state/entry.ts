// The entry: the start, goal and colours that the user has entered. It may be incomplete or unsolvable.

import * as v from "valibot";
import { CENTERS, FACES } from "./geometry";
import type { Puzzle } from "./track";

/** The two ends of a solution. */
export const SIDES = ["start", "goal"] as const;
export type Side = (typeof SIDES)[number];

export interface Entry {
  /**
   * A cube is 54 letters of `URFDLB?`, each naming the face whose centre has that colour. A board is 8 digits,
   * clockwise.
   */
  readonly start: string;
  readonly goal: string;
  /** A cube's centre colours in `URFDLB` order, as initials. A board has none. */
  readonly colors: string;
}

export const FACE_LETTERS: string = FACES.join("");
export const UNPAINTED = "?";
/** The standard colour scheme, as the initials of the centres in `URFDLB` order. */
export const DEFAULT_SCHEME_INITIALS = "wrgyob";
export const SOLVED_CUBE: string = FACE_LETTERS.replace(/./g, (face) => face.repeat(9));
export const BLANK_CUBE: string = FACE_LETTERS.replace(/./g, "????$&????");
const BASE_BOARD = "12345678";

type StringSchema = v.GenericSchema<string>;

/** A schema for a string that has each of these symbols once, in any order. */
export function permutationOf(symbols: string): StringSchema {
  const sorted = (text: string): string => [...text].sort().join("");
  return v.pipe(
    v.string(),
    v.check((text) => sorted(text) === sorted(symbols)),
  );
}

interface EntryRules {
  /** The entry whose start and goal are both the solved puzzle. */
  solved: Entry;
  /** What the first visit shows. */
  example: Entry;
  /** The side that is edited first: a cube's start, or a board's goal. */
  defaultSide: Side;
  schema: v.GenericSchema<Entry>;
}

function entryRules(state: StringSchema, solved: Entry, defaultSide: Side, example: string): EntryRules {
  const schema = v.object({ start: state, goal: state, colors: permutationOf(solved.colors) });
  return { solved, example: { ...solved, [defaultSide]: example }, defaultSide, schema };
}

export const ENTRY_RULES: Record<Puzzle, EntryRules> = {
  cube: entryRules(
    v.pipe(v.string(), v.regex(/^[URFDLB?]{54}$/)),
    { start: SOLVED_CUBE, goal: SOLVED_CUBE, colors: DEFAULT_SCHEME_INITIALS },
    "start",
    "FRBFURFDULFDFRBFLRUBBBFULUDFLRDDBDFBLDRRLRBLDLUUUBDULR",
  ),
  board: entryRules(
    permutationOf(BASE_BOARD),
    { start: BASE_BOARD, goal: BASE_BOARD, colors: "" },
    "goal",
    "26845731",
  ),
};

export function sameEntry(one: Entry, other: Entry): boolean {
  return one.start === other.start && one.goal === other.goal && one.colors === other.colors;
}

/** The symbols at a cube's centres, in `URFDLB` order. */
export function centersOf(stickers: string): string {
  return CENTERS.map((center) => stickers[center]).join("");
}

/** `text`, with each symbol of `from` replaced by the one at the same index in `to`. */
export function relabel(text: string, from: string, to: string): string {
  return text.replace(/./g, (symbol) => to[from.indexOf(symbol)] ?? UNPAINTED);
}

/** A cube in the orientation in which the user holds it. */
export interface HeldCube {
  /** Each letter names the face whose centre has that sticker's colour. */
  facelets: string;
  /** The initials of the centres' colours, in `URFDLB` order. */
  colors: string;
}

/** Converts 54 colour initials. The six centres must all differ. */
export function fromInitials(stickers: string): HeldCube {
  const colors = centersOf(stickers);
  return { facelets: relabel(stickers, colors, FACE_LETTERS), colors };
}

/**
 * Turns a state from the entry's solution into a new start. Moves may have moved the centres, so it is lettered
 * again.
 */
export function asNewStart(state: string, { colors }: Entry): Pick<Entry, "start" | "colors"> {
  const held = fromInitials(relabel(state, FACE_LETTERS, colors));
  return { start: held.facelets, colors: held.colors };
}

/**
 * Paints one sticker with a colour's initial, or clears it with `?`. Painting a centre swaps its colour with the
 * centre that had the new one, so the six stay different. A goal's centres cannot be painted.
 */
export function paintSticker(entry: Entry, side: Side, sticker: number, color: string): Entry {
  const stickers = [...relabel(entry[side], FACE_LETTERS, entry.colors)];
  const joined = (all: string[]): string => all.with(sticker, color).join("");
  if (!CENTERS.includes(sticker))
    return { ...entry, [side]: relabel(joined(stickers), entry.colors, FACE_LETTERS) };
  if (color === UNPAINTED || side === "goal") return entry;
  const otherCenter = CENTERS.find((center) => stickers[center] === color) ?? sticker;
  const start = joined(stickers.with(otherCenter, stickers[sticker] ?? color));
  // A pasted cube may have two centres of one colour. Keep the old lettering until the user fixes that.
  if (!v.is(permutationOf(DEFAULT_SCHEME_INITIALS), centersOf(start)))
    return { ...entry, start: relabel(start, entry.colors, FACE_LETTERS) };
  const { facelets, colors } = fromInitials(start);
  return { ...entry, start: facelets, colors };
}

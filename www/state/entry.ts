// The entry: the start, goal and colours that the user has entered. It may be incomplete or unsolvable.

import type { Size } from "turnwise";
import * as v from "valibot";
import { CENTERS, FACES, hasCenters, sizeOf } from "./geometry";
import type { Puzzle } from "./track";

/** The two ends of a solution. */
export const SIDES = ["start", "goal"] as const;
export type Side = (typeof SIDES)[number];

export interface Entry {
  /**
   * A cube is 24, 54 or 96 letters of `URFDLB?`. On a 3×3×3 each names the face whose centre has that colour, and on
   * the other sizes it only names a colour. A board is 8 digits, clockwise.
   */
  readonly start: string;
  /** Of the start's size. Only a 3×3×3 or a board can have another goal than the solved puzzle. */
  readonly goal: string;
  /** The colours of a cube's letters in `URFDLB` order, as initials. A board has none. */
  readonly colors: string;
}

export const FACE_LETTERS: string = FACES.join("");
export const UNPAINTED = "?";
/** The standard colour scheme, as the initials of the centres in `URFDLB` order. */
export const DEFAULT_SCHEME_INITIALS = "wrgyob";
export const SOLVED_CUBE: string = solvedCube(3);
const BASE_BOARD = "12345678";

const EXAMPLE_CUBES: Record<Size, string> = {
  2: "RBLRULRDUBDDFBDFFFLRUULB",
  3: "FRBFURFDULFDFRBFLRUBBBFULUDFLRDDBDFBLDRRLRBLDLUUUBDULR",
  4: "FFLLDUFRRUFRLFBLFFFUFRRLBBLLDDUUUURDULULULRURFFLBDUBDBUFDFFLFBLRRLBFBDBRRDDRRRBDBBLDURBDDLDDBBUU",
};

export function solvedCube(size: Size): string {
  return FACE_LETTERS.replace(/./g, (face) => face.repeat(size ** 2));
}

export function unpaintedCube(size: Size): string {
  return UNPAINTED.repeat(6 * size ** 2);
}

/** Only fixed centres are painted. */
export function blankCube(size: Size): string {
  return hasCenters(size) ? FACE_LETTERS.replace(/./g, "????$&????") : unpaintedCube(size);
}

/** Whether each face has one colour. The cube may be any way up. */
export function hasPlainFaces(stickers: string): boolean {
  const perFace = stickers.length / 6;
  return [...stickers].every((letter, at) => letter === stickers[at - (at % perFace)]);
}

/** Whether the goal is the solved cube, and not a pattern or a board. */
export function aimsAtSolvedCube({ goal }: Pick<Entry, "goal">): boolean {
  return goal === solvedCube(sizeOf(goal));
}

/** The entry whose start and goal are both the solved cube. */
export function solvedEntry(size: Size): Entry {
  return { start: solvedCube(size), goal: solvedCube(size), colors: DEFAULT_SCHEME_INITIALS };
}

/** What is shown when a size is first chosen. */
export function exampleOf(size: Size): Entry {
  return { ...solvedEntry(size), start: EXAMPLE_CUBES[size] };
}

export function isExampleCube(entry: Entry): boolean {
  return sameEntry(entry, exampleOf(sizeOf(entry.start)));
}

/** A schema for the stickers of a cube of any size, each one of `symbols` or unpainted. */
export function stickersSchema(symbols: string): StringSchema {
  return v.pipe(
    v.string(),
    v.check(
      (text) => text.length === solvedCube(sizeOf(text)).length && relabel(text, symbols, symbols) === text,
    ),
  );
}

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
  /** The entry whose start and goal are both the solved puzzle, of the size of `state`. */
  solved(state?: string): Entry;
  /** What the first visit shows. */
  example: Entry;
  /** The side that is edited first: a cube's start, or a board's goal. */
  defaultSide: Side;
  schema: v.GenericSchema<Entry>;
}

function entrySchema(state: StringSchema, colors: string): v.GenericSchema<Entry> {
  return v.object({ start: state, goal: state, colors: permutationOf(colors) });
}

const SOLVED_BOARD: Entry = { start: BASE_BOARD, goal: BASE_BOARD, colors: "" };

export const ENTRY_RULES: Record<Puzzle, EntryRules> = {
  cube: {
    solved: (state = "") => solvedEntry(sizeOf(state)),
    example: exampleOf(3),
    defaultSide: "start",
    schema: v.pipe(
      entrySchema(stickersSchema(FACE_LETTERS), DEFAULT_SCHEME_INITIALS),
      v.check(({ start, goal }) =>
        sizeOf(start) === 3 ? sizeOf(goal) === 3 : goal === solvedCube(sizeOf(start)),
      ),
    ),
  },
  board: {
    solved: () => SOLVED_BOARD,
    example: { ...SOLVED_BOARD, goal: "26845731" },
    defaultSide: "goal",
    schema: entrySchema(permutationOf(BASE_BOARD), ""),
  },
};

export function sameEntry(one: Entry, other: Entry): boolean {
  return one.start === other.start && one.goal === other.goal && one.colors === other.colors;
}

/**
 * The symbols at a cube's centres, in `URFDLB` order. A cube with no fixed centre gives `URFDLB`, because no move
 * changes what its letters mean.
 */
export function centersOf(stickers: string): string {
  return hasCenters(sizeOf(stickers)) ? CENTERS.map((center) => stickers[center]).join("") : FACE_LETTERS;
}

/** `text`, with each symbol of `from` replaced by the one at the same index in `to`. */
export function relabel(text: string, from: string, to: string): string {
  return text.replace(/./g, (symbol) => to[from.indexOf(symbol)] ?? UNPAINTED);
}

/** How many of the stickers have this colour. */
export function countOf(color: string, stickers: string): number {
  return stickers.split(color).length - 1;
}

/** A cube in the orientation in which the user holds it. */
export interface HeldCube {
  /** Lettered as an entry's start is. */
  facelets: string;
  /** The initials of the letters' colours, in `URFDLB` order. */
  colors: string;
}

/** Converts a colour initial for each sticker. The six centres of a 3×3×3 must all differ. */
export function fromInitials(stickers: string): HeldCube {
  const colors = hasCenters(sizeOf(stickers)) ? centersOf(stickers) : DEFAULT_SCHEME_INITIALS;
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
  if (!hasCenters(sizeOf(stickers)) || !CENTERS.includes(sticker))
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

// What the user has entered for one puzzle, and the edits to it. An entry may be unfinished or impossible.

import { FACES, stickersOf } from "../../playback/geometry";
import type { Puzzle } from "../../playback/track";

/** The two ends of a solution; either can be edited. */
export type Side = "start" | "goal";

export const SIDES: readonly Side[] = ["start", "goal"];

export interface Entry {
  /** A cube is 54 of `URFDLB?`, lettered by its centres; a board is 8 digits, clockwise. */
  readonly start: string;
  readonly goal: string;
  /** A cube's centre colours in `URFDLB` order, as initials. A board has none. */
  readonly colors: string;
}

const LETTERS = FACES.join("");
export const UNPAINTED = "?";
export const USUAL_COLORS = "wrgyob";
export const SOLVED_CUBE: string = LETTERS.replace(/./g, (face) => face.repeat(9));
export const BLANK_CUBE: string = LETTERS.replace(/./g, "????$&????");
const BASE_BOARD = "12345678";

/** The side that people usually mean: their scrambled cube, or the board to be reached. */
export const USUAL_SIDE: Record<Puzzle, Side> = { cube: "start", board: "goal" };

export const PLAIN: Record<Puzzle, Entry> = {
  cube: { start: SOLVED_CUBE, goal: SOLVED_CUBE, colors: USUAL_COLORS },
  board: { start: BASE_BOARD, goal: BASE_BOARD, colors: "" },
};

export const FIRST_VISIT: Record<Puzzle, Entry> = {
  cube: { ...PLAIN.cube, start: "FRBFURFDULFDFRBFLRUBBBFULUDFLRDDBDFBLDRRLRBLDLUUUBDULR" },
  board: { ...PLAIN.board, goal: "26845731" },
};

/** The faces as the net is read, which is the order of typing. */
export const NET_ORDER = ["U", "L", "F", "R", "B", "D"] as const;
export const TYPING_ORDER: readonly number[] = NET_ORDER.flatMap(stickersOf);

const CENTERS = [4, 13, 22, 31, 40, 49];

export function sameEntry(one: Entry, other: Entry): boolean {
  return one.start === other.start && one.goal === other.goal && one.colors === other.colors;
}

/** Whether untrusted data has the shape of an entry. */
export function isEntry(puzzle: Puzzle, value: unknown): value is Entry {
  const { start, goal, colors } = Object(value);
  const shaped = (state: unknown): boolean =>
    puzzle === "cube"
      ? typeof state === "string" && /^[URFDLB?]{54}$/.test(state)
      : reorders(state, BASE_BOARD);
  return shaped(start) && shaped(goal) && reorders(colors, PLAIN[puzzle].colors);
}

function reorders(value: unknown, letters: string): boolean {
  return typeof value === "string" && [...value].sort().join() === [...letters].sort().join();
}

export function isFinished(entry: Entry): boolean {
  return !(entry.start + entry.goal).includes(UNPAINTED);
}

/** The letters at a cube's centres, in `URFDLB` order. */
export function centersOf(stickers: string): string {
  return CENTERS.map((center) => stickers[center]).join("");
}

/** The letter that stands for a colour, given by its initial, in this entry. */
export function letterOf(entry: Entry, color: string): string {
  return LETTERS[entry.colors.indexOf(color)] ?? UNPAINTED;
}

/**
 * Paints one sticker with a colour's initial, or clears it with `?`. A centre trades colours with the centre that
 * had the new one, so the six stay different; every other sticker keeps its colour. No turn moves a centre, so a
 * goal's are the start's and cannot be painted.
 */
export function painted(entry: Entry, side: Side, sticker: number, color: string): Entry {
  const letters = [...entry[side]];
  const [before, letter] = [letters[sticker] ?? UNPAINTED, letterOf(entry, color)];
  if (!CENTERS.includes(sticker)) return { ...entry, [side]: letters.with(sticker, letter).join("") };
  if (letter === UNPAINTED || side === "goal") return entry;
  const rival = CENTERS.find((center) => letters[center] === letter);
  if (rival !== undefined) letters[rival] = before;
  letters[sticker] = letter;
  return relettered(entry, side, letters.join(""));
}

/** Takes stickers whose centres may have moved, and names their colours after the centres again. */
function relettered(entry: Entry, side: Side, stickers: string): Entry {
  const centers = centersOf(stickers);
  if (!reorders(centers, LETTERS)) return { ...entry, [side]: stickers };
  return {
    ...entry,
    [side]: stickers.replace(/\w/g, (letter) => LETTERS.charAt(centers.indexOf(letter))),
    colors: centers.replace(/./g, (letter) => entry.colors.charAt(LETTERS.indexOf(letter))),
  };
}

export function withTilesSwapped(entry: Entry, side: Side, one: number, other: number): Entry {
  const tiles = entry[side];
  return {
    ...entry,
    [side]: [...tiles].with(one, tiles.charAt(other)).with(other, tiles.charAt(one)).join(""),
  };
}

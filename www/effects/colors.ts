// The cube in the person's hand: its true colours, and the way up that it is held.

import type { Face, PastedCube, Reading } from "turnwise";
import * as v from "valibot";
import { solver } from "../solver/client";
import { centersOf, type HeldCube, LETTERS, permutationOf, relabel, SOLVED_CUBE } from "../state/entry";
import { moved } from "../state/geometry";
import type { Edit } from "../state/puzzle-state";
import type { EditTarget } from "./puzzle-solver";

/** Where each sticker goes when the cube is turned until its top and front centres are those of `model`. */
async function rotationToMatch(stickers: string, model: string): Promise<number[] | undefined> {
  const [up = "", , front = ""] = relabel(centersOf(model), centersOf(stickers), LETTERS);
  return (up + front).includes("?") ? undefined : solver.cube_holding(up as Face, front as Face);
}

/** `stickers`, held like `model` if they can be. */
export async function orientLike(stickers: string, model: string): Promise<string> {
  const places = await rotationToMatch(stickers, model);
  return places ? moved(stickers, places) : stickers;
}

/** The same colours as they are held for a scramble: white on top, and green in front unless it is underneath. */
export async function scrambleScheme(colors: string): Promise<string> {
  const cube = relabel(SOLVED_CUBE, LETTERS, colors);
  const places =
    (await rotationToMatch(cube, relabel(SOLVED_CUBE, "UF", "wg"))) ??
    (await rotationToMatch(cube, relabel(SOLVED_CUBE, "UF", "wr")));
  return places ? centersOf(moved(cube, places)) : colors;
}

/** Six different initials. A colour that is not told is the scheme's if that is free, or else a spare. */
export function colorInitials(named: readonly (string | undefined)[], scheme: string): string {
  const initials = named.map((color, face) => (named.indexOf(color) === face ? color?.[0] : undefined));
  const kept = initials.map(
    (initial, face) => initial ?? (initials.includes(scheme[face]) ? "" : scheme[face]),
  );
  const spare = [...scheme].filter((initial) => !kept.includes(initial));
  return kept.map((initial) => initial || spare.shift()).join("");
}

/** Symbols that name faces tell where each centre has gone: a scramble such as `Rw U` leaves another colour on top. */
export function toHeldCube({ facelets, symbols, colors }: Reading, scheme: string): HeldCube {
  const faces = symbols.join("").toUpperCase();
  const namesFaces = !colors.some(Boolean) && v.is(permutationOf(LETTERS), faces);
  return { facelets, colors: namesFaces ? relabel(faces, LETTERS, scheme) : colorInitials(colors, scheme) };
}

/**
 * Enters a cube whose colours the person has shown. A goal in the start's colours is turned to the start's holding;
 * any other is a pattern about the centres.
 */
export async function editFromCube(
  { facelets, colors }: HeldCube,
  { entry, side }: EditTarget,
  doubtful?: number[],
): Promise<Omit<Edit, "side">> {
  if (side === "start") return { change: { start: facelets, colors }, doubtful, colorsChosen: true };
  const stickers = relabel(relabel(facelets, LETTERS, colors), entry.colors, LETTERS);
  const places = await rotationToMatch(stickers, SOLVED_CUBE);
  const goal = places && moved(stickers, places);
  if (!goal || centersOf(goal) !== LETTERS) return { change: { goal: facelets }, doubtful };
  return { change: { goal }, doubtful: doubtful?.map((sticker) => places[sticker] ?? sticker) };
}

export async function editFromText(
  cube: Reading & Partial<PastedCube>,
  target: EditTarget,
): Promise<Omit<Edit, "side">> {
  if (target.side === "goal" && !cube.colors.every(Boolean))
    return { change: { goal: cube.facelets }, scramble: cube.moves };
  const entered = await editFromCube(toHeldCube(cube, target.scheme), target);
  // Any colour that the text does not name is a guess, and a link's colours may be someone else's.
  const colorsChosen =
    entered.colorsChosen && cube.form !== "link" && new Set(cube.colors.filter(Boolean)).size === 6;
  const edit = { ...entered, colorsChosen, scramble: cube.moves };
  const { solution } = cube;
  return solution && target.side === "start"
    ? { ...edit, written: { moves: solution.moves, stages: solution.stages } }
    : edit;
}

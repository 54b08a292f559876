// Works out the colours and orientation of an entered cube, and builds the edit that enters it.

import type { Face, Fault, PastedCube, Reading } from "turnwise";
import * as v from "valibot";
import { solver } from "../solver/client";
import { inputErrorOf } from "../solver/errors";
import {
  centersOf,
  FACE_LETTERS,
  type HeldCube,
  permutationOf,
  relabel,
  type Side,
  SOLVED_CUBE,
} from "../state/entry";
import { permute, sizeOf } from "../state/geometry";
import type { Edit } from "../state/puzzle-state";
import type { EditTarget } from "./puzzle-solver";

/** The sticker permutation of the whole-cube rotation that gives `stickers` the top and front centres of `model`. */
async function rotationToMatch(stickers: string, model: string): Promise<number[] | undefined> {
  const [up = "", , front = ""] = relabel(centersOf(model), centersOf(stickers), FACE_LETTERS);
  return (up + front).includes("?") ? undefined : solver.cube_holding(up as Face, front as Face);
}

/** Rotates `stickers` to the orientation of `model`. Returns them unchanged if no rotation does that. */
export async function orientLike(stickers: string, model: string): Promise<string> {
  if (centersOf(stickers) === centersOf(model)) return stickers;
  const permutation = await rotationToMatch(stickers, model);
  return permutation ? permute(stickers, permutation) : stickers;
}

/**
 * Rotates a colour scheme to the orientation for scrambling: white on top and green in front, or red in front if
 * green is opposite white.
 */
export async function scrambleScheme(colors: string): Promise<string> {
  const cube = relabel(SOLVED_CUBE, FACE_LETTERS, colors);
  const permutation =
    (await rotationToMatch(cube, relabel(SOLVED_CUBE, "UF", "wg"))) ??
    (await rotationToMatch(cube, relabel(SOLVED_CUBE, "UF", "wr")));
  return permutation ? centersOf(permute(cube, permutation)) : colors;
}

/**
 * Six different colour initials, one for each face. A face with no colour of its own gets the one from `scheme`, or
 * an unused one if that is taken.
 */
export function colorInitials(named: readonly (string | undefined)[], scheme: string): string {
  const initials = named.map((color, face) => (named.indexOf(color) === face ? color?.[0] : undefined));
  const kept = initials.map(
    (initial, face) => initial ?? (initials.includes(scheme[face]) ? "" : scheme[face]),
  );
  const spare = [...scheme].filter((initial) => !kept.includes(initial));
  return kept.map((initial) => initial || spare.shift()).join("");
}

/**
 * Gives a pasted cube its colours. If its symbols are face letters, they show where each centre of `scheme` has
 * moved: a scramble such as `Rw U` leaves another colour on top.
 */
export function toHeldCube({ facelets, symbols, colors }: Reading, scheme: string): HeldCube {
  const faces = symbols.join("").toUpperCase();
  const namesFaces = !colors.some(Boolean) && v.is(permutationOf(FACE_LETTERS), faces);
  return {
    facelets,
    colors: namesFaces ? relabel(faces, FACE_LETTERS, scheme) : colorInitials(colors, scheme),
  };
}

/** A scan or a row of the last list may be of any size, but a goal must be a 3×3×3. */
function checkGoalSize(facelets: string, side: Side): void {
  const size = sizeOf(facelets);
  const detail: Fault = { kind: "unsupported-size", size };
  if (side === "goal" && size !== 3) throw inputErrorOf({ code: "invalid-option", message: "", detail });
}

/**
 * The edit that enters a cube with known colours. A goal in the start's colour scheme is rotated to match the start's
 * centres. Any other goal is taken as a pattern, and its colours are ignored.
 */
export async function editFromCube(
  { facelets, colors }: HeldCube,
  { entry, side }: EditTarget,
  doubtful?: number[],
): Promise<Omit<Edit, "side">> {
  checkGoalSize(facelets, side);
  if (side === "start") return { change: { start: facelets, colors }, doubtful, colorsChosen: true };
  const stickers = relabel(relabel(facelets, FACE_LETTERS, colors), entry.colors, FACE_LETTERS);
  const permutation = await rotationToMatch(stickers, SOLVED_CUBE);
  const goal = permutation && permute(stickers, permutation);
  if (!goal || centersOf(goal) !== FACE_LETTERS) return { change: { goal: facelets }, doubtful };
  return { change: { goal }, doubtful: doubtful?.map((sticker) => permutation[sticker] ?? sticker) };
}

/** The edit that enters a cube that was read from text. */
export async function editFromText(
  cube: Reading & Partial<PastedCube>,
  target: EditTarget,
): Promise<Omit<Edit, "side">> {
  checkGoalSize(cube.facelets, target.side);
  if (target.side === "goal" && !cube.colors.every(Boolean))
    return { change: { goal: cube.facelets }, scramble: cube.moves };
  const entered = await editFromCube(toHeldCube(cube, target.scheme), target);
  // The colours count as chosen only if the text names all six and is not a link, which may be someone else's.
  const colorsChosen =
    entered.colorsChosen && cube.form !== "link" && new Set(cube.colors.filter(Boolean)).size === 6;
  const edit = { ...entered, colorsChosen, scramble: cube.moves };
  const { solution } = cube;
  return solution && target.side === "start"
    ? { ...edit, written: { moves: solution.moves, stages: solution.stages, times: solution.times } }
    : edit;
}

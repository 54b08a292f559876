// The cubes that six faces make, and the stickers that tell them apart.

import { FACE_LETTERS, relabel } from "../../state/entry";
import { hasCenters, sizeOf } from "../../state/geometry";
import { type Holdings, viewsOf } from "../../state/holdings";
import { holdingStickers } from "../../views/instructions";

/** The top, front and right colours that name each way to hold it. Two cubes share them if they share a scheme. */
function holdingColors(state: string, holdings: Holdings): string[] {
  const stickers = holdingStickers(sizeOf(state));
  return viewsOf(state, holdings).map((view) => stickers.map((at) => view[at]).join(""));
}

/** The letters of the faces in `URFDLB` order, once this legal cube is solved. */
function schemeLetters(state: string, holdings: Holdings): string {
  const corners = holdingColors(state, holdings);
  const [up = "", front = "", right = ""] = corners[0] ?? "";
  const opposite = (letter: string): string | undefined =>
    [...FACE_LETTERS].find((other) => !corners.some((each) => each.includes(letter) && each.includes(other)));
  return [up, right, front, ...[up, right, front].map(opposite)].join("");
}

/** The cubes that have these faces and the colour scheme of `model`. The nearest to `faces` as they lie is first. */
export async function fitsInScheme(
  faces: string,
  model: string,
  holdings: Holdings,
  fitFaces: (faces: string) => Promise<string[]>,
): Promise<string[]> {
  // The core may cut its list short, and begins with the scheme `URFDLB`. Centres already letter a cube in that way.
  const letters = hasCenters(sizeOf(model)) ? FACE_LETTERS : schemeLetters(model, holdings);
  const fits = await fitFaces(relabel(faces, letters, FACE_LETTERS));
  const allowed = new Set(holdingColors(model, holdings));
  return fits
    .map((state) => relabel(state, FACE_LETTERS, letters))
    .filter((state) => holdingColors(state, holdings).every((colors) => allowed.has(colors)));
}

/**
 * The stickers of `state` that are another colour on one of the `others`, each held to look most like it. If those are
 * more than half of the cube, only the most similar of the `others` is compared.
 */
export function differingStickers(state: string, others: readonly string[], holdings: Holdings): number[] {
  const shortest = (lists: number[][]): number[] => lists.toSorted((a, b) => a.length - b.length)[0] ?? [];
  const stickers = [...Array(state.length).keys()];
  const differences = others.map((other) =>
    shortest(viewsOf(other, holdings).map((view) => stickers.filter((at) => view[at] !== state[at]))),
  );
  const all = [...new Set(differences.flat())];
  return all.length > state.length / 2 ? shortest(differences) : all;
}

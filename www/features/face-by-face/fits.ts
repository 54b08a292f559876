// Finds the cubes that six entered faces could make, for a cube with no fixed centre. Questions about such a cube have
// no centre to say how to hold it, so the user chooses among pictures instead.

import type { Solver } from "turnwise/solver";
import { entryOrder, faceOrders, inCubeOrder } from "../../screens/enter/steps";
import { hasPlainFaces } from "../../state/entry";
import { sizeOf, stickersOf } from "../../state/geometry";
import { allHoldings, viewsOf } from "../../state/holdings";

type Core = Pick<Solver, "cube_holding" | "diagnose_cube" | "fit_faces">;

/** More pictures than this cannot be compared with a real cube. */
const MAX_CHOICES = 6;

export type Fit =
  // The instructions give a legal cube, and no wrong turns would give another.
  | { cube: string }
  // Each has the first face in front, as it was entered. The likeliest is first.
  | { choices: string[] }
  // They make no legal cube. Recolouring any one of `suspects`, which are indices in `entered`, would mend that.
  | { suspects: number[] };

/** `entered` has the faces in entry order. */
export async function fitFaces(entered: string, core: Core): Promise<Fit> {
  const [size, asInstructed] = [sizeOf(entered), inCubeOrder(entered)];
  const [{ faults, repairs }, legal, holdings] = await Promise.all([
    core.diagnose_cube(asInstructed, { layout: "URFDLB" }),
    core.fit_faces(asInstructed),
    allHoldings(core, size),
  ]);
  const isLegal = faults.length === 0;
  // Plain faces are solved however they fit together.
  if (isLegal && hasPlainFaces(asInstructed)) return { cube: asInstructed };
  if (legal.length === 0) {
    const stickers = repairs.flatMap(({ detail }) => (detail.kind === "wrong-sticker" ? detail.sticker : []));
    return { suspects: entryOrder(size).flatMap((sticker, at) => (stickers.includes(sticker) ? at : [])) };
  }

  // The likeliest slips are a few faces held the wrong way up, and wrong quarter turns of the whole cube.
  const likely = [
    asInstructed,
    ...repairs
      .flatMap(({ detail, facelets }) => (detail.kind === "turned-faces" ? facelets : []))
      .slice(0, 1),
    ...faceOrders().map((order) => inCubeOrder(entered, order)),
  ];
  const hasFirstFaceInFront = (view: string): boolean =>
    stickersOf("F", size).every((sticker) => view[sticker] === asInstructed[sticker]);
  const cubes = (isLegal ? [asInstructed, ...legal] : legal).map((cube) => viewsOf(cube, holdings));
  const choices = [
    ...likely.filter((each) => hasFirstFaceInFront(each) && cubes.some((views) => views.includes(each))),
    // A legal cube is doubted only for a likely slip, since a 2×2×2's faces often fit in some other way by chance.
    ...(isLegal ? [] : cubes.flatMap((views) => views.find(hasFirstFaceInFront) ?? [])),
  ].filter((cube, at, all) => {
    const views = viewsOf(cube, holdings);
    return all.findIndex((other) => views.includes(other)) === at;
  });
  return isLegal && choices.length === 1
    ? { cube: asInstructed }
    : { choices: choices.slice(0, MAX_CHOICES) };
}

// Finds the cubes that six entered faces could make, for a cube with no fixed centre. Questions about such a cube have
// no centre to say how to hold it, so the user chooses among pictures instead.

import type { Solver } from "turnwise/solver";
import { FACES, permute, sizeOf, stickersOf } from "../../state/geometry";
import { faceOrders, frontStickers, inCubeOrder, STEPS } from "./steps";

type Core = Pick<Solver, "cube_holding" | "diagnose_cube" | "fit_faces">;

/** More pictures than this cannot be compared with a real cube. */
const MAX_CHOICES = 6;

export type Fit =
  // The faces make a legal cube as the instructions put them together.
  | { cube: string }
  // They do only if some were held another way. Each cube has the first face in front, as it was entered.
  | { choices: string[] }
  // They make no legal cube. `wrongSticker` is the index in `entered` of the only sticker that would mend that.
  | { wrongSticker: number | undefined };

/** `entered` has the faces in entry order. */
export async function fitFaces(entered: string, core: Core): Promise<Fit> {
  const [size, asInstructed] = [sizeOf(entered), inCubeOrder(entered)];
  const { faults, repairs } = await core.diagnose_cube(asInstructed, { layout: "URFDLB" });
  if (faults.length === 0) return { cube: asInstructed };

  const [legal, holdings] = await Promise.all([
    core.fit_faces(asInstructed),
    Promise.all(FACES.flatMap((up) => FACES.map((front) => core.cube_holding(up, front, { size })))),
  ]);
  if (legal.length === 0) {
    const [only, other] = repairs.flatMap(({ detail }) =>
      detail.kind === "wrong-sticker" ? detail.sticker : [],
    );
    const order = STEPS.flatMap((step) => frontStickers(step, size));
    return { wrongSticker: only === undefined || other !== undefined ? undefined : order.indexOf(only) };
  }

  // The likeliest slips are a wrong turn of the whole cube, and a few faces held the wrong way up.
  const likely = [
    ...faceOrders().map((order) => inCubeOrder(entered, order)),
    ...repairs.map(({ facelets }) => facelets),
  ];
  const hasFirstFaceInFront = (view: string): boolean =>
    stickersOf("F", size).every((sticker) => view[sticker] === asInstructed[sticker]);
  const choices = legal.map((stickers) => {
    const views = holdings.flatMap((holding) => (holding ? permute(stickers, holding) : []));
    const inFront = views.filter(hasFirstFaceInFront);
    const rank = likely.findIndex((each) => views.includes(each));
    const view = inFront.find((each) => each === likely[rank]) ?? inFront[0] ?? stickers;
    return { view, rank: rank < 0 ? likely.length : rank };
  });
  choices.sort((one, other) => one.rank - other.rank);
  return { choices: choices.slice(0, MAX_CHOICES).map(({ view }) => view) };
}

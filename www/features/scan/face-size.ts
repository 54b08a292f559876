// The size of the cube that is being scanned. It is not chosen: it follows from the faces.

import type { SeenFace, Size } from "turnwise";
import { solver } from "../../solver/client";
import type { Shot } from "./overlay";

/** The face in a picture, of any size. Of several, it prefers one of the `expected` size. */
export async function findFace(image: ImageData, expected?: Size): Promise<SeenFace | undefined> {
  const face = await solver.find_face(image, { size: "any" });
  if (!face || !expected || face.size === expected) return face;
  return (await solver.find_face(image, { size: expected })) ?? face;
}

/** The size that most of these faces have, so that one misread face does not decide it. A tie goes to the earliest. */
export function commonSize(shots: readonly (Shot | undefined)[]): Size | undefined {
  const sizes = shots.flatMap((shot) => shot?.face?.size ?? []);
  const count = (size: Size): number => sizes.filter((other) => other === size).length;
  return sizes.toSorted((one, other) => count(other) - count(one))[0];
}

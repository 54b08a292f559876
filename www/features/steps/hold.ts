// How a step holds the cube. The settings name that by rotations of the entry, but a step may start from any position of
// the path, where the cube may be held another way.

import type { HoldingSolutions } from "turnwise";
import { solver } from "../../solver/client";
import { centersOf, FACE_LETTERS, relabel, SOLVED_CUBE } from "../../state/entry";
import type { QuestionOf } from "../../state/question";

export type Step = Omit<QuestionOf<"step">, "kind">;

/** A mask with no symmetry, so that `mask_holdings` lists all 24 orientations. */
const ASYMMETRIC_MASK = "xcross";

/** The rotations that bring these centres of `state` underneath and to the front. */
export async function rotationTo(state: string, down: string, front?: string): Promise<string | undefined> {
  const faceOf = (center: string): string => relabel(center, centersOf(state), FACE_LETTERS);
  const fits = (each: HoldingSolutions["holding"]): boolean =>
    each.down === faceOf(down) && (!front || each.front === faceOf(front));
  return (await solver.mask_holdings(ASYMMETRIC_MASK)).find(fits)?.rotation.join(" ") || undefined;
}

/** The step, with a `hold` that applies to its own start. With no `hold`, the chosen first colour goes underneath. */
export async function heldFromStart(step: Step): Promise<Step> {
  const { start, hold, first, colors, mask } = step;
  if (!hold && first) return { ...step, hold: await rotationTo(start, relabel(first, colors, FACE_LETTERS)) };
  if (centersOf(start) === FACE_LETTERS || !(mask || hold)) return step;
  const { states } = await solver.play_cube(SOLVED_CUBE, hold ?? "");
  const [, , front, down = ""] = centersOf(states.at(-1) ?? "");
  return { ...step, hold: await rotationTo(start, down, front) };
}

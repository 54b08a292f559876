// How a step holds the cube. The settings name that by rotations of the entry, but a step may start from any position of
// the path, where the cube may be held another way.

import type { FindOptions, HoldingSolutions } from "turnwise";
import { solver } from "../../solver/client";
import { centersOf, FACE_LETTERS, relabel, SOLVED_CUBE } from "../../state/entry";
import type { QuestionOf } from "../../state/question";

export type Step = Omit<QuestionOf<"step">, "kind">;

/** A step whose rotations apply to its own start, as the core takes them. */
export type HeldStep = Step & { colorHold: string };

export const layout = "URFDLB";

/** A mask with no symmetry, so that `mask_holdings` lists all 24 orientations. */
const ASYMMETRIC_MASK = "xcross";

/** The rotations that bring these centres of `state` underneath and to the front. */
export async function rotationTo(state: string, down: string, front?: string): Promise<string | undefined> {
  const faceOf = (center: string): string => relabel(center, centersOf(state), FACE_LETTERS);
  const fits = (each: HoldingSolutions["holding"]): boolean =>
    each.down === faceOf(down) && (!front || each.front === faceOf(front));
  return (await solver.mask_holdings(ASYMMETRIC_MASK)).find(fits)?.rotation.join(" ") || undefined;
}

/** The rotation that brings the centres with the goal's colours to their faces. With no `hold`, the first colour goes underneath. */
async function colorHoldOf({ start, hold, first, colors, mask, keep }: Step): Promise<string | undefined> {
  if (!hold && first && !keep) return rotationTo(start, relabel(first, colors, FACE_LETTERS));
  if (centersOf(start) === FACE_LETTERS || !(mask || hold)) return hold;
  const { states } = await solver.play_cube(SOLVED_CUBE, hold ?? "");
  const [, , front, down = ""] = centersOf(states.at(-1) ?? "");
  return rotationTo(start, down, front);
}

/** What is built stays where it is, even if slice turns have moved the centres away from it. */
export async function heldFromStart(step: Step): Promise<HeldStep> {
  const { start, mask, turns, keep } = step;
  const colorHold = (await colorHoldOf(step)) ?? "";
  const [same] = keep
    ? await solver.next_holdings(start, { mask, moves: turns, keep, colorHold, layout })
    : [];
  const hold = same?.colorHold.join(" ") === colorHold ? same.hold.join(" ") : colorHold;
  return { ...step, hold: hold || undefined, colorHold };
}

/** The entry's letters for the colours of the goal's faces, in the order `URFDLB`. */
export async function goalCenters(step: Step): Promise<string> {
  const { states } = await solver.play_cube(step.start, (await colorHoldOf(step)) ?? "");
  return centersOf(states.at(-1) ?? step.start);
}

export function findOptions({ mask, turns, hold, colorHold, keep, metric }: HeldStep): FindOptions {
  return { mask, moves: turns, hold, colorHold, keep, metric, layout };
}

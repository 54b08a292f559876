// How a step holds the cube. The settings name that by rotations of the entry, but a step may start from any position of
// the path, where the cube may be held another way.

import type { FindOptions, HoldingSolutions } from "turnwise";
import { solver } from "../../solver/client";
import { centersOf, FACE_LETTERS, relabel, SOLVED_CUBE } from "../../state/entry";
import type { QuestionOf } from "../../state/question";
import { isRotation } from "../../state/track";

export type Step = Omit<QuestionOf<"step">, "kind">;

/** A step whose rotations apply to its own start, as the core takes them. */
export type HeldStep = Step & { colorHold: string };

export const layout = "URFDLB";

/** A mask with no symmetry, so that `mask_holdings` lists all 24 orientations. */
const ASYMMETRIC_MASK = "xcross";

/** The ways to hold `state` with this centre underneath. Those with the fewest rotations come first. */
async function holdsWith(state: string, down: string): Promise<HoldingSolutions["holding"][]> {
  const face = relabel(down, centersOf(state), FACE_LETTERS);
  return (await solver.mask_holdings(ASYMMETRIC_MASK)).filter((each) => each.down === face);
}

/** The rotations that bring these centres of `state` underneath and to the front. */
export async function rotationTo(state: string, down: string, front?: string): Promise<string | undefined> {
  const face = front && relabel(front, centersOf(state), FACE_LETTERS);
  return (
    (await holdsWith(state, down)).find((each) => !face || each.front === face)?.rotation.join(" ") ||
    undefined
  );
}

/** The rotations that put this centre underneath, one for each set of stickers that the goal can then be made of. */
export async function rotationsFor({ start, mask }: Step, down: string): Promise<string[][]> {
  const rotations = (await holdsWith(start, down)).map(({ rotation }) => rotation);
  const goals = await Promise.all(
    rotations.map(async (colorHold) =>
      String(await solver.mask_stickers(start, { mask, colorHold, layout })),
    ),
  );
  return rotations.filter((_, at) => goals.indexOf(goals[at] ?? "") === at);
}

/**
 * The rotations to choose from, if the settings say only which colour is underneath. There are none for a painted goal,
 * or for chosen moves with no first colour: both refer to the cube as it lies.
 */
export async function openRotations(step: Step): Promise<string[][]> {
  const { hold, keep, mask, first, turns, colors } = step;
  if (hold || keep || (turns && !first)) return [];
  if (!(await solver.cube_masks()).some(({ name }) => name === mask)) return [];
  return rotationsFor(step, first ? relabel(first, colors, FACE_LETTERS) : "D");
}

/** A step's moves have rotations only at their start. */
export function rotationIn(moves?: readonly string[]): string | undefined {
  return moves?.filter(isRotation).join(" ");
}

/**
 * The rotation that brings the centres with the goal's colours to their faces. With no `hold`, the first colour goes
 * underneath, and the rotation that the step's `moves` begin with says which side is in front.
 */
async function colorHoldOf(step: Step, moves?: readonly string[]): Promise<string | undefined> {
  const { start, hold, first, colors, mask, keep } = step;
  const made = rotationIn(moves);
  if (moves && (await openRotations(step)).some((each) => each.join(" ") === made)) return made;
  if (!hold && first && !keep) return rotationTo(start, relabel(first, colors, FACE_LETTERS));
  if (centersOf(start) === FACE_LETTERS || !(mask || hold)) return hold;
  const [, , front, down = ""] = await centersAfter(SOLVED_CUBE, hold);
  return rotationTo(start, down, front);
}

/** What is built stays where it is, even if slice turns have moved the centres away from it. */
export async function heldFromStart(step: Step, moves?: readonly string[]): Promise<HeldStep> {
  const { start, mask, turns, keep } = step;
  const colorHold = (await colorHoldOf(step, moves)) ?? "";
  const [same] = keep
    ? await solver.next_holdings(start, { mask, moves: turns, keep, colorHold, layout })
    : [];
  const hold = same?.colorHold.join(" ") === colorHold ? same.hold.join(" ") : colorHold;
  return { ...step, hold: hold || undefined, colorHold };
}

export async function centersAfter(state: string, rotation = ""): Promise<string> {
  return centersOf((await solver.play_cube(state, rotation)).states.at(-1) ?? state);
}

/** The entry's letters for the colours of the goal's faces, in the order `URFDLB`. */
export async function goalCenters(step: Step, moves?: readonly string[]): Promise<string> {
  return centersAfter(step.start, await colorHoldOf(step, moves));
}

export function findOptions({ mask, turns, hold, colorHold, keep, metric }: HeldStep): FindOptions {
  return { mask, moves: turns, hold, colorHold, keep, metric, layout };
}

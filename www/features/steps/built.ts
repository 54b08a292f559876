// What a path has built by a position, which the next step must keep.

import type { MaskOptions } from "turnwise";
import { solver } from "../../solver/client";
import { legsBefore, movesOf } from "../../state/leg";
import { lastLegStart, type Path } from "../../state/path";
import { questionOf } from "../../state/question";
import { goalCenters, layout, rotationTo, type Step } from "./hold";

/** The position at which the current step starts. */
export function stepStart(path: Path): number {
  return path.asked ? movesOf(path.legs).length : lastLegStart(path);
}

/** The moves of the current step, once it is solved. */
export function stepMoves({ legs, asked }: Path): readonly string[] | undefined {
  return asked ? undefined : legs.at(-1)?.moves;
}

/** Whether the last leg has reached its goal, and is played to its end. */
export function isStepDone({ legs, position, asked }: Path): boolean {
  const track = legs.at(-1)?.track;
  return !asked && track !== undefined && !track.missesGoal && position === movesOf(legs).length;
}

/**
 * The options with which `next_holdings` goes on from `step.start`, the state at `position`. After a step, what is built
 * is its goal, and part of the way through one, what it was keeping. After other moves, the core looks at the cube.
 */
export async function builtAt(
  path: Path,
  position: number,
  step: Step,
): Promise<Pick<MaskOptions, "keep" | "colorHold">> {
  const { source, to, track, moves } = legsBefore(path.legs, position).at(-1) ?? {};
  if (source?.kind !== "step" || !track || track.missesGoal) return {};
  const keep = [to === undefined && source.mask, source.keep].filter((each) => typeof each === "string");
  if (keep.length === 0) return {};
  const earlier = questionOf("cube", { ...step, start: track.states[0] ?? "" }, source);
  const [, , front, down = ""] = await goalCenters(earlier, moves);
  return { keep, colorHold: await rotationTo(step.start, down, front) };
}

/** The steps that have another name once a part of them is built, each with that part. */
export const FIRST_PARTS: Record<string, string> = { xcross: "cross", f2b: "block123" };

/** Whether the step `mask` would only add to its first part, as an X-cross adds a pair to a cross. */
export async function isAddition(
  start: string,
  mask: string,
  built: Pick<MaskOptions, "keep" | "colorHold">,
): Promise<boolean> {
  if (!Object.hasOwn(FIRST_PARTS, mask)) return false;
  const holdingsOf = (mask?: string) => solver.next_holdings(start, { ...built, mask, layout });
  const [part, whole] = await Promise.all([holdingsOf(FIRST_PARTS[mask]), holdingsOf(mask)]);
  return part.some(({ adds }) => !adds) && whole.some(({ adds }) => adds);
}

// What a path has built by a position, which the next step must keep.

import type { MaskOptions } from "turnwise";
import { legsBefore, movesOf } from "../../state/leg";
import { lastLegStart, type Path } from "../../state/path";
import { questionOf } from "../../state/question";
import { goalCenters, rotationTo, type Step } from "./hold";

/** The position at which the current step starts. */
export function stepStart(path: Path): number {
  return path.asked ? movesOf(path.legs).length : lastLegStart(path);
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
  const { source, to, track } = legsBefore(path.legs, position).at(-1) ?? {};
  if (source?.kind !== "step" || !track || track.missesGoal) return {};
  const keep = [to === undefined && source.mask, source.keep].filter((each) => typeof each === "string");
  if (keep.length === 0) return {};
  const earlier = questionOf("cube", { ...step, start: track.states[0] ?? "" }, source);
  const [, , front, down = ""] = await goalCenters(earlier);
  return { keep, colorHold: await rotationTo(step.start, down, front) };
}

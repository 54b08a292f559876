// Where the 3D cube is seen from.

import type { Face } from "turnwise";
import { cross, dot, FRAMES, rotate, type Vector } from "../../state/geometry";

/** Degrees that the viewer has gone round to the right of the front face, and up above it. */
export interface View {
  yaw: number;
  pitch: number;
}

/** Which faces are held towards the viewer and on top. */
export interface Holding {
  front: Face;
  up: Face;
}

export const USUAL_VIEW: View = { yaw: 34, pitch: 27 };
export const USUAL_HOLDING: Holding = { front: "F", up: "U" };

/** A direction of the cube, as held. */
export function held(vector: Vector, { front, up }: Holding): Vector {
  const [towards, above] = [FRAMES[front].out, FRAMES[up].out];
  return [dot(vector, cross(towards, above)), -dot(vector, above), dot(vector, towards)];
}

/** A direction as the viewer sees it. */
export function toScreen([x, y, z]: Vector, { yaw, pitch }: View): Vector {
  const [across, depth] = rotate([x, z], [0, 0], yaw);
  const [down, near] = rotate([y, depth], [0, 0], -pitch);
  return [across, down, near];
}

/** Whether a face that looks along `out` is wide enough on screen to be read. */
export function isInSight(out: Vector, view: View): boolean {
  return toScreen(out, view)[2] > 0.25;
}

/** A view of the face that looks along `out`, which keeps the front in sight unless that face is the back. */
export function viewShowing([x, y, z]: Vector): View {
  const { yaw, pitch } = USUAL_VIEW;
  return { yaw: z < 0 ? 180 - yaw : x < 0 ? -yaw : yaw, pitch: y > 0 ? -pitch - 4 : pitch };
}

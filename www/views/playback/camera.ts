// The camera of the 3D cube, and how the cube is held.

import type { Face } from "turnwise";
import { cross, dot, FACE_AXES, rotate, type Vector } from "../../state/geometry";

/** The camera's position, in degrees to the right of the front face and above it. */
export interface View {
  yaw: number;
  pitch: number;
}

/** Which faces are held towards the viewer and on top. */
export interface Holding {
  front: Face;
  up: Face;
}

export const DEFAULT_VIEW: View = { yaw: 34, pitch: 27 };
export const DEFAULT_HOLDING: Holding = { front: "F", up: "U" };

/** Where a direction of the cube points when the cube is held this way. */
export function inHolding(vector: Vector, { front, up }: Holding): Vector {
  const [towards, above] = [FACE_AXES[front].out, FACE_AXES[up].out];
  return [dot(vector, cross(towards, above)), -dot(vector, above), dot(vector, towards)];
}

/** A direction in screen axes: right, down, and towards the viewer. */
export function toScreen([x, y, z]: Vector, { yaw, pitch }: View): Vector {
  const [across, depth] = rotate([x, z], [0, 0], yaw);
  const [down, near] = rotate([y, depth], [0, 0], -pitch);
  return [across, down, near];
}

/** Whether the face with the normal `out` is wide enough on screen to be read. */
export function isInSight(out: Vector, view: View): boolean {
  return toScreen(out, view)[2] > 0.25;
}

/** A view that shows the face with the normal `out`. It shows the front too, unless that face is the back. */
export function viewShowing([x, y, z]: Vector): View {
  const { yaw, pitch } = DEFAULT_VIEW;
  return { yaw: z < 0 ? 180 - yaw : x < 0 ? -yaw : yaw, pitch: y > 0 ? -pitch - 4 : pitch };
}

// From the cube's space to the picture: turning, perspective and light. The cube is 3 units wide, and its middle
// is at the origin of both. Screen axes are right, down, and towards the viewer.

import { cross, dot, type Point, type Vector } from "../../state/geometry";
import { toScreen, type View } from "./camera";

/** From the eye to the middle of the cube. */
export const EYE_DISTANCE = 18;

/** Towards the light, which stays above the viewer and a little to the left. */
const LIGHT: Vector = [-0.36, -0.5, 0.79];
/** The opacity of the shade on a face that the light misses. Any more would bring yellow nearer to orange than to itself. */
const MAX_SHADE = 0.17;
/** Slightly violet, which keeps shaded yellow from olive and shaded white from yellow. */
export const SHADE_COLOR = "#181028";

/** Takes a vector of the cube's space to screen axes. */
export type Orientation = (vector: Vector) => Vector;

export interface Camera {
  view: View;
  orient: Orientation;
}

export function add(a: Vector, b: Vector, times: number): Vector {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
}

export function scale(vector: Vector, times: number): Vector {
  return add([0, 0, 0], vector, times);
}

export function unit(vector: Vector): Vector {
  return scale(vector, 1 / Math.hypot(...vector));
}

/** Turns a vector about a unit axis, clockwise as seen from the axis's tip. */
export function turnAbout(vector: Vector, axis: Vector, degrees: number): Vector {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return add(add(scale(vector, cos), cross(axis, vector), sin), axis, dot(axis, vector) * (1 - cos));
}

/** `held` is the normal of the face in front and then that of the face on top, or a blend of two such lists. */
export function cameraAt(view: View, held: number[]): Camera {
  const [front, up] = [0, 3].map((at) => held.slice(at, at + 3) as unknown) as [Vector, Vector];
  const [towards, right] = [unit(front), unit(cross(front, up))];
  const down = cross(towards, right);
  return {
    view,
    orient: (vector) => toScreen([dot(vector, right), dot(vector, down), dot(vector, towards)], view),
  };
}

export function project([x, y, z]: Vector): Point {
  const size = EYE_DISTANCE / (EYE_DISTANCE - z);
  return [x * size, y * size];
}

/** Whether the eye is in front of the plane with this normal, at this distance from the middle of the cube. */
export function facesEye(normal: Vector, depth: number): boolean {
  return normal[2] * EYE_DISTANCE > depth;
}

/** The opacity of `SHADE_COLOR` over a face with this normal. */
export function shadeOf(normal: Vector): number {
  return MAX_SHADE * Math.min(Math.max(1.1 - 1.25 * dot(normal, LIGHT), 0), 1);
}

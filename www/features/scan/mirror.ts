// Tells a cube from its mirror image. With the same centres on top and in front, their right centres differ.

import { html, type TemplateResult } from "lit";
import type { AssembledCube, Color } from "turnwise";
import { CENTERS } from "../../state/geometry";
import "../../views/cube3d";
import { schemeFrom } from "../../views/palette";

const [TOP, RIGHT, FRONT] = CENTERS;

/** The centre on the right of this cube, and of its mirror image. */
export function rightCenters({ colors: [, right, , , left] }: AssembledCube): [Color, Color] {
  return [right as Color, left as Color];
}

/** Paints only the top and front centres, so that the picture does not suggest an answer. */
export function mirrorPicture({ facelets, colors }: AssembledCube): TemplateResult {
  const state = facelets.replace(/./g, (letter, at) => (at === TOP || at === FRONT ? letter : "?"));
  return html`<tw-cube3d picture .state=${state} .scheme=${schemeFrom(colors)} .outlined=${[RIGHT]}></tw-cube3d>`;
}

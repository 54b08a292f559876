// Tells a cube from its mirror image. With the same colours on top and in front, they have different ones on the right.
// Centres show those colours, or else the corner at the top right of the front does.

import { html, type TemplateResult } from "lit";
import type { AssembledCube, Color } from "turnwise";
import { sizeOf } from "../../state/geometry";
import { holdingStickers } from "../../views/instructions";
import "../../views/cube3d";
import { schemeFrom } from "../../views/palette";

/** Whether these are just a cube and its mirror image, which their colour schemes tell apart. */
export function isMirrorPair([one, other, ...rest]: readonly AssembledCube[]): boolean {
  if (!one || !other || rest.length > 0) return false;
  return one.mirrored !== other.mirrored && one.colors.join() !== other.colors.join();
}

/** The colour on the right of this cube, and of its mirror image. */
export function rightColors({ colors: [, right, , , left] }: AssembledCube): [Color, Color] {
  return [right as Color, left as Color];
}

/** Paints only the stickers on top and in front, so that the picture does not suggest an answer. */
export function mirrorPicture({ facelets, colors }: AssembledCube): TemplateResult {
  const [top, front, right] = holdingStickers(sizeOf(facelets));
  const state = facelets.replace(/./g, (_, at) => (at === top ? "U" : at === front ? "F" : "?"));
  return html`<tw-cube3d picture .state=${state} .scheme=${schemeFrom(colors)} .outlined=${[right]}></tw-cube3d>`;
}

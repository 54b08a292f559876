// The picture of a last-layer case, as algorithm sheets show it.

import { html, type TemplateResult } from "lit";
import type { Face, ListedCase } from "turnwise";
import { solver } from "../../solver/client";
import { centersOf, FACE_LETTERS, relabel, SOLVED_CUBE } from "../../state/entry";
import { permute } from "../../state/geometry";
import "../../views/drawing";
import { type Scheme, schemeOf } from "../../views/palette";

/** The colours with these `initials`, held with `top` on top. The front stays in front if it can. */
export async function heldScheme(initials: string, top: Face): Promise<Scheme> {
  const holding = (await solver.cube_holding(top, "F")) ?? (await solver.cube_holding(top, "U")) ?? [];
  return schemeOf(relabel(centersOf(permute(SOLVED_CUBE, holding)), FACE_LETTERS, initials));
}

export function casePicture(
  { set, facelets, mask }: ListedCase,
  scheme: Scheme,
  label?: string,
): TemplateResult {
  const options = { view: "top", mask, ...(set === "pll" && { arrows: "pieces" }) };
  return html`<tw-drawing .state=${facelets} .scheme=${scheme} .label=${label} .options=${options}></tw-drawing>`;
}

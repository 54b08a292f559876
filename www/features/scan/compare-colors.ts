// Compares colours roughly during a scan. The core can correct for the lighting only once it has all six faces.

import { rotationsOf } from "../../state/holdings";

export type Rgb = readonly [red: number, green: number, blue: number];

/** The `difference` of red and orange is more than this. */
const TIGHT_TOLERANCE = 0.11;
/** The `difference` of any other two colours is more than this. */
const LOOSE_TOLERANCE = 0.25;

/** How different two colours are, from 0 to 1, whatever their brightness. */
function difference(one: Rgb, other: Rgb): number {
  const [onePeak, otherPeak] = [Math.max(...one) + 20, Math.max(...other) + 20];
  return Math.max(
    ...one.map((level, at) => Math.abs((level + 20) / onePeak - ((other[at] ?? 0) + 20) / otherPeak)),
  );
}

/**
 * Whether two faces match in some rotation. With three colours or more on nine stickers or more the pattern is
 * distinctive, so the test is looser.
 */
export function isSameFace(face: readonly Rgb[], other: readonly Rgb[]): boolean {
  if (face.length !== other.length) return false;
  const distinct = face.filter((color, at) =>
    face.slice(0, at).every((each) => difference(color, each) > LOOSE_TOLERANCE),
  );
  const [limit, allowedMismatches] =
    distinct.length > 2 && face.length >= 9 ? [LOOSE_TOLERANCE, 1] : [TIGHT_TOLERANCE, 0];
  const countMismatches = (rotation: readonly Rgb[]): number =>
    face.filter((color, at) => difference(color, rotation[at] as Rgb) > limit).length;
  return rotationsOf(other).some((rotation) => countMismatches(rotation) <= allowedMismatches);
}

/** Colours that appear on these 3×3 faces but on none of their centres. They are the centres of the missing faces. */
export function missingCenters(faces: readonly (readonly Rgb[])[]): Rgb[] {
  const known = faces.map((face) => face[4] as Rgb);
  const distanceToKnown = (color: Rgb): number => Math.min(...known.map((each) => difference(color, each)));
  while (known.length < 6) {
    const [color] = faces.flat().sort((one, other) => distanceToKnown(other) - distanceToKnown(one));
    if (!color || distanceToKnown(color) < LOOSE_TOLERANCE) break;
    known.push(color);
  }
  return known.slice(faces.length);
}

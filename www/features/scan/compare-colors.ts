// Compares colours while a cube is being shown, before the core has all six faces to fit the light to.

export type Rgb = readonly [red: number, green: number, blue: number];

/** Differences of tint: red and orange are further apart than the first, and other colours than the second. */
const TIGHT_TOLERANCE = 0.11;
const LOOSE_TOLERANCE = 0.25;

/** For each place of a face, the one that a clockwise quarter turn brings there. */
const QUARTER_TURN = [6, 3, 0, 7, 4, 1, 8, 5, 2];

/** How different two colours are, whatever their brightness. */
function difference(one: Rgb, other: Rgb): number {
  const [onePeak, otherPeak] = [Math.max(...one) + 20, Math.max(...other) + 20];
  return Math.max(
    ...one.map((level, at) => Math.abs((level + 20) / onePeak - ((other[at] ?? 0) + 20) / otherPeak)),
  );
}

/** Whether two faces are one, however it is turned. A face of many colours is known by its pattern in any light. */
export function isSameFace(face: readonly Rgb[], other: readonly Rgb[], turnsLeft = 3): boolean {
  const distinct = face.filter((color, at) =>
    face.slice(0, at).every((each) => difference(color, each) > LOOSE_TOLERANCE),
  );
  const [limit, allowedMismatches] = distinct.length > 2 ? [LOOSE_TOLERANCE, 1] : [TIGHT_TOLERANCE, 0];
  const mismatches = face.filter((color, at) => difference(color, other[at] as Rgb) > limit);
  const turned = QUARTER_TURN.map((from) => other[from] as Rgb);
  return mismatches.length <= allowedMismatches || (turnsLeft > 0 && isSameFace(face, turned, turnsLeft - 1));
}

/** Colours that were seen on these faces but on none of their centres: those of faces still to be shown. */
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

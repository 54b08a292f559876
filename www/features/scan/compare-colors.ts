// Compares colours while a cube is being shown, before the core has all six faces to fit the light to.

export type Rgb = readonly [red: number, green: number, blue: number];

/** Differences of tint: red and orange are further apart than the first, and other colours than the second. */
const CLOSE = 0.11;
const LOOSE = 0.25;

/** For each place of a face, the one that a clockwise quarter turn brings there. */
const TURNED = [6, 3, 0, 7, 4, 1, 8, 5, 2];

/** How different two colours are, whatever their brightness. */
function difference(one: Rgb, other: Rgb): number {
  const [own, theirs] = [Math.max(...one) + 20, Math.max(...other) + 20];
  return Math.max(...one.map((level, at) => Math.abs((level + 20) / own - ((other[at] ?? 0) + 20) / theirs)));
}

/** Whether two faces are one, however it is turned. A face of many colours is known by its pattern in any light. */
export function isSameFace(face: readonly Rgb[], other: readonly Rgb[], turns = 3): boolean {
  const kinds = face.filter((color, at) =>
    face.slice(0, at).every((each) => difference(color, each) > LOOSE),
  );
  const [limit, excused] = kinds.length > 2 ? [LOOSE, 1] : [CLOSE, 0];
  const unlike = face.filter((color, at) => difference(color, other[at] as Rgb) > limit);
  const turned = TURNED.map((from) => other[from] as Rgb);
  return unlike.length <= excused || (turns > 0 && isSameFace(face, turned, turns - 1));
}

/** Colours that were seen on these faces but on none of their centres: those of faces still to be shown. */
export function missingCenters(faces: readonly (readonly Rgb[])[]): Rgb[] {
  const known = faces.map((face) => face[4] as Rgb);
  const novelty = (color: Rgb): number => Math.min(...known.map((each) => difference(color, each)));
  while (known.length < 6) {
    const [color] = faces.flat().sort((one, other) => novelty(other) - novelty(one));
    if (!color || novelty(color) < LOOSE) break;
    known.push(color);
  }
  return known.slice(faces.length);
}

// Reads the nine stickers of a face from a picture, through a 3×3 grid seen in perspective.

import type { Point } from "../playback/geometry";

export type Rgb = readonly [red: number, green: number, blue: number];
export type Picture = Pick<ImageData, "data" | "width" | "height">;
/** A face's corners, clockwise from the top left, as shares of the picture's width and height. */
export type Corners = readonly [Point, Point, Point, Point];
/** Takes a place on the face, from 0 to 3 across and down, to its place in the picture. */
export type Projection = (x: number, y: number) => Point;

export const PLACES: readonly Point[] = Array.from({ length: 9 }, (_, at) => [
  (at % 3) + 0.5,
  Math.floor(at / 3) + 0.5,
]);

/** A square in the middle of a picture, whose side is a share of the picture's shorter one. */
export function centered({ width, height }: { width: number; height: number }, share: number): Corners {
  const half = (share * Math.min(width, height)) / 2;
  const [x, y] = [half / width, half / height];
  return [
    [0.5 - x, 0.5 - y],
    [0.5 + x, 0.5 - y],
    [0.5 + x, 0.5 + y],
    [0.5 - x, 0.5 + y],
  ];
}

/** Whether a face could look so: convex, not too small, and not seen from behind. */
export function isFaceShaped(corners: Corners): boolean {
  return corners.every(([x, y], at) => {
    const [[nextX, nextY], [lastX, lastY]] = [corners[(at + 1) % 4], corners[(at + 3) % 4]] as [Point, Point];
    return (nextX - x) * (lastY - y) - (nextY - y) * (lastX - x) > 0.002;
  });
}

export function projection([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Corners): Projection {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  // How much farther off the face is at its right side, and at its bottom.
  const right = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const bottom = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  return (across, down) => {
    const [u, v] = [across / 3, down / 3];
    const mix = (origin: number, one: number, other: number): number =>
      (origin * (1 - u - v) + one * u * (1 + right) + other * v * (1 + bottom)) /
      (1 + u * right + v * bottom);
    return [mix(x0, x1, x3), mix(y0, y1, y3)];
  };
}

export function pixelAt({ data, width, height }: Picture, [x, y]: Point): Rgb {
  const within = (share: number, size: number): number =>
    Math.min(Math.max(Math.floor(share * size), 0), size - 1);
  const at = 4 * (within(y, height) * width + within(x, width));
  return [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0];
}

/** Pixels from the middle of one sticker. On the centre they come from a ring, which goes round most logos. */
export function patch(picture: Picture, project: Projection, [x, y]: Point): Rgb[] {
  const [inner, outer] = x === 1.5 && y === 1.5 ? [0.24, 0.34] : [0, 0.27];
  const count = 61;
  return Array.from({ length: count }, (_, at) => {
    // The golden angle spreads them evenly.
    const [angle, radius] = [at * 2.4, inner + (outer - inner) * Math.sqrt(at / count)];
    return pixelAt(picture, project(x + radius * Math.cos(angle), y + radius * Math.sin(angle)));
  });
}

/** Unlike a mean, it ignores a glint or a bit of the cube's body. */
export function median(pixels: readonly Rgb[]): Rgb {
  const middle = (channel: 0 | 1 | 2): number =>
    pixels.map((pixel) => pixel[channel]).sort((one, other) => one - other)[pixels.length >> 1] ?? 0;
  return [middle(0), middle(1), middle(2)];
}

/** The colour of each sticker, row by row. */
export function readFace(picture: Picture, corners: Corners): Rgb[] {
  const project = projection(corners);
  return PLACES.map((place) => median(patch(picture, project, place)));
}

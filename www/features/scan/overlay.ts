// Draws a picture, the grid over its face, and the colour read from each sticker.

import { type CSSResult, css, html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { SeenFace, Size } from "turnwise";
import { type Point, shift } from "../../state/geometry";
import type { Rgb } from "./compare-colors";

/** A picture, and its face once it is detected or the user has placed the grid. */
export interface Shot {
  image: ImageData;
  face: SeenFace | undefined;
}

/** Where a face is, and how many stickers it has to a side. */
interface Grid {
  corners: readonly Point[];
  size: Size;
}

export const overlayStyles: CSSResult = css`
  canvas,
  video,
  .overlay {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .overlay {
    pointer-events: none;
    fill: none;
    stroke-linejoin: round;
  }
  .overlay * {
    vector-effect: non-scaling-stroke;
  }
`;

export function cssColor(color: Rgb): string {
  return `rgb(${color.join(" ")})`;
}

export function canvasOf(image: ImageData): unknown {
  return guard([image], () => {
    const canvas = Object.assign(document.createElement("canvas"), {
      width: image.width,
      height: image.height,
    });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  });
}

export function overlay(
  { width, height }: ImageData,
  grid: Grid | undefined,
  face?: SeenFace,
): TemplateResult {
  const { corners, size = 3 } = grid ?? {};
  const pointOnSide = (side: number, fraction: number): Point => {
    const [from, to] = [corners?.[side], corners?.[(side + 1) % 4]] as [Point, Point];
    return shift(from, shift(to, from, -1), fraction);
  };
  const lines =
    corners &&
    [0, 1].flatMap((side) =>
      Array.from(
        { length: size + 1 },
        (_, at) => `M${pointOnSide(side, at / size)} ${pointOnSide(side + 2, 1 - at / size)}`,
      ),
    );
  const radius = corners ? Math.hypot(...shift(pointOnSide(0, 0), pointOnSide(2, 0), -1)) / (8.7 * size) : 0;
  // A light line over a dark one shows on any picture.
  return html`<svg class="overlay" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <path d=${lines?.join("") ?? nothing} stroke="#0008" stroke-width="3.5" />
    <path d=${lines?.join("") ?? nothing} stroke="var(--grid, #fff)" stroke-width="1.5" />
    ${face?.stickers.map(([x, y], at) => svg`<circle cx=${x} cy=${y} r=${radius} fill=${cssColor(face.colors[at] as Rgb)} stroke="#000a" />`)}
  </svg>`;
}

/** A shot, scaled and centred on its face. The parent must be a square that hides the overflow. */
export function thumbnail({ image, face }: Shot): TemplateResult {
  const [x, y] = face?.corners.reduce<Point>((sum, corner) => shift(sum, corner, 1 / 4), [0, 0]) ?? [
    image.width / 2,
    image.height / 2,
  ];
  const offsets = face?.corners.flatMap((corner) => shift(corner, [x, y], -1).map(Math.abs));
  const side = offsets ? 2.3 * Math.max(...offsets) : Math.min(image.width, image.height);
  const [left, top, width, height] = [side / 2 - x, side / 2 - y, image.width, image.height].map(
    (part) => `${(100 * part) / side}%`,
  );
  return html`<span .style=${`position:absolute;left:${left};top:${top};width:${width};height:${height}`}>
    ${canvasOf(image)}${overlay(image, face, face)}</span>`;
}

// Draws the 3D cube as flat SVG shapes, from the farthest to the nearest. Unlike CSS's 3D transforms, these have smooth
// edges at every angle. A sticker's fill is always its true colour, and the shade is a shape over it.

import { type CSSResult, css, html, nothing, svg, type TemplateResult } from "lit";
import type { CubeMove, Face, Size } from "turnwise";
import {
  FACE_AXES,
  faceOf,
  type Point,
  placeOf,
  shift,
  signedQuarters,
  sizeOf,
  stickersOf,
  stickerWidth,
} from "../state/geometry";
import { arrow, faceArrows, headsOf, samplePath } from "./arrows";
import { appearance, type Scheme, swatch } from "./palette";
import { type Block, blocksOf, type Panel } from "./playback/blocks";
import {
  add,
  type Camera,
  EYE_DISTANCE,
  facesEye,
  type Orientation,
  project,
  SHADE_COLOR,
  scale,
  shadeOf,
  turnAbout,
  unit,
} from "./playback/projection";

export interface Stickers {
  state: string;
  scheme: Scheme;
  faded: readonly number[];
  outlined: readonly number[];
  homes: readonly number[];
}

/** Takes a point on a face to the picture. */
type Plane = (point: Point) => Point;

/** The radius of a block's edges. */
const ROUNDING = 0.1;
/** The radius of the arrow round the whole cube, which clears its edges. */
const RING = 2.3;
const CORNERS: Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

export const cubeStyles: CSSResult = css`
  .scene svg {
    display: block;
    overflow: visible;
    background: radial-gradient(44% 15% at 52% 84%, #0007, #0003 50%, #0001 78%, #0000);
    pointer-events: none;
    forced-color-adjust: none;
  }
  .body {
    fill: #050506;
    stroke: #050506;
    stroke-width: ${2 * ROUNDING}px;
    stroke-linejoin: round;
  }
  .body,
  [data-sticker] {
    pointer-events: auto;
  }
  .color {
    fill: var(--fill);
  }
  .faded {
    fill: var(--faded);
  }
  .outline,
  .home {
    fill: none;
    stroke: var(--outline);
    stroke-width: calc(0.08px * var(--detail));
  }
  .home {
    stroke-dasharray: 0.17 0.11;
  }
  text {
    font:
      650 42px system-ui,
      sans-serif;
    text-anchor: middle;
    dominant-baseline: central;
  }
`;

function planeOf(face: Face, depth: number, orient: Orientation): Plane {
  const { out, right, down } = FACE_AXES[face];
  const [middle, across, along] = [scale(orient(out), depth), orient(right), orient(down)];
  return ([x, y]) => project(add(add(middle, across, x), along, y));
}

/** The SVG transform that is nearest to a plane's perspective round `middle`. It leaves `middle` at the origin. */
function transformAt(plane: Plane, middle: Point): string {
  const step = (by: Point): Point => shift(plane(shift(middle, by, 0.5)), plane(shift(middle, by, -0.5)), -1);
  return `matrix(${[step([1, 0]), step([0, 1]), plane(middle)]})`;
}

/** Whole thousandths are much quicker to write than fractions. */
function write([x, y]: Point): string {
  return `${Math.round(x * 1000)}e-3 ${Math.round(y * 1000)}e-3 `;
}

/** The scale of a sticker's gaps, curves and outline. A 2×2×2's are no larger than a 3×3×3's. */
function detailOf(size: Size): number {
  return Math.min(stickerWidth(size), 1);
}

/**
 * The path of a rounded square, `inset` from the edges of a sticker's piece. As on a speed cube, the centres are
 * rounder, and so is each edge's side next to them.
 */
function square(plane: Plane, sticker: number, size: Size, inset: number): string {
  const [[x, y], width] = [placeOf(sticker, size), stickerWidth(size)];
  const detail = detailOf(size);
  const half = width / 2 - inset * detail;
  const isInside = (along: number): boolean => Math.abs(along) + width / 2 < 1.5;
  const corners = CORNERS.map(([right, down], at) => {
    const isRounder =
      (isInside(x) || isInside(y)) && (isInside(x) || x * right < 0) && (isInside(y) || y * down < 0);
    const radius = (0.5 - inset) * detail * (isRounder ? 0.64 : 0.36);
    const point = (across: number, along: number): string =>
      write(plane([x + right * (half - across), y + down * (half - along)]));
    const ends = [point(0, radius), point(radius, 0)];
    return `${ends[at % 2]}Q${point(0, 0)}${ends[1 - (at % 2)]}`;
  });
  return `M${corners.join("L")}Z`;
}

function drawSticker(cube: Stickers, sticker: number, plane: Plane): TemplateResult {
  const { fill, ink, mark } = swatch(cube.state[sticker], cube.scheme);
  const [faded, outlined] = [cube.faded.includes(sticker), cube.outlined.includes(sticker)];
  const size = sizeOf(cube.state);
  const path = (inset: number): string => square(plane, sticker, size, inset);
  return svg`<path class="color ${faded ? "faded" : ""}" d=${path(outlined ? 0.15 : 0.07)} .style=${`--fill:${fill}`} data-sticker=${sticker} />
    ${outlined ? svg`<path class="outline" d=${path(0.055)} />` : nothing}
    ${mark && !faded ? svg`<text transform="${transformAt(plane, placeOf(sticker, size))} scale(${stickerWidth(size) / 100})" fill=${ink}>${mark}</text>` : nothing}`;
}

/** The plastic behind a panel's pieces. It is drawn smaller, and its thick stroke rounds the block's edges. */
function bodyPath({ face, depth, corner, size }: Panel, orient: Orientation): string {
  const plane = planeOf(face, depth - ROUNDING, orient);
  const [x, y] = shift(corner, size, 0.5);
  return `M${CORNERS.map(([right, down]) => plane([x + right * (size[0] / 2 - ROUNDING), y + down * (size[1] / 2 - ROUNDING)]))}Z`;
}

function drawPanel(cube: Stickers, { face, depth, stickers }: Panel, orient: Orientation): TemplateResult {
  const plane = planeOf(face, depth, orient);
  const size = sizeOf(cube.state);
  // An inner side has no stickers, and shows the ends of all its pieces.
  const places = stickers.length > 0 ? stickers : stickersOf(face, size);
  const pieces = places.map((each) => square(plane, each, size, 0.02)).join("");
  return svg`<path d=${pieces} fill="#1c1e22" />
    ${stickers.map((sticker) => drawSticker(cube, sticker, plane))}
    <path class="shade" d=${pieces} fill=${SHADE_COLOR} fill-opacity=${shadeOf(orient(FACE_AXES[face].out))} />`;
}

/** The one arrow for a turn of the whole cube: the part of a circle round its axis that is nearest to the eye. */
function ringArrow(move: CubeMove, orient: Orientation): TemplateResult {
  const axis = orient(FACE_AXES[move.face].out);
  // The eye is taken to be slightly higher, so that some part is nearest even when the axis points at the eye.
  const nearest = scale(unit(add([0, -0.01, 1], axis, -axis[2])), RING);
  const sweep = 150 * Math.sign(signedQuarters(move));
  return arrow(
    samplePath((fraction) => project(turnAbout(nearest, axis, sweep * (fraction - 0.5)))),
    headsOf(move),
    1.3,
  );
}

function panelArrow(move: CubeMove, { face, corner, size }: Panel, orient: Orientation): TemplateResult {
  const middle = shift(corner, size, 0.5);
  const drawn = faceArrows(move, face, appearance().marks !== "none", shift([0, 0], middle, -1));
  return svg`<g transform=${transformAt(planeOf(face, 1.5, orient), middle)}>${drawn}</g>`;
}

/** The cube with `move` made up to `progress`, from 0 to 1. */
export function renderCube3d(
  cube: Stickers,
  { view, orient }: Camera,
  move: CubeMove | undefined,
  progress: number,
  showsArrows: boolean,
): TemplateResult {
  const axis = FACE_AXES[move?.face ?? "F"].out;
  const turned: Orientation = (vector) =>
    orient(turnAbout(vector, axis, move ? signedQuarters(move) * 90 * progress : 0));
  const eye = orient(axis)[2] * EYE_DISTANCE;
  const distance = ({ low, high }: Block): number => Math.max(low - eye, eye - high);
  const arrows: TemplateResult[] = [];
  const size = sizeOf(cube.state);
  const blocks = blocksOf(move, size)
    .sort((a, b) => distance(b) - distance(a))
    .map(({ turning, panels }) => {
      const own = turning ? turned : orient;
      const facing = panels.filter(({ face, depth }) => facesEye(own(FACE_AXES[face].out), depth));
      // The inner sides of the blocks show only during a turn.
      const shown = facing.filter(({ stickers }) => progress > 0 || stickers.length > 0);
      if (move && showsArrows && turning)
        arrows.push(
          ...(move.layers === "whole"
            ? [ringArrow(move, orient)]
            : shown.map((panel) => panelArrow(move, panel, orient))),
        );
      return svg`<path class="body" d=${facing.map((panel) => bodyPath(panel, own)).join("")} />
        ${shown.map((panel) => drawPanel(cube, panel, own))}`;
    });
  const homes = cube.homes
    .filter((home) => facesEye(orient(FACE_AXES[faceOf(home, size)].out), 1.5))
    .map(
      (home) =>
        svg`<path class="home" d=${square(planeOf(faceOf(home, size), 1.5, orient), home, size, 0.03)} />`,
    );
  return html`<svg viewBox="-2.8 -2.8 5.6 5.6" .style=${`--detail:${detailOf(size)}`} data-view="${view.yaw} ${view.pitch}">${blocks}${homes}${arrows}</svg>`;
}

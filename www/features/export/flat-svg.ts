// The net and the board as SVG, at any moment of a move. Their layout and motion come from views/playback, with their
// units of length.

import type { BoardMove, CubeMove } from "turnwise";
import { FACES, type Point, type Sprite, shift, sizeOf, stickerWidth } from "../../state/geometry";
import type { Frame } from "../../state/track";
import { tileColor } from "../../views/board";
import { stillOpacity } from "../../views/flat-view";
import type { Definitions } from "../../views/move-definitions";
import { type Scheme, swatch } from "../../views/palette";
import { BOARD_SIZE, boardMotion, tileCenter } from "../../views/playback/board-motion";
import { faceCenter, NET_SIZE, netMotion, PLATE, stickerCenter } from "../../views/playback/net-motion";
import { FADED, PLASTIC } from "../../views/puzzle-view";
import { element, escaped } from "./markup";

/** The width in pixels at which a viewer first shows the file. */
const WIDTH = 480;
/** Room for the pieces that swing past the edge during a move. */
const MARGIN = 0.1;

interface FlatPicture {
  size: Point;
  background: string;
  centerOf(index: number): Point;
  /** A piece's markup, with its middle at the origin. */
  piece(index: number, sprite: Sprite, isMoving: boolean): string;
  motion: Map<number, Sprite[]> | undefined;
}

function square([x, y]: Point, side: number, rx: number, fill: string): string {
  return element("rect", { x: x - side / 2, y: y - side / 2, width: side, height: side, rx, fill });
}

/** Upright text at the origin. Browsers round a tiny font's size, so it is set large and scaled down. */
function label(text: string, size: number, fill: string, { angle = 0 }: Sprite): string {
  const font = { "font-family": "system-ui, sans-serif", "font-size": 100, "font-weight": 650 };
  const place = { y: 35, "text-anchor": "middle", transform: `rotate(${-angle}) scale(${size / 100})` };
  return text && element("text", { ...font, ...place, fill }, escaped(text));
}

function flatSvg({ state, progress }: Frame, picture: FlatPicture): string {
  const { size, background, centerOf, piece, motion } = picture;
  const place = (index: number, sprite: Sprite, isMoving: boolean): string => {
    const { at, angle = 0, scale = 1, window } = sprite;
    const transform = `translate(${at.join(" ")}) rotate(${angle}) scale(${scale})`;
    const placed = element("g", { transform }, piece(index, sprite, isMoving));
    if (!window) return placed;
    // A nested `svg` clips its content.
    const [[x, y], [width, height]] = [window[0], shift(window[1], window[0], -1)];
    return element("svg", { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` }, placed);
  };
  const still = [...state].map((_, index) =>
    motion?.has(index) ? "" : place(index, { at: centerOf(index) }, false),
  );
  const moving = [...(motion ?? [])].flatMap(([index, sprites]) =>
    sprites.map((sprite) => place(index, sprite, true)),
  );
  const dimmed = element("g", { opacity: motion && stillOpacity(progress) }, still.join(""));
  const [across, down] = shift(size, [MARGIN, MARGIN], 2);
  const box = {
    viewBox: [-MARGIN, -MARGIN, across, down].join(" "),
    width: WIDTH,
    height: Math.round((WIDTH * down) / across),
  };
  return element(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", ...box },
    background + dimmed + moving.join(""),
  );
}

export function netSvg(frame: Frame, scheme: Scheme, moves: Definitions<CubeMove>): string {
  const move = frame.progress > 0 ? moves.get(frame.move ?? "") : undefined;
  const size = sizeOf(frame.state);
  const width = stickerWidth(size);
  return flatSvg(frame, {
    size: NET_SIZE,
    background: FACES.map((face) => square(faceCenter(face), PLATE, 0.24, PLASTIC)).join(""),
    centerOf: (index) => stickerCenter(index, size),
    piece(index, sprite, isMoving) {
      const { fill, ink, mark } = swatch(frame.state[index], scheme);
      const backing = isMoving ? square([0, 0], 1.1 * width, 0.15 * width, PLASTIC) : "";
      return (
        backing +
        square([0, 0], 0.9 * width, 0.13 * width, frame.state[index] === "-" ? FADED : fill) +
        label(mark, 0.48 * width, ink, sprite)
      );
    },
    motion: move && netMotion(move, frame.progress, moves.values()),
  });
}

export function boardSvg(frame: Frame, moves: Definitions<BoardMove>): string {
  const move = frame.progress > 0 ? moves.get(frame.move ?? "") : undefined;
  return flatSvg(frame, {
    size: BOARD_SIZE,
    background: "",
    centerOf: tileCenter,
    piece(index, sprite) {
      const tile = frame.state[index] ?? "";
      return square([0, 0], 0.91, 0.12, tileColor(tile)) + label(tile, 0.42, PLASTIC, sprite);
    },
    motion: move && boardMotion(move, frame.progress),
  });
}

// What Save draws, as SVG text, and how SVG gets on to a canvas.

import type { Entry } from "../../state/entry";
import { sizeOf } from "../../state/geometry";
import { type Frame, frameAt, maskedState, type Track } from "../../state/track";
import { drawCube } from "../../views/drawing";
import { boardMoves, cubeMoves } from "../../views/move-definitions";
import { schemeOf } from "../../views/palette";
import { boardSvg, netSvg } from "./flat-svg";

export type PictureView = "net" | "3d" | "top";

export interface Subject {
  track: Track;
  entry: Entry;
  /** A board has only one view, and ignores this. */
  view: PictureView;
}

const PNG_WIDTH = 1200;

/** As on the page, the stickers that do not matter are grey. */
function maskedFrame(track: Track, time: number): Frame {
  const frame = frameAt(track, time);
  return { ...frame, state: maskedState(track, frame.index) };
}

/** The puzzle after `position` moves. */
export async function stillSvg({ track, entry, view }: Subject, position: number): Promise<string> {
  const frame = maskedFrame(track, position);
  return track.puzzle === "board"
    ? boardSvg(frame, boardMoves())
    : drawCube(frame.state, schemeOf(entry.colors), { view });
}

/** The puzzle at a time, which may be in the middle of a move. `draw_cube` animates only the 3D view. */
export async function movingSvg({ track, entry, view }: Subject, time: number): Promise<string> {
  const [frame, scheme] = [maskedFrame(track, time), schemeOf(entry.colors)];
  const { state, move, progress } = frame;
  if (track.puzzle === "board") return boardSvg(frame, boardMoves());
  if (view === "net") return netSvg(frame, scheme, cubeMoves(sizeOf(state)));
  return drawCube(state, scheme, progress > 0 ? { view, arrows: move, progress } : { view });
}

export function svgFile(svg: string): Blob {
  return new Blob([svg], { type: "image/svg+xml" });
}

export async function svgImage(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(svgFile(svg));
  // `decode()` would wait for as long as the tab is hidden.
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror })).finally(() =>
    URL.revokeObjectURL(image.src),
  );
  return image;
}

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gave no canvas.");
  return context;
}

/** The picture for a PNG. Its background is transparent. */
export async function stillCanvas(subject: Subject, position: number): Promise<HTMLCanvasElement> {
  const image = await svgImage(await stillSvg(subject, position));
  const height = Math.round((PNG_WIDTH * image.height) / image.width);
  const context = newCanvas(PNG_WIDTH, height);
  context.drawImage(image, 0, 0, PNG_WIDTH, height);
  return context.canvas;
}

export function pngFile(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((file) => (file ? resolve(file) : reject(new Error("The browser gave no PNG.")))),
  );
}

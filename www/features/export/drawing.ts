// What Save draws, as SVG text, and how SVG gets on to a canvas.

import type { Entry } from "../../state/entry";
import { type Frame, frameAt, type Track } from "../../state/track";
import type { MoveDefinitions } from "../../views/move-definitions";
import { schemeOf } from "../../views/palette";
import { boardSvg, netSvg } from "./flat-svg";

export type View = "net" | "3d" | "top";

export interface Subject {
  track: Track;
  entry: Entry;
  /** A board has only one view, and ignores this. */
  view: View;
  definitions: MoveDefinitions;
}

const PNG_WIDTH = 1200;

async function cubeSvg(frame: Frame, { entry, definitions }: Subject): Promise<string> {
  return netSvg(frame, schemeOf(entry.colors), definitions.cube);
}

/** The puzzle after `position` moves. */
export async function stillSvg(subject: Subject, position: number): Promise<string> {
  const { track, definitions } = subject;
  const frame = frameAt(track, position);
  return track.puzzle === "board" ? boardSvg(frame, definitions.board) : cubeSvg(frame, subject);
}

/** The puzzle at a time, which may be in the middle of a move. The core's net does not move, so this uses the page's. */
export async function movingSvg(subject: Subject, time: number): Promise<string> {
  const { track, entry, view, definitions } = subject;
  return track.puzzle === "cube" && view === "net"
    ? netSvg(frameAt(track, time), schemeOf(entry.colors), definitions.cube)
    : stillSvg(subject, time);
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

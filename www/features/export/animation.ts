// The frames of a GIF: when each is shown, and its picture, with the moves written under the puzzle. Lengths are in
// pixels.

import { frameAt, spanAt, type Track } from "../../state/track";
import { stageTitle } from "../../views/instructions";
import { durationOf, GAP_MS } from "../../views/playback/player";
import { movingSvg, newCanvas, type Subject, svgImage } from "./picture";

export const MAX_GIF_MOVES = 300;

/** More frames would take 20 half turns, with a letter on each sticker, past 3 MB. */
const FRAME_MS = 60;
/** A GIF repeats, so it rests on its first and last pictures. */
const START_MS = 1000;
const END_MS = 2000;

const WIDTH = 480;
const MARGIN = 16;
const MAX_PUZZLE_HEIGHT = 352;
/** The moves are written in a grid. A longer list is shown one gridful at a time. */
const COLUMNS = 10;
const MAX_ROWS = 3;
const CELL_WIDTH = (WIDTH - 2 * MARGIN) / COLUMNS;
const ROW_HEIGHT = 30;

/** The page's light theme. */
export const GIF_THEME = { paper: "#ffffff", ink: "#1c1d20", muted: "#5c5f66", accent: "#4f46c8" };

export interface Moment {
  /** In moves. */
  time: number;
  /** How long it is shown. */
  ms: number;
}

/** The page's playback at speed 1. */
export function momentsOf({ moves }: Track): Moment[] {
  const moments = moves.flatMap((move, index) => {
    const count = Math.round(durationOf(move) / FRAME_MS);
    const restMs = index === 0 ? START_MS : GAP_MS + FRAME_MS;
    return Array.from({ length: count }, (_, step) => ({
      time: index + step / count,
      ms: step === 0 ? restMs : FRAME_MS,
    }));
  });
  return [...moments, { time: moves.length, ms: END_MS }];
}

function rowsOf({ moves }: Track): number {
  return Math.min(Math.ceil(moves.length / COLUMNS), MAX_ROWS);
}

/** Writes the stage and the count on one line, and the moves under it. The move under way, or the next, is marked. */
function writeMoves(context: CanvasRenderingContext2D, track: Track, index: number, top: number): void {
  const { moves, asWritten = moves, stages = [] } = track;
  const write = (text: string, x: number, row: number, color: string, maxWidth: number): void => {
    context.fillStyle = color;
    context.fillText(text, x, top + (row + 0.5) * ROW_HEIGHT + 1, maxWidth);
  };
  const stage = spanAt(stages, index);
  context.textBaseline = "middle";
  context.font = "15px system-ui, sans-serif";
  context.textAlign = "left";
  write(stage ? stageTitle(stage) : "", MARGIN, 0, GIF_THEME.muted, 8 * CELL_WIDTH);
  context.textAlign = "right";
  write(`${index} / ${moves.length}`, WIDTH - MARGIN, 0, GIF_THEME.muted, 2 * CELL_WIDTH);

  const capacity = rowsOf(track) * COLUMNS;
  const first = Math.floor(Math.min(index, moves.length - 1) / capacity) * capacity;
  const left = (WIDTH - Math.min(moves.length, COLUMNS) * CELL_WIDTH) / 2;
  context.font = "600 18px system-ui, sans-serif";
  context.textAlign = "center";
  for (const [cell, move] of asWritten.slice(first, first + capacity).entries()) {
    const [x, row] = [left + (cell % COLUMNS) * CELL_WIDTH, 1 + Math.floor(cell / COLUMNS)];
    const isCurrent = first + cell === index;
    if (isCurrent) {
      context.fillStyle = GIF_THEME.accent;
      context.beginPath();
      context.roundRect(x + 1, top + row * ROW_HEIGHT + 1, CELL_WIDTH - 2, ROW_HEIGHT - 2, 6);
      context.fill();
    }
    const color = isCurrent ? GIF_THEME.paper : first + cell < index ? GIF_THEME.muted : GIF_THEME.ink;
    write(move, x + CELL_WIDTH / 2, row, color, CELL_WIDTH - 6);
  }
}

/** Draws the frame at `time`. It uses `canvas` again if given one from an earlier frame. */
export async function drawFrame(
  subject: Subject,
  time: number,
  canvas?: CanvasRenderingContext2D,
): Promise<CanvasRenderingContext2D> {
  const { track } = subject;
  const image = await svgImage(await movingSvg(subject, time));
  const scale = Math.min((WIDTH - 2 * MARGIN) / image.width, MAX_PUZZLE_HEIGHT / image.height);
  const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)];
  const context = canvas ?? newCanvas(WIDTH, height + (1 + rowsOf(track)) * ROW_HEIGHT + 2 * MARGIN);
  context.fillStyle = GIF_THEME.paper;
  context.fillRect(0, 0, WIDTH, context.canvas.height);
  context.drawImage(image, Math.round((WIDTH - width) / 2), MARGIN, width, height);
  writeMoves(context, track, frameAt(track, time).index, MARGIN + height + 4);
  return context;
}

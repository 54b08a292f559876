// Encodes the animation as a GIF. All frames share one palette, and each holds only the pixels that have changed.
// The page stays responsive because each frame waits for its image to load.

import { type Color, GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import { appearance } from "../../views/palette";
import { PLASTIC } from "../../views/puzzle-view";
import { drawFrame, GIF_THEME, momentsOf } from "./animation";
import type { Subject } from "./picture";

const COLOR_BITS = 7;
/** The last index of the palette. It lets the frame before show through. */
const UNCHANGED = 2 ** COLOR_BITS - 1;
/** GIF's disposal method that leaves a frame in place under the next. */
const KEEP = 1;
/** How many frames the palette is chosen from. */
const SAMPLES = 12;

function colorOf(hex: string): Color {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)) as Color;
}

/** The user's own colours exactly, and then the commonest blends and shadings. */
function paletteOf(samples: ImageData[]): Color[] {
  const exact = [...Object.values(appearance().shades), ...Object.values(GIF_THEME), PLASTIC].map(colorOf);
  // Taking every seventh pixel is enough, and keeps this step short.
  const all = samples.map(({ data }) => new Uint32Array(data.buffer));
  const length = Math.floor((all[0]?.length ?? 0) / 7);
  const picked = new Uint32Array(length * all.length);
  for (const [frame, pixels] of all.entries())
    for (let at = 0; at < length; at++) picked[frame * length + at] = pixels[7 * at] ?? 0;
  const rgba = new Uint8ClampedArray(picked.buffer);
  return [...exact, ...quantize(rgba, UNCHANGED - exact.length, { format: "rgb444" })];
}

/**
 * Returns a function that turns each frame in turn into palette indices. gifenc's `applyPalette` rounds colours first,
 * so it would not keep the exact ones.
 */
function changeIndexer(palette: Color[], length: number): (frame: ImageData) => Uint8Array {
  const nearest = new Map<number, number>();
  const shown = new Uint8Array(length).fill(UNCHANGED);
  let before = new Uint32Array(length);
  return ({ data }) => {
    const pixels = new Uint32Array(data.buffer);
    const changes = new Uint8Array(length).fill(UNCHANGED);
    for (let at = 0; at < length; at++) {
      const pixel = pixels[at] ?? 0;
      if (pixel === before[at]) continue;
      let index = nearest.get(pixel);
      if (index === undefined) {
        index = nearestColorIndex(palette, [...data.subarray(4 * at, 4 * at + 3)] as Color);
        nearest.set(pixel, index);
      }
      if (index !== shown[at]) changes[at] = shown[at] = index;
    }
    before = pixels;
    return changes;
  };
}

/** `onProgress` gets the share that is done, from 0 to 1. */
export async function gifFile(
  subject: Subject,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const context = await drawFrame(subject, 0);
  const { width, height } = context.canvas;
  const pixelsAt = async (time: number): Promise<ImageData> => {
    await drawFrame(subject, time, context);
    signal.throwIfAborted();
    return context.getImageData(0, 0, width, height);
  };

  const samples: ImageData[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const move = Math.floor((sample / SAMPLES) * subject.track.moves.length);
    samples.push(await pixelsAt(move + (sample % 4) / 4));
  }
  const palette = paletteOf(samples);
  const changesIn = changeIndexer(palette, width * height);
  const table = Array.from({ length: UNCHANGED + 1 }, (_, index): Color => palette[index] ?? [0, 0, 0]);

  const encoder = GIFEncoder();
  const moments = momentsOf(subject.track);
  for (const [index, { time, ms }] of moments.entries()) {
    encoder.writeFrame(changesIn(await pixelsAt(time)), width, height, {
      ...(index === 0 ? { palette: table } : { transparent: true, transparentIndex: UNCHANGED }),
      colorDepth: COLOR_BITS,
      delay: ms,
      dispose: KEEP,
    });
    onProgress((index + 1) / moments.length);
  }
  encoder.finish();
  return new Blob([encoder.bytesView()], { type: "image/gif" });
}

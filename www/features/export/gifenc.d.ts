// The parts of gifenc that gif.ts uses. The package has no types.

declare module "gifenc" {
  export type Color = [red: number, green: number, blue: number];

  export interface FrameOptions {
    /** The first frame's palette serves every frame that has none. */
    palette?: Color[];
    /** In milliseconds, rounded to tens. */
    delay?: number;
    transparent?: boolean;
    transparentIndex?: number;
    dispose?: number;
    colorDepth?: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(
    rgba: Uint8ClampedArray,
    maxColors: number,
    options?: { format: "rgb444" },
  ): Color[];
  export function nearestColorIndex(palette: Color[], color: Color): number;
}

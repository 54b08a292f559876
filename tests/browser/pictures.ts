// Generated pictures of a cube's faces: a video for Chromium's fake camera, and photos.

import type { Page } from "@playwright/test";
import { photograph, seeded, turnedFace } from "../../bench/lighting.js";

/** Each face that the page asks for, and the clockwise quarter turns from its place on the net to how it is held. */
const HELD = [
  ["F", 0],
  ["R", 0],
  ["B", 0],
  ["U", 2],
  ["L", 3],
  ["D", 0],
] as const;

const ROOM = [120, 110, 100];
const BODY = [20, 20, 22];

/** Nine things for each face, in the order and the way up that the page asks for them. */
export function asHeld<T>(stickers: T[]): T[][] {
  return HELD.map(([face, quarters]) =>
    turnedFace(stickers.slice("URFDLB".indexOf(face) * 9).slice(0, 9), quarters),
  );
}

/** What a camera sees of each face of a cube in the usual colours, in a room with a lamp. */
export function litFaces(facelets: string, seed: number): number[][][] {
  return asHeld(photograph(facelets, seeded(seed), "classic", { harshness: 0.5, shuffled: false }));
}

/** The colour at a place on a face, from 0 to 3 across and down. */
function colorAt(face: number[][] | undefined, x: number, y: number) {
  if (!face || Math.min(x, y) < 0 || Math.max(x, y) >= 3) return ROOM;
  const onSticker = Math.max(Math.abs((x % 1) - 0.5), Math.abs((y % 1) - 0.5)) < 0.44;
  return onSticker ? face[Math.floor(y) * 3 + Math.floor(x)] : BODY;
}

/** A Y4M video of an empty room, and then of each face for two seconds, in a hand that trembles. */
export function video(faces: number[][][]): Buffer {
  const [width, height, side, rate] = [320, 240, 152, 5];
  const random = seeded(1);
  const frames = [undefined, ...faces].flatMap((face) =>
    Array.from({ length: 2 * rate }, () => {
      const [left, top] = [(width - side) / 2 + random(-3, 3), (height - side) / 2 + random(-3, 3)];
      const planes = Buffer.alloc(1.5 * width * height);
      for (let at = 0; at < width * height; at++) {
        const [x, y] = [at % width, Math.floor(at / width)];
        const [red, green, blue] = colorAt(face, (3 * (x - left)) / side, (3 * (y - top)) / side);
        const chroma = width * height + (y >> 1) * (width / 2) + (x >> 1);
        planes[at] = 16 + 0.257 * red + 0.504 * green + 0.098 * blue + random(-4, 4);
        planes[chroma] = 128 - 0.148 * red - 0.291 * green + 0.439 * blue;
        planes[chroma + (width * height) / 4] = 128 + 0.439 * red - 0.368 * green - 0.071 * blue;
      }
      return Buffer.concat([Buffer.from("FRAME\n"), planes]);
    }),
  );
  return Buffer.concat([
    Buffer.from(`YUV4MPEG2 W${width} H${height} F${rate}:1 Ip A1:1 C420jpeg\n`),
    ...frames,
  ]);
}

/** A face seen through a pinhole, turned about its upright axis by `yaw` radians; in shares of the picture. */
export function seenAt(x: number, y: number, { yaw = 0, size = [800, 600] }) {
  const [across, down, distance] = [x - 1.5, y - 1.5, 5];
  const scale = Math.min(...size) / (distance + across * Math.sin(yaw));
  return [0.5 + (scale * (across * Math.cos(yaw) + yaw)) / size[0], 0.5 + (scale * down) / size[1]];
}

/** A JPEG of a face. With `sideways`, its pixels are stored turned and its EXIF data says so, as a phone's does. */
export async function photo(
  page: Page,
  face: number[][],
  { yaw = 0, size = [800, 600], sideways = false } = {},
) {
  const square = (x, y, half) =>
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].map(([right, down]) => seenAt(x + right * half, y + down * half, { yaw, size }));
  const shapes = [
    {
      color: ROOM,
      points: [
        [0, 0],
        [1, 0],
        [1, 1],
        [0, 1],
      ],
    },
    { color: BODY, points: square(1.5, 1.5, 1.5) },
    ...face.map((color, at) => ({ color, points: square((at % 3) + 0.5, Math.floor(at / 3) + 0.5, 0.44) })),
  ];
  const url = await page.evaluate(
    ({ shapes, size: [width, height], sideways }) => {
      const canvas = document.createElement("canvas");
      [canvas.width, canvas.height] = sideways ? [height, width] : [width, height];
      const context = canvas.getContext("2d", { willReadFrequently: true });
      if (sideways) context.setTransform(0, -1, 1, 0, 0, width);
      for (const { color, points } of shapes) {
        context.fillStyle = `rgb(${color})`;
        context.fill(new Path2D(`M${points.map(([x, y]) => [x * width, y * height]).join(" ")}z`));
      }
      return canvas.toDataURL("image/jpeg", 0.8);
    },
    { shapes, size, sideways },
  );
  const jpeg = Buffer.from(url.split(",")[1], "base64");
  // One EXIF entry: orientation 6, "turn clockwise to view".
  const exif = Buffer.from(
    sideways ? "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000" : "",
    "hex",
  );
  return {
    name: "face.jpg",
    mimeType: "image/jpeg",
    buffer: Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]),
  };
}

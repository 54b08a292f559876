// Pictures of a cube's faces: a video for Chromium's fake camera, and generated photos.

import type { Page } from "@playwright/test";
import { photograph, seeded, turnedFace } from "../../bench/lighting.js";
import { jumbled } from "../../bench/scans.js";

/** Each face that Face by face asks for, and the clockwise quarter turns from its place on the net to how it is held. */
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
const IN_DAYLIGHT = {
  w: [235, 235, 235],
  r: [195, 35, 55],
  g: [40, 175, 85],
  y: [235, 220, 60],
  o: [245, 130, 45],
  b: [35, 95, 200],
};

/** Nine things for each face, in the order and the way up that Face by face asks for them. */
export function asHeld<T>(stickers: T[]): T[][] {
  return HELD.map(([face, quarters]) =>
    turnedFace(stickers.slice("URFDLB".indexOf(face) * 9).slice(0, 9), quarters),
  );
}

/** What a camera sees of each face of a cube in the usual colours, in any order and any way up. */
export function litFaces(facelets: string, seed: number): number[][][] {
  const samples = jumbled(
    photograph(facelets, seeded(seed), "classic", { harshness: 0.5, shuffled: false }),
    seed,
  );
  const perFace = samples.length / 6;
  return [0, 1, 2, 3, 4, 5].map((face) => samples.slice(face * perFace, (face + 1) * perFace));
}

/** What a camera sees in daylight of one face, which is given in the initials `wrgyob`. */
export const litFace = (initials: string): number[][] => [...initials].map((initial) => IN_DAYLIGHT[initial]);

/** A Y4M video of some images of one size, each for a second and a half, in a hand that trembles. */
export function video(images): Buffer {
  const [width, height, rate] = [images[0].width - 8, images[0].height - 8, 4];
  const random = seeded(1);
  const frames = images.flatMap((image) =>
    Array.from({ length: 1.5 * rate }, () => {
      const [left, top] = [Math.floor(random(2, 6)), Math.floor(random(2, 6))];
      const planes = Buffer.alloc(1.5 * width * height);
      for (let at = 0; at < width * height; at++) {
        const [x, y] = [at % width, Math.floor(at / width)];
        const from = 4 * ((top + y) * image.width + left + x);
        const [red, green, blue] = [image.data[from], image.data[from + 1], image.data[from + 2]];
        const chroma = width * height + (y >> 1) * (width / 2) + (x >> 1);
        planes[at] = 16 + 0.257 * red + 0.504 * green + 0.098 * blue;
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

/** A JPEG of a face. With `sideways`, its pixels are stored turned and its EXIF data says so, as a phone's does.
 * A `hidden` face is part of a wider lattice, so that it is not found. */
export async function photo(
  page: Page,
  face: number[][],
  { yaw = 0, size = [800, 600], sideways = false, hidden = false } = {},
) {
  const layers = Math.sqrt(face.length);
  const pitch = 3 / layers;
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
    { color: BODY, points: square(1.5, 1.5, hidden ? 2.5 : 1.5) },
    ...Array.from({ length: hidden ? 25 : 0 }, (_, at) => ({
      color: ROOM,
      points: square((at % 5) - 0.5, Math.floor(at / 5) - 0.5, 0.44),
    })),
    ...face.map((color, at) => ({
      color,
      points: square(((at % layers) + 0.5) * pitch, (Math.floor(at / layers) + 0.5) * pitch, 0.44 * pitch),
    })),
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

/** The files of a cube in the usual colours, in any order and any way up. */
export const sixPhotos = (page: Page, facelets: string) =>
  Promise.all(litFaces(facelets, 3).map((face) => photo(page, face)));

/** The file of one upright face, which is given as for `litFace`. */
export const facePhoto = (page: Page, initials: string) => photo(page, litFace(initials));

import { expect, test } from "vitest";
import { centered, isFaceShaped, projection, readFace } from "./grid";
import { Shutter, showsFace } from "./shutter";

const SIZE = { width: 120, height: 120 };
const WHOLE = centered(SIZE, 1);
const [RED, GREEN, WHITE, BLACK] = [
  [200, 30, 40],
  [20, 160, 70],
  [235, 235, 235],
  [15, 15, 15],
];
const MIXED = [RED, RED, GREEN, WHITE, WHITE, RED, GREEN, GREEN, WHITE];

function picture(colorAt) {
  const pixels = Array.from({ length: 120 * 120 }, (_, at) => [
    ...colorAt((at % 120) / 40, Math.floor(at / 120) / 40),
    255,
  ]);
  return { ...SIZE, data: Uint8ClampedArray.from(pixels.flat()) };
}

const stickered = (colors) => (x, y) =>
  x % 1 < 0.06 || y % 1 < 0.06 ? BLACK : colors[Math.floor(y) * 3 + Math.floor(x)];

test("the grid through four corners is the one that a pinhole camera sees", () => {
  const pinhole = (x, y) => [
    (x + 0.3 * y) / (5 + 0.6 * x + 0.4 * y),
    (0.2 * x + y) / (5 + 0.6 * x + 0.4 * y),
  ];
  const project = projection([pinhole(0, 0), pinhole(3, 0), pinhole(3, 3), pinhole(0, 3)]);
  for (const [x, y] of [
    [0.5, 0.5],
    [1.5, 1.5],
    [2.5, 1],
    [3, 3],
  ]) {
    expect(project(x, y)).toEqual(pinhole(x, y).map((value) => expect.closeTo(value, 9)));
  }
});

test("corners cannot cross or be mirrored", () => {
  const [first, second, third, fourth] = WHOLE;
  expect(isFaceShaped(WHOLE)).toBe(true);
  expect(isFaceShaped([second, first, third, fourth])).toBe(false);
  expect(isFaceShaped([second, first, fourth, third])).toBe(false);
});

test("a logo and a glint change no sticker", () => {
  const marked = (x, y) =>
    Math.hypot(x - 1.5, y - 1.5) < 0.25
      ? BLACK
      : Math.hypot(x - 0.5, y - 0.5) < 0.12
        ? WHITE
        : stickered(MIXED)(x, y);
  expect(readFace(picture(marked), WHOLE)).toEqual(MIXED);
});

test("a face, even a solved one, is told from a wall, a slope of light and a grid half off it", () => {
  const shows = (colorAt) => showsFace(picture(colorAt), WHOLE);
  expect([MIXED, Array(9).fill(RED)].map((colors) => shows(stickered(colors)))).toEqual([true, true]);
  expect(shows(() => WHITE)).toBe(false);
  expect(shows((x, y) => [70 * x, 70 * y, 90].map((level) => level / 3))).toBe(false);
  expect(shows((x, y) => stickered(MIXED)((x + 0.5) % 3, y))).toBe(false);
});

test("the shutter waits for a new face to be still", () => {
  const shutter = new Shutter();
  const other = MIXED.with(0, GREEN);
  expect([0, 450].map((now) => shutter.watch(MIXED, [], now))).toEqual([0, 0.5]);
  expect([600, 1500].map((now) => shutter.watch(other, [MIXED], now))).toEqual([0, 1]);
  expect(shutter.watch(MIXED.toReversed(), [MIXED], 1600)).toBe("seen-before");
  expect(shutter.watch(undefined, [], 1700)).toBe("no-face");
  expect(shutter.watch(other, [], 1800)).toBe(0);
});

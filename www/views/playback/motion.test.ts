import init, { board_moves, cube_moves } from "turnwise";
import { describe, expect, test } from "vitest";
import {
  CUBE_SIZES,
  FACE_AXES,
  FACES,
  faceOf,
  faceRotation,
  type Point,
  placeOf,
  type Sprite,
  signedQuarters,
  stickerWidth,
} from "../../state/geometry";
import { blocksOf } from "./blocks";
import { boardMotion, draggedMove, tileCenter } from "./board-motion";
import { DEFAULT_VIEW, inHolding, isInSight, viewShowing } from "./camera";
import { draggedTurn, faceCenter, NET_SIZE, netMotion, PLATE, stickerCenter } from "./net-motion";
import { turnAbout } from "./projection";

await init();
const moves = cube_moves();
const everySize = CUBE_SIZES.flatMap((size) => {
  const all = cube_moves({ size });
  return all.map((move) => ({ ...move, size, all }));
});
const named = (name) => moves.find((move) => move.name === name);
const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const rounded = (point) => point.map((value) => Math.round(value * 1e6) / 1e6 + 0);

/** The fraction of a sprite that is inside its window. */
function shown({ at, window }: Sprite, width: number) {
  if (!window) return 1;
  const span = (axis) =>
    (Math.min(at[axis] + width / 2, window[1][axis]) - Math.max(at[axis] - width / 2, window[0][axis])) /
    width;
  return Math.max(span(0), 0) * Math.max(span(1), 0);
}

const motions = [
  ...everySize.map((move) => ({
    ...move,
    name: `size ${move.size}, ${move.name}`,
    width: stickerWidth(move.size),
    center: (sticker) => stickerCenter(sticker, move.size),
    at: (progress) => netMotion(move, progress, move.all),
  })),
  ...board_moves().map((move) => ({
    ...move,
    name: `board ${move.name}`,
    width: 1,
    center: tileCenter,
    at: (progress) => boardMotion(move, progress),
  })),
];

describe.each(motions)("$name", ({ permutation, width, center, at }) => {
  const visible = (sprites: Sprite[]) => sprites.filter((sprite) => shown(sprite, width) > 1e-9);

  test("starts in place and ends on the core's permutation, whole and upright", () => {
    const frames = [at(0), at(1)];
    for (const [from, to] of permutation.entries()) {
      for (const [progress, sticker] of [
        [0, from],
        [1, to],
      ]) {
        const sprites = visible(frames[progress].get(from) ?? [{ at: center(from) }]);
        expect(sprites.map((sprite) => rounded(sprite.at))).toEqual([rounded(center(sticker))]);
        const [{ scale = 1, angle = 0 }] = sprites;
        expect(rounded([shown(sprites[0], width), scale, angle % 90])).toEqual([1, 1, 0]);
      }
    }
  });

  test("never jumps: a piece appears and vanishes only through the edge of a window", () => {
    const jumps = [];
    // The corner stickers of a 4×4×4 circle farther from the front's middle, and so faster.
    const farthest = width < 1 ? 0.11 : 0.1;
    const frames = Array.from({ length: 201 }, (_, step) => at(step / 200));
    for (const [step, frame] of frames.entries()) {
      for (const [piece, sprites] of frame) {
        for (const other of [frames[step - 1], frames[step + 1]].filter(Boolean)) {
          const near = (sprite) =>
            visible(other.get(piece)).some((each) => distance(each.at, sprite.at) < farthest);
          if (sprites.some((sprite) => shown(sprite, width) * width > 0.05 && !near(sprite)))
            jumps.push({ step, piece });
        }
      }
    }
    expect(jumps).toEqual([]);
  });
});

test.each(everySize)(
  "size $size: $name keeps a spinning face on its plate, and every sticker in the picture",
  (move) => {
    const outside = [];
    for (let step = 0; step <= 100; step++) {
      for (const [sticker, [{ at, angle = 0, scale = 1, window }]] of netMotion(move, step / 100, move.all)) {
        const radians = (angle * Math.PI) / 180;
        const reach =
          (scale * stickerWidth(move.size) * (Math.abs(Math.cos(radians)) + Math.abs(Math.sin(radians)))) / 2;
        const [middle, size] = faceRotation(move, faceOf(sticker, move.size))
          ? [faceCenter(faceOf(sticker, move.size)), [PLATE, PLATE]]
          : [NET_SIZE.map((side) => side / 2), NET_SIZE];
        const out = [0, 1].some((axis) => Math.abs(at[axis] - middle[axis]) + reach > size[axis] / 2 + 1e-9);
        if (out && !window) outside.push({ step, sticker });
      }
    }
    expect(outside).toEqual([]);
  },
);

test("B's strips go nearly straight from one face to the next", () => {
  const path = Array.from(
    { length: 101 },
    (_, step) => netMotion(named("B"), step / 100, moves).get(1)[0].at,
  );
  const length = path.slice(1).reduce((sum, at, step) => sum + distance(at, path[step]), 0);
  expect(length / distance(path[0], path[100])).toBeLessThan(1.04);
});

test("every move of each size and of the board is covered", () => {
  expect(motions).toHaveLength(27 + 54 + 90 + 3);
});

test.each([
  ["U", 19, [-1, 0]],
  ["D", 25, [1, 0]],
  ["E", 22, [1, 0]],
  ["R", 23, [0, -1]],
  ["R", 48, [0, 1]],
  ["L", 21, [0, 1]],
  ["L", 50, [0, -1]],
  ["M", 22, [0, 1]],
  ["R'", 23, [0, 1]],
  ["F", 7, [1, 0]],
  ["S", 4, [1, 0]],
  ["B", 1, [-1, 0]],
  ["B", 46, [1, 0]],
  ["F2", 19, [1, 0]],
])("%s starts moving sticker %i towards %j", (name, sticker, way) => {
  const [{ at }] = netMotion(named(name), 0.001, moves).get(sticker);
  const from = stickerCenter(sticker, 3);
  expect([0, 1].map((axis) => Math.round((at[axis] - from[axis]) / distance(at, from)) + 0)).toEqual(way);
});

test.each(everySize)("size $size: in 3D, $name turns blocks that land on the core's permutation", (move) => {
  const position = (sticker) => {
    const { out, right, down } = FACE_AXES[faceOf(sticker, move.size)];
    const [x, y] = placeOf(sticker, move.size);
    return [0, 1, 2].map((axis) => 1.5 * out[axis] + x * right[axis] + y * down[axis]);
  };
  const turn = (point) => turnAbout(point, FACE_AXES[move.face].out, signedQuarters(move) * 90);
  const landed = blocksOf(move, move.size)
    .flatMap(({ turning, panels }) =>
      panels.flatMap(({ stickers }) => stickers.map((sticker) => ({ sticker, turning }))),
    )
    .sort((a, b) => a.sticker - b.sticker)
    .map(({ sticker, turning }) => rounded(turning ? turn(position(sticker)) : position(sticker)));
  expect(landed).toEqual([...move.permutation].map((to) => rounded(position(to))));
});

test("the default view shows the top, front and right, and every face has a view that shows it", () => {
  expect(FACES.filter((face) => isInSight(FACE_AXES[face].out, DEFAULT_VIEW))).toEqual(["U", "R", "F"]);
  expect(FACES.filter((face) => isInSight(FACE_AXES[face].out, viewShowing(FACE_AXES[face].out)))).toEqual(
    FACES,
  );
  expect(FACES.filter((face) => !isInSight(FACE_AXES.F.out, viewShowing(FACE_AXES[face].out)))).toEqual([
    "B",
  ]);
});

test("with the right face held in front, the back is on the right", () => {
  expect(rounded(inHolding(FACE_AXES.B.out, { front: "R", up: "U" }))).toEqual(FACE_AXES.R.out);
});

test.each([
  [20, [0, -9], "R"],
  [20, [-9, 2], "U"],
  [24, [9, 0], "D"],
  [22, [0, 9], "M"],
  [7, [-9, 0], "F'"],
  [45, [0, 9], "R"],
])("dragging sticker %i by %j gives %s", (sticker, [dx, dy], name) => {
  expect(draggedTurn(sticker, moves, ([x, y]) => x * dx + y * dy).name).toBe(name);
});

test.each([
  [2, 9, [0, -9], "R"],
  [2, 10, [9, 0], "D"],
  [4, 35, [0, -9], "R"],
  [4, 34, [0, -9], "2R"],
  [4, 37, [0, -9], "2L'"],
  [4, 37, [-9, 0], "2U"],
])("on size %i, dragging sticker %i by %j turns only its layer: %s", (size, sticker, [dx, dy], name) => {
  expect(draggedTurn(sticker, cube_moves({ size }), ([x, y]) => x * dx + y * dy).name).toBe(name);
});

test.each([
  [0, [0, 9], "A"],
  [4, [1, -9], "A"],
  [3, [9, 0], "B"],
  [2, [0, 9], "C"],
  [5, [-9, 0], "C"],
  [0, [-9, 0], undefined],
])("dragging the tile at %i by %j gives %s", (position, by, name) => {
  expect(draggedMove(position, board_moves(), by)).toBe(name);
});

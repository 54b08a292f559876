// Hides one outer row of the face in a photo. What is left of it must not pass for a smaller cube.

import { find_face } from "turnwise";

/** @typedef {import("./scenes.js").Shot} Shot */
/** @typedef {import("./scenes.js").Image} Image */

const SKIN = [205, 150, 125];

/** Crops a photo through an outer row. `variant` chooses the side and the depth. @type {(shot: Shot, variant: number) => Image} */
function cut({ image: { data, width, height }, stickers }, variant) {
  const [axis, isFar] = [variant % 2, variant % 4 > 1];
  const places = (stickers ?? []).map((sticker) => sticker[axis] ?? 0);
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const depth = (([0.5, 0.25, 0.7][variant % 3] ?? 0) * (last - first)) / (Math.sqrt(places.length) - 1);
  const [left = 0, top = 0, right = 0, bottom = 0] = [0, 0, width, height].with(
    isFar ? axis + 2 : axis,
    Math.round(isFar ? last - depth : first + depth),
  );
  const kept = new Uint8ClampedArray(4 * (right - left) * (bottom - top));
  for (let y = top; y < bottom; y++)
    kept.set(data.subarray(4 * (y * width + left), 4 * (y * width + right)), 4 * (y - top) * (right - left));
  return { data: kept, width: right - left, height: bottom - top };
}

/** Draws a finger along an outer row. `variant` chooses the side. @type {(shot: Shot, variant: number) => Image} */
function covered({ image: { data, width, height }, stickers }, variant) {
  const layers = Math.sqrt(stickers?.length ?? 0);
  const corners = [0, layers - 1, layers ** 2 - 1, layers ** 2 - layers].map((at) => stickers?.[at]);
  const [[tipX = 0, tipY = 0] = [], [endX = 0, endY = 0] = []] = [0, 1].map(
    (step) => corners[(variant + step) % 4],
  );
  const length = Math.hypot(endX - tipX, endY - tipY);
  const [wayX, wayY, radius] = [
    (endX - tipX) / length,
    (endY - tipY) / length,
    (0.55 * length) / (layers - 1),
  ];
  const drawn = data.slice();
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [(at % width) - tipX, Math.floor(at / width) - tipY];
    const off = ((x * wayY - y * wayX) ** 2 + Math.min(x * wayX + y * wayY, 0) ** 2) / radius ** 2;
    if (off < 1)
      drawn.set(
        SKIN.map((level) => level * (1 - 0.35 * off * off)),
        4 * at,
      );
  }
  return { data: drawn, width, height };
}

export const WAYS_TO_HIDE = { "cut by the picture's border": cut, "covered by a finger": covered };

/**
 * The names of the photos in which a face of another size is found, once a row is hidden.
 * @param {Shot[]} shots with faces @param {typeof cut} hide
 */
export const foundAsOtherSize = (shots, hide) =>
  shots
    .filter((shot, at) => {
      const face = find_face(hide(shot, at), { size: "any" });
      return face && face.stickers.length !== shot.stickers?.length;
    })
    .map(({ name }) => name);

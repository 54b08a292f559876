// Faces with known colours, and the score of `name_face_colors` on them.

import { name_face_colors, random_cube } from "turnwise";
import { photograph, seeded } from "./lighting.js";

/** @typedef {{ name: string, colors: string, samples: number[][] }} LabelledFace */

/**
 * The six faces of a cube.
 * @param {string} name
 * @param {string} facelets
 * @param {number[][]} samples
 * @param {string} [initials] The colour of each face, in `URFDLB` order.
 * @returns {LabelledFace[]}
 */
export function facesOf(name, facelets, samples, initials = "wrgyob") {
  const colors = facelets.replace(/./g, (letter) => initials.charAt("URFDLB".indexOf(letter)));
  return [..."URFDLB"].map((letter, face) => ({
    name: `${name} ${letter}`,
    colors: colors.slice(9 * face, 9 * face + 9),
    samples: samples.slice(9 * face, 9 * face + 9),
  }));
}

/**
 * The faces of `count` random cubes in generated lighting.
 * @param {Parameters<typeof photograph>[2]} scheme
 * @param {{ count: number, firstSeed?: number, harshness?: number }} options
 */
export function generatedFaces(scheme, { count, firstSeed = 0, harshness = 1 }) {
  return Array.from({ length: count }, (_, at) => firstSeed + at).flatMap((seed) => {
    const facelets = random_cube(seed);
    const samples = photograph(facelets, seeded(seed), scheme, { harshness, shuffled: false });
    return facesOf(`seed ${seed}`, facelets, samples);
  });
}

/**
 * Counts the faces that are named exactly `right`, and the `wrong` ones. `unmarked` counts right faces with no uncertain
 * sticker, and `caught` wrong faces whose wrong stickers are all uncertain.
 * @param {LabelledFace[]} faces
 */
export function scoreFaces(faces) {
  const tally = { right: 0, unmarked: 0, wrong: 0, caught: 0, wrongStickers: 0 };
  for (const { colors, samples } of faces) {
    const named = name_face_colors(samples, { center: colors.charAt(4) });
    const wrong = [...colors].flatMap((color, at) => (named.colors[at] === color ? [] : [at]));
    tally.wrongStickers += wrong.length;
    if (wrong.length === 0) {
      tally.right++;
      if (named.uncertain.length === 0) tally.unmarked++;
    } else {
      tally.wrong++;
      if (wrong.every((at) => named.uncertain.includes(at))) tally.caught++;
    }
  }
  return tally;
}

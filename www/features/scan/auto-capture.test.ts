import { expect, test } from "vitest";
import { RANDOM_CUBES } from "../../../bench/figures.js";
import { photograph, SCHEMES, seeded, turnedFace } from "../../../bench/lighting.js";
import { AutoCapture } from "./auto-capture";
import { isSameFace, missingCenters } from "./compare-colors";

const facesOf = (facelets, seed, scheme = "classic") => {
  const samples = photograph(facelets, seeded(seed), scheme, { harshness: 0.5, shuffled: false });
  return [0, 9, 18, 27, 36, 45].map((start) => samples.slice(start, start + 9));
};
const [FIRST, SECOND] = facesOf(RANDOM_CUBES[0], 0);
const seen = (colors, x = 0) => ({
  colors,
  corners: [
    [x, 0],
    [x + 90, 0],
    [x + 90, 90],
    [x, 90],
  ],
});

test("a face is captured once it has been steady, despite a small shake and a missed frame", () => {
  const autoCapture = new AutoCapture();
  const frames = [seen(FIRST), seen(FIRST, 5), undefined, seen(turnedFace(FIRST, 1)), seen(FIRST, -5)];
  const states = frames.map((face, at) => autoCapture.update(face, [SECOND], 125 * at));
  expect(states).toEqual(["steadying", "steadying", "steadying", "steadying", "ready"]);
});

test("a face is not captured if it moves, changes, disappears or was already taken", () => {
  const states = (frame, taken = []) => {
    const autoCapture = new AutoCapture();
    return [
      ...new Set(Array.from({ length: 20 }, (_, at) => autoCapture.update(frame(at), taken, 100 * at))),
    ];
  };
  expect(states((at) => seen(FIRST, 6 * at))).toEqual(["steadying"]);
  expect(states((at) => seen(at % 6 < 3 ? FIRST : SECOND))).toEqual(["steadying"]);
  expect(states((at) => (at % 7 < 3 ? seen(FIRST) : undefined))).toEqual(["steadying", "no-face"]);
  expect(states(() => seen(FIRST), [turnedFace(FIRST, 2)])).toEqual(["seen-before"]);
});

test("a rotated and dimmed face matches itself and no other face of the cube", () => {
  const solved = [..."URFDLB"].map((face) => face.repeat(9)).join("");
  for (const [seed, facelets] of [solved, ...RANDOM_CUBES.slice(0, 40)].entries()) {
    const faces = facesOf(facelets, seed, Object.keys(SCHEMES)[seed % 4]);
    for (const [at, face] of faces.entries()) {
      const again = turnedFace(face, seed % 4).map((color) => color.map((level) => 0.8 * level));
      expect(
        faces.map((other) => isSameFace(again, other)),
        `seed ${seed}`,
      ).toEqual(faces.map((_, other) => other === at));
    }
  }
});

test("faces of other sizes match in any rotation, and never match another size", () => {
  for (const count of [4, 16]) {
    const face = [...FIRST, ...SECOND].slice(0, count);
    expect([1, 2, 3].map((quarters) => isSameFace(face, turnedFace(face, quarters)))).toEqual([
      true,
      true,
      true,
    ]);
    expect(isSameFace(face, FIRST)).toBe(false);
  }
});

test("only colours seen on a sticker are reported as missing centres", () => {
  const [white, red, blue] = [
    [240, 240, 240],
    [200, 20, 30],
    [20, 60, 200],
  ];
  expect(missingCenters([])).toEqual([]);
  expect(missingCenters([Array(9).fill(white)])).toEqual([]);
  expect(missingCenters([Array(9).fill(white).with(0, red).with(1, blue), Array(9).fill(red)])).toEqual([
    blue,
  ]);
});

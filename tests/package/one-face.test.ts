import init, { name_face_colors } from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { seeded } from "../../bench/lighting.js";
import { generatedFaces, photographedFaces, scoreFaces } from "../../bench/one-face.js";
import { HAS_PHOTOS } from "../../bench/photos.js";

beforeAll(() => init());

test.each(["classic", "stickerless"])(
  "in good light, %s faces are right or their faults marked",
  (scheme) => {
    const { right, unmarked, wrong, caught } = scoreFaces(
      generatedFaces(scheme, { count: 8, harshness: 0.3 }),
    );
    expect(right).toBeGreaterThanOrEqual(45);
    expect(unmarked).toBeGreaterThan(0.7 * right);
    expect(caught).toBe(wrong);
  },
);

test.skipIf(!HAS_PHOTOS)("nine in ten real faces are exactly right @slow", { timeout: 120_000 }, () => {
  const { right, wrong, caught } = scoreFaces(photographedFaces());
  expect(right).toBeGreaterThanOrEqual(65);
  expect(wrong - caught).toBeLessThanOrEqual(1);
});

test("any samples give nine colours round the given centre, and noise is marked", () => {
  const random = seeded(1);
  const noise = () => Array.from({ length: 9 }, () => [random(0, 255), random(0, 255), random(0, 255)]);
  const plain = [0, 128, 255].map((level) => Array(9).fill([level, level, level]));
  for (const samples of [...plain, noise(), noise(), noise()]) {
    const { colors, uncertain } = name_face_colors(samples, { center: "g" });
    expect(colors).toMatch(/^[wrgyob]{4}g[wrgyob]{4}$/);
    expect(uncertain, `${samples}`).not.toEqual([]);
  }
});

test("a face of 4 or 16 samples is named with no centre, and refuses one", () => {
  const face = [
    [10, 160, 75],
    [235, 235, 235],
    [15, 75, 180],
    [190, 25, 45],
  ];
  expect(name_face_colors(face).colors).toBe("gwbr");
  expect(name_face_colors([face, face, face, face].flat()).colors).toBe("gwbr".repeat(4));
  expect(() => name_face_colors(face, { center: "g" })).toThrow(
    expect.objectContaining({ code: "invalid-option", option: "center" }),
  );
});

test("anything but nine samples and a centre's initial is refused", () => {
  const samples = Array(9).fill([10, 160, 75]);
  const refusal = (fields = {}) => expect.objectContaining({ code: "invalid-option", ...fields });
  for (const bad of [undefined, "wrgyobwrg", samples.slice(1), [...samples, samples[0]]])
    expect(() => name_face_colors(bad, { center: "g" })).toThrow(refusal());
  for (const bad of [[0, 0], [0, 0, 256], null])
    expect(() => name_face_colors(samples.with(7, bad), { center: "g" })).toThrow(refusal({ stickers: [7] }));
  for (const options of [undefined, {}, { center: "green" }, { center: "U" }, { center: 2 }])
    expect(() => name_face_colors(samples, options)).toThrow(refusal({ option: "center" }));
  expect(() => name_face_colors(samples, { centre: "g" })).toThrow(refusal());
});

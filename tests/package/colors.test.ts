import init, { random_cube, resolve_colors } from "turnwise";
import { beforeAll, describe, expect, test } from "vitest";
import { photograph, seeded, turnedFace } from "../../bench/lighting.js";
import { generateScans, readOrRefuse, SOLVED, score } from "../../bench/scans.js";

beforeAll(() => init());

const clear = (seed) => photograph(random_cube(seed), seeded(seed), "classic", { harshness: 0.3 });
const faceOf = (samples, face) => samples.slice(face * 9, face * 9 + 9);

describe("on generated lighting @slow", () => {
  test("99% of cubes are exactly right, and most carry no mark", () => {
    const { right, unmarked } = score(generateScans(500));
    expect(right).toBeGreaterThanOrEqual(495);
    expect(unmarked).toBeGreaterThan(0.75 * right);
  });

  // In ordinary light too few are wrong to measure this on.
  test("90% of wrong cubes have a wrong sticker marked", () => {
    const { wrong, caught } = score(generateScans(100, { harshness: 2 }));
    expect(wrong).toBeGreaterThanOrEqual(15);
    expect(caught).toBeGreaterThanOrEqual(0.9 * wrong);
  });

  test("scrambled cubes are read as well with all six faces turned as with none", () => {
    const right = (turnedFaces) => score(generateScans(30, { turnedFaces, scrambled: true })).right;
    expect(right(6)).toBe(right(0));
  });

  test("a scrambled face shown twice never gives a sure cube", () => {
    for (let seed = 0; seed < 40; seed++) {
      const facelets = random_cube(seed);
      const twice = facelets.slice(0, 45) + turnedFace([...facelets.slice(18, 27)], seed % 3).join("");
      const read = readOrRefuse(photograph(twice, seeded(seed), "stickerless"));
      expect(read?.uncertain.length, `seed ${seed}`).not.toBe(0);
    }
  });

  test("a grey object is refused or all in doubt", () => {
    for (let seed = 0; seed < 20; seed++) {
      const read = readOrRefuse(photograph("U".repeat(54), seeded(seed), "faded"));
      expect(read?.uncertain.length ?? 54, `seed ${seed}`).toBeGreaterThanOrEqual(18);
    }
  });
});

test("a turned face is put right and reported", () => {
  const samples = clear(1);
  samples.splice(27, 9, ...turnedFace(faceOf(samples, 3), 1));
  expect(resolve_colors(samples)).toMatchObject({
    facelets: random_cube(1),
    legal: true,
    turned: [{ face: "D", quarters: 3 }],
    moved: [],
  });
});

test("faces shown in each other's place are put back, reported and marked", () => {
  const samples = clear(2);
  const read = resolve_colors([0, 4, 2, 3, 1, 5].flatMap((face) => faceOf(samples, face)));
  expect(read).toMatchObject({ facelets: random_cube(2), legal: true, turned: [], uncertain: [13, 40] });
  expect(read.moved).toEqual([
    { face: "R", shownAs: "L" },
    { face: "L", shownAs: "R" },
  ]);
});

test("a face shown twice is named", () => {
  for (const samples of [clear(3), photograph(SOLVED, seeded(3), "classic", { harshness: 0.3 })]) {
    const read = resolve_colors([0, 1, 2, 3, 4, 1].flatMap((face) => faceOf(samples, face)));
    expect(read.repeated).toEqual(["R", "B"]);
    expect(read.uncertain).toEqual(expect.arrayContaining([9, 13, 17, 45, 49, 53]));
  }
});

test("a triple may be a typed array", () => {
  for (const Triple of [Uint8Array, Uint8ClampedArray, Float32Array]) {
    expect(resolve_colors(clear(4).map((sample) => Triple.from(sample))).facelets).toBe(random_cube(4));
  }
});

test("wrong arguments are refused with a code and a place", () => {
  const refusal = (fields) => expect.objectContaining(fields);
  for (const samples of [undefined, null, 54, "U".repeat(54), { length: 54 }, new Uint8Array(162)]) {
    expect(() => resolve_colors(samples)).toThrow(refusal({ code: "invalid-option" }));
  }
  for (const count of [0, 53, 55, 2 ** 32 - 1]) {
    expect(() => resolve_colors(new Array(count))).toThrow(refusal({ code: "sticker-count" }));
  }
  const bad = [
    undefined,
    "red",
    [1, 2],
    [1, 2, 3, 4],
    ["1", 2, 3],
    [1n, 2, 3],
    [-1, 0, 0],
    [0, 256, 0],
    [0, 0, Number.NaN],
  ];
  for (const sample of bad) {
    expect(() => resolve_colors(clear(5).with(7, sample))).toThrow(
      refusal({ code: "invalid-option", stickers: [7] }),
    );
  }
  expect(() => resolve_colors(Array(54).fill([128, 128, 128]))).toThrow(refusal({ code: "centers" }));
  expect(resolve_colors(clear(5)).facelets).toBe(random_cube(5));
});

import init, { assemble_cube, find_face, read_face, resolve_colors } from "turnwise";
import { beforeAll, describe, expect, test } from "vitest";
import { turnedFace } from "../../bench/lighting.js";
import { HAS_PHOTOS, INDEX, realShot, tally } from "../../bench/photos.js";
import { isSameCube, jumbled } from "../../bench/scans.js";
import { KINDS, scene, varied } from "../../bench/scenes.js";

beforeAll(() => init());

const refusal = expect.objectContaining({ code: "invalid-option" });

if (!HAS_PHOTOS) console.warn("skipped: ../shared/data/public/photos is absent");

describe.skipIf(!HAS_PHOTOS)("on real photos", { timeout: 120_000 }, () => {
  const shots = new Map();
  beforeAll(() => {
    for (const { file } of INDEX.photos) shots.set(file, realShot(file));
  }, 120_000);

  test("every face is found, and nothing else", () => {
    expect(tally([...shots.values()])).toEqual({ faces: 92, missed: [], mistaken: [] });
  });

  test("so it is when they are turned, shrunk, blurred and dimmed", () => {
    const some = [...shots.values()].filter((_, at) => at % 6 === 0);
    expect(tally(some.map(varied))).toMatchObject({ missed: [], mistaken: [] });
  });

  test("every cube is read, in order or not, and its colours are named", () => {
    for (const [seed, { name, files, facelets }] of INDEX.cubes.entries()) {
      const samples = files.flatMap((file) => find_face(shots.get(file).image).colors);
      const read = resolve_colors(samples);
      expect(read.facelets, name).toBe(facelets);
      // The robot's cubes are held another way.
      if (!name.startsWith("robot"))
        expect(read.colors.join(), name).toBe("white,red,green,yellow,orange,blue");
      const [cube] = assemble_cube(jumbled(samples, seed)).cubes;
      expect(isSameCube(cube.facelets, facelets), name).toBe(true);
      expect(cube.colors.join(), name).toBe("white,red,green,yellow,orange,blue");
    }
  });

  test("six grids that are off the cube make no cube", () => {
    const corners = [
      [5, 5],
      [95, 5],
      [95, 95],
      [5, 95],
    ];
    for (const { name, files } of INDEX.cubes.filter(({ name }) =>
      ["robot-dark", "chair", "cropped"].includes(name),
    )) {
      const samples = files.flatMap((file) => read_face(shots.get(file).image, corners).colors);
      expect(assemble_cube(samples).cubes, name).toEqual([]);
    }
  });
});

test("generated faces are found, and other lattices are not", { timeout: 60_000 }, () => {
  const shots = Object.keys(KINDS).flatMap((kind) => [0, 1].map((seed) => scene(kind, seed)));
  expect(tally(shots)).toEqual({ faces: 16, missed: [], mistaken: [] });
});

test("a grid placed by hand reads what was found, from the corner that it starts at", () => {
  const { image } = scene("black body", 3);
  const { corners, colors } = find_face(image);
  const read = read_face(image, [corners[3], ...corners.slice(0, 3)]);
  turnedFace(colors, 1)
    .flat()
    .forEach((level, at) => {
      expect(Math.abs(read.colors.flat()[at] - level)).toBeLessThan(8);
    });
  for (const bad of [
    undefined,
    corners.slice(1),
    corners.toReversed(),
    corners.with(0, [Number.NaN, 0]),
    corners.with(0, ["1", 2]),
  ]) {
    expect(() => read_face(image, bad)).toThrow(refusal);
  }
});

test("an image of any shape is searched, and anything else is refused", () => {
  for (const [width, height] of [
    [0, 0],
    [1, 1],
    [0, 9],
    [24, 24],
    [1, 100_000],
    [100_000, 30],
  ]) {
    expect(find_face({ data: Buffer.alloc(4 * width * height), width, height })).toBeUndefined();
  }
  const image = { data: new Uint8ClampedArray(16), width: 2, height: 2 };
  const changes = [
    { width: 3 },
    { width: "2" },
    { width: -2, height: -2 },
    { width: 2 ** 30 + 2 },
    { data: [...image.data] },
    { data: new Float32Array(16) },
  ];
  for (const bad of [
    undefined,
    null,
    7,
    "image",
    {},
    ...changes.map((change) => ({ ...image, ...change })),
  ]) {
    expect(() => find_face(bad)).toThrow(refusal);
  }
});

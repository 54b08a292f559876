import init, { assemble_cube, find_face, play_cube, read_face, resolve_colors } from "turnwise";
import { beforeAll, describe, expect, test } from "vitest";
import { foundAsOtherSize, WAYS_TO_HIDE } from "../../bench/hidden.js";
import { photograph, seeded, turnedFace } from "../../bench/lighting.js";
import {
  edgeOnShots,
  glossyImages,
  HAS_PHOTOS,
  INDEX,
  OTHER_SIZES,
  otherSizeImage,
  otherSizeShots,
  realShot,
  tally,
} from "../../bench/photos.js";
import { isSameCube, jumbled, lettersLike, PATTERNS, SOLVED } from "../../bench/scans.js";
import { KINDS, scene, varied } from "../../bench/scenes.js";

beforeAll(() => init());

const refusal = expect.objectContaining({ code: "invalid-option" });

if (!HAS_PHOTOS) console.warn("skipped: ../shared/data/public/photos is absent");

describe.skipIf(!HAS_PHOTOS)("on real photos @slow", { timeout: 120_000 }, () => {
  const shots = new Map();
  beforeAll(() => {
    for (const { file } of INDEX.photos) shots.set(file, realShot(file));
  }, 120_000);

  test("every face is found, and nothing else", () => {
    expect(tally([...shots.values()])).toEqual({ faces: 92, missed: [], mistaken: [] });
  });

  test("looking for any size finds the same faces, and the 4×4×4", () => {
    expect(tally([...shots.values()], "any")).toEqual({
      faces: 92,
      missed: [],
      mistaken: ["tracker/none-4x4.jpg"],
    });
    expect(find_face(shots.get("tracker/none-4x4.jpg").image, { size: "any" }).size).toBe(4);
  });

  test("a 2×2×2 and a 4×4×4 are read, in order or not, and neither passes for another size", () => {
    for (const [seed, { size, files, facelets }] of OTHER_SIZES.photos.entries()) {
      const images = files.map(otherSizeImage);
      const samples = images.flatMap((image) => find_face(image, { size: "any" }).colors);
      expect(lettersLike(resolve_colors(samples).facelets, facelets)).toBe(facelets);
      expect(
        assemble_cube(jumbled(samples, seed)).cubes.some((cube) => isSameCube(cube.facelets, facelets)),
      ).toBe(true);
      for (const other of [2, 3, 4].filter((each) => each !== size))
        expect(images.map((image) => find_face(image, { size: other }))).toEqual(Array(6).fill(undefined));
    }
  });

  test("a 2×2×2 and a 4×4×4 are found when they are turned, shrunk, blurred and dimmed", () => {
    const again = [...otherSizeShots(2), ...otherSizeShots(4)].flatMap((shot, at) =>
      [at, at + 19].map((seed) => varied(shot, seed)),
    );
    expect(tally(again, "any")).toEqual({ faces: 36, missed: [], mistaken: [] });
  });

  test.each(Object.entries(WAYS_TO_HIDE))(
    "a face with a row %s does not pass for another size",
    (_, hide) => {
      const some = [...shots.values()].filter(({ name }) => /^(tracker\/robot|qbr)/.test(name));
      expect(some.length).toBeGreaterThan(20);
      expect(foundAsOtherSize([...some, ...otherSizeShots(4)], hide)).toEqual([]);
    },
  );

  test("3×3×3 faces are found when they are turned, shrunk, blurred and dimmed", () => {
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

  test("a cube that is held edge-on gives a true face or none", () => {
    const again = edgeOnShots().flatMap((shot, at) => [shot, varied(shot, at), varied(shot, at + 4)]);
    expect(tally(again).mistaken).toEqual([]);
  });

  test("a solved cube with glare is read", () => {
    const samples = glossyImages().flatMap((image) => find_face(image).colors);
    for (const shown of [samples, jumbled(samples, 1)]) {
      expect(assemble_cube(shown)).toMatchObject({
        cubes: { 0: { facelets: SOLVED, uncertain: [] }, length: 30 },
      });
    }
  });

  test("a solved cube with one face shown twice is refused, whatever its logo and glare", () => {
    const { files } = INDEX.cubes.find(({ name }) => name === "solved-table-2");
    const faces = files.map((file) => find_face(shots.get(file).image).colors);
    for (const [twice, face] of faces.entries()) {
      const again = face.toReversed().map((color) => color.map((level) => 0.9 * level));
      for (const missing of [0, 1, 2, 3, 4, 5].filter((other) => other !== twice)) {
        expect(assemble_cube(faces.with(missing, again).flat()), `${twice} for ${missing}`).toEqual({
          cubes: [],
          retake: [twice, missing].sort(),
          repeated: true,
        });
      }
    }
  });

  test("mirrored photos give the true cube, and its mirror image to tell it from", () => {
    const { files, facelets } = INDEX.cubes.find(({ name }) => name === "chair");
    const samples = files.flatMap((file) => {
      const { data, width, height } = shots.get(file).image;
      const pixels = new Uint32Array(data.slice().buffer);
      for (let row = 0; row < height; row++) pixels.subarray(row * width, (row + 1) * width).reverse();
      return find_face({ data: new Uint8Array(pixels.buffer), width, height }).colors;
    });
    expect(
      assemble_cube(samples).cubes.map((cube) => [isSameCube(cube.facelets, facelets), cube.mirrored]),
    ).toEqual([
      [true, true],
      [false, false],
    ]);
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

test("generated faces are found, and other lattices are not @slow", { timeout: 60_000 }, () => {
  // Beside an edge-on cube, wall tiles sometimes pass for a face. The benchmark counts how often.
  const kinds = Object.keys(KINDS).filter((kind) => kind !== "two faces, before a tiled wall");
  const shots = kinds.flatMap((kind) => [0, 1].map((seed) => scene(kind, seed)));
  expect(tally(shots)).toEqual({ faces: 18, missed: [], mistaken: [] });
});

test("`size` chooses the face that is found or read, and any other value is refused", () => {
  for (const size of [2, 4]) {
    const shot = scene("black body", 1, { size });
    expect(tally([shot], "any")).toEqual({ faces: 1, missed: [], mistaken: [] });
    expect(find_face(shot.image)).toBeUndefined();
    const { corners } = find_face(shot.image, { size });
    expect(read_face(shot.image, corners, { size })).toMatchObject({ size, colors: { length: size * size } });
    for (const bad of [1, 5, "2", "all", null])
      expect(() => find_face(shot.image, { size: bad })).toThrow(refusal);
    expect(() => read_face(shot.image, corners, { size: "any" })).toThrow(refusal);
  }
});

describe("looking for any size", { timeout: 60_000 }, () => {
  const scenes = (...each) => each.map(([kind, seed, size]) => scene(kind, seed, { size }));

  test("a 2×2×2 with a large logo, or glare on its middle, is found", () => {
    const shots = scenes(
      ["black body", 167, 2],
      ["in a hand", 164, 2],
      ["glare", 171, 2],
      ["glare", 5003, 2],
    );
    expect(tally(shots, "any")).toEqual({ faces: 4, missed: [], mistaken: [] });
  });

  test("four patches of background are not a 2×2×2", () => {
    const shots = scenes(
      ["white body", 223, 4],
      ["room", 106],
      ["5×5×5", 114],
      ["two faces", 162, 2],
      ["two faces, in a hand", 203, 3],
    );
    expect(tally(shots, "any")).toEqual({ faces: 1, missed: [], mistaken: [] });
  });

  test("a wall's tiles do not make a face larger", () => {
    const wall = "two faces, before a tiled wall";
    const shots = scenes(
      [wall, 167, 2],
      [wall, 191, 3],
      [wall, 202, 3],
      [wall, 233, 4],
      ["from 25° to 40° aside, before a tiled wall", 193, 3],
    );
    expect(tally(shots, "any")).toEqual({ faces: 1, missed: [], mistaken: [] });
  });
});

test("a wall's tiles beside a slanted face are not taken for stickers", { timeout: 60_000 }, () => {
  const seeds = [70000, 70002, 70003, 70004, 70012, 70022];
  const shots = seeds.map((seed) => scene("from 25° to 40° aside, before a tiled wall", seed));
  expect(tally(shots)).toEqual({ faces: 6, missed: [], mistaken: [] });
});

test("no face is found across the edge of a generated cube", { timeout: 60_000 }, () => {
  // In each of these, the grid that fits best lies on two faces.
  const seeds = {
    "two faces": [18, 26, 79, 82],
    "two faces, in a hand": [6, 16, 101, 106],
    "three faces": [60, 96, 117],
  };
  const shots = Object.entries(seeds).flatMap(([kind, each]) => each.map((seed) => scene(kind, seed)));
  expect(tally(shots).mistaken).toEqual([]);
});

test("a solved cube is read though every face has glare", () => {
  for (const seed of [1, 2, 4, 9, 16, 20]) {
    const scheme = ["classic", "faded", "stickerless", "pastel"][seed % 4];
    const samples = photograph(SOLVED, seeded(seed), scheme, { glossy: true, harshness: 0.6 });
    expect(assemble_cube(jumbled(samples, seed)).cubes[0]?.facelets, `seed ${seed}`).toBe(SOLVED);
  }
});

test.each(PATTERNS)(
  "the pattern `%s`, whose faces nearly fit in many ways, is put together @slow",
  (moves) => {
    const facelets = play_cube(SOLVED, moves).states.at(-1);
    for (let seed = 0; seed < 6; seed++) {
      const samples = photograph(facelets, seeded(seed), "classic", { harshness: 0.2 });
      const { cubes } = assemble_cube(jumbled(samples, seed));
      expect(
        cubes.some((cube) => isSameCube(cube.facelets, facelets)),
        `seed ${seed}`,
      ).toBe(true);
    }
  },
);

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

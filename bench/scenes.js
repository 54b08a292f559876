// Generates test pictures with known answers: cubes in conditions that the real photos lack, and things that are not
// a cube of a known size. Each pixel is ray-traced from a pinhole camera, and then gets a poor camera's blur and noise.

import { pick, SCHEMES, seeded } from "./lighting.js";

/** @typedef {import("./lighting.js").Random} Random */
/** @typedef {import("./lighting.js").Rgb} Rgb */
/** @typedef {[number, number]} Point */
/** @typedef {{ data: Uint8ClampedArray, width: number, height: number }} Image */
/**
 * A picture, and the sticker centres of the face that it shows, if any. A cube held edge-on has no `stickers`, but it
 * is right to find any of its `glimpsed` faces.
 * @typedef {{ name: string, image: Image, stickers: Point[] | null, glimpsed?: Point[][] }} Shot
 */
/** The colour at a place. @typedef {(x: number, y: number) => Rgb} Surface */

/** @type {(color: Rgb, by: number) => Rgb} */
const lit = ([red, green, blue], by) => [red * by, green * by, blue * by];

/** @type {(one: Rgb, other: Rgb, share: number) => Rgb} */
const mixed = (one, other, share) => [
  one[0] + (other[0] - one[0]) * share,
  one[1] + (other[1] - one[1]) * share,
  one[2] + (other[2] - one[2]) * share,
];

/** @type {(hex: string) => Rgb} */
const fromHex = (hex) =>
  /** @type {Rgb} */ ([0, 2, 4].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)));

/** A number from 0 to 1 for each square of a lattice. @type {(x: number, y: number) => number} */
const noiseAt = (x, y) => {
  const mix = Math.imul(
    Math.imul(Math.floor(x), 0x27d4eb2f) ^ Math.imul(Math.floor(y), 0x165667b1),
    0x85ebca6b,
  );
  return (Math.imul(mix ^ (mix >>> 15), 0xc2b2ae35) >>> 0) / 2 ** 32;
};

/** Whether a place is on the rounded square in its cell. @type {(x: number, y: number, half: number, round: number) => boolean} */
function onTile(x, y, half, round) {
  const across = Math.max(Math.abs(x - Math.floor(x) - 0.5) - half + round, 0);
  const down = Math.max(Math.abs(y - Math.floor(y) - 0.5) - half + round, 0);
  return across * across + down * down <= round * round;
}

/** Whether a place is on the strokes of a made-up letter in its cell. @type {(x: number, y: number, half: number) => boolean} */
function onLetter(x, y, half) {
  const [across, down] = [x - Math.floor(x) - 0.5, y - Math.floor(y) - 0.5];
  if (Math.abs(across) > 0.8 * half || Math.abs(down) > half) return false;
  return noiseAt(9 * Math.floor(x) + (2.5 * across) / half, 9 * Math.floor(y) + (2.5 * down) / half) < 0.5;
}

/** Backgrounds, over places measured in the picture's short side. @type {Record<string, (random: Random, color: Rgb) => Surface>} */
const BACKGROUNDS = {
  plain: (_, color) => (x, y) => lit(color, 1 + 0.2 * x - 0.2 * y),
  speckled: (random, color) => {
    const fine = random(40, 150);
    return (x, y) => lit(color, 0.5 + 0.6 * noiseAt(x * fine, y * fine) + 0.3 * noiseAt(x * 17, y * 17));
  },
  wood: (_, color) => (x, y) => lit(color, 0.85 + 0.15 * Math.sin(90 * y + 5 * Math.sin(7 * x + 20 * y))),
  cluttered: (random, color) => {
    const [wide, high] = [random(2, 9), random(2, 9)];
    return (x, y) => {
      const row = Math.floor(y * high + 0.4 * Math.sin(y * 11));
      const along = x * wide * (0.5 + noiseAt(row, 1)) + 0.4 * Math.sin(x * 13 + row);
      return mixed(
        color,
        [255 * noiseAt(along, row), 200 * noiseAt(row, along), 200 * noiseAt(along + 9, row)],
        0.6,
      );
    };
  },
  tiled: (random, color) => {
    const [count, grout] = [random(4, 12), pick(random, [0.4, 1.5])];
    return (x, y) =>
      lit(
        color,
        onTile(x * count, y * count, 0.46, 0.03) ? 0.9 + 0.2 * noiseAt(x * count, y * count) : grout,
      );
  },
  keyboard: (random) => {
    const [count, key, stagger] = [random(4, 10), pick(random, [45, 225]), pick(random, [0, 0.25, 0.5])];
    return (x, y) => {
      const [across, down] = [x * count + stagger * Math.floor(y * count), y * count];
      if (Math.abs(Math.floor(down)) > 2) return [150, 120, 90];
      return lit(
        [1, 1, 1],
        onLetter(across, down, 0.14) ? 270 - key : onTile(across, down, 0.43, 0.1) ? key : 0.3 * key,
      );
    };
  },
  sudoku: (random) => {
    const count = random(6, 16);
    return (x, y) => {
      const [across, down] = [x * count + 4.5, y * count + 4.5];
      if (Math.max(Math.abs(x), Math.abs(y)) * count > 4.56) return [225, 222, 215];
      const ruled = !onTile(across, down, 0.48, 0) || !onTile(across / 3, down / 3, 0.48, 0);
      return ruled || (noiseAt(across, down) < 0.35 && onLetter(across, down, 0.25))
        ? [40, 40, 40]
        : [225, 222, 215];
    };
  },
};

/** How cubes are made: half a sticker's side, the radius of its corners, and what shows between stickers. */
const BODIES = {
  black: { half: 0.42, round: 0.08, between: () => fromHex("161618") },
  white: { half: 0.42, round: 0.08, between: () => fromHex("e4e4e0") },
  stickerless: { half: 0.488, round: 0.05, between: (/** @type {Rgb} */ color) => lit(color, 0.6) },
};

/**
 * One side of a cube, over places from 0 to `size`.
 * @param {Random} random @param {Rgb[]} dyes @param {keyof typeof BODIES} body @param {number} size
 * @param {number} logoSize only a cube of this size may have a logo @param {Rgb[]} [given]
 * @returns {Surface}
 */
function side(random, dyes, body, size, logoSize, given) {
  const { half, round, between } = BODIES[body];
  const only = random() < 0.2 ? pick(random, dyes) : undefined;
  const colors = given ?? Array.from({ length: size * size }, () => only ?? pick(random, dyes));
  const [logo, hole] = [size === logoSize && random() < 0.25, random(0.18, 0.36)];
  return (x, y) => {
    const cell = Math.floor(y) * size + Math.floor(x);
    const color = colors[cell] ?? [0, 0, 0];
    const inner = Math.round(x) % size > 0 && Math.round(y) % size > 0;
    if (body !== "black" && !onTile(x, y, 0.5, inner ? hole : 0.05)) return lit(between(color), 0.3);
    if (body === "white" && !onTile(x, y, 0.485, 0)) return lit(between(color), 0.6);
    if (logo && cell === Math.floor(size / 2) * (size + 1) && onLetter(x, y, 0.24)) return [30, 50, 130];
    return onTile(x, y, half, round) ? color : between(color);
  };
}

/** The kinds of picture. Each lists how it differs from the default: any make of cube, facing the camera in a room. */
export const KINDS = {
  "black body": { body: "black" },
  "white body": { body: "white" },
  stickerless: { body: "stickerless" },
  "in a hand": { fingers: 4 },
  glare: { glare: 0.9 },
  "from 25° to 40° aside": { slant: [25, 40] },
  "before a tiled wall": { ground: "tiled" },
  "before a keyboard": { ground: "keyboard" },
  "2×2×2": { size: 2 },
  "4×4×4": { size: 4 },
  "5×5×5": { size: 5 },
  keyboard: { size: 0, ground: "keyboard" },
  sudoku: { size: 0, ground: "sudoku" },
  "tiled wall": { size: 0, ground: "tiled" },
  room: { size: 0, fingers: 4 },
  "two faces": { slant: [30, 60], bearing: [-12, 12] },
  "two faces, in a hand": { slant: [30, 60], bearing: [-12, 12], fingers: 4 },
  "three faces": { slant: [40, 62], bearing: [15, 75] },
  "from 25° to 40° aside, before a tiled wall": { slant: [25, 40], ground: "tiled" },
  "two faces, before a tiled wall": { slant: [30, 60], bearing: [-12, 12], ground: "tiled" },
};

/**
 * @param {keyof typeof KINDS} kind @param {number} seed
 * @param {{ width?: number, height?: number, colors?: Rgb[], size?: number }} options `colors` are the front's, if they
 * matter. `size` replaces 3 as the size of the cube, in the kinds that do not name one
 * @returns {Shot}
 */
export function scene(kind, seed, { width = 400, height = 300, colors, size: usualSize = 3 } = {}) {
  const random = seeded(seed * 31 + Object.keys(KINDS).indexOf(kind));
  const { size, body, ground, fingers, glare, slant, bearing } = {
    size: usualSize,
    body: pick(random, Object.keys(BODIES)),
    ground: pick(random, ["plain", "speckled", "wood", "cluttered"]),
    fingers: 0,
    glare: 0.15,
    slant: [0, 22],
    bearing: /** @type {number[] | undefined} */ (undefined),
    ...KINDS[kind],
  };
  const dyes = pick(random, Object.values(SCHEMES)).map(fromHex);
  const sides = [0, 1, 2].map((axis) =>
    side(random, dyes, /** @type {never} */ (body), size, usualSize, axis === 2 ? colors : undefined),
  );
  const behind = BACKGROUNDS[ground]?.(random, lit([random(0.8, 1.2), 1, random(0.7, 1.1)], random(30, 200)));

  // The cube's front is the square from -1 to 1 at depth 0. The eye is before it, and looks at its middle.
  const radians = (/** @type {number[]} */ degrees) => (random(...degrees) * Math.PI) / 180;
  const [aside, towards, roll] = [radians(slant), bearing ? radians(bearing) : random(0, 7), random(0, 7)];
  const distance = random(bearing ? 4 : 5, 12);
  const [sine, cosine, x0, y0] = [Math.sin(aside), Math.cos(aside), Math.cos(towards), Math.sin(towards)];
  /** @type {[Rgb, Rgb, Rgb]} */
  const [right, down, ahead] = [
    [cosine * x0, cosine * y0, -sine],
    [-y0, x0, 0],
    [sine * x0, sine * y0, cosine],
  ];
  const eye = lit(ahead, -distance);
  // For an edge-on cube, look at the cube's own centre, and light each side face at random.
  if (bearing) eye[2] += 1;
  const shades = bearing ? [random(0.6, 1.1), random(0.6, 1.1)] : [0.75, 0.75];
  const half = random(0.13, bearing ? 0.27 : 0.33);
  const [left, top] = [width / height, 1].map(
    (span) => random(-1, 1) * (span / 2 - (bearing ? 1.8 : 1.45) * half),
  );
  const [rollX, rollY] = [Math.cos(roll), Math.sin(roll)];
  const spot = [random(-1, 1), random(-1, 1), random(0.15, 0.45)];
  const skin = lit([225, 165, 135], random(0.4, 1));
  const tips = Array.from({ length: fingers }, (_, at) => [
    at ? 0.6 * at - 1.2 : random(-0.6, 0.6),
    (at ? 1 : -1) * random(1, 1.3),
  ]);

  /** @type {Surface} */
  const trace = (x, y) => {
    const [u, v] = [x * rollX + y * rollY, y * rollX - x * rollY];
    const [a, b] = [u / half / distance, v / half / distance];
    const along = (/** @type {0 | 1 | 2} */ axis) => ahead[axis] + a * right[axis] + b * down[axis];
    /** @type {Rgb} */
    const ray = [along(0), along(1), along(2)];
    const hit = (/** @type {0 | 1 | 2} */ axis, /** @type {number} */ plane) => {
      const far = (plane - eye[axis]) / ray[axis];
      return /** @type {Rgb} */ ([eye[0] + far * ray[0], eye[1] + far * ray[1], eye[2] + far * ray[2] - 1]);
    };
    const [frontX, frontY] = hit(2, 0);
    for (const [tipX = 0, tipY = 0] of tips) {
      const off = ((frontX - tipX) ** 2 + Math.max((tipY - frontY) * Math.sign(tipY), 0) ** 2) / 0.08;
      if (off < 1) return lit(skin, 1 - 0.35 * off * off);
    }
    for (const axis of size ? /** @type {const} */ ([2, 0, 1]) : []) {
      if (axis < 2 && Math.abs(eye[axis]) < 1) continue;
      const place = hit(axis, axis < 2 ? Math.sign(eye[axis]) : 0);
      const [across = 0, below = 0] = [place[axis ? 0 : 2], place[axis === 1 ? 2 : 1]];
      if (Math.abs(across) >= 1 || Math.abs(below) >= 1) continue;
      const color = /** @type {Surface} */ (sides[axis])(((across + 1) * size) / 2, ((below + 1) * size) / 2);
      const [spotX = 0, spotY = 0, spread = 1] = spot;
      const shine = glare * Math.exp(-((across - spotX) ** 2 + (below - spotY) ** 2) / spread ** 2);
      return axis < 2
        ? lit(color, shades[axis] ?? 1)
        : mixed(lit(color, 0.9 + 0.1 * across), [255, 255, 255], shine);
    }
    return behind?.(u / (1 + 0.15 * v), v / (1 + 0.15 * v)) ?? [0, 0, 0];
  };

  /** Where a place on the cube is in the picture. @type {(place: number[]) => Point} */
  const seen = (place) => {
    const [a = 0, b = 0, depth = 1] = [right, down, ahead].map((way) =>
      way.reduce((sum, part, axis) => sum + part * ((place[axis] ?? 0) - (eye[axis] ?? 0)), 0),
    );
    const [u, v] = [(a / depth) * half * distance, (b / depth) * half * distance];
    return [
      width / 2 + height * (u * rollX - v * rollY + (left ?? 0)),
      height / 2 + height * (u * rollY + v * rollX + (top ?? 0)),
    ];
  };
  /** @param {0 | 1 | 2} axis */
  const stickersOn = (axis) =>
    Array.from({ length: size * size }, (_, at) => {
      const [x = 0, y = 0] = [at % size, Math.floor(at / size)].map((cell) => (2 * cell + 1) / size - 1);
      const plane = Math.sign(eye[axis]);
      return seen(axis === 2 ? [x, y, 0] : axis === 1 ? [x, plane, y + 1] : [plane, y, x + 1]);
    });
  const image = photographed(random, width, height, (x, y) =>
    trace((x - width / 2) / height - (left ?? 0), (y - height / 2) / height - (top ?? 0)),
  );
  const name = `${kind} ${seed}`;
  if (!bearing) return { name, image, stickers: size >= 2 && size <= 4 ? stickersOn(2) : null };
  const inSight = /** @type {const} */ ([2, 0, 1]).filter((axis) => axis === 2 || Math.abs(eye[axis]) > 1);
  return { name, image, stickers: null, glimpsed: inSight.map(stickersOn) };
}

/**
 * A real photo turned, shrunk, slanted and shot again. Its face stays whole, and at least a quarter of the short side.
 * @param {Shot} shot @param {number} seed
 * @returns {Shot}
 */
export function varied({ name, image: { data, width, height }, stickers, glimpsed }, seed) {
  const random = seeded(seed);
  const size = Math.sqrt(stickers?.length ?? 9);
  const inner = Math.floor((size - 1) / 2) * (size + 1);
  const [[fromX, fromY], [nextX, nextY], [acrossX, acrossY]] = [
    stickers?.[inner] ?? [width / 2, height / 2],
    stickers?.[inner + 1] ?? [0.7 * width, height / 2],
    stickers?.[size * size - 1 - inner] ?? [width / 2, height / 2],
  ];
  const [middleX, middleY] = [(fromX + acrossX) / 2, (fromY + acrossY) / 2];
  const [turn, squeeze, zoom] = [
    random(0, 7),
    random(0.8, 1),
    ((300 / size) * random(0.28, 0.62)) / Math.hypot(nextX - fromX, nextY - fromY),
  ];
  const [cosine, sine, left, top] = [
    zoom * Math.cos(turn),
    zoom * Math.sin(turn),
    random(140, 260),
    random(135, 165),
  ];
  const image = photographed(random, 400, 300, (x, y) => {
    const [u, v] = [(x - left) / squeeze / zoom ** 2, (y - top) / zoom ** 2];
    const [column, row] = [
      Math.floor(middleX + u * cosine + v * sine),
      Math.floor(middleY + v * cosine - u * sine),
    ];
    const at = 4 * (row * width + column);
    return column >= 0 && column < width && data[at] !== undefined
      ? [data[at], data[at + 1] ?? 0, data[at + 2] ?? 0]
      : [90, 85, 80];
  });
  /** @type {(place: Point) => Point} */
  const moved = ([x, y]) => [
    left + squeeze * ((x - middleX) * cosine - (y - middleY) * sine),
    top + (x - middleX) * sine + (y - middleY) * cosine,
  ];
  return {
    name: `${name}, varied ${seed}`,
    image,
    stickers: stickers?.map(moved) ?? null,
    glimpsed: glimpsed?.map((face) => face.map(moved)),
  };
}

/**
 * Renders a surface through a camera with random blur, exposure, colour cast and noise.
 * @param {Random} random @param {number} width @param {number} height @param {Surface} surface
 * @returns {Image}
 */
function photographed(random, width, height, surface) {
  const [exposure, warmth, noise, blur] = [
    random(0.5, 1.15),
    random(-0.15, 0.2),
    random(1, 8),
    random(0, 0.6),
  ];
  const gains = [exposure * (1 + warmth / 2), exposure, exposure * (1 - warmth)];
  const light = new Float32Array(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    light.set(mixed(surface(x + 0.25, y + 0.3), surface(x + 0.75, y + 0.7), 0.5), 4 * at);
  }
  for (const step of [4, -4, 4 * width, -4 * width]) {
    for (
      let at = step > 0 ? step : light.length + step - 1;
      at >= 0 && at < light.length;
      at += Math.sign(step)
    ) {
      light[at] = (1 - blur) * (light[at] ?? 0) + blur * (light[at - step] ?? 0);
    }
  }
  const data = new Uint8ClampedArray(light.length).fill(255);
  for (let at = 0; at < data.length; at++) {
    if (at % 4 < 3) data[at] = (light[at] ?? 0) * (gains[at % 4] ?? 0) + random(-noise, noise);
  }
  return { data, width, height };
}

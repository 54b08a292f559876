// A seeded generator of what a camera reads from a cube. It follows the light from lamp to pixel, and includes
// effects that the resolver does not model: crosstalk between channels, a second lamp, shadows, a tone curve.

/** @typedef {[number, number, number]} Rgb */
/** @typedef {(low?: number, high?: number) => number} Random */

/** Sticker colours in daylight: white, red, green, yellow, orange, blue, or what stands in for them. */
export const SCHEMES = {
  classic: ["f2f2f2", "b71234", "009b48", "ffd500", "ff5800", "0046ad"],
  faded: ["e6e2d6", "b5403c", "3f9460", "dfc945", "dd7238", "35609f"],
  stickerless: ["f4f4ee", "e8282c", "2fc74a", "e6ee2e", "ff7a21", "1679e0"],
  pastel: ["f5f3ee", "f29ab2", "9fe0b0", "f6eb8f", "f9b583", "94c2f0"],
};

const LOGOS = ["101010", "1040b0", "c01820", "108040"];

/** How much of each channel a camera's filters leak into the next. */
const CROSSTALK = 0.12;

/**
 * A repeatable source of numbers from `low` up to `high`.
 * @param {number} seed
 * @returns {Random}
 */
export function seeded(seed) {
  // This constant must differ from the increment below, or adjacent seeds would give the same sequence, shifted by one.
  let state = Math.imul(seed + 1, 0x27d4eb2f);
  return (low = 0, high = 1) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return low + ((high - low) * ((mixed ^ (mixed >>> 16)) >>> 0)) / 2 ** 32;
  };
}

/** @type {<T>(random: Random, items: readonly T[]) => T} */
export const pick = (random, items) => /** @type {never} */ (items[Math.floor(random(0, items.length))]);

/** @type {(channel: (at: 0 | 1 | 2) => number) => Rgb} */
const rgb = (channel) => [channel(0), channel(1), channel(2)];

/** @type {(random: Random, deviation: number) => number} */
const normal = (random, deviation) =>
  deviation * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(random(0, 2 * Math.PI));

/** @type {(color: Rgb) => number} */
const mean = ([red, green, blue]) => (red + green + blue) / 3;

/** @type {(color: Rgb, by: number) => Rgb} */
const saturated = (color, by) => rgb((at) => mean(color) + by * (color[at] - mean(color)));

/** @type {(hex: string) => Rgb} */
const reflectance = (hex) => rgb((at) => (Number.parseInt(hex.slice(at * 2, at * 2 + 2), 16) / 255) ** 2.2);

/** @type {(warmth: number, green: number) => Rgb} */
const tint = (warmth, green) => [Math.exp(warmth / 2), Math.exp(green), Math.exp(-warmth)];

/**
 * The samples that a camera might read from a cube, in one room with one camera.
 * @param {string} facelets
 * @param {Random} random
 * @param {keyof typeof SCHEMES} scheme
 * @param {object} options
 * @param {number} [options.harshness] scales every disturbance; 1 is the range that docs/scanning.md describes
 * @param {boolean} [options.shuffled] any colour may be on any face
 * @param {boolean} [options.glossy] there is glare on much of every face
 * @returns {Rgb[]}
 */
export function photograph(
  facelets,
  random,
  scheme,
  { harshness = 1, shuffled = true, glossy = false } = {},
) {
  const size = Math.sqrt(facelets.length / 6);
  const perFace = size * size;
  /** A row's or a column's distance from the middle, in thirds of the face. @param {number} at */
  const offset = (at) => ((at + 0.5) * 3) / size - 1.5;
  // No two makers use the same dyes.
  const dyes = SCHEMES[scheme].map((hex, index) => {
    const color = reflectance(hex);
    return { index, order: random(), color: rgb((at) => color[at] * Math.exp(normal(random, 0.06))) };
  });
  if (shuffled) dyes.sort((one, other) => one.order - other.order);
  const logo =
    random() < 0.5 ? { color: reflectance(pick(random, LOGOS)), cover: random(0.2, 1) } : undefined;
  const lamp = tint(harshness * random(-0.35, 0.8), harshness * random(-0.12, 0.12));
  const camera = {
    balancing: random(0, 0.35),
    metering: random(0, 0.7),
    exposure: 0.55 * 2 ** (harshness * random(-1.3, 0.5)),
    saturation: random(0.75, 1.2) / (1 - 3 * CROSSTALK),
    contrast: random(0, 0.5),
    noise: harshness * random(1, 6),
  };

  return [0, 1, 2, 3, 4, 5].flatMap((face) => {
    const lightAt = lightOnFace(random, lamp, harshness, glossy);
    const sensed = [...facelets.slice(face * perFace, (face + 1) * perFace)].map((letter, place) => {
      const { index, color } = /** @type {(typeof dyes)[0]} */ (dyes["URFDLB".indexOf(letter)]);
      // One sticker has the logo. Without a fixed centre to name its colour, the logo leaves most of it visible.
      const hasLogo =
        index === 0 && (size === 3 ? place === 4 : face * perFace + place === facelets.indexOf(letter));
      const cover = logo && hasLogo ? logo.cover * (size === 3 ? 1 : 0.4) : 0;
      const surface = rgb((at) => color[at] * (1 - cover) + (logo?.color[at] ?? 0) * cover);
      const leaked = saturated(surface, 1 - 3 * CROSSTALK);
      const { light, glare } = lightAt(offset(place % size), offset(Math.floor(place / size)));
      return rgb((at) => light[at] * (leaked[at] + glare));
    });

    // The camera meters and balances on what it sees: this face, and an equal area of grey room.
    const seen = rgb(
      (at) => sensed.reduce((sum, color) => sum + color[at], 0) / (2 * perFace) + 0.15 * lamp[at],
    );
    const exposure =
      camera.exposure * (0.35 / mean(seen)) ** camera.metering * 2 ** (harshness * random(-0.6, 0.6));
    const gain = rgb(
      (at) => (mean(seen) / seen[at]) ** camera.balancing * Math.exp(normal(random, 0.05 * harshness)),
    );
    return sensed.map((color) => {
      const balanced = rgb((at) => color[at] * gain[at] * exposure);
      const developed = saturated(balanced, camera.saturation);
      return rgb((at) => {
        const level = Math.min(1, Math.max(0, developed[at])) ** (1 / 2.2);
        const toned = level + camera.contrast * (level * level * (3 - 2 * level) - level);
        return Math.min(255, Math.max(0, Math.round(255 * toned + normal(random, camera.noise))));
      });
    });
  });
}

/**
 * The light that falls on each sticker of one face, and the share of it that is mirrored into the camera.
 * @param {Random} random
 * @param {Rgb} lamp
 * @param {number} harshness
 * @param {boolean} glossy
 * @returns {(x: number, y: number) => { light: Rgb, glare: number }}
 */
function lightOnFace(random, lamp, harshness, glossy) {
  const direction = () => {
    const angle = random(0, 2 * Math.PI);
    return (/** @type {number} */ x, /** @type {number} */ y) => x * Math.cos(angle) + y * Math.sin(angle);
  };
  const [falling, mixing, shading] = [direction(), direction(), direction()];
  const [slope, secondLamp] = [harshness * random(0, 0.3), harshness * random(0, 0.08)];
  const shadow = { depth: random() < 0.2 ? harshness * random(0.2, 0.6) : 0, edge: random(-0.5, 1) };
  const veil = harshness * 0.06 * random() ** 2;
  const spot = {
    strength: random() < 0.25 ? harshness * random(0.1, 1) : 0,
    x: random(-1.5, 1.5),
    y: random(-1.5, 1.5),
    radius: random(0.3, 0.8),
  };
  if (glossy) Object.assign(spot, { strength: random(0.1, 0.6), radius: random(1, 2.2) });
  return (x, y) => {
    const shaded = shading(x, y) > shadow.edge ? shadow.depth : 0;
    const brightness = Math.exp(slope * falling(x, y) - shaded + normal(random, 0.04));
    const mixed = tint(secondLamp * mixing(x, y), 0);
    return {
      light: rgb((at) => lamp[at] * mixed[at] * brightness),
      glare: veil + spot.strength * Math.exp(-((Math.hypot(x - spot.x, y - spot.y) / spot.radius) ** 2)),
    };
  };
}

/**
 * Turns a face's items, given in reading order, by some clockwise quarter turns.
 * @type {<T>(face: T[], quarters: number) => T[]}
 */
export const turnedFace = (face, quarters) => {
  const size = Math.sqrt(face.length);
  const from = (/** @type {number} */ at) => (size - 1 - (at % size)) * size + Math.floor(at / size);
  return quarters === 0
    ? face
    : turnedFace(
        face.map((_, at) => /** @type {never} */ (face[from(at)])),
        quarters - 1,
      );
};

import { expect, test } from "vitest";
import { FACE_AXES, FACES } from "../../state/geometry";
import { COLORS, SHADES } from "../palette";
import { DEFAULT_VIEW, inHolding, toScreen } from "./camera";
import { cameraAt, SHADE_COLOR, shadeOf, turnAbout } from "./projection";

const channels = (hex) => hex.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16) / 255);

/** A colour in Oklab, where distance follows how different two colours look. */
function oklab(color) {
  const multiply = (rows, vector) =>
    rows.map((row) => row.reduce((sum, each, at) => sum + each * vector[at], 0));
  const linear = color.map((each) => (each <= 0.04045 ? each / 12.92 : ((each + 0.055) / 1.055) ** 2.4));
  const cones = multiply(
    [
      [0.4122, 0.5363, 0.0514],
      [0.2119, 0.6807, 0.1074],
      [0.0883, 0.2817, 0.63],
    ],
    linear,
  );
  return multiply(
    [
      [0.2105, 0.7936, -0.0041],
      [1.978, -2.4286, 0.4506],
      [0.0259, 0.7828, -0.8087],
    ],
    cones.map(Math.cbrt),
  );
}

/** The shades of a face as it turns from the top, past the viewer, to the bottom, and from the left to the right. */
const shades = [FACE_AXES.R.out, FACE_AXES.U.out].map((axis) =>
  Array.from({ length: 181 }, (_, degrees) => shadeOf(turnAbout([0, 0, 1], axis, degrees - 90))),
);

test.each(Object.keys(SHADES))("in any light, each %s colour is nearest to its own", (palette) => {
  const shade = channels(SHADE_COLOR);
  const lit = (color, opacity) =>
    oklab(channels(SHADES[palette][color]).map((each, at) => each + (shade[at] - each) * opacity));
  for (const opacity of new Set(shades.flat().map((each) => Math.ceil(each * 200) / 200))) {
    for (const color of COLORS) {
      const gap = (other) => Math.hypot(...lit(other, 0).map((each, at) => each - lit(color, opacity)[at]));
      expect(COLORS.toSorted((a, b) => gap(a) - gap(b))[0], `at ${opacity}`).toBe(color);
    }
  }
});

test("the shade changes smoothly, and differs on the three faces of the default view", () => {
  for (const turn of shades)
    for (const [at, shade] of turn.slice(1).entries()) expect(Math.abs(shade - turn[at])).toBeLessThan(0.005);
  const [top, front, right] = [..."UFR"].map((face) => shadeOf(toScreen(FACE_AXES[face].out, DEFAULT_VIEW)));
  expect(Math.min(front - top, right - front)).toBeGreaterThan(0.02);
});

test("the camera shows the cube as it is held", () => {
  const { orient } = cameraAt(DEFAULT_VIEW, [...FACE_AXES.L.out, ...FACE_AXES.F.out]);
  for (const { out } of FACES.map((face) => FACE_AXES[face])) {
    const expected = toScreen(inHolding(out, { front: "L", up: "F" }), DEFAULT_VIEW);
    expect(orient(out)).toEqual(expected.map((each) => expect.closeTo(each)));
  }
});

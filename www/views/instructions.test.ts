import init, { cube_moves } from "turnwise";
import { expect, test } from "vitest";
import { HOLDINGS, play, sizeOf, solvedOf } from "../../tests/model";
import { inLanguage, LANGUAGES } from "../locales/language";
import { describeHolding, describeTurn } from "./instructions";
import { DEFAULT_SCHEME } from "./palette";

await init();
const SOLVED = solvedOf(3);
const words = (name, state = SOLVED, scheme = DEFAULT_SCHEME) =>
  describeTurn(
    cube_moves({ size: sizeOf(state) }).find((move) => move.name === name),
    state,
    scheme,
  );

test.each([
  ["R", "Turn the right (red) face clockwise", "Its front side goes up"],
  ["L", "Turn the left (orange) face clockwise", "Its front side goes down"],
  ["U'", "Turn the top (white) face anticlockwise", "Its front side goes to the right"],
  ["D", "Turn the bottom (yellow) face clockwise", "Its front side goes to the right"],
  ["F", "Turn the front (green) face clockwise", "Its top side goes to the right"],
  ["B", "Turn the back (blue) face clockwise", "Its top side goes to the left"],
  ["Uw", "Turn the two top (white) layers clockwise", "Their front side goes to the left"],
  ["M", "Turn the middle layer clockwise, as seen from the left", "Its front side goes down"],
  ["F2", "Turn the front (green) face a half turn", "Two quarter turns, either way round"],
])("%s in words", (name, action, hint) => {
  expect(words(name)).toEqual({ action, hint });
});

test.each(Object.keys(LANGUAGES))("no two moves have the same description in %s", (language) => {
  const count = (size) =>
    new Set(
      inLanguage(language, () => cube_moves({ size }).map(({ name }) => words(name, solvedOf(size)).action)),
    ).size;
  expect([2, 3, 4].map(count)).toEqual([27, 54, 90]);
});

test.each([
  [2, "R", "Turn the right face clockwise"],
  [4, "Rw'", "Turn the two right layers anticlockwise"],
  [4, "3Uw2", "Turn the three top layers a half turn"],
  [4, "2L", "Turn only the second layer from the left clockwise, as seen from there"],
  [4, "M", "Turn the two middle layers clockwise, as seen from the left"],
])("on size %i, %s names its layers and no centre", (size, name, action) => {
  expect(words(name, solvedOf(size)).action).toBe(action);
});

test.each([2, 4])(
  "size %i is held by a corner, whose words fit only one of the 24 ways to hold it",
  (size) => {
    const state = play(solvedOf(size), ["R", "U"]);
    expect(describeHolding(state, DEFAULT_SCHEME)).toBe(
      "Hold the green-red-white corner at the top front right, green on top and red facing you",
    );
    const ways = HOLDINGS.map((moves) => describeHolding(play(state, moves), DEFAULT_SCHEME));
    expect(new Set(ways).size).toBe(24);
  },
);

test("a face is named by its current centre, in the cube's own colour scheme", () => {
  const turned = [..."UBRDFL"].map((face) => face.repeat(9)).join("");
  const scheme = { ...DEFAULT_SCHEME, B: "yellow", D: "blue" } as const;
  expect(words("R", turned, scheme).action).toContain("right (yellow)");
  expect(describeHolding(turned, scheme)).toMatch(/white centre on top and the red centre facing you/);
});

test("a rotation's hint names the new top and front", () => {
  expect(words("y").hint).toBe("End with white on top and red in front");
  expect(words("x").hint).toBe("End with green on top and yellow in front");
});

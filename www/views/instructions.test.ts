import init, { cube_moves } from "turnwise";
import { expect, test } from "vitest";
import { inLanguage, LANGUAGES } from "../locales/language";
import { describeHolding, describeTurn } from "./instructions";
import { DEFAULT_SCHEME } from "./palette";

await init();
const SOLVED = [..."URFDLB"].map((face) => face.repeat(9)).join("");
const words = (name, state = SOLVED, scheme = DEFAULT_SCHEME) =>
  describeTurn(
    cube_moves().find((move) => move.name === name),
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
  ["M", "Turn the middle layer clockwise, as seen from the left", "Its front side goes down"],
  ["F2", "Turn the front (green) face a half turn", "Two quarter turns, either way round"],
])("%s in words", (name, action, hint) => {
  expect(words(name)).toEqual({ action, hint });
});

test.each(Object.keys(LANGUAGES))("no two moves have the same description in %s", (language) => {
  const actions = inLanguage(language, () => cube_moves().map(({ name }) => words(name).action));
  expect(new Set(actions).size).toBe(54);
});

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

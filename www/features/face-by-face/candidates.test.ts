import init, * as core from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { HOLDINGS } from "../../../tests/model";
import { faceOrders } from "../../screens/enter/steps";
import { SOLVED_CUBE } from "../../state/entry";
import { findCandidates, findWrongSticker, nextQuestionOrCube, withAnswer } from "./candidates";

beforeAll(() => init());

const after = (stickers, moves) => core.play_cube(stickers, moves).states.at(-1);

const AS_INSTRUCTED = ["y", "y", "x'", "y", "y"];
/** Wrong turns: right instead of left, up instead of down, both, x and y swapped, and a mixture. */
const WRONG = ["y' y' x' y' y'", "y y x y y", "y' y' x y' y'", "x x y x x", "y x y x y"].map((turns) =>
  turns.split(" "),
);
/** Turns that a user might make after being told that a face is already entered. */
const ARBITRARY = ["y2", "y z", "x2 z'", "x z2", "y2 z'"];

/** The nine stickers in front, before each turn and after the last. */
const facesSeen = (cube, turns) =>
  [0, 1, 2, 3, 4, 5].map((made) => after(cube, turns.slice(0, made).join(" ")).slice(18, 27)).join("");

/** The cube that is entered when every question is answered correctly, and the number of questions. */
async function outcome(cube, entered) {
  const views = HOLDINGS.map((holding) => after(cube, holding.join(" ")));
  let candidates = await findCandidates(entered, core);
  for (let questions = 0; ; questions++) {
    const next = nextQuestionOrCube(candidates);
    if (typeof next === "string") return { stickers: next, right: views.includes(next), questions };
    const view = views.find((each) => each[22] === next.front && (!next.top || each[4] === next.top));
    candidates = withAnswer(candidates, next, view[next.sticker]);
  }
}

test("there are 40 orders of the faces: ten for each of the four first turns", () => {
  expect(new Set(faceOrders().map((order) => order.map(({ front }) => front).join())).size).toBe(40);
});

test("a scrambled cube is found with no question, however it was turned", async () => {
  for (const [seed, turns] of [AS_INSTRUCTED, ...WRONG, ARBITRARY].entries()) {
    const cube = core.random_cube(seed);
    expect(await outcome(cube, facesSeen(cube, turns)), `${turns}`).toMatchObject({
      right: true,
      questions: 0,
    });
  }
});

test.each([
  "",
  "U",
  "R U",
  "U2 D2 F2 B2 L2 R2",
  "R U' R U R U R U' R' U' R2",
  "R U R' U R U2 R'",
  "U D' R L' F B' U D'",
])("the cube after `%s` is found by a few questions", async (moves) => {
  for (const [at, turns] of [AS_INSTRUCTED, ...WRONG, ARBITRARY].entries()) {
    const cube = after(SOLVED_CUBE, `${moves} ${HOLDINGS[(7 * at) % 24].join(" ")}`);
    const { right, questions } = await outcome(cube, facesSeen(cube, turns));
    expect(right, `${turns}`).toBe(true);
    expect(questions).toBeLessThanOrEqual(5);
  }
});

test("a wrong sticker stays the only fault, whichever quarter turns were made", async () => {
  for (const [seed, turns] of [AS_INSTRUCTED, ...WRONG].entries()) {
    const cube = core.random_cube(seed);
    const mistyped = (cube[0] === "U" ? "R" : "U") + cube.slice(1);
    expect((await outcome(mistyped, facesSeen(mistyped, turns))).stickers, `${turns}`).toBe(mistyped);
  }
});

test("after arbitrary turns, a wrong sticker is found and there is no candidate", async () => {
  for (const seed of [0, 1, 2]) {
    const entered = [...facesSeen(core.random_cube(seed), ARBITRARY)];
    const at = 9 * seed + 11;
    const mistyped = entered.with(at, entered[at] === "U" ? "R" : "U").join("");
    expect([await findCandidates(mistyped, core), await findWrongSticker(mistyped, core)]).toEqual([[], at]);
  }
});

test("an unsolvable cube is entered as it is, not silently corrected", async () => {
  // Two edges are exchanged. With its sides in another order, these faces would make a legal cube.
  const cube = [...SOLVED_CUBE].with(10, "F").with(19, "R").join("");
  expect((await outcome(cube, facesSeen(cube, AS_INSTRUCTED))).stickers).toBe(cube);
});

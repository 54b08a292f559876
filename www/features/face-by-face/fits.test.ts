import init, * as core from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { facesOf, play, solvedOf } from "../../../tests/model";
import { inCubeOrder } from "../../screens/enter/steps";
import { fitFaces } from "./fits";

beforeAll(() => init());

const AS_INSTRUCTED = "y,y,x',y,y";
/** Right instead of left, up instead of down, both, and turns that leave faces any way up. */
const WRONG = ["y',y',x',y',y'", "y,y,x,y,y", "y',y',x,y',y'", "y2,y z,x2 z',x z2,y2 z'"];

function facesSeen(cube, turns) {
  const moves = turns.split(",").map((turn) => turn.split(" "));
  return [0, 1, 2, 3, 4, 5].map((made) => facesOf(play(cube, moves.slice(0, made).flat()))[2]).join("");
}

test.each([2, 4])("at size %i, a cube that was turned as instructed is entered at once", async (size) => {
  const cube = core.random_cube(1, { size });
  expect(await fitFaces(facesSeen(cube, AS_INSTRUCTED), core)).toEqual({ cube });
});

test.each([2, 4])(
  "at size %i, a cube that was turned wrongly is offered as it was first held",
  async (size) => {
    for (let seed = 0; seed < 12; seed++) {
      const [cube, turns] = [core.random_cube(seed, { size }), WRONG[seed % WRONG.length]];
      expect((await fitFaces(facesSeen(cube, turns), core)).choices, `${seed}`).toContain(cube);
    }
  },
);

test.each([2, 4])(
  "at size %i, a wrong turn that gives another legal cube is not taken silently",
  async (size) => {
    // Turned to the right, this cube reads as one of the mirrored colour scheme.
    const cube = play(solvedOf(size), ["R"]);
    const entered = facesSeen(cube, WRONG[0]);
    expect(core.diagnose_cube(inCubeOrder(entered), { layout: "URFDLB" }).faults).toEqual([]);
    expect((await fitFaces(entered, core)).choices.slice(1)).toContain(cube);
    expect(await fitFaces(facesSeen(solvedOf(size), AS_INSTRUCTED), core)).toEqual({ cube: solvedOf(size) });
  },
);

test("a wrong sticker is pointed out, with any others that would mend the cube", async () => {
  const entered = [...facesSeen(core.random_cube(1, { size: 4 }), AS_INSTRUCTED)];
  const mistyped = (at) => entered.with(at, entered[at] === "U" ? "R" : "U").join("");
  // A corner of the fourth face, and one of its four centres.
  expect(await fitFaces(mistyped(48), core)).toEqual({ suspects: [48] });
  const { suspects } = await fitFaces(mistyped(53), core);
  expect(suspects).toContain(53);
  // Nothing tells it from the four true centres of its colour.
  expect(suspects).toHaveLength(5);
});

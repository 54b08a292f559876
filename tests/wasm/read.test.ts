import init, { diagnose_cube, forced_stickers, play_cube, read_cube, read_cubes, read_list } from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { play, SOLVED, solvedOf } from "../model";
import { thrown } from "../thrown";

beforeAll(() => init());

test("a span is in UTF-16 offsets", () => {
  const { code, span, detail } = thrown(() => read_cube("/* 🎲 */ R’ Q"));
  expect([code, span, detail]).toEqual(["syntax", [12, 13], { kind: "not-a-move", text: "Q" }]);
});

test("wrong arguments get a code, and the module works afterwards", () => {
  for (const call of [
    () => read_cube(7),
    () => read_cube("R", { layout: "URF" }),
    () => read_cube("R", { size: 5 }),
    () => read_cubes("R", { size: "all" }),
    () => diagnose_cube("R", { order: "net" }),
    () => play_cube(SOLVED, null),
    () => forced_stickers("???"),
  ]) {
    expect(thrown(call).code, String(call)).toBe("invalid-option");
  }
  expect(thrown(() => read_cube(" ".repeat(2 << 20))).code).toBe("too-large");
  expect(read_cube("r").moves).toEqual(["Rw"]);
  expect(play_cube(SOLVED, "R2 R2").solved).toBe(true);
  expect(forced_stickers(SOLVED.replace("U", "?"))).toBe(SOLVED);
  expect(diagnose_cube(SOLVED.replace("U", "R")).repairs[0].facelets).toBe(SOLVED);
});

test("the size is an option and a field", () => {
  const four = play(solvedOf(4), ["Rw", "2U"]);
  expect(read_cube("r 2U", { size: 4 })).toMatchObject({ size: 4, facelets: four });
  expect(read_cube(four)).toMatchObject({ size: 4, facelets: four });
  expect(play_cube(solvedOf(4), "r 2U").states.at(-1)).toBe(four);
  expect(diagnose_cube(solvedOf(2).replace("U", "R")).repairs[0].facelets).toBe(solvedOf(2));
  expect(thrown(() => read_cube(four, { size: 2 })).detail).toEqual({
    kind: "wrong-size",
    puzzle: "4×4×4",
    size: 4,
    expected: 2,
    count: 96,
  });
});

test("a list keeps to size 3 unless it is asked for others", () => {
  const text = "2x2: R U\n3x3: F D\n4x4: Rw B";
  const sizes = (size) => read_cubes(text, { size }).map((cube) => cube.size);
  expect([undefined, 2, 4, "any"].map(sizes)).toEqual([[3], [2], [4], [2, 3, 4]]);
  expect(read_list(text, { size: "any" }).map((row) => row.cube.size)).toEqual([2, 3, 4]);
});

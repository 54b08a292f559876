// What `locate_cube` takes and gives at the boundary. tests/native/locate.rs tests the search.

import init, { locate_cube } from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { play, SOLVED, solvedOf } from "../model";
import { thrown } from "../thrown";

const START = play(SOLVED, "B2 L' D F2 R U' L2 B D' R2 F U2".split(" "));
const MOVES = ["R", "U2", "F'", "L", "D", "B"];
const facesOf = (cube: string) => cube.match(/.{9}/g);

beforeAll(() => init());

test("it names the wrong move, and the turns that are left", () => {
  const facelets = play(START, ["R", "U2", "F", "L"]);
  expect(locate_cube(START, MOVES, { made: 4, seen: facesOf(facelets) })).toStrictEqual({
    size: 3,
    candidates: [
      {
        facelets,
        wrongMoves: [{ at: 2, kind: "wrong-way", moves: ["F"] }],
        rest: ["L'", "F2", "L", "D", "B"],
      },
    ],
    certain: true,
  });
});

test("with no options, all moves are made and no face is seen", () => {
  const location = locate_cube(START, MOVES.join(" "));
  expect(location).toEqual(locate_cube(START, MOVES, { made: 6, seen: [] }));
  expect(location.candidates[0]).toEqual({ facelets: play(START, MOVES), wrongMoves: [], rest: [] });
  expect(location).toMatchObject({ certain: false, next: expect.stringMatching(/^[URFDLB]$/) });
});

test("faces may be shown again, also after all six", () => {
  const seen = facesOf(play(START, MOVES));
  expect(locate_cube(START, MOVES, { seen: [...facesOf(SOLVED), ...seen] })).toEqual(
    locate_cube(START, MOVES, { seen }),
  );
});

test.each([
  [{ made: 7 }, "`made` is 7, but it can be at most the number of moves, 6."],
  [{ made: -1 }, "`made` must be a whole number"],
  [{ made: 1.5 }, "`made` must be a whole number"],
  [{ seen: "UUUUUUUUU" }, "`seen` must be a list"],
  [{ seen: [9] }, "`seen` must be a list"],
  [{ seen: Array(101).fill("UUUUUUUUU") }, "`seen` must be a list of up to 100 faces"],
  [{ seen: ["U".repeat(1000)] }, "each a string of its letters"],
  [{ seen: ["UUUUUUUUU", SOLVED] }, "`seen[1]` must be the nine letters of a face, but its length is 54."],
  [{ seen: ["UUUU?UUUU"] }, "`seen[0]` has '?' at index 4."],
])("a wrong option is named (%#)", (options, message) => {
  expect(thrown(() => locate_cube(START, MOVES, options))).toMatchObject({
    code: "invalid-option",
    option: Object.keys(options)[0],
    message: expect.stringContaining(message),
  });
});

test("the size follows from the start, and the moves are read for it", () => {
  const start = play(solvedOf(4), "Rw U2 Fw' R Uw2 B L' Fw2 D Rw' F Uw".split(" "));
  const facelets = play(start, ["2R", "U", "F2"]);
  const { size, candidates } = locate_cube(start, "2R Uw F2", { seen: facelets.match(/.{16}/g).slice(0, 3) });
  expect([size, candidates[0]]).toStrictEqual([
    4,
    { facelets, wrongMoves: [{ at: 1, kind: "wrong-layers", moves: ["U"] }], rest: ["F2", "U'", "Uw", "F2"] },
  ]);
  expect(thrown(() => locate_cube(solvedOf(2), "R", { seen: ["UUUUUUUUU"] }))).toMatchObject({
    code: "invalid-option",
    option: "seen",
  });
});

test("a wrong start or move is named", () => {
  expect(thrown(() => locate_cube("R U", MOVES)).message).toBe(
    "`start` must be 24, 54 or 96 of the letters URFDLB.",
  );
  expect(thrown(() => locate_cube(START, ["R", "Q"]))).toMatchObject({ code: "syntax", span: [2, 3] });
  expect(thrown(() => locate_cube(`R${SOLVED.slice(1)}`, MOVES))).toMatchObject({
    code: "color-count",
    stickers: expect.arrayContaining([1]),
    detail: { kind: "color-count" },
  });
});

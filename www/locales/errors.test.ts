import init, {
  cube_moves,
  diagnose_cube,
  play_board,
  random_cube,
  read_board,
  read_cube,
  read_cubes,
} from "turnwise";
import { expect, test } from "vitest";
import { thrown } from "../../tests/thrown";
import { faceOf } from "../state/geometry";
import { describeError, describeFault, describeNote, describeRepair, facesBeside } from "./errors";
import { setLanguage } from "./language";

await init();

const swapped = (text, one, other) => [...text].with(one, text[other]).with(other, text[one]).join("");
const SOLVED = read_cube("R R'").facelets;

test("real errors, faults and repairs read as whole sentences in each language", () => {
  const texts = [
    "",
    "R Q",
    "R 2",
    "4Rw",
    "(R",
    "(R U)x2",
    "R-U",
    "1. R U\n2. F D",
    "R++ D--",
    [..."WRGYOB"].map((color) => color.repeat(25)).join(" "),
    "(UF, DR, BL)",
    "-F",
    "U L' B R' L U' B l",
    "cp 0 co 0 ep 0 eo 0",
    '[[[0,900],"R',
    "U".repeat(53),
    "WWWW RRRR GGGG YYYY OOOO BBB",
    "U: WWW R: RRRR F: GGGG D: YYYY L: OOOO B: BBBB",
    "(R)999999",
    `X${SOLVED.slice(1)}`,
  ];
  const errors = [
    ...texts.map((text) => thrown(() => read_cube(text))),
    thrown(() => read_cube("2x2: R U", { size: 4 })),
    ...["", "1x", "12345679", "1123", "1 2 3\n4 5 6 7 8"].map((text) => thrown(() => read_board(text))),
    thrown(() => play_board("12345678", "D")),
  ];
  const cube = random_cube(1);
  const broken = [
    ...[...cube].map((_, at) => swapped(cube, at, (at * 7 + 1) % 54)),
    ...[...cube].map((_, at) => [...cube].with(at, "U").join("")),
    swapped(SOLVED, 7, 19),
    swapped(SOLVED, 19, 10),
    swapped(swapped(SOLVED, 8, 9), 8, 20),
    [...cube.slice(0, 9)].reverse().join("") + cube.slice(9),
    cube.slice(9, 18) + cube.slice(0, 9) + cube.slice(18),
  ].map((text) => diagnose_cube(text, { layout: "URFDLB" }));
  const faults = broken.flatMap((each) => each.faults);
  const repairs = broken.flatMap((each) => each.repairs);
  expect(new Set(faults.map((fault) => fault.detail.kind)).size).toBe(7);
  expect(new Set(repairs.map((repair) => repair.detail.kind)).size).toBe(4);

  const notes = [
    "(R U) F",
    "^(R U)",
    "BLD R U",
    "'R U'",
    "a.b/?case=R",
    "puzzle;scramble\n222;R\n333;R",
    "scramble;solution\nR;R Q\nQ;R",
  ].flatMap((text) => read_cubes(text)[0].notes);
  notes.push(...read_cube("U L' B R' L U' B l", { layout: "moves" }).notes);
  expect(new Set(notes.map((note) => note.kind)).size).toBe(9);

  for (const language of ["en", "zh-Hans"]) {
    setLanguage(language);
    const withPlaces = [
      ...faults.map((fault) => describeFault(fault)),
      ...repairs.map((repair) => describeRepair(repair)),
    ];
    // The user may hold the cube any way, so no message may name a place by direction.
    expect(withPlaces.join("\n")).not.toMatch(
      /\b(top|bottom|front|upper|lower|left|right|back face)\b|[顶底前后左右]面/,
    );
    const sentences = [
      ...errors.map((error) => describeError(error)),
      ...withPlaces,
      ...notes.map((note) => describeNote(note)),
    ];
    for (const sentence of sentences) {
      expect(sentence).not.toMatch(/undefined|NaN|\[object/);
      expect(/\p{Script=Han}/u.test(sentence), sentence).toBe(language === "zh-Hans");
    }
  }
});

test("the other sizes' faults name the same places as the core, in each language @slow", () => {
  const faults = [2, 4].flatMap((size) => {
    const cube = random_cube(1, { size });
    const broken = [...cube].map((_, at) => swapped(cube, at, (at * 7 + 1) % cube.length));
    // These two stickers are one piece of a 4×4×4.
    if (size === 4) broken.push(swapped(cube, 13, 33));
    return broken.flatMap((text) => diagnose_cube(text, { layout: "URFDLB" }).faults);
  });
  expect(faults.map(({ detail }) => detail.kind)).toEqual(
    expect.arrayContaining(["unknown-piece", "duplicate-piece", "flipped-wing"]),
  );
  const sides = (text) => text.match(/\b(top|bottom|front|back|left|right)\b/g)?.sort();
  for (const fault of faults) {
    setLanguage("en");
    // Three places or more make too long a sentence, so the page counts them and marks their stickers.
    const count = fault.detail.kind === "duplicate-piece" ? fault.detail.slots.length : 0;
    if (count > 2)
      expect(describeFault(fault)).toMatch(new RegExp(`^${count} pieces are .* marked stickers`));
    else expect(sides(describeFault(fault)), fault.message).toEqual(sides(fault.message));
    expect(describeFault(fault)).not.toMatch(/centre|undefined/);
    setLanguage("zh-Hans");
    expect(describeFault(fault)).not.toMatch(/中心|[a-z]{3}/);
  }
});

test("a sticker's piece is on exactly the faces whose turns move it", () => {
  const turns = cube_moves().filter((move) => move.layers === "face" && move.quarters === 1);
  for (let sticker = 0; sticker < 54; sticker++) {
    const carriers = turns.filter((turn) => turn.carried.includes(sticker)).map((turn) => turn.face);
    expect([faceOf(sticker, 3), ...facesBeside(sticker)].sort()).toEqual(carriers.sort());
  }
});

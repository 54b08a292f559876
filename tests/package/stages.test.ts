// Lessons in the built module. Everything that one says is checked on the independent sticker model.

import { readFileSync } from "node:fs";
import init, {
  continue_in_stages,
  find_solutions,
  lesson_methods,
  random_cube,
  rank_first_faces,
  review_attempt,
  solve_in_stages,
} from "turnwise";
import { beforeAll, describe, expect, test } from "vitest";
import { isSolved, POINTS, play, SOLVED, solvedOf } from "../model";
import { thrown } from "../thrown";

const FACES = "URFDLB";
const CUBES = readFileSync("tests/data/random-cubes.txt", "utf8").trim().split("\n");
const ALL = [...POINTS.keys()];
const STAGES = {
  beginner: [
    "hold",
    "cross",
    "first-layer",
    "two-layers",
    "top-cross",
    "top-face",
    "top-corners",
    "top-edges",
  ],
  cfop: ["hold", "cross", "two-layers", "oll", "pll"],
};
/** Those that keep the centres in place. tests/native/method/roux.rs checks Roux. */
const METHODS = Object.keys(STAGES);

const faceOf = (sticker) => FACES[Math.floor(sticker / 9)];
const center = (state, face) => state[FACES.indexOf(face) * 9 + 4];
const cell = (sticker) => POINTS[sticker].map(Math.sign);
const height = (sticker) => cell(sticker)[1];
/** For each sticker, all those of its slot. */
const SLOTS = ALL.map((one) => ALL.filter((other) => `${cell(one)}` === `${cell(other)}`));
const size = (sticker) => SLOTS[sticker].length;
const fits = (state, sticker) => state[sticker] === center(state, faceOf(sticker));
const isRotation = (move) => /^[xyz]/.test(move);
const after = (moves, state = SOLVED) => play(state, moves.split(" "));
const stepsOf = (lesson) => lesson.stages.flatMap((stage) => stage.steps.map((step) => ({ stage, ...step })));

const nameOf = (faces) => `${faces[0]}${[...faces].slice(1).sort()}`;
const fromItself = (sticker) => [sticker, ...SLOTS[sticker].filter((each) => each !== sticker)];
const NAMED = new Map(ALL.map((each) => [nameOf(fromItself(each).map(faceOf)), each]));
/** The sticker on the first face of a slot such as `FUL`. */
const at = (faces) => NAMED.get(nameOf(faces));

/** Where a sticker belongs, by the centres. */
function homeOf(state, sticker) {
  const side = (each) => [...FACES].find((face) => center(state, face) === state[each]);
  return at(fromItself(sticker).map(side));
}

const topFace = (each) => height(each) < 1 || size(each) === 1 || faceOf(each) === "U";
const IN_GOAL = {
  hold: (each) => each === 31,
  cross: (each) => size(each) === 1 || (height(each) < 0 && size(each) === 2),
  "first-layer": (each) => size(each) === 1 || height(each) < 0,
  "two-layers": (each) => size(each) === 1 || height(each) < 1,
  "top-cross": (each) => topFace(each) && (height(each) < 1 || size(each) < 3),
  "top-face": topFace,
  "top-corners": (each) => topFace(each) || size(each) === 3,
  "top-edges": () => true,
  oll: topFace,
  pll: () => true,
};
const reaches = (state, stage) => ALL.filter(IN_GOAL[stage]).every((each) => fits(state, each));

function placeOf(state, sticker) {
  const [[x, y, z], [homeX, homeY, homeZ]] = [cell(sticker), cell(homeOf(state, sticker))];
  if (x === homeX && y === homeY && z === homeZ)
    return homeOf(state, sticker) === sticker ? "home" : "turned";
  return y === 1 && x === homeX && z === homeZ ? "above-home" : ["bottom", "middle", "top"][y + 1];
}

function expectSeen(state, piece) {
  const home = piece.stickers.map((each) => homeOf(state, each));
  expect(piece.stickers.toSorted((one, other) => one - other)).toEqual(SLOTS[piece.stickers[0]]);
  expect(piece).toEqual({
    stickers: piece.stickers,
    colors: piece.stickers.map((each) => state[each]),
    faces: piece.stickers.map(faceOf),
    home,
    homeFaces: home.map(faceOf),
    place: placeOf(state, piece.stickers[0]),
  });
}

const shows = (state, name, face) => state[at(name)] === center(state, face);
const onTop = (state, names) => names.filter((name) => shows(state, name, "U")).join(" ");
const edgesUp = (state) => onTop(state, ["UF", "UR", "UB", "UL"]);
const cornersUp = (state) => onTop(state, ["UFL", "UFR", "UBR", "UBL"]);
const isAt = (piece, faces, home) => piece.faces.join("") === faces && piece.homeFaces.join("") === home;
const backIsDone = (state) => ["BUL", "BU", "BUR"].every((name) => shows(state, name, "B"));

/** What docs/lessons.md says of each case, once it is lined up. */
const MEANINGS = {
  hold: (state, _, first) => center(state, "D") === first,
  "cross-edge": (_, [edge]) => edge.colors.length === 2 && edge.homeFaces[0] === "D" && edge.place !== "home",
  cross: (_, edges) => edges.length === 4 && edges.every(({ homeFaces }) => /^D,.$/.test(`${homeFaces}`)),
  pair: (_, [corner, edge]) => `${corner.homeFaces}` === `D,${edge.homeFaces}`,
  "corner-right": (_, [corner]) => isAt(corner, "RFU", "DFR"),
  "corner-left": (_, [corner]) => isAt(corner, "LFU", "DFL"),
  "corner-up": (_, [corner]) => corner.place === "above-home" && corner.faces[0] === "U",
  "corner-twisted": (_, [corner]) => corner.place === "turned" && corner.faces.includes("F"),
  "corner-stuck": (_, [corner]) => corner.place === "bottom" && corner.faces.includes("F"),
  "edge-right": (_, [edge]) => isAt(edge, "FU", "FR"),
  "edge-left": (_, [edge]) => isAt(edge, "FU", "FL"),
  "edge-flipped": (_, [edge]) => edge.place === "turned" && edge.faces.includes("F"),
  "edge-stuck": (_, [edge]) => edge.place === "middle" && edge.faces.includes("F"),
  dot: (state) => edgesUp(state) === "",
  hook: (state) => edgesUp(state) === "UB UL",
  line: (state) => edgesUp(state) === "UR UL",
  "no-corners": (state) => cornersUp(state) === "" && shows(state, "LUF", "U"),
  fish: (state) => cornersUp(state) === "UFL",
  "two-corners": (state) => cornersUp(state).length === 7 && shows(state, "FUL", "U"),
  headlights: (state) => shows(state, "BUL", "B") && shows(state, "BUR", "B") && shows(state, "LUF", "F"),
  "no-headlights": (state) => [9, 18, 36, 45].every((each) => state[each] !== state[each + 2]),
  "edges-clockwise": (state) => backIsDone(state) && shows(state, "FU", "L"),
  "edges-anticlockwise": (state) => backIsDone(state) && shows(state, "FU", "R"),
  "no-edges": (state) => [10, 19, 37, 46].every((each) => !fits(state, each)),
  "top-turn": (state) => reaches(state, "top-corners"),
};
const LIFTS = ["corner-twisted", "corner-stuck", "edge-flipped", "edge-stuck"];

beforeAll(() => init());

describe.each(METHODS)("%s", (method) => {
  let lessons = [];
  beforeAll(() => {
    lessons = CUBES.slice(0, 90).map((cube, index) =>
      solve_in_stages(cube, { method, first: FACES[index % 6] }),
    );
  });

  test("each stage reaches its goal, and every step keeps the earlier ones, for every first colour", () => {
    for (const [index, { moves, states, stages, length }] of lessons.entries()) {
      expect(states).toEqual([CUBES[index], ...moves.map((move, from) => play(states[from], [move]))]);
      expect(length).toBe(moves.filter((move) => !isRotation(move)).length);
      expect(stages.map(({ name }) => name)).toEqual(STAGES[method]);
      let end = 0;
      for (const [number, { name, from, to, goal, steps }] of stages.entries()) {
        expect([from, ...steps.map((step) => step.to)]).toEqual([...steps.map((step) => step.from), to]);
        expect([from, center(states[to], "D"), reaches(states[to], name)]).toEqual([
          end,
          FACES[index % 6],
          true,
        ]);
        expect(goal).toBe(ALL.map((each) => (IN_GOAL[name](each) ? states[to][each] : "-")).join(""));
        if (number > 0) {
          const isDue = (step) => step.to > step.from && !reaches(states[step.from], name);
          expect(
            steps.every((step) => isDue(step) && reaches(states[step.to], stages[number - 1].name)),
          ).toBe(true);
        }
        end = to;
      }
      expect(end).toBe(moves.length);
    }
  });

  test("a step lines up, then does its algorithm whole", () => {
    for (const lesson of lessons) {
      for (const { stage, from, to, lineUp, algorithm, repeats, case: name } of stepsOf(lesson).slice(1)) {
        const [lining, rest] = [
          lesson.moves.slice(from, from + lineUp),
          lesson.moves.slice(from + lineUp, to),
        ];
        expect(lining.join("")).toMatch(/^(y['2]?)?(U['2]?)?$/);
        if (algorithm) expect(rest).toEqual(Array(repeats).fill(lesson.algorithms[algorithm]).flat());
        else if (name === "top-turn") expect(rest).toEqual([]);
        else if (name === "pair") expect(rest.join("")).toMatch(/^[URLF2']+$/);
        else expect([stage.name, repeats, rest.some(isRotation)]).toEqual(["cross", 0, false]);
      }
    }
    expect(Object.keys(lessons[0].algorithms)).toHaveLength({ beginner: 9, cfop: 78 }[method]);
  });

  test("the pieces and places that a step names are where it says", () => {
    const seen = new Set();
    for (const lesson of lessons) {
      for (const step of stepsOf(lesson)) {
        const [before, lined, end] = [step.from, step.from + step.lineUp, step.to].map(
          (each) => lesson.states[each],
        );
        for (const piece of step.pieces) expectSeen(before, piece);
        for (const piece of step.linedUp) expectSeen(lined, piece);
        expect(step.linedUp.map(({ colors }) => colors)).toEqual(step.pieces.map(({ colors }) => colors));
        if (step.case === "hold") {
          expect([step.stickers.map((each) => before[each]), step.home]).toEqual([[lesson.first], [31]]);
        } else {
          expect(step.matters).toEqual(ALL.filter((each) => IN_GOAL[step.stage.name](homeOf(before, each))));
          expect(step.home).toEqual(step.pieces.flatMap(({ home }) => home));
          if (step.pieces.length)
            expect(step.stickers).toEqual(step.pieces.flatMap(({ stickers }) => stickers));
          else expect(new Set(step.stickers.map(height))).toEqual(new Set([1]));
        }
        for (const { colors } of step.pieces) {
          const slot = SLOTS.find(
            (each) => `${each.map((one) => end[one]).sort()}` === `${colors.toSorted()}`,
          );
          expect(placeOf(end, slot[0])).toMatch(LIFTS.includes(step.case) ? /top|above/ : /^home/);
        }
        if (/^(oll|pll)-/.test(step.case)) continue;
        expect(MEANINGS[step.case](lined, step.linedUp, lesson.first), step.case).toBe(true);
        if (step.lineUp > 0 && step.pieces.length === 0) {
          expect(MEANINGS[step.case](before, [], lesson.first), "a needless line-up").toBe(false);
        }
        seen.add(step.case);
      }
    }
    expect(seen.size).toBe({ beginner: Object.keys(MEANINGS).length - 2, cfop: 4 }[method]);
  });

  test("the lesson's own steps are progress, however the cube is left, and a rotation is none", () => {
    for (const [index, { moves, states, first, ...lesson }] of lessons.slice(0, 24).entries()) {
      for (const { stage, from, to } of stepsOf(lesson).filter((step) => step.case !== "hold")) {
        const review = (attempt) => review_attempt(states[from], attempt.join(" "), { method, first });
        const attempt = [...moves.slice(from, to), ["x", "y'", "z2", "y2"][index % 4]];
        expect(review(attempt)).toEqual({
          size: 3,
          stage: stage.name,
          outcome: to === stage.to ? "reached" : "nearer",
          pieces: [],
          state: play(states[from], attempt),
        });
        expect(review(attempt.slice(-1)).outcome).toBe("no-nearer");
      }
    }
  });

  test("going on from any stage keeps the letters and what is finished", () => {
    for (const { states, stages, first } of lessons.slice(0, 12)) {
      for (const [number, { to }] of stages.entries()) {
        const next = continue_in_stages(states[to], { method, first });
        expect([next.states[0], next.stages[number].to]).toEqual([states[to], 0]);
        const tipped = continue_in_stages(after("x y", states[to]), { method, first });
        expect(tipped.moves.slice(0, tipped.stages[number].to).every(isRotation)).toBe(true);
        expect(reaches(play(tipped.states[0], tipped.moves), "pll")).toBe(true);
      }
    }
  });

  test("a solved cube gets no moves, and one turn from it gets one turn", () => {
    for (const first of FACES) {
      const { moves, stages } = solve_in_stages(SOLVED, { method, first });
      expect([moves, stages.length]).toEqual([[], STAGES[method].length]);
      for (const turn of FACES) expect(solve_in_stages(turn, { method, first }).length).toBe(1);
    }
  });
});

test("CFOP's cross is a shortest one", () => {
  for (const cube of CUBES.slice(0, 20)) {
    const { to } = solve_in_stages(cube, { method: "cfop", first: "D" }).stages[1];
    expect(to).toBe(find_solutions(cube, { mask: "cross" }).solutions[0].length);
  }
});

test("a review names what was broken", () => {
  const review = (state, moves) => review_attempt(state, moves, { first: "D" });
  const colorsOf = ({ pieces }) => pieces.map(({ colors }) => colors.join("")).sort();
  const lastLayer = after("F R U R' U' F'");
  expect(review(lastLayer, "R")).toMatchObject({ stage: "top-cross", outcome: "broken", broken: "cross" });
  const lost = review(lastLayer, "R U R' z y");
  expect([lost.broken, colorsOf(lost)]).toEqual(["first-layer", ["DFR"]]);
  expectSeen(lost.state, lost.pieces[0]);

  const oneCorner = after("U R U' R'");
  const placed = review(oneCorner, "L' U L");
  expect([placed.stage, placed.broken, colorsOf(placed)]).toEqual(["first-layer", "first-layer", ["DFL"]]);
  expect(review(oneCorner, "U").outcome).toBe("no-nearer");
  expect(review(after("U", oneCorner), "U'").outcome).toBe("nearer");
  const fish = after("R U2 R' U' R U' R' U");
  expect(["U'", "U"].map((turn) => review(fish, turn).outcome)).toEqual(["nearer", "no-nearer"]);
  // R U R' with a wide turn: the cube ends tipped, and the top has become the front.
  expect(review(oneCorner, "l F R'").outcome).toBe("reached");
});

test("a review of holding the cube, and of a solved one", () => {
  expect(review_attempt(CUBES[0], "x2")).toMatchObject({ stage: "hold", outcome: "reached" });
  expect(review_attempt(CUBES[0], "y")).toMatchObject({ stage: "hold", outcome: "no-nearer" });
  expect(review_attempt(SOLVED, "").outcome).toBe("reached");
  expect(review_attempt(SOLVED, "R").outcome).toBe("broken");
});

test("the colour that a cube is furthest along with comes first", () => {
  for (const [seed, first] of [...FACES].entries()) {
    const { states, stages } = solve_in_stages(random_cube(seed), { first });
    const state = after(["x", "z", "x2"][seed % 3], states[stages[3].to]);
    const [best, ...others] = rank_first_faces(state, { layout: "URFDLB" });
    expect([center(state, best.first), best.finished >= 3, others.length]).toEqual([first, true, 5]);
  }
  expect(rank_first_faces(SOLVED, { method: "cfop" })[0]).toEqual({ first: "U", finished: 4, placed: 0 });
});

test("bad input gets a coded error", () => {
  const twisted = `${SOLVED.slice(0, 8)}FU${SOLVED.slice(10, 20)}R${SOLVED.slice(21)}`;
  const failures = [
    [() => solve_in_stages(twisted), { code: "twist" }],
    [() => continue_in_stages(after("x", twisted)), { code: "twist" }],
    [() => continue_in_stages("U".repeat(54)), { code: "centers" }],
    [() => review_attempt(twisted, "R"), { code: "twist" }],
    [() => review_attempt(SOLVED, "R Q"), { code: "syntax", span: [2, 3] }],
    [() => review_attempt("R U", "R"), { code: "invalid-option" }],
    [() => solve_in_stages("R", { method: "petrus" }), { code: "invalid-option", option: "method" }],
    [() => solve_in_stages("R", { first: "white" }), { code: "invalid-option", option: "first" }],
    [() => rank_first_faces("R", { first: "U" }), { code: "invalid-option" }],
  ];
  for (const [call, error] of failures) expect(call).toThrow(expect.objectContaining(error));
});

test("a 2×2×2 has the beginner's method only, and a 4×4×4 has none", () => {
  expect([2, 3, 4].map((size) => lesson_methods({ size }))).toEqual([["beginner"], [...METHODS, "roux"], []]);
  const { size, moves } = solve_in_stages("R U2 F' R2 U", { size: 2 });
  expect([size, isSolved(play(solvedOf(2), [..."R U2 F' R2 U".split(" "), ...moves]))]).toEqual([2, true]);
  expect(rank_first_faces("U", { size: 2 })[0]).toMatchObject({ first: "U", finished: 2 });
  for (const call of [
    () => solve_in_stages(solvedOf(2), { method: "cfop" }),
    () => solve_in_stages(solvedOf(2), { method: "roux" }),
    () => rank_first_faces(solvedOf(4)),
    () => review_attempt(solvedOf(4), "Rw"),
  ])
    expect(thrown(call)).toMatchObject({ code: "invalid-option", detail: { kind: "method-for-size" } });
});

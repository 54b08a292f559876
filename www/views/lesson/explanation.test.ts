// Parses the lessons' sentences, and checks what they claim against the independent sticker model.

import { readFileSync } from "node:fs";
import init, { continue_in_stages, cube_moves, random_cube, solve_in_stages } from "turnwise";
import { expect, test } from "vitest";
import { idOf, readCatalog } from "../../../scripts/catalogs.js";
import { distance, POINTS, play, pointsOf, sizeOf } from "../../../tests/model";
import { inLanguage } from "../../locales/language";
import { explainAt } from "../../state/track";
import { caseKey } from "./explanation";
import { trackOfLesson } from "./track";

await init();
const NAMES = { U: "pink", R: "red", F: "green", D: "black", L: "orange", B: "blue" };
const color = (letter) => NAMES[letter];
const ANY_COLOR = `(?:${Object.values(NAMES).join("|")})`;
const MOVES = cube_moves();
const TRACKS = readFileSync("tests/data/random-cubes.txt", "utf8")
  .trim()
  .split("\n")
  .flatMap((cube, at) =>
    (at < 40 ? ["beginner", "cfop"] : ["beginner"]).map((method) =>
      trackOfLesson(solve_in_stages(cube, { method, first: "URFDLB"[at % 6] }), MOVES),
    ),
  );
const SMALL_TRACKS = Array.from({ length: 100 }, (_, seed) =>
  trackOfLesson(
    solve_in_stages(random_cube(seed, { size: 2 }), { first: "URFDLB"[seed % 6] }),
    cube_moves({ size: 2 }),
  ),
);
const ROUX_TRACKS = Array.from({ length: 24 }, (_, seed) => {
  const options = { method: "roux", first: "URFDLB"[seed % 6] };
  const lesson = solve_in_stages(random_cube(seed), options);
  // Some go on from a first block that is held elsewhere.
  const tipped = play(lesson.states[lesson.stages[1].to], ["M", "z", "y"]);
  return trackOfLesson(seed % 4 ? lesson : continue_in_stages(tipped, options), MOVES);
});
const stepsOf = (tracks) =>
  tracks.flatMap((track) => track.stages.flatMap(({ steps }) => steps.map((step) => ({ track, step }))));
const [STEPS, SMALL_STEPS, ROUX_STEPS] = [TRACKS, SMALL_TRACKS, ROUX_TRACKS].map(stepsOf);

const AXES = {
  top: [0, 1, 0],
  bottom: [0, -1, 0],
  front: [0, 0, 1],
  back: [0, 0, -1],
  right: [1, 0, 0],
  left: [-1, 0, 0],
};
const SIDE_OF = {
  ...{ up: "top", down: "bottom", you: "front", 顶层: "top", 底层: "bottom" },
  ...{ 上: "top", 下: "bottom", 前: "front", 后: "back", 左: "left", 右: "right" },
};
const sidesIn = (description) =>
  description.match(/[a-z]+|顶层|底层|[上下前后左右]/g).map((word) => SIDE_OF[word] ?? word);
const colorsIn = (description) => description.match(new RegExp(ANY_COLOR, "g"));
const stickerCache = new Map();

/** The sticker that faces `side`, on the piece that touches `sides`. */
function stickerAt(sides, side, size = 3) {
  const key = `${sides} ${side} ${size}`;
  if (!stickerCache.has(key)) {
    const point = [0, 1, 2].map((axis) =>
      sides.reduce((sum, each) => sum + (size - 1) * AXES[each][axis], AXES[side][axis]),
    );
    stickerCache.set(
      key,
      pointsOf(size).findIndex((each) => distance(each, point) < 0.1),
    );
  }
  return stickerCache.get(key);
}

const look =
  (state) =>
  (spot, side = spot) =>
    NAMES[state[stickerAt(spot.split(" "), side, sizeOf(state))]];
const pieceAt = (state, sides) => sides.map((side) => look(state)(sides.join(" "), side)).sort();
const centers = (state, sides) => sides.map((side) => look(state)(side)).sort();

const READERS = {
  en: /^The (.+?) (?:corner|edge) is at the ([a-z ]+)(, [a-z ]+)?, (?:with (\w+) facing (?:the )?(\w+)|and its edge at the ([a-z ]+))\./,
  "zh-Hans": /^(.+?)[角棱]块在(.+?)方(（.+）)?，(?:(\w+)朝(.)|对应的棱块在(.+?)方)。/,
};

test.each(Object.keys(READERS))(
  "in %s, every piece is where the explanation says, and is outlined there",
  (language) => {
    let read = 0;
    for (const { track, step } of STEPS.slice(0, 1500)) {
      for (let index = step.from; index < step.to; index++) {
        const { description } = inLanguage(language, () => explainAt(track, index, color));
        const found = READERS[language].exec(description);
        const located = index === step.from || index === step.from + step.lineUp;
        expect(Boolean(found), description).toBe(located && [1, 2].includes(step.pieces.length));
        if (!found) continue;
        read++;
        const [, name, spot, note, lead, facing, edge] = found;
        const [state, sides, colors] = [track.states[index], sidesIn(spot), colorsIn(name)];
        expect(pieceAt(state, sides), description).toEqual(colors.toSorted());
        if (lead) expect(look(state)(sides.join(" "), sidesIn(facing)[0]), description).toBe(lead);
        if (edge) expect(pieceAt(state, sidesIn(edge)), description).toEqual(colors.slice(1).sort());
        if (note) {
          const home = /above|正上方/.test(note) ? sides.with(0, "bottom") : sides;
          expect(centers(state, home), description).toEqual(colors.toSorted());
        }
        expect(track.highlights[index].outlined).toEqual(
          expect.arrayContaining(sides.map((side) => stickerAt(sides, side))),
        );
      }
    }
    expect(read).toBeGreaterThan(1200);
  },
);

const RING = ["front", "right", "back", "left"];
const CORNERS = ["top front left", "top front right", "top back right", "top back left"];
const edgesUp = (see) => RING.filter((side) => see(`top ${side}`, "top") === see("top"));
const cornersUp = (see) => CORNERS.filter((spot) => see(spot, "top") === see("top"));
const cornersOn = (see, side) => CORNERS.filter((spot) => spot.includes(side)).map((spot) => see(spot, side));
const headlights = (see) => RING.filter((side) => new Set(cornersOn(see, side)).size === 1);
const cornersHome = (see, side) => cornersOn(see, side).every((each) => each === see(side));
const finished = (see) =>
  RING.filter((side) => cornersHome(see, side) && see(`top ${side}`, side) === see(side));
const shape = (see) =>
  ({ 0: "dot", 4: "cross" })[edgesUp(see).length] ??
  (/^(front,back|right,left)$/.test(edgesUp(see)) ? "line" : "hook");

/** What each phrase claims of the cube now, once it is lined up, and at the step's end. */
const CLAIMS = [
  [/^The (\w+) centre is at the (\w+)/, ({ now }, name, side) => now(side) === name],
  [/: a (dot|hook|line)\./, ({ now }, name) => shape(now) === name],
  [/into a (\w+)\./, ({ end }, name) => shape(end) === name],
  [/(?:has|have) (\w+) on top/, ({ now }, name) => now("top") === name],
  [/at the back and the left/, ({ lined }) => edgesUp(lined).join() === "back,left"],
  [/from left to right/, ({ lined }) => edgesUp(lined).join() === "right,left"],
  [
    /^(No|One|Two) corners? ha/,
    ({ now }, count) => cornersUp(now).length === ["No", "One", "Two"].indexOf(count),
  ],
  [/that corner is at the front left/, ({ lined }) => cornersUp(lined).join() === CORNERS[0]],
  [
    /front left corner has (\w+) facing (\w+)/,
    ({ lined }, name, way) => lined(CORNERS[0], sidesIn(way)[0]) === name,
  ],
  [/^(No|One) side has two top/, ({ now }, count) => headlights(now).length === (count === "One" ? 1 : 0)],
  [/at the back and match its centre/, ({ lined }) => cornersHome(lined, "back")],
  [
    /swap the two front corners|until they match the centres/,
    ({ end }) => RING.every((side) => cornersHome(end, side)),
  ],
  [/one side has a matching pair/, ({ end }) => headlights(end).length === 1],
  [/^One side is finished/, ({ now }) => finished(now).length === 1],
  [
    /belongs on the (\w+)/,
    ({ lined }, side) => finished(lined).join() === "back" && lined("top front", "front") === lined(side),
  ],
  [/^No top edge is home/, ({ now }) => finished(now).length === 0],
  [/to bring one home/, ({ end }) => finished(end).length === 1],
  [
    /put (\w+) above the (\w+) centre, at the front/,
    ({ lined }, side, center) => lined("top front", "front") === side && lined("front") === center,
  ],
  [
    /send the (\w+) and (\w+) edge down to its home on the (\w+)/,
    ({ end }, one, other, side) => end(`front ${side}`, "front") === one && end(side) === other,
  ],
  [
    /between the (\w+) and (\w+) centres/,
    ({ end }, down, name) =>
      end("bottom") === down &&
      RING.some(
        (side) =>
          end(side) === name &&
          end(`bottom ${side}`, side) === name &&
          end(`bottom ${side}`, "bottom") === down,
      ),
  ],
  [
    /all the (\w+) to the top/,
    ({ end }, name) => end("top") === name && cornersUp(end).length + edgesUp(end).length === 8,
  ],
];

test("every pattern, line-up and result is as the explanation says", () => {
  const [seen, wrong] = [new Set(), []];
  for (const { track, step } of STEPS) {
    const after = (to) => look(play(track.states[step.from], track.moves.slice(step.from, to)));
    const [lined, end] = [after(step.from + step.lineUp), after(step.to)];
    for (let index = step.from; index < Math.min(step.to, step.from + step.lineUp + 2); index++) {
      const { description } = explainAt(track, index, color);
      for (const [phrase, isTrue] of CLAIMS) {
        const found = phrase.exec(description);
        if (found && seen.add(phrase) && !isTrue({ now: after(index), lined, end }, ...found.slice(1)))
          wrong.push(description);
      }
    }
  }
  expect([...new Set(wrong)]).toEqual([]);
  expect(CLAIMS.map(([phrase]) => phrase).filter((phrase) => !seen.has(phrase))).toEqual([]);
});

const belowEach = (see, side) =>
  CORNERS.filter((spot) => spot.includes(side)).map((spot) => see(spot.replace("top", "bottom"), side));
const matchesBelow = (see, side) => cornersOn(see, side).join() === belowEach(see, side).join();

const SMALL_CLAIMS = [
  [
    /^Start from the outlined corner, at the ([a-z ]+)\..* Put its (\w+) underneath/,
    ({ state }, spot, name) => pieceAt(state, sidesIn(spot)).includes(colorsIn(name)[0]),
  ],
  [
    /^The (.+?) corner is at the ([a-z ]+)/,
    ({ state }, name, spot) => pieceAt(state, sidesIn(spot)).join() === colorsIn(name).sort().join(),
  ],
  [
    /by the other (\w+) and (\w+) corner/,
    ({ end }, first, shared) =>
      RING.some(
        (side) =>
          belowEach(end, side).every((each) => each === shared) &&
          CORNERS.every(
            (spot) => !spot.includes(side) || end(spot.replace("top", "bottom"), "bottom") === first,
          ),
      ),
  ],
  [
    /^(No|One|Two) corners? ha\w+ (\w+) on top/,
    ({ now }, count, name) =>
      CORNERS.filter((spot) => now(spot, "top") === name).length === ["No", "One", "Two"].indexOf(count),
  ],
  [
    /front left corner has (\w+) facing (\w+)/,
    ({ lined }, name, way) => lined(CORNERS[0], sidesIn(way)[0]) === name,
  ],
  [/at the back and match the stickers below/, ({ lined }) => matchesBelow(lined, "back")],
  [
    /swap the two front corners|match the bottom layer/,
    ({ end }) => RING.every((side) => matchesBelow(end, side)),
  ],
];

test("a 2×2×2's explanations are true, and name no centre or edge", () => {
  const seen = new Set();
  for (const { track, step } of SMALL_STEPS) {
    const after = (to) => play(track.states[step.from], track.moves.slice(step.from, to));
    const [lined, end] = [step.from + step.lineUp, step.to].map((to) => look(after(to)));
    for (let index = step.from; index < step.to; index++) {
      const { description, stageGoal } = explainAt(track, index, color);
      expect(description + stageGoal).not.toMatch(/centre|edge/);
      const chinese = inLanguage("zh-Hans", () => explainAt(track, index, color));
      expect(chinese.description + chinese.stageGoal).not.toMatch(/中心|棱块/);
      const cubes = { state: after(index), now: look(after(index)), lined, end };
      for (const [phrase, isTrue] of SMALL_CLAIMS) {
        const found = phrase.exec(description);
        if (found) expect(seen.add(phrase) && isTrue(cubes, ...found.slice(1)), description).toBe(true);
      }
    }
  }
  expect(seen.size).toBe(SMALL_CLAIMS.length);
});

const SLICE_EDGES = ["top front", "top back", "bottom front", "bottom back"];
const isSideDone = (see, side) =>
  ["", "top", "bottom"].every((layer) =>
    ["", "front", "back"].every(
      (end) => see([layer, end, side].filter(Boolean).join(" "), side) === see(side),
    ),
  );
const isOriented = (see, names) =>
  ["top", "top left", "top right", ...SLICE_EDGES].every((spot) =>
    names.includes(see(spot, spot.split(" ")[0])),
  );

/** `down` and `up` are the colours of the bottom and the top once the cube is solved. */
const ROUX_CLAIMS = [
  [
    /^The (.+?) corner is at the ([a-z ]+)/,
    ({ state }, name, spot) => pieceAt(state, sidesIn(spot)).join() === colorsIn(name).sort().join(),
  ],
  [
    /^The (.+?) corner .*its edge at the ([a-z ]+)/,
    ({ state }, name, spot) => pieceAt(state, sidesIn(spot)).join() === colorsIn(name).slice(1).sort().join(),
  ],
  [
    /in a square round the (\w+) centre/,
    ({ end, down }, name) =>
      ["left", "right"].some((side) =>
        ["front", "back"].some(
          (near) =>
            [side, `bottom ${side}`, `${near} ${side}`, `bottom ${near} ${side}`].every(
              (spot) => end(spot, side) === name,
            ) && [`bottom ${side}`, `bottom ${near} ${side}`].every((spot) => end(spot, "bottom") === down),
        ),
      ),
  ],
  [
    /Hold them at the bottom left, with their (\w+) underneath/,
    ({ end }, name) => end("bottom left", "bottom") === name && end("bottom left", "left") === end("left"),
  ],
  [
    /in order, with (\w+) on top/,
    ({ end }, name) => CORNERS.every((spot) => end(spot, "top") === name) && headlights(end).length === 4,
  ],
  [/until they match the blocks/, ({ end }) => RING.every((side) => matchesBelow(end, side))],
  [
    /outlined stickers face sideways/,
    ({ state, outlined, down, up }) =>
      outlined.length > 0 &&
      outlined.every((at) => Math.abs(POINTS[at][1]) < 3 && [down, up].includes(NAMES[state[at]])),
  ],
  [
    /all the (\w+) and (\w+) on edges and centres face up or down/,
    ({ end }, ...names) => isOriented(end, names),
  ],
  [/^The edges are oriented/, ({ now, down, up }) => isOriented(now, [down, up])],
  [/Finish the left and right sides/, ({ end }) => isSideDone(end, "left") && isSideDone(end, "right")],
  [/sides are finished/, ({ now }) => isSideDone(now, "left") && isSideDone(now, "right")],
];

test("Roux's explanations are true while the centres move", () => {
  const seen = new Set();
  for (const { track, step } of ROUX_STEPS) {
    const after = (to) => play(track.states[0], track.moves.slice(0, to));
    const [end, solved] = [step.to, track.moves.length].map((to) => look(after(to)));
    for (let index = step.from; index < step.to; index++) {
      const { description } = explainAt(track, index, color);
      const state = after(index);
      const { outlined } = track.highlights[index];
      const cubes = { state, now: look(state), end, outlined, down: solved("bottom"), up: solved("top") };
      for (const [phrase, isTrue] of ROUX_CLAIMS) {
        const found = phrase.exec(description);
        if (found) expect(seen.add(phrase) && isTrue(cubes, ...found.slice(1)), description).toBe(true);
      }
    }
  }
  expect(seen.size).toBe(ROUX_CLAIMS.length);
});

test("outlines follow their piece to the dashed home, unless it is being lifted out", () => {
  for (const { track, step } of [...STEPS, ...ROUX_STEPS].filter(({ step }) => step.pieces.length > 0)) {
    const { outlined, homes } = track.highlights[step.to - 1];
    const marks = POINTS.map((_, sticker) => (outlined.includes(sticker) ? "x" : "-")).join("");
    const ended = play(marks, [track.moves[step.to - 1]]);
    const lifts = explainAt(track, step.to - 1, color).description.includes("moves lift");
    expect(
      homes.every((home) => ended[home] === "x"),
      step.case,
    ).toBe(!lifts);
  }
});

test("both languages explain every move of every case", () => {
  const [english, chinese] = ["en", "zh-Hans"].map((language) => {
    const explanations = [...TRACKS, ...SMALL_TRACKS, ...ROUX_TRACKS].flatMap((track) =>
      track.states.map((_, index) => inLanguage(language, () => explainAt(track, index, color))),
    );
    return [
      ...new Set(
        explanations.flatMap(({ stageGoal, description, announcement, algorithm }) => [
          description,
          `${stageGoal}${announcement}${algorithm?.name ?? ""}${description}`,
        ]),
      ),
    ];
  });
  expect(
    english.filter(
      (description) => !/^[A-Z].*[.!]$/.test(description) || /undefined|false|\p{sc=Han}/u.test(description),
    ),
  ).toEqual([]);
  const foreign = (description) =>
    /[a-z]/i.test(
      description.replace(new RegExp(`${ANY_COLOR}|CMLL( [A-Za-z]+)*|OLL|PLL( [A-Z][a-d]?)?`, "g"), ""),
    );
  expect(chinese.filter((description) => !/[。！]$/.test(description) || foreign(description))).toEqual([]);
  const seen = new Set([...STEPS, ...SMALL_STEPS, ...ROUX_STEPS].map(({ step }) => caseKey(step)));
  const cases = readCatalog("en").flatMap(
    (entry) => /^lesson-case-(.+)-purpose$/.exec(idOf(entry))?.[1] ?? [],
  );
  expect([...seen].sort()).toEqual(cases.sort());
});

test("an algorithm's repetitions are numbered", () => {
  const track = trackOfLesson(solve_in_stages("R U R' U' R U R' U' R U R' U'", { first: "D" }), MOVES);
  const repetitions = [0, 3, 4, 11].map((index) => explainAt(track, index, color).algorithm.repetition);
  expect(repetitions).toEqual(["1 of 3", "1 of 3", "2 of 3", "3 of 3"]);
  expect(explainAt(track, 4, color).announcement).toBe("Right hand 2 of 3.");
});

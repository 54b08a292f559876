// `node bench/lost.js`: simulated people follow moves, go wrong at random, and show the faces that `locate_cube` asks
// for. Their mistakes are drawn here, evenly by kind, and not from the core's list or its chances.

import init, { locate_cube, play_cube, random_cube, solve_cube, solve_in_stages } from "turnwise";
import { duration, mean, median, timed } from "./figures.js";
import { pick, seeded, turnedFace } from "./lighting.js";
import { runIfMain } from "./report.js";

/** @typedef {import("./lighting.js").Random} Random */
/** @typedef {import("./report.js").Row} Row */
/** @typedef {keyof typeof MISTAKES} Kind */
/**
 * People who make `mistakes` among the `last` so many moves that they make, and have `unmade` more to go. Each person
 * draws from one of the `mixes` of kinds.
 * @typedef {{ task: keyof typeof TASKS, people: number, mistakes: number, size?: import("turnwise").Size, mixes?: Kind[][], last?: number, unmade?: number, faces?: number, misreads?: boolean }} Group
 */

const FACES = [..."URFDLB"];
const AMOUNTS = ["", "2", "'"];
const HOLDS = ["", "x", "x2", "x'", "z", "z'"].flatMap((tip) =>
  ["", "y", "y2", "y'"].map((spin) => [tip, spin].filter(Boolean)),
);

/** The moves that solve a cube. @satisfies {Record<string, (cube: string) => string[]>} */
const TASKS = {
  Solution: (cube) =>
    solve_cube(cube, cube.length === 54 ? { tables: "small", timeMs: Number.POSITIVE_INFINITY } : {}).moves,
  CFOP: (cube) => solve_in_stages(cube, { method: "cfop" }).moves,
  Beginner: (cube) => solve_in_stages(cube, { method: "beginner" }).moves,
};

const layerOf = (/** @type {string} */ move) => move.replace(/['2]$/, "");
const isHalf = (/** @type {string} */ move) => move.endsWith("2");
/** @type {(random: Random, letter?: string) => string} */
const otherFace = (random, letter) =>
  pick(
    random,
    FACES.filter((face) => face !== letter),
  );
/** @type {(move: string, random: Random) => string} */
const otherTurn = (move, random) => otherFace(random, layerOf(move)) + pick(random, AMOUNTS);

/** What is done in place of a move. @satisfies {Record<string, (move: string, random: Random) => string[] | false>} */
const MISTAKES = {
  direction: (move) => !isHalf(move) && [move.endsWith("'") ? layerOf(move) : `${move}'`],
  amount: (move, random) => [layerOf(move) + (isHalf(move) ? pick(random, ["", "'"]) : "2")],
  face: (move, random) => [otherTurn(move, random)],
  omitted: () => [],
  repeated: (move) => [move, move],
  hold: (move, random) => [...pick(random, HOLDS.slice(1)), move],
  // Only on a 4×4×4.
  layers: (move) => [move.includes("w") ? move.replace("w", "") : `${move[0]}w${move.slice(1)}`],
  // The core has this kind only at the last move made, and if more are to come.
  after: (move, random) => [move, otherTurn(move, random)],
  // The core has no such kind.
  extra: (move, random) => [otherTurn(move, random), move],
};

/** @type {Kind[]} */
const KNOWN_KINDS = ["direction", "amount", "face", "omitted", "repeated", "hold"];
/** @type {(size?: number) => Kind[]} */
const knownKinds = (size) => (size === 4 ? [...KNOWN_KINDS, "layers"] : KNOWN_KINDS);

/** The moves that are really made. @param {Random} random @param {string[]} moves @param {Group} group */
function goWrong(random, moves, { mistakes, size, mixes = [knownKinds(size)], last = moves.length }) {
  const kinds = pick(random, mixes);
  const done = moves.map((move) => [move]);
  const places = new Set();
  // A short solution may have too few quarter turns to make the wrong way.
  for (let tries = 0; places.size < mistakes && tries < 1000; tries++) {
    const at = moves.length - 1 - Math.floor(random(0, last));
    const instead = MISTAKES[pick(random, kinds)](moves[at] ?? "", random);
    if (!instead || places.has(at)) continue;
    places.add(at);
    done[at] = instead;
  }
  return done.flat();
}

/** The 24 ways to hold the cube after the moves. @param {string} start @param {string[]} moves */
function holdsAfter(start, moves) {
  /** @type {(cube: string, moves: string[]) => string} */
  const play = (cube, moves) => play_cube(cube, moves.join(" ")).states.at(-1) ?? cube;
  const cube = play(start, moves);
  return HOLDS.map((hold) => play(cube, hold));
}

/** A face of a cube, any way up. @param {Random} random @param {string} cube @param {string} side */
function showFace(random, cube, side) {
  const perFace = cube.length / 6;
  const face = cube.slice(perFace * FACES.indexOf(side)).slice(0, perFace);
  return turnedFace([...face], pick(random, [0, 1, 2, 3])).join("");
}

/** The face with one sticker, not a fixed centre, in another colour. @param {Random} random @param {string} face */
function misread(random, face) {
  const at = pick(
    random,
    [...Array(face.length).keys()].filter((at) => face.length !== 9 || at !== 4),
  );
  return face.slice(0, at) + otherFace(random, face[at]) + face.slice(at + 1);
}

/** One person's answers, by the number of faces shown. They stop when one is certain, when two or more faces have no
 * candidate, or at six. @param {Group} group @param {number} seed */
function lookFor(group, seed) {
  const random = seeded(seed);
  const { size = 3 } = group;
  const start = random_cube(seed, { size });
  const moves = TASKS[group.task](start);
  const made = moves.length - (group.unmade ?? 0);
  const holds = holdsAfter(start, goWrong(random, moves.slice(0, made), group));
  // `next` is a centre of a 3×3×3, and otherwise a side of the cube however it was picked up.
  const cube =
    (size === 3 && holds.find((held) => held[4] === "U" && held[22] === "F")) || pick(random, holds);
  const misreadFace = group.misreads ? pick(random, [0, 1]) : -1;
  /** @type {string[]} */
  const seen = [];
  const answers = [];
  for (;;) {
    const { result, ms } = timed(() => locate_cube(start, moves, { made, seen }));
    const { candidates, certain, next } = result;
    answers.push({ ms, certain, isRight: holds.includes(candidates[0]?.facelets ?? "") });
    if (certain || !next || (seen.length > (size === 2 ? 2 : 1) && candidates.length === 0)) return answers;
    const face = showFace(random, cube, next);
    seen.push(seen.length === misreadFace ? misread(random, face) : face);
  }
}

/** @param {boolean[]} outcomes */
const percentage = (outcomes) => 100 * mean(outcomes.map(Number));

/**
 * @param {string} name @param {Group} group @param {number} firstSeed
 * @param {{ faces: number, share: number, ms: number }} [aim] Within how many faces, how often and how fast to find the cube.
 * @returns {Row[]}
 */
function rows(name, group, firstSeed, aim) {
  const people = Array.from({ length: group.people }, (_, index) => lookFor(group, firstSeed + index));
  const title = `${group.size ? `Size ${group.size}, ` : ""}${group.task}, ${name}`;
  const misled = people.map((answers) => answers.some(({ certain, isRight }) => certain && !isRight));
  const isKnown = (group.mixes ?? []).flat().every((kind) => KNOWN_KINDS.includes(kind));
  const misledRow = {
    measure: `${title}: certain of a wrong cube`,
    ours: `${misled.filter(Boolean).length} of ${group.people}`,
    ...(isKnown && { target: "< 0.5%", met: percentage(misled) < 0.5 }),
  };
  const faces = aim?.faces ?? group.faces ?? 6;
  const answers = people.map((all) => all.slice(0, faces + 1).at(-1));
  const first = percentage(answers.map((answer) => answer?.isRight === true));
  const certain = percentage(answers.map((answer) => answer?.isRight === true && answer.certain));
  const slowest = people.map((all) => Math.max(...all.map(({ ms }) => ms)));
  return [
    {
      measure: `${title}: first candidate within ${faces} faces`,
      ours: `${first.toFixed(1)}%`,
      ...(aim && { target: `≥ ${aim.share}%`, met: first >= aim.share }),
    },
    { measure: `${title}: and certain`, ours: `${certain.toFixed(1)}%` },
    misledRow,
    {
      measure: `${title}: a person's slowest call, median and most`,
      ours: `${duration(median(slowest))}, ${duration(Math.max(...slowest))}`,
      ...(aim && { target: `≤ ${duration(aim.ms)}`, met: Math.max(...slowest) <= aim.ms }),
    },
  ];
}

const ONE = { faces: 2, share: 97, ms: 200 };
const TWO = { faces: 3, share: 95, ms: 1000 };
const EACH_KIND = KNOWN_KINDS.map((kind) => [kind]);

/** @type {[string, Group, typeof ONE?][]} */
const GROUPS = [
  ["1 mistake", { task: "Solution", people: 2000, mistakes: 1 }, ONE],
  ["1 mistake", { task: "CFOP", people: 500, mistakes: 1 }, ONE],
  ["1 mistake", { task: "Beginner", people: 200, mistakes: 1 }, ONE],
  ["2 mistakes", { task: "Solution", people: 200, mistakes: 2 }, TWO],
  ["2 mistakes", { task: "CFOP", people: 100, mistakes: 2 }, TWO],
  ["2 mistakes", { task: "Beginner", people: 100, mistakes: 2 }, TWO],
  ["3 mistakes", { task: "Solution", people: 100, mistakes: 3 }],
  ["4 mistakes", { task: "Solution", people: 400, mistakes: 4 }],
  ["4 mistakes", { task: "Beginner", people: 100, mistakes: 4 }],
  ["4 in the last 6 moves", { task: "Solution", people: 200, mistakes: 4, last: 6 }],
  ["2 of one kind", { task: "Solution", people: 200, mistakes: 2, mixes: EACH_KIND }],
  ["1 and a misread sticker", { task: "Solution", people: 200, mistakes: 1, misreads: true }],
  ["1 extra turn", { task: "Solution", people: 200, mistakes: 1, mixes: [["extra"]] }],
  ["1 mistake", { size: 2, task: "Solution", people: 400, mistakes: 1, faces: 4 }],
  ["1 mistake", { size: 2, task: "Beginner", people: 100, mistakes: 1, faces: 4 }],
  ["2 mistakes", { size: 2, task: "Solution", people: 400, mistakes: 2 }],
  ["2 mistakes", { size: 2, task: "Beginner", people: 100, mistakes: 2 }],
  ["4 mistakes", { size: 2, task: "Solution", people: 400, mistakes: 4 }],
  ["4 mistakes", { size: 2, task: "Beginner", people: 100, mistakes: 4 }],
  ["1 and a misread sticker", { size: 2, task: "Solution", people: 400, mistakes: 1, misreads: true }],
  ["1 mistake", { size: 4, task: "Solution", people: 200, mistakes: 1, faces: 2 }],
  ["2 mistakes", { size: 4, task: "Solution", people: 50, mistakes: 2, faces: 3 }],
  ["4 in the last 6 moves", { size: 4, task: "Solution", people: 50, mistakes: 4, last: 6 }],
  ["1 mistake, 8 moves to go", { task: "Solution", people: 1000, mistakes: 1, unmade: 8 }, ONE],
  [
    "the next move wrong, 8 to go",
    { task: "Solution", people: 200, mistakes: 1, mixes: [["after"]], last: 1, unmade: 8, faces: 2 },
  ],
];

export async function measure() {
  await init();
  return GROUPS.flatMap(([name, group, aim], index) => rows(name, group, 10_000 * index, aim));
}

await runIfMain(import.meta.url, measure);

// Tests the reducer with random events, and with the real core's replies arriving late and out of order.

import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { play, SOLVED } from "../../tests/model";
import { PUZZLE_SOLVERS } from "../effects/puzzle-solvers";
import { unlessInvalid } from "../effects/unless-invalid";
import { solver } from "../solver/client";
import { EMPTY_ANSWER, needsSolver, storeAnswer } from "./answer";
import { answerTo, currentKey, INITIAL_STATE, reduce, sideWithStatus, unconfirmedMoves } from "./app-state";
import { readLink } from "./link";
import { fewestMovesQuestion, keyOf, questionOf } from "./question";
import { readWork, toSavedWork, writeWork } from "./saved-work";

const after = (scramble) => play(SOLVED, scramble.split(" "));
const HARD = "U2 F' L R F' U L2 U B' F D' F' R2 B";
const ROUNDABOUT = "U U' B' R2 F D F' B U' L2 U' F R' L' F U2";
const CUBES = [after("R U"), after("F2 D"), after(HARD), SOLVED];
const LINKS = [
  `#cube=${after(HARD)}&moves=${ROUNDABOUT}&v=1`,
  `#cube=${after(HARD)}&moves=R U&at=1&v=1`,
  `#cube=${after("R2 U")}&metric=qtm&moves=U' R2&v=1`,
  `#cube=${SOLVED}&goal=${after("U2 D2")}&colors=brwgoy&v=1`,
  "#cube=Rw U",
  "#cube=R Q",
  "#board=26845731",
  "#board=12345678&start=87654321&at=9&v=1",
];

/** Successive results of one proof of the hard cube. Each resumes from the one before. */
const proof = [];

beforeAll(async () => {
  for (const maxNodes of [1, 2e4, 2e5, 2e6]) {
    const options = {
      targetLength: 0,
      timeMs: Infinity,
      tables: "small",
      maxNodes,
      resume: proof.at(-1)?.checkpoint,
    };
    proof.push(await solver.solve_cube(after(HARD), options));
  }
  expect(proof[0].lowerBound).toBeLessThan(proof.at(-1).lowerBound);
});
afterAll(() => solver.close());

const cache = new Map();
const cached = (about, compute) => {
  const key = JSON.stringify(about);
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key);
};

/** The event that the core would send next for this state, if any. */
async function replyTo(appState) {
  const { puzzle } = appState;
  const { present, mode } = appState[puzzle];
  const side = sideWithStatus(present, "waiting");
  if (side) {
    const typed = present.typed[side];
    const edit = await unlessInvalid(
      PUZZLE_SOLVERS[puzzle].read(typed, { entry: present.entry, side, scheme: "wrgyob" }),
    );
    return { type: "read", puzzle, side, typed, edit };
  }
  const [key, to, question] = [currentKey(appState), answerTo(appState), questionOf(puzzle, present)];
  if (mode === "enter" || !needsSolver(to)) return undefined;
  const impossible = await cached(question, () => PUZZLE_SOLVERS[puzzle].impossibleSide(question));
  if (impossible) return { type: "impossible", puzzle, key, side: impossible };
  const about = [key, to.linkedMoves?.moves, to.moves, to.evidence, to.bestKnown?.checkpoint];
  return {
    type: "reply",
    key,
    reply: { to, ...(await cached(about, () => PUZZLE_SOLVERS[puzzle].answer(question, to))) },
  };
}

const HARD_KEY = keyOf(
  fewestMovesQuestion("cube", {
    entry: { start: after(HARD), goal: SOLVED, colors: "wrgyob" },
    solveSettings: {},
  }),
);
const metric = fc.constantFrom("htm", "qtm");
const event = (fields) => fc.record(fields).map((made) => () => made);
const is = fc.constant;

/** A function makes an event from the state. "ask" queues the core's reply, and a number delivers a queued reply. */
const ACTIONS = fc.oneof(
  { weight: 4, arbitrary: event({ type: is("solve"), metric }) },
  { weight: 5, arbitrary: is("ask") },
  { weight: 5, arbitrary: fc.nat(5) },
  {
    weight: 2,
    arbitrary: fc
      .constantFrom(...LINKS)
      .map((link) => () => ({ type: "link", link: readLink(link), metric: "htm" })),
  },
  { weight: 2, arbitrary: event({ type: is("show"), mode: is("enter") }) },
  { weight: 2, arbitrary: event({ type: fc.constantFrom("undo", "redo") }) },
  fc
    .tuple(
      fc.constantFrom("start", "goal"),
      fc.constantFrom(...CUBES.filter((cube) => cube !== CUBES[2])),
      fc.constantFrom(...CUBES),
    )
    .map(([side, goal, start]) => () => ({
      type: "edit",
      puzzle: "cube",
      side,
      change: { [side]: { start, goal }[side] },
    })),
  event({
    type: is("paint"),
    puzzle: is("cube"),
    sticker: fc.constantFrom(0, 4, 19),
    color: fc.constantFrom(..."wb?"),
  }),
  event({
    type: is("editText"),
    puzzle: is("cube"),
    side: is("start"),
    value: fc.constantFrom("R U", "x", "R Q", ""),
  }),
  event({ type: is("solveSettings"), solveSettings: fc.record({ metric }) }),
  event({ type: is("puzzle"), puzzle: fc.constantFrom("cube", "board") }),
  fc.nat(3).map((step) => () => ({ type: "proved", key: HARD_KEY, bestKnown: proof[step], seconds: 1 })),
  fc.nat(9).map((place) => (appState) => ({
    type: "updateAnswer",
    key: currentKey(appState),
    changes: { place: Math.min(place, answerTo(appState).moves?.length ?? 0) },
  })),
  is("reload"),
);

/** The highest lower bound in an answer's result and its unmerged checkpoints. */
function boundOf({ bestKnown, evidence }) {
  const stored = proof.filter(({ checkpoint }) => evidence.includes(checkpoint));
  const others = evidence.length > stored.length ? [Infinity] : [];
  return Math.max(bestKnown?.lowerBound ?? 0, ...stored.map(({ lowerBound }) => lowerBound), ...others);
}

function expectInvariants(appState, bound) {
  const { entry } = appState[appState.puzzle].present;
  const { track, place } = answerTo(appState);
  if (track) {
    expect(play(entry.start, [...track.moves])).toBe(entry.goal);
    expect(track.states[0]).toBe(entry.start);
    expect(place).toBeLessThanOrEqual(track.moves.length);
  }
  expect(boundOf(answerTo(appState, HARD_KEY))).toBeGreaterThanOrEqual(bound);
}

test("the current answer solves the current question, no lower bound is lost, and undo restores the first entry", async () => {
  let followed = 0;
  const run = async (actions) => {
    let [appState, bound, replies] = [INITIAL_STATE, 0, []];
    for (const action of actions) {
      const asked = action === "ask" && (await replyTo(appState));
      if (asked) replies.push(asked);
      if (action === "reload") [appState, replies] = [readWork(writeWork(toSavedWork(appState))).value, []];
      const next =
        typeof action === "number"
          ? replies.splice(action % (replies.length || 1), 1)[0]
          : action.call?.(null, appState);
      if (next) appState = reduce(appState, next);
      if (next?.type === "proved") bound = Math.max(bound, next.bestKnown.lowerBound);
      expectInvariants(appState, bound);
      if (answerTo(appState).track) followed++;
    }
    for (const puzzle of ["cube", "board"]) {
      appState = reduce(appState, { type: "show", puzzle, mode: "enter" });
      while (appState[puzzle].past.length > 0) appState = reduce(appState, { type: "undo", puzzle });
      expect(appState[puzzle].present.entry).toEqual(INITIAL_STATE[puzzle].present.entry);
    }
    // Once all replies are delivered, the lower bound is at least as high as before.
    appState = reduce(appState, { type: "link", link: readLink(`#cube=${after(HARD)}&v=1`), metric: "htm" });
    for (let reply = await replyTo(appState); reply; reply = await replyTo(appState))
      appState = reduce(appState, reply);
    expect(appState.cube.mode).toBe("follow");
    expect(answerTo(appState).bestKnown.lowerBound).toBeGreaterThanOrEqual(bound);
  };
  await fc.assert(fc.asyncProperty(fc.array(ACTIONS, { minLength: 20, maxLength: 50 }), run), {
    seed: 12,
    numRuns: 40,
  });
  expect(followed).toBeGreaterThan(50);
});

async function applyWithReplies(appState, ...events) {
  let now = appState;
  for (const each of events) {
    now = reduce(
      now,
      typeof each === "string" ? { type: "link", link: readLink(each), metric: "htm" } : each,
    );
    for (let reply = await replyTo(now); reply; reply = await replyTo(now)) now = reduce(now, reply);
  }
  return now;
}

const [solve, edit] = [
  { type: "solve", metric: "htm" },
  { type: "show", mode: "enter" },
];
const at = (place) => ({ type: "updateAnswer", key: HARD_KEY, changes: { place } });

test.each([
  ["a stray press, then Undo", [edit, { type: "paint", sticker: 0, color: "b" }, { type: "undo" }, solve]],
  ["Undo, then Redo", [edit, { type: "undo" }, { type: "redo" }, solve]],
  ["viewing the goal", [{ ...edit, side: "goal" }, solve]],
  [
    "changing the metric and changing it back",
    ["qtm", "htm"].map((metric) => ({ type: "solveSettings", solveSettings: { metric } })),
  ],
  ["the same link again", [LINKS[0]]],
  ["another link between", [LINKS[2], `#cube=${after(HARD)}&v=1`]],
  ["a link with wrong moves", [LINKS[1]]],
])("the moves and the playback position are kept after %s", async (_, events) => {
  const appState = await applyWithReplies(INITIAL_STATE, LINKS[0], at(11), ...events);
  expect(appState.cube.mode).toBe("follow");
  expect([answerTo(appState).track.moves.join(" "), answerTo(appState).place]).toEqual([ROUNDABOUT, 11]);
});

test("entering the same cube again keeps its moves and restarts at move 0", async () => {
  const again = { type: "editText", side: "start", value: HARD };
  const answer = answerTo(await applyWithReplies(INITIAL_STATE, LINKS[0], at(11), edit, again, solve));
  expect([answer.moves.join(" "), answer.place]).toEqual([ROUNDABOUT, 0]);
});

test("entering a cube again restarts all its solutions, and other cubes keep their positions", async () => {
  const solveSettings = (method) => ({ type: "solveSettings", solveSettings: { method } });
  const typed = (value) => [edit, { type: "editText", side: "start", value }, solve];
  const begun = await applyWithReplies(INITIAL_STATE, LINKS[0], at(5), solveSettings("cfop"));
  const other = await applyWithReplies(begun, ...typed("R U F"));
  expect(answerTo(other, HARD_KEY).place).toBe(5);
  const again = await applyWithReplies(other, ...typed(HARD), solveSettings(undefined));
  expect([currentKey(again), answerTo(again).place, unconfirmedMoves(again)]).toEqual([
    HARD_KEY,
    0,
    undefined,
  ]);
});

test("a link in quarter turns may hold a half turn, and Solve keeps its moves", async () => {
  const appState = await applyWithReplies(INITIAL_STATE, LINKS[2], edit, solve);
  expect(answerTo(appState)).toMatchObject({
    linkMovesWrong: false,
    track: { moves: ["U'", "R2"], counted: 3 },
    bestKnown: { optimal: true },
  });
});

/** A solution of 14 moves, with a bound at least as high as the first answer's. */
const shorterFound = () => ({ type: "proved", key: HARD_KEY, bestKnown: proof.at(-1), seconds: 1 });

test("a proof's shorter solution replaces the moves, unless the user has started on them", async () => {
  const found = shorterFound();
  expect(answerTo(await applyWithReplies(INITIAL_STATE, LINKS[0], found)).moves.length).toBeLessThanOrEqual(
    14,
  );
  expect(answerTo(await applyWithReplies(INITIAL_STATE, LINKS[0], at(1), found)).moves).toHaveLength(16);
});

test("a shorter solution that is not in use yet is kept after a reload", async () => {
  const before = await applyWithReplies(INITIAL_STATE, LINKS[0], at(1), shorterFound());
  const answer = answerTo(await applyWithReplies(readWork(writeWork(toSavedWork(before))).value, solve));
  expect([answer.track.counted, answer.place]).toEqual([16, 1]);
  expect(answer.bestKnown.length).toBeLessThanOrEqual(14);
});

test("the 50 most recent answers are kept, and every long proof", () => {
  let answers = { long: { ...EMPTY_ANSWER, seconds: 61 } };
  for (let count = 0; count < 80; count++) answers = storeAnswer(answers, `q${count}`, EMPTY_ANSWER);
  expect(Object.keys(answers)).toEqual([
    "long",
    ...Array.from({ length: 50 }, (_, count) => `q${count + 30}`),
  ]);
});

// Tests the reducer with random events, and with the real core's replies arriving late and out of order.

import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { play, SOLVED } from "../../tests/model";
import { addFeature } from "../effects/features";
import { pathJob } from "../effects/path-job";
import { PUZZLE_SOLVERS } from "../effects/puzzle-solvers";
import { Store } from "../effects/store";
import { unlessInvalid } from "../effects/unless-invalid";
import { lessonTrack } from "../features/lesson/answer";
import { solveStep } from "../features/steps/answer";
import { solver } from "../solver/client";
import { EMPTY_ANSWER, storeAnswer } from "./answer";
import { answerTo, INITIAL_STATE, pathOf, reduce } from "./app-state";
import { joinLegs, movesOf } from "./leg";
import { readLink, writeLink } from "./link";
import { readWork } from "./migrations";
import { isAtGoal, madeMoves, nextMove, typedHere } from "./path";
import { sideWithStatus } from "./puzzle-events";
import { keyOf, questionOf } from "./question";
import { WHOLE_CUBE } from "./revision";
import { toSavedWork } from "./saved-work";

addFeature({
  solveLesson: async (question, { earlier }) => ({ track: await lessonTrack(question, earlier) }),
  solveStep,
});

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

/** The events that the core would send next for this state. */
async function repliesTo(appState) {
  const { puzzle } = appState;
  const { present } = appState[puzzle];
  const side = sideWithStatus(present, "waiting");
  if (side) {
    const typed = present.typed[side];
    const edit = await unlessInvalid(
      PUZZLE_SOLVERS[puzzle].read(typed, { entry: present.entry, side, scheme: "wrgyob" }),
    );
    return [{ type: "read", puzzle, side, typed, edit, metric: "htm" }];
  }
  const replies = [];
  const store = Object.assign(new Store(), { appState, dispatch: (reply) => replies.push(reply) });
  await pathJob(store)?.run(new AbortController().signal);
  return replies;
}

async function settle(appState) {
  const replies = await repliesTo(appState);
  return replies.length > 0 ? settle(replies.reduce(reduce, appState)) : appState;
}

const reloaded = (appState) => readWork(JSON.stringify(toSavedWork(appState))).value;
const act = (type, fields = {}) => ({ type: "path", action: { type, ...fields } });
const choose = (solveSettings) => ({
  type: "solveSettings",
  solveSettings: { ...WHOLE_CUBE, ...solveSettings },
});
const showScreens = (...names) => ({ type: "screens", screens: names.map((name) => ({ name })) });
const entryOf = (appState) => appState[appState.puzzle].present.entry;
const isSolved = (state) => /^((.)\2{8})+$/.test(state);

const HARD_KEY = keyOf(
  questionOf(
    "cube",
    { start: after(HARD), goal: SOLVED, colors: "wrgyob" },
    { kind: "fewest", metric: "htm" },
  ),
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
  { weight: 4, arbitrary: fc.nat(9).map((position) => () => act("seek", { position })) },
  {
    weight: 2,
    arbitrary: fc.constantFrom("confirm", "restart", "bringBack", "ask").map((type) => () => act(type)),
  },
  {
    weight: 3,
    arbitrary: fc
      .constantFrom({}, { method: "beginner" }, { method: "cfop", first: "r" }, { mask: "cross", first: "w" })
      .map((settings) => () => choose(settings)),
  },
  fc.constantFrom([], ["try"], ["along"]).map((names) => () => showScreens(...names)),
  {
    weight: 3,
    arbitrary: fc.tuple(fc.constantFrom("turn", "found"), fc.nat(3)).map(([type, which]) => (appState) => {
      const path = pathOf(appState);
      const turns = appState.puzzle === "cube" ? ["R", "y", "M'"] : ["A", "B", "C"];
      return act(type, { from: 0, moves: [...madeMoves(path), turns[which] ?? nextMove(path) ?? turns[0]] });
    }),
  },
  { weight: 3, arbitrary: is("settle") },
  is("reload"),
);

/** The highest lower bound in an answer's result and its unmerged checkpoints. */
function boundOf({ bestKnown, evidence }) {
  const stored = proof.filter(({ checkpoint }) => evidence.includes(checkpoint));
  const others = evidence.length > stored.length ? [Infinity] : [];
  return Math.max(bestKnown?.lowerBound ?? 0, ...stored.map(({ lowerBound }) => lowerBound), ...others);
}

/** Returns the number of legs that the picture comes from. */
function expectInvariants(appState, bound) {
  const { start, goal } = entryOf(appState);
  const path = pathOf(appState);
  const track = joinLegs(path.legs);
  expect(path.position).toBeLessThanOrEqual(movesOf(path.legs).length);
  expect(boundOf(answerTo(appState, HARD_KEY))).toBeGreaterThanOrEqual(bound);
  if (!track) return 0;
  expect(track.moves).toEqual(movesOf(path.legs));
  expect(track.states[path.position]).toBe(play(start, madeMoves(path)));
  const { source, to } = path.legs.at(-1);
  const end = play(start, [...track.moves]);
  if (["fewest", "lesson"].includes(source.kind) && to === undefined && goal === SOLVED)
    expect(isSolved(end)).toBe(true);
  return path.legs.length;
}

const EDITS = ["edit", "paint", "read", "undo", "redo", "link"];

/** Only an edit changes an entry. A reply, or a change of method before the goal, keeps the moves that are made. */
function expectNothingElseChanged(before, now, { type, reply }) {
  if (EDITS.includes(type)) return;
  for (const puzzle of ["cube", "board"])
    expect(now[puzzle].present.entry).toEqual(before[puzzle].present.entry);
  const made = madeMoves(pathOf(before));
  const state = play(entryOf(before).start, made);
  const mayRestart = isSolved(state) || state === entryOf(before).goal || reply?.to.offer;
  if (["solveSettings", "proved", "reply", "pathReply", "screens"].includes(type) && !mayRestart)
    expect(madeMoves(pathOf(now))).toEqual(made);
}

test("the picture is the entry after the moves made, only edits change the entry, and no lower bound is lost", async () => {
  const legCounts = [];
  const run = async (actions) => {
    let [appState, bound, replies] = [INITIAL_STATE, 0, []];
    for (const action of [
      () => ({ type: "link", link: readLink(LINKS[0]), metric: "htm" }),
      "settle",
      ...actions,
    ]) {
      if (action === "ask") replies.push(...(await repliesTo(appState)));
      if (action === "settle") appState = await settle(appState);
      if (action === "reload") [appState, replies] = [reloaded(appState), []];
      const next =
        typeof action === "number"
          ? replies.splice(action % (replies.length || 1), 1)[0]
          : action.call?.(null, appState);
      const before = appState;
      if (next) appState = reduce(appState, next);
      if (next) expectNothingElseChanged(before, appState, next);
      if (next?.type === "proved") bound = Math.max(bound, next.bestKnown.lowerBound);
      legCounts.push(expectInvariants(appState, bound));
    }
    for (const puzzle of ["cube", "board"]) {
      appState = reduce(appState, { type: "show", puzzle, mode: "enter" });
      while (appState[puzzle].past.length > 0) appState = reduce(appState, { type: "undo", puzzle });
      expect(appState[puzzle].present.entry).toEqual(INITIAL_STATE[puzzle].present.entry);
    }
    // Once all replies are delivered, the cube has a solution, and its lower bound is at least as high as before.
    appState = await applyWithReplies(
      appState,
      `#cube=${after(HARD)}&v=1`,
      choose({ metric: "htm" }),
      act("restart"),
    );
    expect(appState.cube.mode).toBe("follow");
    expect(expectInvariants(appState, bound)).toBe(1);
    expect(answerTo(appState).bestKnown.lowerBound).toBeGreaterThanOrEqual(bound);
  };
  await fc.assert(fc.asyncProperty(fc.array(ACTIONS, { minLength: 20, maxLength: 50 }), run), {
    seed: 12,
    numRuns: 30,
  });
  expect(legCounts.filter((count) => count > 1).length).toBeGreaterThan(50);
}, 120_000);

async function applyWithReplies(appState, ...events) {
  let now = appState;
  for (const each of events)
    now = await settle(
      reduce(now, typeof each === "string" ? { type: "link", link: readLink(each), metric: "htm" } : each),
    );
  return now;
}

const [solve, edit] = [
  { type: "solve", metric: "htm" },
  { type: "show", mode: "enter" },
];
const at = (position) => act("seek", { position });
const kindsOf = (appState) => pathOf(appState).legs.map(({ source }) => source.kind);
const shown = (appState) => [movesOf(pathOf(appState).legs).join(" "), pathOf(appState).position];

test.each([
  ["a stray press, then Undo", [edit, { type: "paint", sticker: 0, color: "b" }, { type: "undo" }, solve]],
  ["Undo, then Redo", [edit, { type: "undo" }, { type: "redo" }, solve]],
  ["viewing the goal", [{ ...edit, side: "goal" }, solve]],
  [
    "changing the metric and changing it back",
    ["qtm", "htm"].map((metric) => ({ type: "solveSettings", solveSettings: { metric } })),
  ],
  ["changing the method and changing it back", [choose({ method: "cfop" }), choose({})]],
  ["changing the method, then Earlier solution", [choose({ method: "cfop" }), act("bringBack")]],
  ["a link that names only the scramble", [`#cube=${HARD}`]],
  ["the same link again", [LINKS[0]]],
  ["another link between", [LINKS[2], `#cube=${after(HARD)}&v=1`]],
  ["a link with wrong moves", [LINKS[1]]],
])("the moves and the playback position are kept after %s", async (_, events) => {
  const appState = await applyWithReplies(INITIAL_STATE, LINKS[0], at(11), ...events);
  expect(appState.cube.mode).toBe("follow");
  expect(shown(appState)).toEqual([ROUNDABOUT, 11]);
});

test("entering the same cube again keeps its moves and restarts at move 0, and one press goes back", async () => {
  const again = { type: "editText", side: "start", value: HARD };
  const appState = await applyWithReplies(INITIAL_STATE, LINKS[0], at(11), edit, again, solve);
  expect(shown(appState)).toEqual([ROUNDABOUT, 0]);
  expect(shown(await applyWithReplies(appState, act("bringBack")))).toEqual([ROUNDABOUT, 11]);
});

test("entering a cube again drops its later legs, and other cubes keep their positions", async () => {
  const typed = (value) => [edit, { type: "editText", side: "start", value }, solve];
  const begun = await applyWithReplies(INITIAL_STATE, LINKS[0], at(5), choose({ method: "cfop" }));
  expect(kindsOf(begun)).toEqual(["fewest", "lesson"]);
  const other = await applyWithReplies(begun, ...typed("R U F"));
  expect(pathOf(other, entryOf(begun)).position).toBe(5);
  const again = await applyWithReplies(other, ...typed(HARD));
  expect([kindsOf(again), pathOf(again).position]).toEqual([["lesson"], 0]);
});

test("another method starts from the entry once the goal is reached", async () => {
  const appState = await applyWithReplies(INITIAL_STATE, LINKS[0], at(16), choose({ method: "cfop" }));
  expect([kindsOf(appState), pathOf(appState).position]).toEqual([["lesson"], 0]);
});

test("a link's other moves are a new leg, after the moves made have been taken back", async () => {
  const other = ROUNDABOUT.replace("U U'", "D D'");
  const appState = await applyWithReplies(
    INITIAL_STATE,
    LINKS[0],
    at(3),
    `#cube=${after(HARD)}&moves=${other}&v=1`,
  );
  expect(shown(appState)).toEqual([`U U' B' B U U' ${other}`, 3]);
  expect(kindsOf(appState)).toEqual(["fewest", "undo", "fewest"]);
});

test("a link that names only the cube keeps a lesson", async () => {
  const begun = await applyWithReplies(INITIAL_STATE, LINKS[0], choose({ method: "cfop" }), at(9));
  for (const link of [`#cube=${HARD}`, `#cube=${after(HARD)}&v=1`])
    expect(shown(await applyWithReplies(begun, link))).toEqual(shown(begun));
});

/** A lesson in which the user has just turned the wrong face, in the middle of one of the last algorithms. */
async function slipInAlgorithm() {
  const lesson = await applyWithReplies(INITIAL_STATE, LINKS[0], choose({ method: "beginner" }));
  const { stages, moves } = joinLegs(pathOf(lesson).legs);
  const step = stages.flatMap(({ steps }) => steps).findLast(({ algorithm }) => algorithm);
  const from = step.from + step.lineUp + 2;
  return {
    moves,
    from,
    appState: await applyWithReplies(
      lesson,
      at(from),
      act("found", { moves: [...moves.slice(0, from), "D"] }),
    ),
  };
}

test("a slip in an algorithm is taken back, and the lesson goes on where it was, after a reload too", async () => {
  const { appState, moves, from } = await slipInAlgorithm();
  for (const each of [appState, await settle(reloaded(appState))]) {
    expect(shown(each)).toEqual([moves.toSpliced(from, 0, "D", "D'").join(" "), from + 1]);
    expect(joinLegs(pathOf(each).legs).stages.at(-1).guide).toBeDefined();
  }
});

test("a link holds every leg", async () => {
  const { appState } = await slipInAlgorithm();
  const opened = await applyWithReplies(
    INITIAL_STATE,
    writeLink("cube", appState.cube.present, pathOf(appState).legs),
  );
  expect([shown(opened), kindsOf(opened)]).toEqual([[shown(appState)[0], 0], kindsOf(appState)]);
});

test("a turn that is the next move advances, any other starts a leg, and taking it back rejoins", async () => {
  const turn = (from, ...moves) => act("turn", { from, moves });
  const begun = await applyWithReplies(INITIAL_STATE, LINKS[0], at(2), showScreens("try"), turn(2, "B'"));
  expect(shown(begun)).toEqual([ROUNDABOUT, 3]);
  const halfWay = await applyWithReplies(begun, turn(3, "R"));
  expect([shown(halfWay), kindsOf(halfWay)]).toEqual([
    ["U U' B' R", 4],
    ["fewest", "own"],
  ]);
  expect(shown(await applyWithReplies(halfWay, turn(3, "R2")))).toEqual([ROUNDABOUT, 4]);
  expect(shown(await applyWithReplies(halfWay, at(3), act("ask")))).toEqual([ROUNDABOUT, 3]);
});

test("a link in quarter turns may hold a half turn, and Solve keeps its moves", async () => {
  const appState = await applyWithReplies(INITIAL_STATE, LINKS[2], edit, solve);
  expect(pathOf(appState).offerWrong).toBeFalsy();
  expect(joinLegs(pathOf(appState).legs)).toMatchObject({ moves: ["U'", "R2"], counted: 3 });
  expect(answerTo(appState).bestKnown.optimal).toBe(true);
});

/** A solution of 14 moves, with a bound at least as high as the first answer's. */
const shorterFound = () => ({ type: "proved", key: HARD_KEY, bestKnown: proof.at(-1), seconds: 1 });

test("a proof's shorter solution replaces the moves, unless the user has started on them", async () => {
  const found = shorterFound();
  const lengthAfter = async (...events) =>
    movesOf(pathOf(await applyWithReplies(INITIAL_STATE, ...events)).legs).length;
  expect(await lengthAfter(LINKS[0], found)).toBeLessThanOrEqual(14);
  expect(await lengthAfter(LINKS[0], at(1), found)).toBe(16);
});

test("a shorter solution that is not in use yet is kept after a reload", async () => {
  const before = await applyWithReplies(INITIAL_STATE, LINKS[0], at(1), shorterFound());
  const appState = await applyWithReplies(reloaded(before), solve);
  expect(shown(appState)).toEqual([ROUNDABOUT, 1]);
  expect(answerTo(appState).bestKnown.length).toBeLessThanOrEqual(14);
});

test("the 50 most recent answers are kept, and every long proof", () => {
  let answers = { long: { ...EMPTY_ANSWER, seconds: 61 } };
  for (let count = 0; count < 80; count++) answers = storeAnswer(answers, `q${count}`, EMPTY_ANSWER);
  expect(Object.keys(answers)).toEqual([
    "long",
    ...Array.from({ length: 50 }, (_, count) => `q${count + 30}`),
  ]);
});

test("a link's position is kept for a board and for a lesson", async () => {
  for (const link of ["#board=26845731&at=3&v=1", `#cube=${after(HARD)}&method=beginner&at=3&v=1`])
    expect(pathOf(await applyWithReplies(INITIAL_STATE, link))).toMatchObject({
      position: 3,
      offer: undefined,
    });
});

test("after watching to the end, another method goes on from where the user's cube is", async () => {
  const appState = await applyWithReplies(
    INITIAL_STATE,
    LINKS[0],
    at(3),
    act("confirm"),
    at(16),
    choose({ method: "cfop" }),
  );
  expect([madeMoves(pathOf(appState)), pathOf(appState).confirmed]).toEqual([["U", "U'", "B'"], 3]);
});

test("a written solution is rejoined where it was left", async () => {
  const written = JSON.stringify({ moves: ["F'", "U'", "R'"], stages: [] });
  const link = `#${new URLSearchParams({ cube: after("R U F"), written, v: "1" })}`;
  const appState = await applyWithReplies(INITIAL_STATE, link, act("found", { moves: ["F'", "L"] }));
  expect(shown(appState)).toEqual(["F' L L' U' R'", 2]);
});

test("a link that lies far back gives its method, and not its moves", async () => {
  const appState = await applyWithReplies(
    INITIAL_STATE,
    LINKS[0],
    choose({ method: "beginner" }),
    at(60),
    LINKS[0],
  );
  expect([kindsOf(appState), pathOf(appState).position]).toEqual([["lesson", "fewest"], 60]);
});

test("a pattern is reached however the cube is held", async () => {
  const link = `#cube=${SOLVED}&goal=${after("R L'")}&v=1`;
  const appState = await applyWithReplies(
    INITIAL_STATE,
    link,
    showScreens("try"),
    act("turn", { from: 0, moves: ["M"] }),
  );
  expect(isAtGoal(pathOf(appState), entryOf(appState))).toBe(true);
});

test("a link's wrong moves are kept to be mended, but only at the entry", async () => {
  const appState = await applyWithReplies(INITIAL_STATE, LINKS[1]);
  expect(typedHere(pathOf(appState)).text).toBe("R U");
  expect(typedHere(pathOf(await applyWithReplies(appState, at(3))))).toBeUndefined();
});

test("a hand-written link's metric applies to a cube that has a path", async () => {
  const appState = await applyWithReplies(INITIAL_STATE, "#cube=R2 U", "#cube=R2 U&metric=qtm");
  expect(pathOf(appState).legs.at(-1).source.metric).toBe("qtm");
});

test("a new goal goes on from the moves made, unless the cube is entered again", async () => {
  const goal = { type: "edit", side: "goal", change: { goal: after("U2 D2") } };
  const appState = await applyWithReplies(INITIAL_STATE, LINKS[0], at(3), act("confirm"), edit, goal, solve);
  expect([madeMoves(pathOf(appState)), pathOf(appState).confirmed]).toEqual([["U", "U'", "B'"], 3]);
  expect(play(after(HARD), movesOf(pathOf(appState).legs))).toBe(after("U2 D2"));
  const again = { type: "editText", side: "start", value: HARD };
  const back = { ...goal, change: { goal: SOLVED } };
  expect(pathOf(await applyWithReplies(appState, edit, again, back, solve)).position).toBe(0);
});

test("the place that was left outlasts other methods at the entry, and Earlier solution never forgets a move", async () => {
  const begun = await applyWithReplies(
    INITIAL_STATE,
    LINKS[0],
    at(5),
    choose({ method: "beginner" }),
    at(30),
  );
  expect(shown(await applyWithReplies(begun, act("bringBack")))).toEqual(shown(begun));
  const events = [act("restart"), choose({ method: "cfop" }), act("bringBack")];
  expect(shown(await applyWithReplies(begun, ...events))).toEqual(shown(begun));
});

test("returning to a board leaves its settings as they were, whatever the cube's metric", () => {
  const solving = [
    { type: "puzzle", puzzle: "board" },
    { type: "solve", metric: "qtm" },
  ].reduce(reduce, INITIAL_STATE);
  const { mode, side, present } = solving.board;
  expect(pathOf(solving).asked).toEqual({ kind: "fewest", metric: "htm" });
  const back = reduce(solving, {
    type: "revisit",
    visit: { puzzle: "board", mode, side, present },
    screens: [],
  });
  expect(back.board.present).toEqual(present);
});

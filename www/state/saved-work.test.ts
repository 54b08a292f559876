import { readFileSync } from "node:fs";
import init, { solve_cube } from "turnwise";
import { expect, test } from "vitest";
import { play, SOLVED } from "../../tests/model";
import { readSettings } from "../effects/settings";
import { answerTo, currentQuestion, INITIAL_STATE, pathOf, reduce } from "./app-state";
import { movesOf } from "./leg";
import { readLink, writeLink } from "./link";
import { readWork } from "./migrations";
import { keyOf } from "./question";
import { mergeChanges, mergeShared, toSavedWork } from "./saved-work";

const fixture = (name) => readFileSync(`tests/fixtures/${name}.json`, "utf8");
const workV1 = JSON.parse(fixture("work-v1"));

test("all of version 1 is migrated", () => {
  const { value: appState, loss } = readWork(fixture("work-v1"));
  expect(loss).toBeUndefined();
  expect(appState.cube).toMatchObject({
    present: { entry: workV1.cube.entry, solveSettings: { metric: "qtm" } },
    replacedEntries: [{ entry: workV1.cube.setAside }],
  });
  expect(pathOf(appState)).toEqual({
    legs: [{ source: { kind: "fewest", metric: "qtm" }, moves: ["U'", "U'", "R'"] }],
    position: 1,
  });
  expect(answerTo(appState).evidence).toEqual([`tw0.${workV1.cube.entry.start}.${SOLVED}.qtm.3.U' U' R'`]);
  expect(appState.board.present).toMatchObject({ entry: workV1.board.entry, userEdited: true });
  expect(pathOf(appState, workV1.board.entry).typed.text).toBe("A");
  expect(appState.board.screens).toEqual([{ name: "try", detail: 0 }]);
});

test("all of version 2 is migrated", () => {
  const old = JSON.parse(fixture("work-v2"));
  const { value: appState, loss } = readWork(fixture("work-v2"));
  expect(loss).toBeUndefined();
  const { handmade, way, fresh, own, ...details } = old.cube.present;
  expect(appState.cube.present).toEqual({ ...details, userEdited: handmade, solveSettings: way });
  for (const [now, then] of Object.entries({ past: "past", future: "future", replacedEntries: "aside" }))
    expect(appState.cube[now].map(({ entry }) => entry)).toEqual(old.cube[then].map(({ entry }) => entry));
  expect(pathOf(appState)).toMatchObject({ position: 3, confirmed: 3 });
  expect(pathOf(appState, old.board.present.entry).typed.text).toBe("A");
  const routes = Object.values(appState.paths).flatMap((path) => [
    path,
    ...(path.replaced ? [path.replaced] : []),
  ]);
  for (const [key, { moves, place, evidence, seconds }] of Object.entries(old.answers)) {
    expect(appState.answers[key]).toMatchObject({ evidence, seconds });
    if (moves)
      expect(routes.map((route) => [movesOf(route.legs), route.position])).toContainEqual([moves, place]);
  }
});

test("moves that version 2 would have asked about become the first leg", () => {
  const path = pathOf(readWork(fixture("work-v2-left")).value);
  expect([movesOf(path.legs), path.position, path.confirmed]).toEqual([["D'", "F'"], 2, undefined]);
  expect(path.asked).toEqual({ kind: "lesson", method: "beginner" });
  expect(movesOf(path.replaced.legs)).toEqual(["D'", "F'", "U'", "R'"]);
});

test("a proof that was saved as a bare solution keeps its bound, from either version", async () => {
  await init();
  // The superflip, which no search here could prove again.
  const moves = "R L U2 F U' D F2 R2 B2 L U2 F' B' U R2 D F2 U R2 U".split(" ");
  const [start, plan] = [play(SOLVED, moves), { metric: "htm", moves, lowerBound: 20 }];
  const cube = { ...workV1.cube, entry: { ...workV1.cube.entry, start }, plan };
  const fromV1 = readWork(JSON.stringify({ ...workV1, cube }));
  const [[key, answer]] = Object.entries(fromV1.value.answers);
  const answers = { [key]: { ...answer, place: 0, evidence: [{ ...plan, states: [start, SOLVED] }] } };
  for (const { value, loss } of [
    fromV1,
    readWork(JSON.stringify({ ...fromV1.value, version: 2, answers })),
  ]) {
    expect(loss).toBeUndefined();
    const resume = answerTo(value).evidence;
    expect(solve_cube(start, { resume })).toMatchObject({ moves, lowerBound: 20, optimal: true });
  }
});

test("version 1's doubtful stickers and unread text are migrated", () => {
  const cube = { ...workV1.cube, side: "goal", origins: { start: { doubtful: [3] } } };
  const { present, mode } = readWork(JSON.stringify({ ...workV1, cube, unread: "R Q" })).value.cube;
  expect([mode, present.doubtful.start, present.typed.goal.value]).toEqual(["enter", [3], "R Q"]);
});

test("an unknown metric drops the solution but keeps the cube", () => {
  const cube = { ...workV1.cube, plan: { ...workV1.cube.plan, metric: "stm" } };
  const { value, loss } = readWork(JSON.stringify({ ...workV1, cube }));
  expect([loss, value.cube.present.entry, pathOf(value, workV1.board.entry).typed.text]).toEqual([
    "damaged",
    workV1.cube.entry,
    "A",
  ]);
});

test("a newer format is reported as newer, and a damaged one as damaged", () => {
  const losses = ['{"version":4}', '{"version":2,"cube":', "null", '{"version":0}'].map(
    (text) => readWork(text).loss,
  );
  expect(losses).toEqual(["newer", "damaged", "damaged", "damaged"]);
});

test("a damaged setting takes its default, and the rest are kept", () => {
  const { value, loss } = readSettings(
    JSON.stringify({ ...JSON.parse(fixture("settings-v1")), metric: "stm" }),
  );
  expect([loss, value]).toMatchObject([
    "damaged",
    { metric: "htm", theme: "dark", names: { white: "black" }, scheme: "wrgyob" },
  ]);
  expect(readSettings(fixture("settings-v1")).loss).toBeUndefined();
});

const painted = (appState, color) => reduce(appState, { type: "paint", sticker: 0, color });
const proving = (appState, checkpoint) => ({
  ...appState,
  answers: { [keyOf(currentQuestion(appState))]: { seconds: 1, evidence: [checkpoint] } },
});
const saved = (shared, before, now) => mergeChanges(shared, toSavedWork(before), toSavedWork(now));

test.each(["work-v3", "work-v3-sizes"])("%s is read and written unchanged", (name) => {
  const { value, loss } = readWork(fixture(name));
  expect(loss).toBeUndefined();
  expect(JSON.parse(JSON.stringify(toSavedWork(value)))).toEqual(JSON.parse(fixture(name)));
});

test("two tabs keep each other's puzzles, and keep an edited cube that is replaced", () => {
  const [one, other] = [painted(INITIAL_STATE, "b"), painted(INITIAL_STATE, "r")];
  const board = reduce(INITIAL_STATE, {
    type: "edit",
    puzzle: "board",
    side: "goal",
    change: { goal: "87654321" },
  });
  let shared = saved(saved(toSavedWork(INITIAL_STATE), INITIAL_STATE, one), INITIAL_STATE, board);
  expect([shared.cube.present.entry, shared.board.present.entry.goal]).toEqual([
    one.cube.present.entry,
    "87654321",
  ]);
  shared = saved(saved(shared, INITIAL_STATE, other), other, painted(other, "y"));
  expect(shared.cube.replacedEntries.map(({ entry }) => entry)).toEqual([one.cube.present.entry]);
});

test("a size that one tab left is kept when another tab saves", () => {
  const sized = (appState, size) => reduce(appState, { type: "size", size });
  const two = painted(sized(INITIAL_STATE, 2), "b");
  let shared = saved(toSavedWork(INITIAL_STATE), INITIAL_STATE, sized(two, 4));
  shared = saved(shared, INITIAL_STATE, painted(INITIAL_STATE, "r"));
  expect(sized(shared, 2).cube.present.entry).toEqual(two.cube.present.entry);
});

test("an entry whose start and goal differ in size is not read", () => {
  const work = JSON.parse(fixture("work-v3-sizes"));
  work.cube.present.entry.goal = SOLVED;
  expect(readWork(JSON.stringify(work)).loss).toBe("damaged");
});

test("two tabs' checkpoints are both kept for the core to merge, and a tab's own old one is not", () => {
  const [mine, later, theirs] = ["mine", "later", "theirs"].map((checkpoint) =>
    proving(INITIAL_STATE, checkpoint),
  );
  const shared = saved(saved(toSavedWork(mine), INITIAL_STATE, theirs), mine, later);
  expect(answerTo(shared).evidence).toEqual(["theirs", "later"]);
  expect(answerTo(mergeShared(toSavedWork(later), shared)).evidence).toEqual(["theirs", "later"]);
});

test.each([
  [{ method: "cfop", first: "y" }, undefined],
  [{ metric: "qtm", mask: "cross", turns: "<R,U>", hold: "z2 y" }, undefined],
  [{ method: "written" }, { moves: ["r", "U2'"], stages: [{ name: "a & b", from: 0, to: 2 }] }],
])("a link holds the solve settings %j", (solveSettings, written) => {
  const { entry } = INITIAL_STATE.cube.present;
  expect(readLink(writeLink("cube", { entry, solveSettings, written })).revision).toEqual({
    entry,
    written,
    solveSettings: { metric: "htm", ...solveSettings },
  });
});

test("a review's link and its saved work open with the times", () => {
  const { link, written } = JSON.parse(fixture("links-v1-review"));
  const { revision, screens, damaged } = readLink(link);
  expect([revision.written, screens, damaged]).toEqual([written, [{ name: "review", detail: "cfop" }], []]);
  expect(writeLink("cube", revision, [], screens)).toBe(link);

  const { value: appState, loss } = readWork(fixture("work-v3-review"));
  expect([loss, appState.cube.present.written]).toEqual([undefined, written]);
  expect([appState.cube.screens, movesOf(pathOf(appState).legs)]).toEqual([
    [{ name: "review" }],
    written.moves,
  ]);
});

test("chained steps and a Roux lesson open whole, and the chain gives the same link", () => {
  const { value: appState, loss } = readWork(fixture("work-v3-chain"));
  const [{ link }] = JSON.parse(fixture("links-v1-chain"));
  const { present, past } = appState.cube;
  const { legs, position } = pathOf(appState);
  expect([loss, position, past.at(-1).solveSettings.method]).toEqual([undefined, 7, "roux"]);
  expect(present.solveSettings.keep).toHaveLength(54);
  expect(writeLink("cube", present, legs)).toBe(link);
});

test("a link that is cut short anywhere opens the same cube, keeps its text, or says that it is damaged", () => {
  const entry = { ...INITIAL_STATE.cube.present.entry, colors: "brwgoy" };
  const whole = writeLink("cube", { entry, solveSettings: { method: "cfop" } });
  for (let length = "#cube=F".length; length < whole.length; length++) {
    const link = readLink(whole.slice(0, length));
    if (link.revision) expect(link.revision.entry).toEqual(entry);
    else if (link.texts) expect(entry.start.startsWith(link.texts.start)).toBe(true);
    else expect(link).toBe("damaged-link");
  }
  expect(readLink(whole.replace(/op&v=1$/, "")).damaged).toEqual(["method"]);
});

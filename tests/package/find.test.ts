// The search for masks in the built module, with solutions replayed on cubejs.

import { readFileSync } from "node:fs";
import Cube from "cubejs";
import init, {
  cube_masks,
  find_by_holding,
  find_solutions,
  HoldingSearch,
  mask_holdings,
  mask_stickers,
  next_holdings,
  SolutionSearch,
  solution_length,
} from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { thrown } from "../thrown";
import { checkScript } from "./examples";

const ALL = Number.POSITIVE_INFINITY;
const T_PERMUTATION = "R U R' U' R' F R2 U' R' U' R U R' F'";
const SCRAMBLE = "D2 F' U R2 B L' D F2 R' U B2 L";
const KNOWN = readFileSync("tests/data/partial-goals.tsv", "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));

function failure(call) {
  const error = thrown(call);
  return { ...error, message: error.message };
}

beforeAll(() => init());

test("the known lengths and counts are found", () => {
  for (const [cube, mask, moves, shortest, count] of KNOWN) {
    const { solutions, lowerBound, complete } = find_solutions(cube, {
      mask,
      moves,
      count: ALL,
      timeMs: ALL,
    });
    expect([lowerBound, solutions.length, complete]).toEqual([Number(shortest), Number(count), true]);
    if (mask !== "solved") continue;
    for (const each of solutions) expect(Cube.fromString(cube).move(each.join(" ")).isSolved()).toBe(true);
  }
});

test("each holding gives its colour's cross, and tells that cross's stickers", () => {
  const start = new Cube().move(SCRAMBLE).asString();
  const holdings = mask_holdings("cross");
  expect(holdings.map(({ down }) => down).sort()).toEqual([..."BDFLRU"]);
  for (const { rotation, down, front } of holdings) {
    const options = { mask: "cross", hold: rotation };
    const [moves] = find_solutions(SCRAMBLE, options).solutions;
    const end = new Cube().move([SCRAMBLE, ...rotation, ...moves].join(" ")).asString();
    expect([28, 30, 31, 32, 34, 22, 25].map((at) => end[at])).toEqual([...down.repeat(5), front, front]);
    const colours = mask_stickers(SCRAMBLE, options).map((at) => start[at]);
    expect([colours.length, colours.filter((colour) => colour === down).length]).toEqual([14, 5]);
  }
});

test("every holding is answered in one call, but for those that are unreachable", () => {
  const each = (holding) => ({
    holding,
    found: find_solutions(SCRAMBLE, { mask: "xcross", hold: holding.rotation }),
  });
  expect(find_by_holding(SCRAMBLE, { mask: "xcross" })).toEqual(mask_holdings("xcross").map(each));
  const downs = find_by_holding("R", { mask: "cross", moves: "D" }).map(({ holding }) => holding.down);
  expect(downs.sort()).toEqual(["L", "R"]);
  expect(failure(() => find_by_holding(SCRAMBLE, { mask: "cross", moves: "U" })).code).toBe("unreachable");
  expect(failure(() => find_by_holding("R", { hold: "y" })).detail.kind).toBe("unknown-option");
});

test("a block keeps its colours when a slice turn has moved the centres", () => {
  const [{ hold, colorHold, keep }, ...others] = next_holdings("M R", {
    mask: "f2b",
    keep: "block123",
    colorHold: "x",
  });
  expect([hold, colorHold, others]).toEqual([[], ["x"], []]);
  const options = { mask: "f2b", hold, colorHold, keep };
  expect(find_solutions("M R", options).solutions).toEqual([["R'"]]);
  expect(find_solutions("M R", { mask: "f2b" }).solutions).not.toEqual([["R'"]]);
  expect(["R'", "U R'", "R' L"].map((moves) => solution_length("M R", moves, options))).toEqual([
    1,
    undefined,
    undefined,
  ]);
  expect(mask_stickers("M", { mask: "block123", colorHold })).toEqual(
    mask_stickers("R R'", { mask: "block123" }),
  );
  expect(failure(() => find_solutions("M", { mask: "cross", colorHold })).detail.reason).toBe(
    "center-places",
  );
});

test("what is kept is part of the goal", () => {
  const both = find_solutions(SCRAMBLE, { mask: "eo", keep: ["cross", "eoline"], count: ALL });
  expect(both).toEqual(find_solutions(SCRAMBLE, { mask: "eocross", count: ALL }));
  expect(failure(() => find_solutions("R", { keep: ["cross", "crss"] })).detail.kind).toBe("unknown-mask");
});

test("a name is only a name for its symbols", () => {
  for (const { name, symbols } of cube_masks()) {
    const [named, spelt] = [name, symbols].map((mask) => find_solutions("F R U' L", { mask, count: ALL }));
    expect(named).toEqual(spelt);
    expect(mask_stickers("R R'", { mask: name })).toHaveLength(symbols.replaceAll("-", "").length);
  }
});

test("searches in slices can take turns, and end with the answers of whole ones", () => {
  const questions = ["R U F", "<F,U,R>"].map((moves, slack) => ({ moves, slack, count: 30, timeMs: ALL }));
  const searches = questions.map((options) => new SolutionSearch(T_PERMUTATION, options));
  let steps = searches.map((search) => search.step(0));
  expect(steps[0]).toEqual({ done: false, solutions: [], lowerBound: 0, complete: false });
  while (steps.some(({ done }) => !done)) steps = searches.map((search) => search.step(0));
  expect(steps).toEqual(
    questions.map((options) => ({ done: true, ...find_solutions(T_PERMUTATION, options) })),
  );
  expect(steps[0].lowerBound).toBe(14);
  for (const search of searches) search.free();
});

test("the holdings in slices end with the answer of the whole call", () => {
  const search = new HoldingSearch(SCRAMBLE, { mask: "xcross" });
  expect(search.step(0)).toEqual({ done: false, holdings: [] });
  while (!search.step(0).done);
  expect(search.step(0).holdings).toEqual(find_by_holding(SCRAMBLE, { mask: "xcross" }));
  search.free();
});

test("ten searches at once take one budget of memory, and not ten", () => {
  // In a process of its own, since a module's memory never shrinks.
  checkScript(
    `import { readFileSync } from "node:fs";
    import { initSync, random_cube, SolutionSearch } from "turnwise";
    const { memory } = initSync({ module: readFileSync("pkg/core/turnwise_bg.wasm") });
    const sets = ["U R F D L", "U R F D B", "U R F L B", "U R D L B", "U F D L B"];
    const searches = [...sets, ...sets].map(
      (moves, seed) => new SolutionSearch(random_cube(seed), { moves, memoryMb: 2, timeMs: Infinity }),
    );
    const before = memory.buffer.byteLength;
    // Alone, each has taken all of the 2 MB by then.
    for (const search of searches) while (search.step(0).lowerBound < 11);
    for (const search of searches) for (let steps = 0; steps < 100; steps++) search.step(0);
    memory.buffer.byteLength - before < 4e6; // → true`,
    { cwd: process.cwd() },
  );
});

test("when the time is up, the answer is marked incomplete", () => {
  const answer = find_solutions(KNOWN[0][0], { moves: "U R F D L", timeMs: 20, memoryMb: 1 });
  expect(answer).toMatchObject({ solutions: [], complete: false });
});

test("an unreachable cube is refused with the facts", () => {
  expect(failure(() => find_solutions(T_PERMUTATION, { moves: "<R,U>" }))).toMatchObject({
    code: "unreachable",
    detail: { kind: "unreachable", reason: "corner-places", moves: ["U", "R"], faces: [] },
  });
  // Held like this, the edge that was at the bottom left is at the bottom back.
  expect(failure(() => new SolutionSearch("L", { mask: "cross", moves: "U", hold: "y" }))).toMatchObject({
    detail: { reason: "unmoved-piece", faces: ["D", "B"] },
    stickers: [30, 43],
  });
});

test.each([
  [{ mask: "crss" }, "unknown-mask", [0, 4]],
  [{ mask: "🟩".repeat(55) }, "mask-length", [108, 110]],
  [{ mask: `?${"-".repeat(53)}` }, "unpainted-mask", [0, 1]],
  [{ mask: 3 }, "wrong-argument"],
  [{ moves: "R Q" }, "not-a-turn", [2, 3]],
  [{ moves: "<L D L', D>" }, "compound-move", [1, 7]],
  [{ moves: "" }, "no-turns"],
  [{ hold: ["y", "R"] }, "not-a-rotation", [2, 3]],
  [{ hold: [1] }, "wrong-argument"],
  [{ count: 0 }, "out-of-range"],
  [{ count: 10001 }, "out-of-range"],
  [{ count: 1.5 }, "wrong-argument"],
  [{ count: Number.NaN }, "wrong-argument"],
  [{ slack: -1 }, "out-of-range"],
  [{ slack: ALL }, "out-of-range"],
  [{ memoryMb: 0 }, "out-of-range"],
  [{ timeMs: -1 }, "wrong-argument"],
])("the option %j is refused", (options, kind, span = undefined) => {
  const error = failure(() => find_solutions("R", options));
  expect(error).toMatchObject({ code: "invalid-option", option: Object.keys(options)[0], detail: { kind } });
  expect(error.span).toEqual(span);
});

test("the text is read as solve_cube reads it", () => {
  expect(find_solutions("R U", { layout: "moves" }).solutions).toEqual([["U'", "R'"]]);
  expect(failure(() => find_solutions("R Q")).code).toBe("syntax");
  expect(failure(() => find_solutions("R", { goal: "U" })).detail.kind).toBe("unknown-option");
});

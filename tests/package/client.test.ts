// `turnwise/solver` in Node, with each solution replayed on the independent sticker model.

import { spawnSync } from "node:child_process";
import { getEventListeners } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import os, { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import init, * as core from "turnwise";
import { createSolver } from "turnwise/solver";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { workersFor } from "../../lib/client/budget";
import { FIRST_SEARCH_OPTIONS } from "../../www/solver/client";
import { isSolved, play, SOLVED } from "../model";

const [CUBE] = readFileSync("tests/data/random-cubes.txt", "utf8").split("\n");
const THIRTEEN = readFileSync("tests/data/proven-scrambles.tsv", "utf8")
  .split("\n")
  .map((line) => line.split("\t"))
  .filter(([, metric, length]) => metric === "htm" && length === "13")
  .map(([scramble]) => play(SOLVED, scramble.split(" ")))[0];
const PROVE = { targetLength: 0, timeMs: Number.POSITIVE_INFINITY };

const cache = mkdtempSync(join(tmpdir(), "turnwise-client-"));
const solver = createSolver();

beforeAll(async () => {
  vi.stubEnv("TURNWISE_CACHE", cache);
  await init();
});
// A spy sees only the workers that start after it.
afterEach(() => {
  solver.close();
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});
afterAll(() => rmSync(cache, { recursive: true }));

/** Searches until `enough` says so of a report, and gives that report. */
async function until(enough, text, options) {
  const stop = new AbortController();
  const onProgress = (report) => enough(report) && stop.abort(report);
  const outcome = await solver
    .solve_cube(text, { ...options, signal: stop.signal, onProgress })
    .catch((reason) => reason);
  expect(outcome).toBe(stop.signal.reason);
  return outcome;
}

/** The threads that start from now on. */
function watchThreads(): () => Worker[] {
  const { mock } = vi.spyOn(Worker.prototype, "postMessage");
  return () => [...new Set(mock.contexts)];
}

test("every function is a method, and refusals keep their fields", async () => {
  const functions = Object.keys(core).filter((name) => /^[a-z]+_/.test(name));
  expect(Object.keys(solver)).toEqual(expect.arrayContaining(functions));
  expect(await solver.solve_board(Uint8Array.of(8, 7, 6, 5, 4, 3, 2, 1))).toEqual(
    core.solve_board("87654321"),
  );
  expect(await solver.find_solutions("R U", { count: 2 })).toEqual(core.find_solutions("R U", { count: 2 }));
  expect((await solver.classic_search("R U2")).moves).toEqual(["U", "U", "R'"]);
  const refusal = await solver.solve_cube("R", { goal: "R Q", tables: "standard" }).catch((error) => error);
  expect(refusal).toBeInstanceOf(Error);
  expect(refusal).toMatchObject({ code: "syntax", option: "goal", span: [2, 3], detail: {} });
  for (const options of [
    { fast: 1 },
    { workers: 0 },
    { spareCore: true },
    { signal: 1 },
    { goal() {} },
    { tables: "vast" },
    new Map(),
    3,
  ]) {
    await expect(solver.solve_cube("R", options)).rejects.toMatchObject({ code: "invalid-option" });
  }
});

test("a budget in nodes gives what the direct call gives", async () => {
  const answer = await solver.solve_cube(CUBE, FIRST_SEARCH_OPTIONS);
  expect(answer).toEqual(core.solve_cube(CUBE, FIRST_SEARCH_OPTIONS));
  expect(play(CUBE, answer.moves)).toBe(SOLVED);
  expect(answer.length).toBeLessThanOrEqual(20);
});

test("short calls pass long ones, and an abort rejects with its reason", async () => {
  const stop = new AbortController();
  const { signal } = stop;
  const long = [
    solver.solve_cube(CUBE, { ...PROVE, tables: "small", workers: 1, signal }),
    solver.trace_cube(CUBE, 100_000_000, { signal }),
    solver.classic_search(CUBE, { signal }),
  ];
  expect((await solver.solve_cube("R U")).moves).toEqual(["U'", "R'"]);
  expect((await solver.trace_cube("R U", 1)).node).toBe(1);
  stop.abort("enough");
  expect(await Promise.allSettled(long)).toEqual(Array(3).fill({ status: "rejected", reason: "enough" }));
  await expect(solver.read_cube("R", { signal })).rejects.toBe("enough");
});

test("calls that share a signal put one listener on it, and leave none", async () => {
  const stop = new AbortController();
  const { signal } = stop;
  const listeners = () => getEventListeners(signal, "abort").length;
  const short = Array.from({ length: 30 }, () => solver.solve_cube("R U", { signal }));
  expect(listeners()).toBe(1);
  await Promise.all(short);
  expect(listeners()).toBe(0);
  const long = Array.from({ length: 30 }, () => solver.classic_search(CUBE, { signal }));
  await solver.read_cube("R", { signal });
  stop.abort("enough");
  expect(await Promise.allSettled(long)).toEqual(Array(30).fill({ status: "rejected", reason: "enough" }));
  expect(listeners()).toBe(0);
});

test("an error in a callback rejects its call, whatever its code", async () => {
  const mistake = Object.assign(new Error("The caller's own."), { code: "worker-died" });
  const onProgress = vi.fn(() => {
    throw mistake;
  });
  await expect(solver.solve_cube(CUBE, { ...PROVE, tables: "small", onProgress })).rejects.toBe(mistake);
  await expect(solver.find_solutions(CUBE, { onProgress })).rejects.toBe(mistake);
  await expect(solver.classic_search(CUBE, { onProgress })).rejects.toBe(mistake);
  expect(onProgress).toHaveBeenCalledTimes(3);
});

test("every search for a mask runs in one worker, and so within one budget of memory", async () => {
  const threads = watchThreads();
  const options = { mask: "cross", memoryMb: 1 };
  const calls = ["find_by_holding", "find_by_holding", "find_solutions"];
  const answers = await Promise.all(calls.map((name) => solver[name](CUBE, options)));
  expect(answers).toEqual(calls.map((name) => core[name](CUBE, options)));
  expect(threads()).toHaveLength(1);
  const stuck = solver.find_by_holding(CUBE, { mask: "cross", moves: "U" });
  await expect(stuck).rejects.toMatchObject({ code: "unreachable" });
});

test("a proof reports its time left at a pace, on the workers asked for, and resumes where it stopped", async () => {
  const times = [];
  const options = { ...PROVE, tables: "small", workers: 2 };
  const most = Math.min(2, (await solver.table_choices("htm", 1))[0].workers);
  const isMeasured = ({ progress }) =>
    times.push(performance.now()) &&
    progress.workers === most &&
    progress.secondsLeft > 0 &&
    progress.fraction > 0;
  const { solution, progress } = await until(isMeasured, CUBE, options);
  expect(progress.secondsLikely).toBeGreaterThan(progress.secondsLeft);
  expect(times.at(-1) - times[0]).toBeGreaterThanOrEqual((times.length - 2) * 100);
  const again = await until(() => true, CUBE, { ...options, resume: solution.checkpoint });
  expect(again.progress.depth + again.progress.fraction).toBeGreaterThanOrEqual(
    progress.depth + progress.fraction,
  );
});

test("a proof that spares a core ends its length without the helper, and then takes it back", async () => {
  vi.spyOn(os, "availableParallelism").mockReturnValue(2);
  syncBuiltinESMExports();
  const { mock } = vi.spyOn(Worker.prototype, "postMessage");
  const lent = () => mock.calls.filter(([call]) => call.argumentList?.[1]?.value === "BranchSearch").length;
  let [sparing, spared] = [false, undefined];
  const isOver = ({ progress: { workers, depth } }) => {
    if (!spared) {
      sparing = workers === 2 && lent() > 0;
      spared = sparing && { depth, reports: [] };
      return false;
    }
    if (!sparing) return workers === 2 && lent() > spared.reports.at(-1).lent;
    spared.reports.push({ workers, lent: lent() });
    sparing = depth === spared.depth || spared.reports.length < 3;
    return false;
  };
  await until(isOver, CUBE, { ...PROVE, tables: "small", spareCore: () => sparing });
  const [first, ...later] = spared.reports;
  expect(later).toEqual(later.map(() => ({ workers: 1, lent: first.lent })));
});

test("a proof outlives its workers", async () => {
  const [threads, onWarning] = [watchThreads(), vi.fn()];
  const onProgress = vi
    .fn()
    .mockImplementationOnce(() => Promise.all(threads().map((each) => each.terminate())));
  const answer = await solver.solve_cube(THIRTEEN, {
    ...PROVE,
    tables: "small",
    workers: 2,
    onProgress,
    onWarning,
  });
  expect([play(THIRTEEN, answer.moves), answer.length, answer.optimal]).toEqual([SOLVED, 13, true]);
  expect(onWarning).toHaveBeenCalledWith("restarted");
});

test.each([2, 4])(
  "size %i is solved as the core solves it, and never on larger tables or more workers",
  async (size) => {
    const [cube, threads] = [core.random_cube(1, { size }), watchThreads()];
    const options = { targetLength: 0, maxNodes: 100_000 };
    expect(await solver.solve_cube(cube, { ...options, workers: 1 })).toEqual(core.solve_cube(cube, options));
    for (const [option, value] of Object.entries({ tables: "standard", workers: 2, metric: "qtm" })) {
      const refusal = { code: "invalid-option", option, detail: { size } };
      await expect(solver.solve_cube(cube, { [option]: value })).rejects.toMatchObject(refusal);
    }
    await solver.solve_cube(cube, { targetLength: 0, timeMs: 400 });
    expect(threads()).toHaveLength(1);
  },
);

test("a 4×4×4 reports its progress, is aborted, and resumes after its worker dies", async () => {
  const [cube, threads, onWarning] = [core.random_cube(2, { size: 4 }), watchThreads(), vi.fn()];
  const [stop, reports] = [new AbortController(), []];
  const onProgress = ({ solution }) => {
    reports.push(solution);
    if (reports.length === 1) for (const each of threads()) each.terminate();
    if (onWarning.mock.calls.length > 0) stop.abort("enough");
  };
  const call = solver.solve_cube(cube, { ...PROVE, signal: stop.signal, onProgress, onWarning });
  await expect(call).rejects.toBe("enough");
  expect(onWarning.mock.calls).toEqual([["restarted"]]);
  expect(reports.every(({ moves, optimal }) => isSolved(play(cube, moves)) && !optimal)).toBe(true);
  expect(reports.at(-1).length).toBeLessThanOrEqual(reports[0].length);
});

test("options that are a call's only argument take a signal", async () => {
  expect(await solver.cube_moves({ size: 4, signal: new AbortController().signal })).toHaveLength(90);
  await expect(solver.cube_moves({ size: 2, signal: AbortSignal.abort("no") })).rejects.toBe("no");
});

test("workers that keep dying give `worker-died`, and the next call starts afresh", async () => {
  const send = Worker.prototype.postMessage;
  vi.spyOn(Worker.prototype, "postMessage").mockImplementation(function (message) {
    return message.path?.[0] === "load" ? send.call(this, message) : void this.terminate();
  });
  await expect(solver.cube_moves()).rejects.toMatchObject({ code: "worker-died" });
  await expect(solver.solve_cube("R")).rejects.toMatchObject({ code: "worker-died" });
  vi.restoreAllMocks();
  expect(await solver.cube_moves()).toHaveLength(54);
});

test("damaged tables are built again, a build goes on where it was aborted, and tables can be deleted", async () => {
  writeFileSync(join(cache, "standard-htm.tables"), "TURNWISE, but not really");
  expect(await solver.stored_tables()).toEqual([{ size: "standard", metric: "htm", bytes: 24 }]);
  const onWarning = vi.fn();
  const buildUntil = (least) => {
    const stop = new AbortController();
    const onTables = ({ stage, fraction }) =>
      stage === "building" && fraction >= least && stop.abort(fraction);
    return solver
      .prepare_tables("standard", "htm", { signal: stop.signal, onTables, onWarning })
      .catch((at) => at);
  };
  const reached = await buildUntil(0.001);
  expect(await buildUntil(0)).toBeGreaterThanOrEqual(reached);
  expect(onWarning.mock.calls).toEqual([["rebuilt"]]);
  await solver.delete_tables("standard");
  expect(readdirSync(cache)).toEqual([]);
  expect((await solver.table_choices("htm", 15)).slice(0, 2)).toMatchObject([
    { size: "small", ready: true, enough: false },
    { size: "standard", ready: false, enough: true },
  ]);
});

test("a search for a whole cube does not wait for damaged tables to be built again", async () => {
  const file = join(cache, "standard-htm.tables");
  writeFileSync(file, "TURNWISE, but not really");
  const found = await solver.find_solutions(THIRTEEN, { timeMs: Number.POSITIVE_INFINITY });
  expect([play(THIRTEEN, found.solutions[0]), found.lowerBound]).toEqual([SOLVED, 13]);
  expect(readFileSync(file, "utf8")).toBe("TURNWISE, but not really");
  rmSync(file);
});

test("closing rejects what is under way, and an idle solver lets the process end", async () => {
  const endless = solver.solve_cube(CUBE, PROVE);
  solver.close();
  await expect(endless).rejects.toMatchObject({ name: "AbortError" });
  const input = `import { createSolver } from "turnwise/solver"; console.log(await createSolver().read_board("12345678"));`;
  const run = spawnSync(process.execPath, ["--input-type=module"], {
    input,
    encoding: "utf8",
    timeout: 30_000,
  });
  expect([run.status, run.stdout]).toEqual([0, "12345678\n"]);
});

test.each([
  ["standard", { hardwareConcurrency: 4, deviceMemory: 8 }, 4],
  ["standard", { hardwareConcurrency: 8 }, 3],
  ["large", { hardwareConcurrency: 8 }, 0],
  ["large", { hardwareConcurrency: 16, deviceMemory: 32 }, 2],
  ["small", { hardwareConcurrency: 64, deviceMemory: 8 }, 8],
])("%s tables on %o get %i workers", (size, device, workers) => {
  expect(workersFor(size, device)).toBe(workers);
});

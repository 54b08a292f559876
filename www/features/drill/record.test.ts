import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { nextCase } from "./next-case";
import { attemptsAt, EMPTY_RECORD, readRecord, usualMs, withAttempt, withoutAttempt } from "./record";

const FIXTURE = JSON.parse(readFileSync("tests/fixtures/drill-v1.json", "utf8"));
const read = (value) => readRecord(JSON.stringify(value));

/** A record with these times for each case. A negative time is a miss. */
const recordOf = (times) =>
  Object.entries(times)
    .flatMap(([name, all]) => all.map((ms, seed) => ({ name, seed, ms: Math.abs(ms), missed: ms < 0 })))
    .reduce(withAttempt, EMPTY_RECORD);

test("version 1 opens whole", () => {
  expect(read(FIXTURE)).toEqual({ value: FIXTURE });
});

test("damage loses only what it touches, and a newer version is not read", () => {
  const attempts = [{ name: "pll-T", ms: "fast" }, ...FIXTURE.attempts, { ...FIXTURE.attempts[0], ms: -1 }];
  expect(read({ ...FIXTURE, top: 7, picked: [3, ...FIXTURE.picked], attempts })).toEqual({
    value: FIXTURE,
    loss: "damaged",
  });
  expect(read({ ...FIXTURE, attempts: undefined })).toEqual({
    value: { ...FIXTURE, attempts: [] },
    loss: "damaged",
  });
  expect(read({ ...FIXTURE, version: 2 })).toEqual({ loss: "newer" });
});

test("the last ten attempts at a case count, and a discarded one pushes none out", () => {
  const record = recordOf({ a: [900], b: Array.from({ length: 30 }, (_, at) => 1000 + at) });
  expect(record.attempts).toHaveLength(12);
  expect(usualMs(attemptsAt(record, "b"))).toBe(1024.5);
  const attempt = { name: "b", seed: 99, ms: 60_000, missed: false };
  const marked = withAttempt(withAttempt(record, attempt), { ...attempt, missed: true });
  expect(attemptsAt(marked, "b").filter(({ seed }) => seed === 99)).toEqual([{ ...attempt, missed: true }]);
  expect(attemptsAt(withoutAttempt(marked, attempt), "b")).toEqual(attemptsAt(record, "b"));
});

test("slow, missed and new cases come up more often, and every picked case comes up", () => {
  const times = {
    fast: [500, 500],
    usual: [2000, 2000, 600_000],
    slow: [3500, 3500],
    missed: [2000, -2000],
    learnt: [-2000, 2000, 2000, 2000, 2000],
    unseen: [],
  };
  const record = recordOf({ ...times, unpicked: [-1000] });
  const draws = Array.from({ length: 1000 }, (_, at) => nextCase(Object.keys(times), record, at / 1000));
  const count = (name) => draws.filter((each) => each === name).length;
  expect(new Set(draws)).toEqual(new Set(Object.keys(times)));
  for (const name of ["slow", "missed", "unseen"])
    expect(count(name), name).toBeGreaterThan(2 * count("usual"));
  expect(count("fast")).toBeLessThan(count("usual") / 2);
  expect(count("learnt")).toBeLessThan(count("missed") / 2);
  expect(nextCase([], record, 0.5)).toBeUndefined();
});

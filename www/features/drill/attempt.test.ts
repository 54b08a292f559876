import { expect, test } from "vitest";
import { advance } from "./attempt";

/** The attempt after events such as "press 1000". */
const after = (...events: string[]) =>
  events
    .map((event) => event.split(" "))
    .reduce((attempt, [type, at]) => advance(attempt, { type, at: Number(at) }), {
      state: "ready",
      since: 0,
    });

test("the time runs from the release to the next press", () => {
  expect(after("press 1000").state).toBe("armed");
  expect(after("press 1000", "release 3000", "press 4500", "release 4600")).toEqual({
    state: "stopped",
    since: 4600,
    ms: 1500,
  });
  expect(after("start 100", "stop 350")).toMatchObject({ state: "stopped", ms: 250 });
});

test("the second half of a double tap neither starts nor stops it", () => {
  expect(after("press 150", "release 200").state).toBe("ready");
  expect(after("press 1000", "release 1050", "press 1200", "release 1250")).toEqual({
    state: "running",
    since: 1050,
  });
  expect(after("start 0", "press 900", "release 950", "press 1100", "release 1150")).toEqual({
    state: "stopped",
    since: 950,
    ms: 900,
  });
});

test("cancelling gives no time, and takes none away", () => {
  expect(after("press 1000", "cancel 1100", "release 1200").state).toBe("ready");
  expect(after("start 0", "cancel 5000").state).toBe("ready");
  expect(after("start 0", "press 900", "cancel 1000")).toEqual({ state: "stopped", since: 1000, ms: 900 });
});

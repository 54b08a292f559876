import { expect, test, vi } from "vitest";
import { Query } from "./query";

function setUp() {
  const calls = [];
  const query = new Query(
    { requestUpdate() {} },
    (question, signal) => new Promise((resolve, reject) => calls.push({ question, signal, resolve, reject })),
  );
  return { calls, query };
}

test("of the questions asked while one is under way, only the last is sent", async () => {
  const { calls, query } = setUp();
  for (const question of [1, 1, 2, 3]) query.ask(question);
  expect(calls[0].signal.aborted).toBe(true);
  calls[0].resolve("stale");
  await vi.waitFor(() => expect(calls.map((call) => call.question)).toEqual([1, 3]));
  expect(query.value).toBeUndefined();
  calls[1].resolve("three");
  await vi.waitFor(() => expect(query.value).toBe("three"));
  query.ask(undefined);
  expect(query.value).toBeUndefined();
});

test("a failure is kept until it is tried again", async () => {
  const { calls, query } = setUp();
  query.ask(1);
  calls[0].reject("broken");
  await vi.waitFor(() => expect(query.error).toBe("broken"));
  query.retry();
  calls[1].resolve("one");
  await vi.waitFor(() => expect([query.value, query.error]).toEqual(["one", undefined]));
});

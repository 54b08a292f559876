// The events are those that btcube-web gives for such messages.

import { expect, test } from "vitest";
import { fromQiYi } from "./qiyi";

function heard(...messages: [turns: [string, number?][], state: string][]): string[] {
  const all: string[] = [];
  const listener = fromQiYi({
    turn: (move, clock) => all.push(`${move} ${clock}`),
    state: (text) => all.push(text),
  });
  for (const [turns, state] of messages) {
    for (const [move, ticks] of turns) listener.turn(move, ticks);
    listener.state(state);
  }
  return all;
}

test("a repeated message is one turn, and the same turn made again is two", () => {
  expect(
    heard([[], "start"], [[["R", 160]], "one"], [[["R", 160], ["R'"]], "one"], [[["R", 320]], "two"]),
  ).toEqual(["start", "R 100", "one", "R 200", "two"]);
});

test("the state before a skipped last turn does not take that turn back", () => {
  expect(heard([[["R", 160], ["L'"]], "before L'"], [[], "solved"])).toEqual([
    "R 100",
    "L' undefined",
    "solved",
  ]);
});

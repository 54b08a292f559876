import { expect, test, vi } from "vitest";
import { isAnimating, Player } from "./player";

/** A player whose frames the test triggers, 10 ms apart. */
function start(moves = ["R", "U2", "F'"]) {
  const waiting = [];
  let now = 0;
  const states = Array.from({ length: moves.length + 1 }, (_, index) => `state ${index}`);
  const player = new Player({ puzzle: "cube", moves, states }, (callback) => waiting.push(callback));
  const run = (ms = Number.POSITIVE_INFINITY, frame = 10) => {
    const from = now;
    while (waiting.length > 0 && now - from < ms) {
      expect(waiting).toHaveLength(1);
      now += frame;
      waiting.pop()(now);
    }
    return now - from;
  };
  return { player, run };
}

test("plays through every state in order, stops at the end, and starts over", () => {
  const { player, run } = start();
  const states = new Set();
  player.addEventListener("change", () => states.add(player.frame.state));
  player.play();
  run();
  expect([...states]).toEqual(player.track.states);
  expect([player.playing, player.resting, player.frame.move]).toEqual([false, true, undefined]);
  player.play();
  expect([player.time, player.playing]).toEqual([0, true]);
});

test("a half turn takes half as long again, either way, and speed divides the time", () => {
  const { player, run } = start();
  const timed = (command) => {
    player[command]();
    return run(undefined, 1);
  };
  const quarter = timed("next");
  expect(timed("next") / quarter).toBeCloseTo(1.5, 1);
  expect(timed("previous") / quarter).toBeCloseTo(1.5, 1);
  player.speed = 4;
  expect(timed("previous") / quarter).toBeCloseTo(0.25, 1);
});

test("a pause finishes the move under way", () => {
  const { player, run } = start();
  player.play();
  run(200);
  player.pause();
  expect([player.playing, player.place]).toEqual([false, 1]);
  run();
  expect(player.time).toBe(1);
});

test("rapid steps all count, and a step back reverses a move midway", () => {
  const { player, run } = start();
  player.next();
  player.next();
  run(100);
  player.previous();
  player.previous();
  const turned = player.time;
  expect(turned).toBeGreaterThan(0);
  run(30);
  expect(player.time).toBeLessThan(turned);
  run();
  expect(player.time).toBe(0);
});

test("from the middle of a move, a step goes to that move's end or start", () => {
  for (const [command, place] of [
    ["next", 2],
    ["previous", 1],
  ]) {
    const { player, run } = start();
    player.seek(1.5);
    expect(player.frame).toEqual({ index: 1, state: "state 1", move: "U2", progress: 0.5 });
    player[command]();
    run();
    expect(player.time).toBe(place);
  }
});

test("invalid times are clamped, and invalid speeds are ignored", () => {
  const { player } = start();
  const reached = [Number.NaN, -4, 99, Number.POSITIVE_INFINITY].map((time) => {
    player.seek(time);
    return player.time;
  });
  expect(reached).toEqual([0, 0, 3, 3]);
  for (const speed of [0, -1, Number.NaN, Number.POSITIVE_INFINITY]) player.speed = speed;
  expect(player.speed).toBe(1);
});

test("after any sequence of commands, a pause stops at the reported place", () => {
  let seed = 7;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const { player, run } = start(["R", "U2", "F'", "L", "D2", "B"]);
  const commands = [
    () => player.toggle(),
    () => player.next(),
    () => player.previous(),
    () => player.seek(random(80) / 10 - 1),
    () => player.animateTo(random(7)),
    () => player.load(player.track, random(7)),
    () => run(random(900), 1 + random(400)),
  ];
  for (let round = 0; round < 300; round++) {
    for (let count = 0; count < 12; count++) commands[random(commands.length)]();
    player.pause();
    const { place } = player;
    run(undefined, 50);
    expect([player.resting, player.frame.state, player.frame.progress]).toEqual([true, `state ${place}`, 0]);
  }
});

test("a move ends on its last frame, despite rounding", () => {
  for (let frames = 8; frames <= 60; frames++) {
    let tick: (now: number) => void;
    const player = new Player({ puzzle: "board", moves: ["B"], states: ["12345678", "41236785"] }, (next) => {
      tick = next;
    });
    player.next();
    for (let frame = 0; !player.resting; frame++) {
      tick((frame * 520) / frames);
      expect(player.time === 1 || player.time < 0.999, `${player.time} in ${frames} frames`).toBe(true);
    }
  }
});

test("counts as animating only while it gets frames, which a hidden tab does not", () => {
  const { player, run } = start();
  const clock = vi.spyOn(performance, "now");
  player.play();
  const now = run(100);
  clock.mockReturnValue(now + 20);
  expect(isAnimating()).toBe(true);
  clock.mockReturnValue(now + 1000);
  expect([player.playing, isAnimating()]).toEqual([true, false]);
  clock.mockRestore();
});

// A monkey on the page. MONKEY_ACTIONS sets how long it goes on, and MONKEY_SEED its dice. The seed does not fix
// the browser's timing or the page's own Random button, so a failure also lists the actions that led to it.

import { seeded } from "../../../bench/lighting.js";
import { sizeOf } from "../../model";
import { readPage } from "../drawn";
import { differences, storedPath } from "../faithful";
import { expect, test } from "../page";
import { ACTIONS, chooseAction } from "./actions";
import { moveIn } from "./inside";

const COUNT = Number(process.env.MONKEY_ACTIONS ?? 250);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** A long run is made in rounds, each with the next seed, so that a failure is quick to try again. */
const ROUND = 1000;
/** Most links and buttons lead away from the other sizes, so their runs return to them this often. */
const RETURN_EVERY = 15;

/** One evaluation, so that nothing happens between the two readings. */
const LOOK = `({ ...(${readPage})(), ...monkey, document: performance.timeOrigin })`;

/** Dice of their own, seeded by one throw of these. */
const diceFrom = (random) => seeded(Math.floor(random(0, 2 ** 31)));

/** An entry, its solution and the place in it, for both puzzles. */
function kept(stored: string) {
  const { puzzle, cube, board, paths } = JSON.parse(stored);
  return { puzzle, cube: cube.present, board: board.present, paths };
}

/** The list shows a new move only once the core has played it. In Try it yourself, it hides the path's later moves. */
function listLags({ work, moves, arriving, screen }): boolean {
  if (arriving || (screen !== "tw-try" && screen !== "tw-follow")) return false;
  const { moves: stored, position } = storedPath(work);
  const count = screen === "tw-try" ? Math.max(moves.length, position) : stored.length;
  return stored.slice(0, count).join() !== moves.join();
}

async function roam(page, seed: number, actions: number, size: number) {
  test.setTimeout(60_000 + actions * 1000);
  const random = seeded(seed);
  const done: string[] = [];
  const tally: Record<string, number> = {};
  const count = (name) => Object.assign(tally, { [name]: (tally[name] ?? 0) + 1 });
  const thrown: string[] = [];
  page.on("pageerror", (error) => thrown.push(String(error.stack)));
  page.on("filechooser", () => {});
  await page.addInitScript(moveIn);
  await page.goto("./");

  /** The last document that was seen to draw motion. Until the core has sent it the moves, it draws none. */
  let moving: number | undefined;

  function faultsOf(seen): string[] {
    if (seen.failure) return [seen.failure];
    if (seen.arriving) return [];
    const how = ["the work after a reload", ...done.slice(-25)].join("\n");
    if (seen.left) expect(kept(seen.resumed), how).toEqual(kept(seen.left));
    const faults = differences(seen);
    const midMove = seen.time % 1 > 0;
    count(midMove ? "checked in mid-move" : "checked at rest");
    if (seen.work.puzzle === "cube") count(`checked on size ${sizeOf(seen.work.cube.present.entry.start)}`);
    if (!midMove) return faults;
    const still = differences(seen, { still: true }).length === 0;
    if (!still) moving = seen.document;
    return still && moving !== seen.document ? [] : faults;
  }

  while (done.length < actions) {
    const name = size !== 3 && done.length % RETURN_EVERY === 0 ? "playCube" : chooseAction(random);
    // Each action has dice of its own, so one that finds nothing to do does not shift the rest.
    const did = await ACTIONS[name][1](page, diceFrom(random), size);
    if (!did) continue;
    done.push(`${done.length + 1}. ${name}: ${did}`);
    count(name);
    let seen = await page.evaluate(LOOK);
    const lookAgain = async () => {
      seen = await page.evaluate(LOOK);
      return listLags(seen);
    };
    if (listLags(seen)) await expect.poll(lookAgain, done.slice(-25).join("\n")).toBe(false);
    const faults = [...thrown, ...faultsOf(seen)];
    if (faults.length === 0) continue;
    const { work, moves } = seen;
    throw new Error(
      [
        ...faults,
        JSON.stringify({ present: work?.[work.puzzle].present, path: work && storedPath(work), moves }),
        ...done.slice(-25),
      ].join("\n"),
    );
  }
  console.log(JSON.stringify(tally));
  expect(tally["checked at rest"] + tally["checked in mid-move"]).toBeGreaterThan(actions * 0.8);
  expect(tally[`checked on size ${size}`]).toBeGreaterThan(actions * 0.1);
}

for (const [size, share] of [
  [3, 1],
  [2, 0.3],
  [4, 0.3],
]) {
  const count = Math.ceil(COUNT * share);
  for (let made = 0, seed = SEED; made < count; made += ROUND, seed++) {
    const actions = Math.min(ROUND, count - made);
    test(`nothing throws and the picture is the state, through ${actions} actions from seed ${seed} on size ${size}`, ({
      page,
    }) => roam(page, seed, actions, size));
  }
}

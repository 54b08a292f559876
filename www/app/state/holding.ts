// One cube held in different ways. A start and a goal can be compared only when they are held alike.

import { centersOf, type Entry, letterOf, type Side, SOLVED_CUBE } from "./entry";
import { type ColoredCube, initialsOf, withCube } from "./scheme";
import type { Core } from "./solving";

/** Turns of the whole cube that pass through all 24 ways to hold it. */
const TOUR = `${"y y y y x ".repeat(4)}z y y y y z2 y y y`;

async function holdings(core: Core, state: string): Promise<string[]> {
  return (await core.call("play_cube", state, TOUR)).states;
}

/** `state`, turned as a whole until its centres are those of `model`; as it is if they never are. */
export async function heldLike(core: Core, state: string, model: string): Promise<string> {
  const matches = (each: string): boolean => centersOf(each) === centersOf(model);
  return matches(state) ? state : ((await holdings(core, state)).find(matches) ?? state);
}

/**
 * Puts a cube that was read or scanned on one side of the entry, and says where its `doubtful` stickers are then.
 * A goal in the start's colours is turned to the start's holding; any other is taken as a pattern about the centres.
 */
export async function entered(
  core: Core,
  entry: Entry,
  side: Side,
  cube: ColoredCube,
  doubtful: readonly number[] = [],
): Promise<{ entry: Entry; doubtful: readonly number[] }> {
  const asItIs = { entry: withCube(entry, side, cube), doubtful };
  if (side === "start" || cube.colors.includes(undefined)) return asItIs;
  const [colors, letters] = [initialsOf(cube.colors), centersOf(SOLVED_CUBE)];
  const goal = cube.facelets.replace(/./g, (letter) =>
    letterOf(entry, colors.charAt(letters.indexOf(letter))),
  );
  // The marks ride through the same turns as stickers of a cube of their own.
  const marks = [...goal].map((_, sticker) => (doubtful.includes(sticker) ? "R" : "U")).join("");
  const [goals, marked] = await Promise.all([holdings(core, goal), holdings(core, marks)]);
  const way = goals.findIndex((each) => centersOf(each) === letters);
  if (way < 0) return asItIs;
  return {
    entry: { ...entry, goal: goals[way] ?? goal },
    doubtful: [...(marked[way] ?? "")].flatMap((mark, sticker) => (mark === "R" ? [sticker] : [])),
  };
}

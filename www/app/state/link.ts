// Links. `#cube=<text>` and `#board=<text>` take whatever the readers take. The page's own links add `v=1`, and
// then hold the entry exactly: `start` or `goal`, `colors`, and the solution's `metric` and `moves`.
// A place in the solution (`at`) is read, but never written: whoever gets a link starts from the beginning.

import type { Puzzle } from "../../playback/track";
import { type Entry, isEntry, PLAIN, USUAL_SIDE } from "./entry";
import { isPlan, type Plan } from "./solving";

const VERSION = "1";

export type Link =
  | { kind: "text"; puzzle: Puzzle; start?: string; goal?: string }
  | { kind: "entry"; puzzle: Puzzle; entry: Entry; plan: Plan; place: number }
  | { kind: "damaged" }
  | { kind: "newer" };

/** The fragment, with its `#`, that opens this entry. */
export function writeLink(puzzle: Puzzle, entry: Entry, plan?: Plan): string {
  const fields = new URLSearchParams({ [puzzle]: entry[USUAL_SIDE[puzzle]] });
  for (const name of ["start", "goal", "colors"] as const) {
    if (name !== USUAL_SIDE[puzzle] && entry[name] !== PLAIN[puzzle][name]) fields.set(name, entry[name]);
  }
  if (puzzle === "cube" && plan) {
    if (plan.metric !== "htm") fields.set("metric", plan.metric);
    if (plan.moves?.length) fields.set("moves", plan.moves.join(" "));
  }
  fields.set("v", VERSION);
  return `#${fields}`;
}

/** What a fragment asks for; `undefined` for an empty one. */
export function readLink(fragment: string): Link | undefined {
  const fields = Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, "")));
  if (Object.keys(fields).length === 0) return undefined;
  if (Number(fields.v) > Number(VERSION)) return { kind: "newer" };
  const puzzle = (["cube", "board"] as const).find((each) => each in fields);
  if (!puzzle) return { kind: "damaged" };
  const sides = { start: fields.start, goal: fields.goal, [USUAL_SIDE[puzzle]]: fields[puzzle] };
  if (fields.v === undefined) return { kind: "text", puzzle, ...sides };

  const plain = PLAIN[puzzle];
  const entry = {
    start: sides.start ?? plain.start,
    goal: sides.goal ?? plain.goal,
    colors: fields.colors ?? plain.colors,
  };
  const plan = { metric: fields.metric ?? "htm", moves: fields.moves?.split(" ") };
  const place = fields.at ?? "0";
  return isEntry(puzzle, entry) && isPlan(plan) && /^\d+$/.test(place)
    ? { kind: "entry", puzzle, entry, plan, place: Number(place) }
    : { kind: "damaged" };
}

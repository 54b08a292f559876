// Reads and writes links, which hold a puzzle in the address's fragment.
//
// `#cube=<text>` and `#board=<text>` accept any text that the core can read, and `size` says which cube bare moves are
// for. Links that the page writes add `v=1` and hold the exact entry. A playback position (`at`) is read but never
// written, so a shared link opens at move 0. Links hold no lower bound, because anyone could forge one.

import type { Size } from "turnwise";
import * as v from "valibot";
import { ENTRY_RULES, FACE_LETTERS, SIDES, type Side } from "./entry";
import { CUBE_SIZES, sizeOf } from "./geometry";
import { type Leg, StoredLeg, storedLeg } from "./leg";
import type { OpenScreen } from "./open-screen";
import type { Offer } from "./path";
import { methodOf, sameMethod } from "./question";
import { type Revision, SolveSettings, WrittenSolution } from "./revision";
import { PUZZLES, type Puzzle } from "./track";

const VERSION = 1;

/**
 * A hand-written link has texts that the core must still read. A link that the page wrote has a whole revision, and
 * may offer moves. `damaged` names the fields that could not be read, and were left out.
 */
export type Link = { puzzle: Puzzle; damaged: string[]; screens: OpenScreen[] } & (
  | { texts: Partial<Record<Side, string>>; layout?: string; size?: Size; solveSettings: SolveSettings }
  | { revision: Revision; offer?: Offer }
);

/** A leg's moves are one text in a link, which is shorter than a list. */
const LinkedLeg = v.object({
  ...StoredLeg.entries,
  moves: v.pipe(v.string(), v.transform(splitMoves)),
});

function splitMoves(text: string): string[] {
  return text.split(" ").filter(Boolean);
}

/** The fragment, with its `#`, that opens this revision with these legs, or its review if that is among `screens`. */
export function writeLink(
  puzzle: Puzzle,
  revision: Revision,
  legs: readonly Leg[] = [],
  screens: readonly OpenScreen[] = [],
): string {
  const { defaultSide } = ENTRY_RULES[puzzle];
  const { entry } = revision;
  const solved = ENTRY_RULES[puzzle].solved(entry.start);
  const method = methodOf(puzzle, revision);
  const fields: Record<string, string | undefined> = { [puzzle]: entry[defaultSide] };
  for (const name of [...SIDES, "colors"] as const) {
    if (name !== defaultSide && entry[name] !== solved[name]) fields[name] = entry[name];
  }
  if ("metric" in method && method.metric !== "htm") fields.metric = method.metric;
  if (method.kind === "lesson") Object.assign(fields, { method: method.method, first: method.first });
  const review = screens.find(({ name }) => name === "review");
  if (review || method.kind === "written") fields.written = JSON.stringify(revision.written);
  if (method.kind === "step")
    Object.assign(fields, {
      method: method.mask || method.turns ? undefined : "step",
      mask: method.mask,
      turns: method.turns,
      hold: method.hold,
      first: method.first,
    });
  const [first, ...later] = legs;
  if (review) fields.review = String(review.detail ?? "auto");
  else if (later.length > 0 || (first && !sameMethod(first.source, method)))
    fields.legs = JSON.stringify(legs.map((leg) => ({ ...storedLeg(leg), moves: leg.moves.join(" ") })));
  // The other methods, and a board's search, always give the same moves.
  else if (puzzle === "cube" && "metric" in method) fields.moves = first?.moves.join(" ");
  const given = Object.entries(fields).filter((field): field is [string, string] => Boolean(field[1]));
  return `#${new URLSearchParams([...given, ["v", String(VERSION)]])}`;
}

const Fields = v.object({
  ...SolveSettings.entries,
  at: v.optional(v.pipe(v.string(), v.digits(), v.transform(Number))),
  written: v.optional(v.pipe(v.string(), v.parseJson(), WrittenSolution)),
  moves: v.optional(LinkedLeg.entries.moves),
  legs: v.optional(v.pipe(v.string(), v.parseJson(), v.array(LinkedLeg))),
});

/** The fields that can be read, and the names of the others. */
function readFields(fields: Record<string, string>): [v.InferOutput<typeof Fields>, string[]] {
  // A field with no value is what is left of one that was cut short.
  const damaged = Object.keys(fields).filter(
    (name) => !fields[name] || !v.is(Fields, { [name]: fields[name] }),
  );
  const others = Object.entries(fields).filter(([name]) => !damaged.includes(name));
  return [v.parse(Fields, Object.fromEntries(others)), damaged];
}

/** Parses a fragment. Returns the name of a notice if it cannot be opened, and `undefined` if it is empty. */
export function readLink(fragment: string): Link | "damaged-link" | "newer-link" | "link-size" | undefined {
  const fields = Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, "")));
  if (Object.keys(fields).length === 0) return undefined;
  if (Number(fields.v) > VERSION) return "newer-link";
  const puzzle = PUZZLES.find((each) => each in fields);
  if (!puzzle) return "damaged-link";
  const size = CUBE_SIZES.find((each) => String(each) === fields.size);
  // Ignoring an unknown size would make the link's moves on a 3×3×3.
  if (puzzle === "cube" && "size" in fields && !size) return "link-size";
  const { defaultSide, schema } = ENTRY_RULES[puzzle];
  const solved = ENTRY_RULES[puzzle].solved(fields[puzzle]);
  const given: Partial<Record<string, string>> = { ...fields, [defaultSide]: fields[puzzle] };
  const [{ at, written, moves, legs, ...solveSettings }, damaged] = readFields(fields);
  const screens = fields.review && puzzle === "cube" ? [{ name: "review", detail: fields.review }] : [];
  // A link that was cut short has lost its `v`, but may still have fields that only the page writes.
  const isExact = ["v", "colors", "moves", "legs", "written"].some((name) => name in fields);
  const entry = v.safeParse(schema, { ...solved, ...given });
  if (!isExact || !entry.success) {
    const texts = { start: given.start, goal: given.goal };
    // The page writes stickers, and a few of those could be misread as a scramble.
    const layout = "v" in fields && puzzle === "cube" ? FACE_LETTERS : undefined;
    // Opening the cube in other colours would be a silent misread.
    const colors = { ...solved, colors: given.colors };
    return "colors" in fields && !v.is(schema, colors)
      ? "damaged-link"
      : { puzzle, texts, layout, size, solveSettings, damaged, screens };
  }
  if (puzzle === "cube" && size && size !== sizeOf(entry.output.start)) damaged.push("size");
  const revision: Revision = {
    entry: entry.output,
    written,
    solveSettings: { metric: "htm", ...solveSettings, ...(written && { method: "written" }) },
  };
  const source = methodOf(puzzle, revision);
  const offered = legs ?? (moves && puzzle === "cube" && "metric" in source ? [{ source, moves }] : []);
  const offer = offered.length > 0 || at !== undefined ? { legs: offered, position: at } : undefined;
  return { puzzle, revision, offer, damaged, screens };
}

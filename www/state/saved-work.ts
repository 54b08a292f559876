// Saved work: the stored projection of the desk, its migration from version 1, and how two tabs share one record.

import * as v from "valibot";
import { type Answer, allEvidence, checkpointOf, filed, KeptAnswer, UNANSWERED } from "./answer";
import type { Desk } from "./app-state";
import { type Entry, SHAPES, SIDES, type Side, sameEntry } from "./entry";
import { Guide, NEW_GUIDE } from "./face-by-face";
import { type Bench, firstBench, MODES, setAside } from "./puzzle-state";
import { fewestOf, keyOf } from "./question";
import { Count, METRICS, Moves, Notes, type Version, Way } from "./revision";
import { readStored, type Salvage, salvaged } from "./stored";
import { PUZZLES, type Puzzle } from "./track";

export interface Work extends Omit<Desk, "answers"> {
  version: 2;
  answers: Record<string, KeptAnswer>;
}

const KEPT_STEPS = 20;
/** More than this is not worth a store that holds a few megabytes in all. */
const LONGEST_KEPT_TEXT = 20_000;
const MOST_CHECKPOINTS = 4;

function benchSchema(puzzle: Puzzle): v.GenericSchema<unknown, Bench> {
  const first = firstBench(puzzle);
  const version = v.object({ ...Notes.entries, entry: SHAPES[puzzle].schema, way: salvaged(Way, {}) });
  const versions = salvaged(v.array(version), []);
  const [mode, side] = [salvaged(v.picklist(MODES), "enter"), salvaged(v.picklist(SIDES), first.side)];
  return salvaged(
    v.object({
      mode,
      side,
      tried: v.optional(v.picklist(["enter", "follow"])),
      present: version,
      past: versions,
      future: versions,
      aside: versions,
    }),
    first,
  );
}

const Shown = salvaged(v.picklist(PUZZLES), "cube");

const Second = v.object({
  version: v.literal(2),
  puzzle: Shown,
  cube: benchSchema("cube"),
  board: benchSchema("board"),
  guide: salvaged(Guide, NEW_GUIDE),
  answers: salvaged(v.record(v.string(), salvaged(KeptAnswer, UNANSWERED)), {}),
});

/** Version 1 held one entry and at most one solution for each puzzle. */
function firstFormat(puzzle: Puzzle): v.GenericSchema<unknown, [Bench, Work["answers"]]> {
  const { schema, usualSide } = SHAPES[puzzle];
  const origin = v.optional(v.object({ doubtful: v.optional(v.array(Count)) }));
  const plan = v.object({
    metric: v.picklist(METRICS),
    moves: v.optional(Moves),
    lowerBound: v.optional(Count, 0),
  });
  const snapshot = v.object({
    entry: schema,
    handmade: v.boolean(),
    origins: v.optional(salvaged(v.optional(v.object({ start: origin, goal: origin })), undefined)),
    side: v.optional(salvaged(v.optional(v.picklist(SIDES)), undefined)),
    setAside: v.optional(salvaged(v.optional(schema), undefined)),
    plan: v.optional(salvaged(v.optional(plan), undefined)),
    place: salvaged(Count, 0),
    ownMoves: v.optional(salvaged(v.optional(v.string()), undefined)),
  });
  const migrated = (old: v.InferOutput<typeof snapshot>): [Bench, Work["answers"]] => {
    const { entry, handmade, origins, plan, place, ownMoves: own } = old;
    const doubtful = { start: origins?.start?.doubtful, goal: origins?.goal?.doubtful };
    const present: Version = { entry, handmade, doubtful, own, way: { metric: plan?.metric } };
    const aside = old.setAside ? [{ entry: old.setAside, handmade: true, way: {} }] : [];
    const mode = own !== undefined ? "try" : plan ? "solving" : "enter";
    const bench: Bench = {
      ...firstBench(puzzle),
      mode,
      tried: plan && "follow",
      side: old.side ?? usualSide,
      present,
      aside,
    };
    if (!plan?.moves) return [bench, {}];
    const { moves } = plan;
    const evidence =
      puzzle === "cube" ? [checkpointOf({ ...plan, moves, states: [entry.start, entry.goal] })] : [];
    return [bench, { [keyOf(fewestOf(puzzle, present))]: { moves, place, evidence, seconds: 0 } }];
  };
  return salvaged(v.pipe(snapshot, v.transform(migrated)), [firstBench(puzzle), {}]);
}

const First = v.pipe(
  v.object({
    puzzle: Shown,
    cube: firstFormat("cube"),
    board: firstFormat("board"),
    unread: v.optional(v.string()),
  }),
  v.transform(({ puzzle, cube, board, unread }): Work => {
    const answers = { ...cube[1], ...board[1] };
    const work: Work = { version: 2, puzzle, cube: cube[0], board: board[0], guide: NEW_GUIDE, answers };
    const { present, side } = work[puzzle];
    const typed = { [side]: { value: unread, status: "waiting" } };
    return unread
      ? { ...work, [puzzle]: { ...work[puzzle], mode: "enter", present: { ...present, typed } } }
      : work;
  }),
);

export function readWork(text: string): Salvage<Work> {
  return readStored<Work>(text, [First, Second]);
}

/** A long text leaves an empty field. If it was a list, that is kept elsewhere and shown under the field. */
function keptVersion(version: Version): Version {
  const long = (side: Side): boolean =>
    (version.typed?.[side]?.value.length ?? 0) + (version.scramble?.[side]?.length ?? 0) > LONGEST_KEPT_TEXT;
  const emptied = SIDES.filter(long).map((side) => [side, { value: "", status: "taken" }]);
  return emptied.length > 0
    ? { ...version, typed: { ...version.typed, ...Object.fromEntries(emptied) }, scramble: undefined }
    : version;
}

function keptBench({ mode, side, tried, present, past, future, aside }: Bench): Bench {
  const near = {
    past: past.slice(-KEPT_STEPS).map(keptVersion),
    future: future.slice(0, KEPT_STEPS).map(keptVersion),
  };
  return { mode, side, tried, present: keptVersion(present), ...near, aside: aside.map(keptVersion) };
}

function keptAnswer(answer: Answer): KeptAnswer {
  const { moves, place, made, seconds, proving } = answer;
  return { moves, place, made, evidence: allEvidence(answer), seconds, proving };
}

export function workOf({ puzzle, cube, board, guide, answers }: Desk): Work {
  const kept = Object.fromEntries(Object.entries(answers).map(([key, answer]) => [key, keptAnswer(answer)]));
  return { version: 2, puzzle, cube: keptBench(cube), board: keptBench(board), guide, answers: kept };
}

const differ = (one: unknown, other: unknown): boolean => JSON.stringify(one) !== JSON.stringify(other);

/** `mine`, with the evidence that is in `theirs` and did not come from `before`. */
function pooled(mine: KeptAnswer, theirs: KeptAnswer | undefined, before?: KeptAnswer): KeptAnswer {
  const had = [...mine.evidence, ...(before?.evidence ?? [])];
  const others = theirs?.evidence.filter((each) => !had.includes(each)) ?? [];
  const seconds = Math.max(mine.seconds, theirs?.seconds ?? 0);
  return { ...mine, seconds, evidence: [...others, ...mine.evidence].slice(-MOST_CHECKPOINTS) };
}

/** A tab's own work, with the answers of all tabs. */
export function withAnswers(own: Work, shared: Work): Work {
  const mine = Object.entries(own.answers).map(([key, answer]) => [key, pooled(answer, shared.answers[key])]);
  return { ...own, answers: { ...shared.answers, ...Object.fromEntries(mine) } };
}

/** The record that tabs share, with what one of them has changed. Another's handmade entry is set aside. */
export function withChanges(shared: Work, before: Work, now: Work): Work {
  const next = { ...shared, puzzle: now.puzzle };
  if (differ(before.guide, now.guide)) next.guide = now.guide;
  for (const puzzle of PUZZLES.filter((each) => differ(before[each], now[each]))) {
    const mine = [before[puzzle], now[puzzle]].flatMap(({ present, past, aside }) => [
      present,
      ...past,
      ...aside,
    ]);
    const foreign = (entry: Entry): boolean => !mine.some((each) => sameEntry(each.entry, entry));
    const others = [...shared[puzzle].aside, shared[puzzle].present].filter(({ entry }) => foreign(entry));
    next[puzzle] = { ...now[puzzle], aside: others.reduce(setAside, now[puzzle].aside) };
  }
  for (const [key, answer] of Object.entries(now.answers)) {
    const was = before.answers[key];
    if (differ(was, answer))
      next.answers = filed(next.answers, key, pooled(answer, shared.answers[key], was));
  }
  return next;
}

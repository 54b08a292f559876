// Reads saved work of versions 1 and 2, which had no paths: each answer held its own moves and place.

import * as v from "valibot";
import { legacyCheckpoint } from "./answer";
import { pathKey } from "./app-state";
import { ENTRY_RULES, FACE_LETTERS, relabel, SIDES } from "./entry";
import { BLANK_FACE_BY_FACE } from "./face-by-face";
import type { StoredLeg } from "./leg";
import { EMPTY_PATH, routeOf, type StoredPath } from "./path";
import { initialPuzzleState, type PuzzleState } from "./puzzle-state";
import { keyOf, methodOf, questionOf, SolveMethod, sameMethod } from "./question";
import { Count, METRICS, Moves, type Revision } from "./revision";
import { type ReadResult, readStored, withFallback } from "./stored";
import { PUZZLES, type Puzzle } from "./track";
import { CurrentPuzzle, type SavedWork, WorkV3 } from "./work-schema";

type Paths = SavedWork["paths"];

/** The text of Try it yourself, which started from the entry. If that screen is open, the text is read at once. */
function withOwnMoves(path: StoredPath = EMPTY_PATH, text: string | undefined, isOpen: boolean): StoredPath {
  return text
    ? { ...path, typed: { from: 0, position: isOpen ? path.position : 0, text, status: "waiting" } }
    : path;
}

const TRY_SCREEN = { name: "try", detail: 0 };

interface PuzzleV1 extends Pick<SavedWork, "paths" | "answers"> {
  puzzleState: PuzzleState;
}

/** Version 1 held one entry and at most one solution for each puzzle. */
function puzzleSchemaV1(puzzle: Puzzle): v.GenericSchema<unknown, PuzzleV1> {
  const { schema, defaultSide } = ENTRY_RULES[puzzle];
  const origin = v.optional(v.object({ doubtful: v.optional(v.array(Count)) }));
  const plan = v.object({
    metric: v.picklist(METRICS),
    moves: v.optional(Moves),
    lowerBound: v.optional(Count, 0),
  });
  const snapshot = v.object({
    entry: schema,
    handmade: v.boolean(),
    origins: v.optional(withFallback(v.optional(v.object({ start: origin, goal: origin })), undefined)),
    side: v.optional(withFallback(v.optional(v.picklist(SIDES)), undefined)),
    setAside: v.optional(withFallback(v.optional(schema), undefined)),
    plan: v.optional(withFallback(v.optional(plan), undefined)),
    place: withFallback(Count, 0),
    ownMoves: v.optional(withFallback(v.optional(v.string()), undefined)),
  });
  const migrate = (old: v.InferOutput<typeof snapshot>): PuzzleV1 => {
    const { entry, handmade: userEdited, origins, plan, place, ownMoves: own } = old;
    const doubtful = { start: origins?.start?.doubtful, goal: origins?.goal?.doubtful };
    const present: Revision = { entry, userEdited, doubtful, solveSettings: { metric: plan?.metric } };
    const replacedEntries = old.setAside
      ? [{ entry: old.setAside, userEdited: true, solveSettings: {} }]
      : [];
    const puzzleState: PuzzleState = {
      ...initialPuzzleState(puzzle),
      mode: plan ? (own === undefined ? "solving" : "follow") : "enter",
      screens: own === undefined ? [] : [TRY_SCREEN],
      side: old.side ?? defaultSide,
      present,
      replacedEntries,
    };
    const source = methodOf(puzzle, present);
    const { moves } = plan ?? {};
    const path = moves && { legs: [{ source, moves }], position: Math.min(place, moves.length) };
    const evidence =
      plan && moves && puzzle === "cube"
        ? [legacyCheckpoint({ ...plan, moves, states: [entry.start, entry.goal] })]
        : [];
    return {
      puzzleState,
      paths: { [pathKey(entry)]: withOwnMoves(path, own, true) },
      answers: { [keyOf(questionOf(puzzle, entry, source))]: { evidence, seconds: 0 } },
    };
  };
  return withFallback(v.pipe(snapshot, v.transform(migrate)), {
    puzzleState: initialPuzzleState(puzzle),
    paths: {},
    answers: {},
  });
}

const WorkV1 = v.pipe(
  v.object({
    puzzle: CurrentPuzzle,
    cube: puzzleSchemaV1("cube"),
    board: puzzleSchemaV1("board"),
    unread: v.optional(v.string()),
  }),
  v.transform(({ puzzle, cube, board, unread }): SavedWork => {
    const work: SavedWork = {
      version: 3,
      puzzle,
      cube: cube.puzzleState,
      board: board.puzzleState,
      guide: BLANK_FACE_BY_FACE,
      paths: { ...cube.paths, ...board.paths },
      answers: { ...cube.answers, ...board.answers },
    };
    const { present, side } = work[puzzle];
    const typed = { [side]: { value: unread, status: "waiting" } };
    return unread
      ? { ...work, [puzzle]: { ...work[puzzle], mode: "enter", screens: [], present: { ...present, typed } } }
      : work;
  }),
);

/** The fields that version 2 stored under other names. */
const RENAMED: Record<string, string> = {
  handmade: "userEdited",
  aside: "replacedEntries",
  way: "solveSettings",
};

function renameKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(renameKeys);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [RENAMED[key] ?? key, renameKeys(each)]),
  );
}

const RevisionV2 = v.looseObject({
  entry: v.object({ start: v.string(), goal: v.string(), colors: v.string() }),
  /** It was entered after it was last solved. */
  fresh: v.optional(v.boolean()),
  /** The user had changed to another solution after `count` moves of the one with this key. */
  left: v.optional(v.object({ key: v.optional(v.string()), count: Count })),
  own: v.optional(v.string()),
});

const revisionsV2 = v.fallback(v.array(RevisionV2), []);

/** The parts of a puzzle's state that version 3 lacks. Its other parts are checked as version 3. */
const PuzzleV2 = v.fallback(
  v.optional(
    v.looseObject({
      mode: v.unknown(),
      tried: v.optional(v.string()),
      present: RevisionV2,
      past: revisionsV2,
      future: revisionsV2,
      replacedEntries: revisionsV2,
    }),
  ),
  undefined,
);

const AnswerV2 = v.looseObject({ moves: v.optional(Moves), place: Count, made: v.optional(Count) });
type AnswerV2 = v.InferOutput<typeof AnswerV2>;

const QuestionV2 = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    ...RevisionV2.entries.entry.entries,
    first: v.optional(v.string()),
    orFurther: v.optional(v.boolean()),
  }),
);

/** An answer's moves as a path of one leg. A lesson's key named its first colour by a face letter. */
function pathFromAnswer(key: string, { moves, place, made }: AnswerV2): [string, StoredPath] | undefined {
  const question = v.safeParse(QuestionV2, key);
  if (!question.success || !moves) return undefined;
  const { first, orFurther, colors } = question.output;
  const chosen = first && !orFurther ? relabel(first, FACE_LETTERS, colors) : undefined;
  const source = v.safeParse(SolveMethod, { ...question.output, first: chosen });
  if (!source.success) return undefined;
  const path = {
    legs: [{ source: source.output, moves }],
    position: Math.min(place, moves.length),
    confirmed: made,
  };
  return [pathKey(question.output), path];
}

const WorkV2Parts = v.looseObject({
  cube: PuzzleV2,
  board: PuzzleV2,
  answers: v.fallback(v.record(v.string(), withFallback(AnswerV2, { place: 0 })), {}),
});

/** The path of the entry that was shown, which may differ from that of its latest answer. */
function shownPath(
  revision: v.InferOutput<typeof RevisionV2>,
  method: SolveMethod,
  routes: Map<string, [string, StoredPath]>,
): StoredPath {
  const own = [...routes.values()].flatMap(([key, path]) => (key === pathKey(revision.entry) ? [path] : []));
  const chosen = own.findLast(({ legs }) => sameMethod(legs[0]?.source, method));
  const other = own.findLast((each) => each !== chosen);
  if (revision.fresh)
    return { legs: chosen?.legs ?? [], position: 0, replaced: chosen?.position ? chosen : other };
  const left = routes.get(revision.left?.key ?? "")?.[1];
  if (!revision.left || !left || left === chosen) return { ...(chosen ?? EMPTY_PATH), replaced: other };
  const { count } = revision.left;
  const made = left.legs.map((leg): StoredLeg => ({ ...leg, to: count }));
  return {
    legs: made,
    position: count,
    confirmed: left.confirmed,
    asked: method,
    replaced: { ...left, position: count },
  };
}

function migrateV2(old: v.InferOutput<typeof WorkV2Parts>): SavedWork {
  const withMode = (puzzle: Puzzle): unknown => {
    const { mode, tried = "enter" } = old[puzzle] ?? {};
    const screens = mode === "try" ? [TRY_SCREEN] : mode === "along" ? [{ name: "along" }] : [];
    return { ...old[puzzle], screens, mode: mode === "along" ? "follow" : mode === "try" ? tried : mode };
  };
  const work = v.parse(WorkV3, {
    ...old,
    version: 3,
    cube: withMode("cube"),
    board: withMode("board"),
    paths: {},
  });
  const routes = new Map(
    Object.entries(old.answers).flatMap(([key, answer]) => {
      const route = pathFromAnswer(key, answer);
      return route ? [[key, route] as const] : [];
    }),
  );
  const paths: Paths = {};
  for (const [key, path] of routes.values())
    paths[key] = { ...path, replaced: paths[key] && routeOf(paths[key]) };
  for (const puzzle of PUZZLES) {
    const { present, past = [], future = [], replacedEntries = [] } = old[puzzle] ?? {};
    if (!present) continue;
    paths[pathKey(present.entry)] = shownPath(present, methodOf(puzzle, work[puzzle].present), routes);
    for (const { entry, own } of [...replacedEntries, ...past, ...future, present].filter(({ own }) => own))
      paths[pathKey(entry)] = withOwnMoves(
        paths[pathKey(entry)],
        own,
        old[puzzle]?.mode === "try" && entry === present.entry,
      );
  }
  return { ...work, paths };
}

const WorkV2 = v.pipe(v.unknown(), v.transform(renameKeys), WorkV2Parts, v.transform(migrateV2));

export function readWork(text: string): ReadResult<SavedWork> {
  return readStored<SavedWork>(text, [WorkV1, WorkV2, WorkV3]);
}

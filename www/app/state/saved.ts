// The stored form of the work on the page: JSON with a version. It is checked like any other input.

import type { Puzzle } from "../../playback/track";
import { isEntry, SIDES } from "./entry";
import { isPlan } from "./solving";
import type { Snapshot } from "./workspace";

const VERSION = 1;

export interface Work {
  puzzle: Puzzle;
  cube?: Snapshot;
  board?: Snapshot;
  /** Typed text that has not become an entry, because it has a mistake. It is for the side being edited. */
  unread?: string;
}

/** What could be read, and whether anything could not. */
export interface Salvage<Value> {
  value: Value;
  damaged: boolean;
}

export function writeStored(fields: object): string {
  return JSON.stringify({ version: VERSION, ...fields });
}

/** The fields of stored text; `undefined` if it is broken or of another version. */
export function readStored(text: string): Record<string, unknown> | undefined {
  try {
    const fields = JSON.parse(text);
    return fields?.version === VERSION ? fields : undefined;
  } catch {
    return undefined;
  }
}

/** Damage to one puzzle does not lose the other. */
export function readWork(text: string): Salvage<Work> {
  const { puzzle, cube, board, unread } = readStored(text) ?? {};
  const value: Work = {
    puzzle: puzzle === "board" ? "board" : "cube",
    cube: isSnapshot("cube", cube) ? cube : undefined,
    board: isSnapshot("board", board) ? board : undefined,
    unread: typeof unread === "string" ? unread : undefined,
  };
  return { value, damaged: !value.cube || !value.board };
}

function isOrigin(value: unknown): boolean {
  const { handmade = false, doubtful = [] } = Object(value);
  return typeof handmade === "boolean" && Array.isArray(doubtful) && doubtful.every(Number.isInteger);
}

function isSnapshot(puzzle: Puzzle, value: unknown): value is Snapshot {
  const {
    entry,
    handmade,
    setAside = entry,
    plan,
    place,
    ownMoves = "",
    origins = {},
    side = "start",
  } = Object(value);
  return (
    isEntry(puzzle, entry) &&
    isEntry(puzzle, setAside) &&
    (plan === undefined || isPlan(plan)) &&
    typeof handmade === "boolean" &&
    SIDES.includes(side) &&
    origins instanceof Object &&
    Object.values(origins).every(isOrigin) &&
    typeof ownMoves === "string" &&
    Number.isInteger(place) &&
    place >= 0
  );
}

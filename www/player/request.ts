// Checks a player's attributes, and turns them into the track that it shows.

import type { Face, Method, Metric } from "turnwise";
import { METHODS } from "../../pkg/methods.js";
import { t } from "../locales/messages";
import { firstSearchOptions, solver } from "../solver/client";
import { CUBE_SIZES, FACES, sizeOf } from "../state/geometry";
import { emptyTrack, type Track } from "../state/track";
import { lessonTrack } from "../views/lesson/track";
import { COLORS, type Scheme, schemeFrom } from "../views/palette";
import type { TurnwisePlayer } from "./api";

/** The attributes that decide the moves. */
export const MOVE_ATTRIBUTES = [
  "puzzle",
  "size",
  "state",
  "start",
  "goal",
  "moves",
  "method",
  "first",
  "metric",
  "layout",
] as const;

type MoveAttributes = Pick<TurnwisePlayer, (typeof MOVE_ATTRIBUTES)[number]>;

export interface Loaded {
  track: Track;
  /** The colours that the puzzle's own text names, if it does. */
  scheme?: Scheme | undefined;
}

export class AttributeError extends Error {
  override name = "AttributeError";
  readonly code = "invalid-option";
}

const CHOICES = {
  puzzle: ["cube", "board"],
  size: CUBE_SIZES.map(String),
  method: [...METHODS] as string[],
  first: [..."URFDLB"],
  metric: ["htm", "qtm"],
  views: ["both", "net", "3d"],
  theme: ["light", "dark"],
};

export function readColors(colors: string | null): Scheme | undefined {
  return schemeFrom(colors?.toLowerCase().match(/[^\s,]+/g) ?? []);
}

/** Returns the first invalid attribute's error. The core checks the attributes that hold puzzles and moves. */
export function checkAttributes(player: TurnwisePlayer): AttributeError | undefined {
  for (const [name, choices] of Object.entries(CHOICES)) {
    const value = player[name as keyof typeof CHOICES];
    if (value && !choices.includes(String(value)))
      return new AttributeError(
        t("player-attribute-choice", { name, choices: choices.join(t("series-comma")) }),
      );
  }
  if (player.method && !player.moves && (player.goal || player.puzzle === "board"))
    return new AttributeError(t("player-attribute-method"));
  if (player.colors && !readColors(player.colors))
    return new AttributeError(t("player-attribute-colors", { choices: COLORS.join(t("series-comma")) }));
  const speed = player.speed ?? 1;
  return speed > 0 && Number.isFinite(speed) ? undefined : new AttributeError(t("player-attribute-speed"));
}

/** Passes the cube to `onRead` before solving it, so that an impossible cube can still be shown. */
export async function loadTrack(
  attributes: MoveAttributes,
  signal: AbortSignal,
  onRead: (showing: Loaded) => void,
): Promise<Loaded> {
  const { puzzle, state, start, goal, moves, method, first, metric, layout } = attributes;
  if (puzzle === "board") return { track: await boardTrack(attributes) };

  const size = CUBE_SIZES.find((each) => String(each) === String(attributes.size));
  const solved = FACES.map((face) => face.repeat((size ?? 3) ** 2)).join("");
  const given = start || state;
  const options = { layout: (given && layout) || undefined, size };
  const { facelets, colors } = await solver.read_cube(given || solved, options);
  const scheme = schemeFrom(colors);
  onRead({ track: emptyTrack("cube", facelets), scheme });
  if (moves) return { track: { puzzle: "cube", ...(await solver.play_cube(facelets, moves)) }, scheme };
  if (method) return { track: await lessonTrack(facelets, method as Method, (first || "U") as Face), scheme };

  const search = { ...options, goal: goal || undefined, metric: (metric || undefined) as Metric | undefined };
  return {
    track: {
      puzzle: "cube",
      ...(await solver.solve_cube(given || solved, {
        ...firstSearchOptions(sizeOf(facelets)),
        ...search,
        signal,
      })),
    },
    scheme,
  };
}

async function boardTrack({ state, start, goal, moves }: MoveAttributes): Promise<Track> {
  const base = "12345678";
  const from = start || ((goal || moves) && state) || base;
  const found = moves
    ? await solver.play_board(from, moves)
    : await solver.solve_board(goal || state || base, { start: from });
  return { puzzle: "board", ...found };
}

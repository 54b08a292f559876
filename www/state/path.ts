// The path is the moves that lead from the entry, as legs, and the position is how many of them are made. The picture
// is always the puzzle after those moves, and nothing else records where the user's puzzle is.
//
// Asking for another solution, or changing to one, keeps the moves before the position.

import * as v from "valibot";
import { aimsAtSolvedCube, type Entry, hasPlainFaces } from "./entry";
import {
  commonLength,
  isSolution,
  joinLegs,
  type Leg,
  legsBefore,
  movesOf,
  type Source,
  StoredLeg,
  spansOf,
  storedLeg,
} from "./leg";
import { SolveMethod, sameMethod } from "./question";
import { Count } from "./revision";

const StoredRoute = v.object({
  legs: v.array(StoredLeg),
  position: Count,
  /** The last position at which the user said that their own puzzle looked like the picture. */
  confirmed: v.optional(Count),
});

/** The text in the field of Try it yourself. See `TypedText` for the status. */
const TypedMoves = v.object({
  /** The position at which its moves start. */
  from: Count,
  /** The position at which it was typed. It is shown only there, so that it never moves the puzzle unasked. */
  position: Count,
  text: v.string(),
  status: v.picklist(["waiting", "taken", "refused"]),
});
export type TypedMoves = v.InferOutput<typeof TypedMoves>;

/** Legs from the entry that the user wants to change to: those of a link, or another solution of the last leg. */
const Offer = v.object({
  legs: v.array(StoredLeg),
  /** The position that a link names. */
  position: v.optional(Count),
});
export type Offer = v.InferOutput<typeof Offer>;

export const StoredPath = v.object({
  ...StoredRoute.entries,
  /** The path as it was before moves were last dropped from it. */
  replaced: v.optional(StoredRoute),
  /** The core is to add a leg by this method. */
  asked: v.optional(SolveMethod),
  offer: v.optional(Offer),
  typed: v.optional(TypedMoves),
  /** The faces that the user has shown to I am lost, each as its stickers' colour initials. */
  seen: v.optional(v.array(v.string())),
});
export type StoredPath = v.InferOutput<typeof StoredPath>;

export interface Route extends v.InferOutput<typeof StoredRoute> {
  legs: Leg[];
}

export interface Path extends StoredPath, Route {
  legs: Leg[];
  replaced?: Route;
  /** The offer's moves did not solve the puzzle, so they were not taken. */
  offerWrong?: boolean;
}

export const EMPTY_PATH: Path = { legs: [], position: 0 };

export function routeOf({ legs, position, confirmed }: Route): Route {
  return { legs, position, confirmed };
}

export function storedPath({ offerWrong, replaced, ...path }: Path): StoredPath {
  return {
    ...path,
    legs: path.legs.map(storedLeg),
    replaced: replaced && { ...replaced, legs: replaced.legs.map(storedLeg) },
  };
}

export function madeMoves({ legs, position }: Route): string[] {
  return movesOf(legs).slice(0, position);
}

/** The position at which the last leg starts. */
export function lastLegStart({ legs }: Route): number {
  return movesOf(legs.slice(0, -1)).length;
}

/** Where the path's last moves come from, or will come from. */
export function lastSource({ asked, legs }: Path): Source | undefined {
  return asked ?? legs.at(-1)?.source;
}

/** The method of the latest solution on the path. */
export function lastMethod({ asked, legs, replaced }: Path): SolveMethod | undefined {
  return asked ?? [...(replaced?.legs ?? []), ...legs].map(({ source }) => source).findLast(isSolution);
}

/** Whether the core has played every leg. */
export function isPlayed({ legs }: Route): boolean {
  return legs.every(({ track }) => track);
}

/** The puzzle at the position, if the core has played the moves. */
export function stateAt({ legs, position }: Route, entry: Entry): string | undefined {
  return position === 0 ? entry.start : joinLegs(legs)?.states[position];
}

/** Whether moves have been made, and have led to the goal. The cube may be held any way up. */
export function isAtGoal(path: Route, entry: Entry): boolean {
  const state = path.position > 0 && stateAt(path, entry);
  const last = legsBefore(path.legs, path.position).at(-1);
  if (!state || !last) return false;
  // The core has compared the end of each leg that it replayed, and only it can rotate a pattern.
  if (last.to === undefined && last.track?.missesGoal === false) return true;
  return aimsAtSolvedCube(entry) ? hasPlainFaces(state) : state === entry.goal;
}

export function typedHere({ typed, position }: Path): TypedMoves | undefined {
  return typed?.position === position ? typed : undefined;
}

/** A text that has been read is dropped when the moves change. Any other is kept, so that the user can mend it. */
function unreadText({ typed }: Path): TypedMoves | undefined {
  return typed?.status === "taken" ? undefined : typed;
}

/** The next move of a solution. The user's own moves that they have stepped back over are not one. */
export function nextMove({ legs, position }: Route): string | undefined {
  const ahead = spansOf(legs).filter(({ to }) => to > position);
  const isGiven = ahead.every(({ leg }) => leg.source.kind !== "own" && leg.source.kind !== "found");
  return isGiven ? movesOf(legs)[position] : undefined;
}

export function seek(path: Path, to: number): Path {
  const position = Math.min(to, movesOf(path.legs).length);
  if (position === path.position) return path;
  return { ...path, position, typed: unreadText(path), seen: undefined };
}

/** The replaced path, if the user had made moves on it that are not made now. Their puzzle may still be there. */
export function leftRoute(path: Path): Route | undefined {
  const { replaced } = path;
  return replaced && commonLength(madeMoves(replaced), madeMoves(path)) < replaced.position
    ? replaced
    : undefined;
}

/** Changes the legs. If that drops moves of a solution, the old path is kept in `replaced`. */
export function withLegs(path: Path, legs: Leg[], position: number = path.position): Path {
  const kept = commonLength(movesOf(path.legs), movesOf(legs));
  const dropped = spansOf(path.legs).filter(({ to }) => to > kept);
  // A path that the user had not started on does not push out one that they had.
  const keepsOlder = path.position === 0 && leftRoute(path) !== undefined;
  const isWorthKeeping = !keepsOlder && dropped.some(({ leg }) => isSolution(leg.source) || !path.replaced);
  const confirmed = (path.confirmed ?? 0) <= kept ? path.confirmed : undefined;
  const replaced = isWorthKeeping ? routeOf(path) : path.replaced;
  const unmade = kept < path.position && { seen: undefined, typed: unreadText(path) };
  // An offer with no legs names only a position, and waits for the solution.
  const offer = path.offer?.legs.length ? undefined : path.offer;
  return seek({ ...path, ...unmade, legs, confirmed, replaced, offer, asked: undefined }, position);
}

function startsWith({ legs }: Route, moves: string[]): boolean {
  return commonLength(moves, movesOf(legs)) === moves.length;
}

/** Whether the replaced path has all the moves made, so that changing to it forgets none. */
export function canBringBack(path: Path): boolean {
  return path.replaced !== undefined && startsWith(path.replaced, madeMoves(path));
}

/** Swaps the path with the one that it replaced. At the entry, it also returns to that one's position. */
export function bringBack(path: Path): Path {
  const { replaced, position } = path;
  if (!replaced || !canBringBack(path)) return path;
  const isShared = position > 0;
  const next = withLegs(path, replaced.legs, isShared ? position : replaced.position);
  const confirmed = isShared ? (next.confirmed ?? replaced.confirmed) : replaced.confirmed;
  return { ...next, confirmed, replaced: path.legs.length > 0 ? routeOf(path) : undefined };
}

/** Goes back to the entry. Legs that start later are dropped. */
export function restart(path: Path): Path {
  const [first, ...later] = path.legs;
  const isOneSolution = first && later.length === 0 && isSolution(first.source) && first.to === undefined;
  if (!first || (isOneSolution && path.position === 0)) return path;
  const next = withLegs(path, isOneSolution ? path.legs : [], 0);
  return { ...next, confirmed: undefined, replaced: path.position > 0 ? routeOf(path) : next.replaced };
}

/** Whether a route's last leg is by this method, and holds the move after `made`. */
function continuesBy(route: Route, made: string[], method: SolveMethod): boolean {
  const last = route.legs.at(-1);
  const isWhole = last?.to === undefined && sameMethod(last?.source, method);
  return isWhole && lastLegStart(route) <= made.length && startsWith(route, made);
}

/** The path's legs, with other moves in the last one, and perhaps another method. */
export function offerLastLeg({ legs }: Route, moves: string[], method?: SolveMethod): Offer {
  return {
    legs: legs.map((leg) => (leg === legs.at(-1) ? { source: method ?? leg.source, moves } : storedLeg(leg))),
  };
}

/** At the goal, the user has only watched, or is starting again. So they go on from where their puzzle last was. */
export function positionToGoOn(path: Route, entry: Entry): number {
  const { position, confirmed = 0 } = path;
  if (!isAtGoal(path, entry)) return position;
  return confirmed < position ? confirmed : 0;
}

/** Asks for a solution from the position. */
export function ask(path: Path, method: SolveMethod, entry: Entry): Path {
  if (sameMethod(lastSource(path), method) && (path.asked || path.legs.at(-1)?.to === undefined)) return path;
  const position = positionToGoOn(path, entry);
  const made = movesOf(path.legs).slice(0, position);
  if (path.replaced && continuesBy(path.replaced, made, method))
    return withLegs(path, path.replaced.legs, position);
  const next = withLegs(path, legsBefore(path.legs, position), position);
  return { ...next, asked: method, replaced: position < path.position ? routeOf(path) : next.replaced };
}

/**
 * Makes `moves` from the position `from`. As far as they are the next moves of the path, or of the one that it replaced,
 * this only advances. The rest become a leg of this kind.
 */
export function turn(path: Path, from: number, moves: string[], kind: "own" | "found" = "own"): Path {
  const made = [...movesOf(path.legs).slice(0, from), ...moves];
  const shared = ({ legs }: Route): number => commonLength(made, movesOf(legs));
  const rank = (route: Route): number =>
    2 * shared(route) + (nextMove({ ...route, position: shared(route) }) ? 1 : 0);
  const route = path.replaced && rank(path.replaced) > rank(path) ? path.replaced : path;
  const rest = made.slice(shared(route));
  if (route === path && rest.length === 0) return seek(path, made.length);
  const joined = route === path ? path : withLegs(path, route.legs, shared(route));
  if (rest.length === 0) return joined;
  const before = legsBefore(route.legs, shared(route));
  const extended = before.at(-1)?.source.kind === kind ? before.splice(-1) : [];
  return withLegs(
    joined,
    [...before, { source: { kind }, moves: [...movesOf(extended), ...rest] }],
    made.length,
  );
}

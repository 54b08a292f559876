// Asks the core which cubes fit the faces that the user has shown.

import type { Face, WrongMove } from "turnwise";
import { orientLike } from "../../effects/colors";
import { unlessInvalid } from "../../effects/unless-invalid";
import { solver } from "../../solver/client";
import { type Entry, FACE_LETTERS, relabel } from "../../state/entry";
import { hasCenters, sizeOf } from "../../state/geometry";
import { allHoldings, type Holdings, viewsOf } from "../../state/holdings";
import { movesOf, spansOf } from "../../state/leg";
import { leftRoute, nextMove, type Path, type Route } from "../../state/path";
import { fitsInScheme } from "./fits";
import { asHeld } from "./order";

export interface Mistake {
  /** Its `at` counts from the start of the path. */
  wrongMove: WrongMove;
  meant: string;
  /** The cube just before the last turn that was made in its place. */
  state: string;
}

export interface FoundCube {
  state: string;
  /** The moves that the user really made. There are none if no few mistakes explain the cube. */
  made?: { moves: string[]; mistakes: Mistake[] };
}

export interface SearchResult {
  /** The cubes to show the user, the likeliest first. */
  cubes: FoundCube[];
  /** The face to ask for: the letter of its centre, or without centres its side. */
  next?: Face;
  /** Whether a few mistakes can explain the faces so far. */
  isExplained: boolean;
  /** The ways to hold the cubes, once all six faces are seen. */
  holdings?: Holdings;
}

/** The search starts where the cube was last found, since the moves before that are known to be right. */
function searchStart({ legs, position }: Route): number {
  return spansOf(legs).findLast(({ leg, to }) => leg.source.kind === "found" && to <= position)?.to ?? 0;
}

/** Searches along one route. Before all six faces are seen, only a certain cube is worth showing. */
async function searchRoute(route: Route, entry: Entry, seen: string[]): Promise<SearchResult> {
  const from = searchStart(route);
  const before = movesOf(route.legs).slice(0, from);
  const meant = movesOf(route.legs).slice(from);
  const made = route.position - from;
  const start = (await solver.play_cube(entry.start, before.join(" "))).states.at(-1) ?? entry.start;
  const { candidates, certain, next } = await solver.locate_cube(start, meant, { made, seen });

  const replay = async (wrongMoves: WrongMove[]): Promise<FoundCube> => {
    const parts = meant
      .slice(0, made)
      .map((move, at) => wrongMoves.find((each) => each.at === at)?.moves ?? [move]);
    const { moves, states } = await solver.play_cube(start, parts.flat().join(" "));
    const mistakes = wrongMoves.map((each) => ({
      wrongMove: { ...each, at: from + each.at },
      meant: meant[each.at] ?? "",
      state: states[[...parts.slice(0, each.at).flat(), ...each.moves.slice(0, -1)].length] ?? start,
    }));
    return { state: states.at(-1) ?? start, made: { moves: [...before, ...moves], mistakes } };
  };
  const likely = next && !certain ? [] : candidates.slice(0, next ? 1 : undefined);
  return {
    cubes: await Promise.all(likely.map(({ wrongMoves }) => replay(wrongMoves))),
    next,
    isExplained: candidates.length > 0,
  };
}

/** The cubes that have all six faces: the one that they make as they were held, the `explained` ones, then the rest. */
async function allCubes(
  seen: string[],
  explained: FoundCube[],
  { start }: Entry,
  holdings: Holdings,
): Promise<FoundCube[]> {
  const held = hasCenters(sizeOf(start)) ? undefined : asHeld(seen);
  const fitFaces = async (faces: string): Promise<string[]> =>
    (await unlessInvalid(solver.fit_faces(faces))) ?? [];
  const fits = await fitsInScheme(held ?? seen.join(""), start, holdings, fitFaces);
  // Hold each cube like the entry, which keeps a pattern's colours.
  const others = await Promise.all(fits.map(async (state) => ({ state: await orientLike(state, start) })));
  const listed = new Set<string>();
  const cubes = [...explained, ...others].filter(({ state }) => {
    const isNew = !listed.has(state);
    for (const view of viewsOf(state, holdings)) listed.add(view);
    return isNew;
  });
  const heldViews = held ? viewsOf(held, holdings) : [];
  const rank = ({ state }: FoundCube): number => (heldViews.includes(state) ? 0 : 1);
  return cubes.toSorted((one, other) => rank(one) - rank(other));
}

/** The user may be on the path, or still on the one that it replaced. */
export async function findCube(path: Path, entry: Entry): Promise<SearchResult> {
  const seen = (path.seen ?? []).map((face) => relabel(face, entry.colors, FACE_LETTERS));
  const routes = [path, leftRoute(path)].filter((route) => route !== undefined);
  const results = await Promise.all(routes.map((route) => searchRoute(route, entry, seen)));
  // The core lists each mistake under a move that was made. If none was, the next one must stand in.
  if (
    !results.some(({ isExplained }) => isExplained) &&
    searchStart(path) === path.position &&
    nextMove(path)
  )
    results.push(await searchRoute({ ...path, position: path.position + 1 }, entry, seen));
  const cubes = results.flatMap((result) => result.cubes);
  const { next, isExplained = false } = results.find((result) => result.isExplained) ?? results[0] ?? {};
  if (next) return { cubes, next, isExplained };
  const holdings = await allHoldings(solver, sizeOf(entry.start));
  return { cubes: await allCubes(seen, cubes, entry, holdings), isExplained, holdings };
}

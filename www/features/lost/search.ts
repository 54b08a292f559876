// Asks the core which cubes fit the faces that the user has shown.

import type { Face, WrongMove } from "turnwise";
import { orientLike } from "../../effects/colors";
import { unlessInvalid } from "../../effects/unless-invalid";
import { solver } from "../../solver/client";
import { type Entry, FACE_LETTERS, relabel } from "../../state/entry";
import { permute, sizeOf } from "../../state/geometry";
import { allHoldings } from "../../state/holdings";
import { movesOf, spansOf } from "../../state/leg";
import { leftRoute, type Path, type Route } from "../../state/path";

export interface Mistake {
  /** Its `at` counts from the start of the path. */
  wrongMove: WrongMove;
  meant: string;
  /** The cube just before it. */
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
      state: states[parts.slice(0, each.at).flat().length] ?? start,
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

/** The cubes that have all six faces, other than those that are `known`. */
async function otherCubes(seen: string[], known: string[], entry: Entry): Promise<string[]> {
  const fitted = (await unlessInvalid(solver.fit_faces(seen.join("")))) ?? [];
  const holdings = await allHoldings(solver, sizeOf(entry.start));
  const held = known.flatMap((state) => holdings.map((holding) => permute(state, holding)));
  // Hold each cube like the entry, which keeps a pattern's colours.
  return Promise.all(
    fitted.filter((state) => !held.includes(state)).map((state) => orientLike(state, entry.start)),
  );
}

/** The user may be on the path, or still on the one that it replaced. */
export async function findCube(path: Path, entry: Entry): Promise<SearchResult> {
  const seen = (path.seen ?? []).map((face) => relabel(face, entry.colors, FACE_LETTERS));
  const routes = [path, leftRoute(path)].filter((route) => route !== undefined);
  const results = await Promise.all(routes.map((route) => searchRoute(route, entry, seen)));
  const cubes = results.flatMap((result) => result.cubes);
  const { next, isExplained = false } = results.find((result) => result.isExplained) ?? results[0] ?? {};
  if (next) return { cubes, next, isExplained };
  const others = await otherCubes(
    seen,
    cubes.map(({ state }) => state),
    entry,
  );
  return { cubes: [...cubes, ...others.map((state) => ({ state }))], isExplained };
}

import init, { random_cube } from "turnwise";
import { beforeAll, expect, test, vi } from "vitest";
import { facesOf, play, solvedOf } from "../../../tests/model";
import { DEFAULT_SCHEME_INITIALS as colors, FACE_LETTERS, relabel } from "../../state/entry";
import { rotationsOf } from "../../state/holdings";
import { findCube } from "./search";

vi.mock("../../solver/client", async () => {
  const core = await import("turnwise");
  const { cube_holding, fit_faces, locate_cube, play_cube } = core;
  const calls = Object.entries({ cube_holding, fit_faces, locate_cube, play_cube });
  return { solver: Object.fromEntries(calls.map(([name, call]) => [name, async (...all) => call(...all)])) };
});

beforeAll(() => init());

const MOVES = { 2: "R U2 F' R2 U F2 U' R".split(" "), 4: "Rw U2 Fw' R Uw2 B L' Fw2".split(" ") };
const inverse = (move: string) => (move.endsWith("2") ? move : `${move}'`.replace("''", ""));
const pattern = (face: string) =>
  rotationsOf([...face])
    .map((each) => each.join(""))
    .sort()[0];

/** The faces among `shown` that the cube does not have, any way up. Each side of the cube serves once. */
function missingFaces(cube: string, shown: string[]): string[] {
  const sides = facesOf(cube).map(pattern);
  return shown.filter((face) => {
    const at = sides.indexOf(pattern(face));
    if (at >= 0) sides.splice(at, 1);
    return at < 0;
  });
}

test.each([2, 4] as const)(
  "size %i is offered only cubes that have every face shown",
  { timeout: 60_000 },
  async (size) => {
    const moves = MOVES[size];
    const start = play(solvedOf(size), moves.toReversed().map(inverse));
    const hands = [solvedOf(size), start, play(start, moves.toSpliced(1, 1)), random_cube(1, { size })];
    let offered = 0;
    for (const hand of hands)
      for (const position of [0, 3, moves.length])
        for (const count of [1, 2, 3, 4, 5, 6]) {
          const [U, R, F, D, L, B] = facesOf(hand);
          const shown = [F, R, B, L, U, D].slice(0, count);
          const seen = shown.map((face) => relabel(face, FACE_LETTERS, colors));
          const legs = [{ source: { kind: "own" as const }, moves }];
          const { cubes } = await findCube({ legs, position, seen }, { start, goal: solvedOf(size), colors });
          for (const { state } of cubes)
            expect(missingFaces(state, shown), `${hand} at ${position}`).toEqual([]);
          offered += cubes.length;
        }
    expect(offered).toBeGreaterThan(20);
  },
);

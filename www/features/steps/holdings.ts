// The ways to hold the cube for a step, each with its shortest solution.

import type { FoundSolutions, NextHolding } from "turnwise";
import { unlessInvalid } from "../../effects/unless-invalid";
import { solver } from "../../solver/client";
import { centersOf, FACE_LETTERS, relabel } from "../../state/entry";
import type { Path } from "../../state/path";
import { builtAt, stepStart } from "./built";
import { centersAfter, layout, openRotations, rotationsFor, type Step } from "./hold";

/** The time for all holdings together. One that is not solved by then is listed with its lower bound. */
const TIMEOUT_MS = 4000;

export interface Holding {
  /** The entry's letters for the colours that the goal has underneath, in front and on the right. */
  down: string;
  front: string;
  right: string;
  /** The rotation that its solutions start with. */
  rotation: string[];
  keep?: string;
  found: FoundSolutions;
}

/** The core names a colour by the face that its centre is on in `start`. */
export function lettersOf(
  start: string,
  faces: { down: string; front: string },
): { down: string; front: string } {
  const [down = "", front = ""] = relabel(faces.down + faces.front, FACE_LETTERS, centersOf(start));
  return { down, front };
}

function shortestFirst(holdings: Holding[]): Holding[] {
  const rank = ({ found }: Holding): number => found.lowerBound + (found.solutions.length > 0 ? 0 : 100);
  return holdings.toSorted((one, other) => rank(one) - rank(other));
}

/** The holdings that go on from what is built at `position`, where `step` starts. There are none if nothing is built. */
export async function holdingsThatKeep(step: Step, path: Path, position: number): Promise<NextHolding[]> {
  const { start, mask, turns } = step;
  if (position === 0 || !mask) return [];
  const options = { ...(await builtAt(path, position, step)), mask, layout } as const;
  // Moves that cannot be read are reported by the step's own search.
  const all =
    (await unlessInvalid(solver.next_holdings(start, { ...options, moves: turns }))) ??
    (await solver.next_holdings(start, options));
  return all.some(({ adds }) => adds) ? all.filter(({ adds }) => adds) : all;
}

/** Shortest first. It leaves out the holdings whose goal the allowed moves cannot reach. */
export async function searchEach(
  step: Step,
  holdings: { hold: string[]; colorHold: string[]; keep?: string }[],
  signal?: AbortSignal,
): Promise<Holding[]> {
  const { start, mask, turns, metric } = step;
  const options = { mask, moves: turns, metric, layout, signal } as const;
  const searched: Holding[] = [];
  const deadline = performance.now() + TIMEOUT_MS;
  for (const [at, { hold, colorHold, keep }] of holdings.entries()) {
    // Each has at least an equal share, and the time that earlier ones did not need.
    const timeMs =
      Math.max(deadline - performance.now(), TIMEOUT_MS * (1 - at / holdings.length)) /
      (holdings.length - at);
    const found = await unlessInvalid(
      solver.find_solutions(start, { ...options, hold, colorHold, keep, timeMs }),
    );
    const [, right = "", front = "", down = ""] = await centersAfter(start, colorHold.join(" "));
    if (found) searched.push({ down, front, right, rotation: hold, keep, found });
  }
  return shortestFirst(searched);
}

function searchRotations(step: Step, rotations: string[][], signal?: AbortSignal): Promise<Holding[]> {
  return searchEach(
    step,
    rotations.map((hold) => ({ hold, colorHold: hold })),
    signal,
  );
}

/** The rotation with the shortest solution, if the settings leave a choice. */
export async function bestRotation(step: Step, signal?: AbortSignal): Promise<string[] | undefined> {
  const rotations = await openRotations(step);
  return rotations.length > 1 ? (await searchRotations(step, rotations, signal))[0]?.rotation : rotations[0];
}

async function searchAll(step: Step, signal: AbortSignal): Promise<Holding[]> {
  if ((await solver.mask_holdings(step.mask ?? "solved")).length === 1) return [];
  const rotations = await Promise.all([...FACE_LETTERS].map((down) => rotationsFor(step, down)));
  return searchRotations(step, rotations.flat(), signal);
}

/** The best holding for each colour underneath. If all that keep what is built have the same, for each colour in front. */
export async function holdingsToList(
  step: Step,
  path: Path,
  signal: AbortSignal,
): Promise<{ holdings: Holding[]; by: "down" | "front" }> {
  if (!step.mask) return { holdings: [], by: "down" };
  const keeping = await holdingsThatKeep(step, path, stepStart(path));
  const all = await (keeping.length > 0 ? searchEach(step, keeping, signal) : searchAll(step, signal));
  const by = keeping.length > 1 && new Set(keeping.map(({ down }) => down)).size === 1 ? "front" : "down";
  return { holdings: all.filter((each) => each === all.find((other) => other[by] === each[by])), by };
}

// What the core makes of a cube that is being entered.

import type { Diagnosis } from "turnwise";
import { unlessInvalid } from "../../effects/refusals";
import { solver } from "../../solver/client";
import { UNPAINTED } from "../../state/entry";

/** The faces as the net is read, which is the order of typing. */
export const NET_ORDER = ["U", "L", "F", "R", "B", "D"] as const;

export interface StickerCheck extends Diagnosis {
  /** The stickers to check. */
  marked: number[];
  /** The cube with the stickers that the others force filled in, if there are any. */
  forced?: string;
}

export async function checkStickers(stickers: string): Promise<StickerCheck> {
  const noFaults: StickerCheck = { faults: [], repairs: [], marked: [] };
  if (stickers.includes(UNPAINTED)) {
    const [forced, marked = []] = await Promise.all([
      unlessInvalid(solver.forced_stickers(stickers)),
      unlessInvalid(solver.impossible_stickers(stickers)),
    ]);
    return { ...noFaults, marked, forced: forced === stickers ? undefined : forced };
  }
  const { faults, repairs } =
    (await unlessInvalid(solver.diagnose_cube(stickers, { layout: "URFDLB" }))) ?? noFaults;
  // Faults that point at a few stickers are the ones to act on. A miscounted colour points at all of its own.
  const specific = faults.filter(({ code }) => code !== "color-count");
  const marked = (specific.some((fault) => fault.stickers.length) ? specific : faults).flatMap(
    (fault) => fault.stickers,
  );
  return { faults: [...new Set([...specific, ...faults])], repairs, marked };
}

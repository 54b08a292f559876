// Asks the core to check a cube that is being entered, whether it is complete or not.

import type { Diagnosis } from "turnwise";
import { unlessInvalid } from "../../effects/unless-invalid";
import { solver } from "../../solver/client";
import { UNPAINTED } from "../../state/entry";

/** The faces in the net's reading order, which is also the order of typing. */
export const NET_ORDER = ["U", "L", "F", "R", "B", "D"] as const;

export interface StickerCheck extends Pick<Diagnosis, "faults" | "repairs"> {
  /** The stickers to check. */
  marked: number[];
  /** The cube after filling in each sticker that can have only one colour. Unset if there is no such sticker. */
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
  // Prefer faults that name a few stickers. A wrong colour count names every sticker of that colour.
  const specific = faults.filter(({ code }) => code !== "color-count");
  const marked = (specific.some((fault) => fault.stickers.length) ? specific : faults).flatMap(
    (fault) => fault.stickers,
  );
  return { faults: [...new Set([...specific, ...faults])], repairs, marked };
}

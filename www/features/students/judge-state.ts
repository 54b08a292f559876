// What is in the judge panel, and its stored form.

import type { Judge } from "turnwise";
import * as v from "valibot";

const KEY = "turnwise.judge";
/** In characters. Storage is small, and the puzzle's own work must always fit beside this. */
const LARGEST = 1_200_000;

export const JUDGES: Record<Judge, string> = {
  luogu: "Luogu P2730",
  usaco: "USACO msquare",
  acwing: "AcWing 1107",
  ioi: "IOI 1996",
  hdu: "HDU 1430",
  sicily: "Sicily 1150, 1151",
  zoj: "ZOJ 2477",
};

const Boxes = v.object({
  input: v.string(),
  own: v.string(),
  judge: v.optional(v.picklist(Object.keys(JUDGES) as Judge[])),
  /** The input is the page's, so replacing it loses nothing. */
  madeUp: v.boolean(),
});
const Work = v.object({ version: v.literal(1), shown: Boxes, earlier: v.array(Boxes) });

export type Boxes = v.InferOutput<typeof Boxes>;
export type Work = v.InferOutput<typeof Work>;

const EMPTY: Work = { version: 1, shown: { input: "", own: "", madeUp: false }, earlier: [] };

const worthKeeping = ({ input, own, madeUp }: Boxes): boolean => own !== "" || (input !== "" && !madeUp);

/** An output belongs to its input, so the two are set aside together. */
export function withMadeUp({ shown, earlier }: Work, input: string): Work {
  return {
    ...EMPTY,
    shown: { ...shown, input, own: "", madeUp: true },
    earlier: [shown, ...earlier].filter(worthKeeping),
  };
}

/** Brings back what was last set aside. What it replaces comes round again after the rest. */
export function withEarlier({ shown, earlier }: Work): Work {
  const [back = shown, ...rest] = [...earlier, shown].filter(worthKeeping);
  return { ...EMPTY, shown: back, earlier: rest };
}

/** Throws if storage is switched off, or holds something damaged or newer. */
function read(): Work {
  const stored = localStorage.getItem(KEY);
  return stored === null ? EMPTY : v.parse(Work, JSON.parse(stored));
}

export function loadWork(): Work {
  try {
    return read();
  } catch {
    return EMPTY;
  }
}

/** Whether it is stored. What cannot be read is never written over. */
export function saveWork(work: Work): boolean {
  try {
    read();
    const stored = JSON.stringify(work);
    if (stored.length <= LARGEST) localStorage.setItem(KEY, stored);
    return stored.length <= LARGEST;
  } catch {
    return false;
  }
}

// What is in the judge panel, and its stored form.

import type { Judge } from "turnwise";
import * as v from "valibot";

const KEY = "turnwise.judge";
/** In characters. Storage is small, and the puzzle's own work must always fit beside this. */
const MAX_LENGTH = 1_200_000;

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
const JudgeState = v.object({ version: v.literal(1), shown: Boxes, earlier: v.array(Boxes) });

export type Boxes = v.InferOutput<typeof Boxes>;
export type JudgeState = v.InferOutput<typeof JudgeState>;

const EMPTY: JudgeState = { version: 1, shown: { input: "", own: "", madeUp: false }, earlier: [] };

const hasUserText = ({ input, own, madeUp }: Boxes): boolean => own !== "" || (input !== "" && !madeUp);

/** An output belongs to its input, so the two are set aside together. */
export function withGeneratedInput({ shown, earlier }: JudgeState, input: string): JudgeState {
  return {
    ...EMPTY,
    shown: { ...shown, input, own: "", madeUp: true },
    earlier: [shown, ...earlier].filter(hasUserText),
  };
}

/** Brings back what was last set aside. What it replaces comes round again after the rest. */
export function withEarlierInput({ shown, earlier }: JudgeState): JudgeState {
  const [restored = shown, ...rest] = [...earlier, shown].filter(hasUserText);
  return { ...EMPTY, shown: restored, earlier: rest };
}

/** Throws if storage is switched off, or holds something damaged or newer. */
function read(): JudgeState {
  const stored = localStorage.getItem(KEY);
  return stored === null ? EMPTY : v.parse(JudgeState, JSON.parse(stored));
}

export function loadJudgeState(): JudgeState {
  try {
    return read();
  } catch {
    return EMPTY;
  }
}

/** Whether it is stored. What cannot be read is never written over. */
export function saveJudgeState(state: JudgeState): boolean {
  try {
    read();
    const stored = JSON.stringify(state);
    if (stored.length <= MAX_LENGTH) localStorage.setItem(KEY, stored);
    return stored.length <= MAX_LENGTH;
  } catch {
    return false;
  }
}

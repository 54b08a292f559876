// The contents of the judge panel, and their copy in local storage.

import type { Judge } from "turnwise";
import * as v from "valibot";

const KEY = "turnwise.judge";
/** In characters. Local storage is small, and the saved puzzle must always fit too. */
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
  /** The output of the user's program. */
  own: v.string(),
  judge: v.optional(v.picklist(Object.keys(JUDGES) as Judge[])),
  /** The page generated the input, so it can be replaced without loss. */
  madeUp: v.boolean(),
});
const JudgeState = v.object({ version: v.literal(1), shown: Boxes, earlier: v.array(Boxes) });

export type Boxes = v.InferOutput<typeof Boxes>;
export type JudgeState = v.InferOutput<typeof JudgeState>;

const EMPTY: JudgeState = { version: 1, shown: { input: "", own: "", madeUp: false }, earlier: [] };

const hasUserText = ({ input, own, madeUp }: Boxes): boolean => own !== "" || (input !== "" && !madeUp);

/** Shows a generated input. The user's input and output move to `earlier` together. */
export function withGeneratedInput({ shown, earlier }: JudgeState, input: string): JudgeState {
  return {
    ...EMPTY,
    shown: { ...shown, input, own: "", madeUp: true },
    earlier: [shown, ...earlier].filter(hasUserText),
  };
}

/** Restores the first of `earlier`. The boxes that it replaces go to the end of that list. */
export function withEarlierInput({ shown, earlier }: JudgeState): JudgeState {
  const [restored = shown, ...rest] = [...earlier, shown].filter(hasUserText);
  return { ...EMPTY, shown: restored, earlier: rest };
}

/** Throws if storage is disabled, or its data is damaged or from a newer version. */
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

/** Returns whether it saved. It never overwrites data that it cannot read. */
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

// Takes someone who has not yet given a solve to Paste.

import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { showEntry } from "../../screens/enter/welcome";

/** Why Paste was shown: to be given a solve, or because Review was pressed and there was none. */
type Request = "give" | "missing";
let request: Request | undefined;

/** It is returned only once. */
export function takeRequest(): Request | undefined {
  const taken = request;
  request = undefined;
  return taken;
}

/** Shows Paste, with its text or list as it was left. */
export function showPaste(why: Request = "give"): void {
  request = why;
  store.close("review");
  store.setTransient({ input: "paste", wantsReview: true });
  showEntry();
}

/** Whether the text has the line under which the moves go. */
export function hasSolutionLine(): boolean {
  return store.puzzleState.present.typed?.start?.value.includes(t("review-solution-label")) ?? false;
}

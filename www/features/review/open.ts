// Takes someone who has not yet given a solve to Paste.

import { replaceText } from "../../effects/replace-text";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { showEntry } from "../../screens/enter/welcome";

let wantsField = false;

/** Whether Paste has just been opened for a review. It is true only once. */
export function takeFieldRequest(): boolean {
  const wanted = wantsField;
  wantsField = false;
  return wanted;
}

/** Shows Paste, with its text or list as it was left. */
export function showPaste(): void {
  wantsField = true;
  store.close("review");
  store.setTransient({ input: "paste" });
  showEntry();
}

/** Whether the text has the line under which the moves go. */
export function hasSolutionLine(): boolean {
  return store.puzzleState.present.typed?.start?.value.includes(t("review-solution-label")) ?? false;
}

/** Shows Paste, with the entry as text and a line for the moves. */
export function askForMoves(): void {
  const { scramble, entry } = store.puzzleState.present;
  const cube = scramble?.start?.join(" ") || entry.start;
  showPaste();
  if (!hasSolutionLine()) replaceText("start", `${cube}\n// ${t("review-solution-label")}\n`);
}

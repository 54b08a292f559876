// Try it yourself: the user turns the puzzle by hand, with hints.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { defineScreen } from "../../screens/parts/open-screens";
import { isAtGoal, lastLegStart, typedHere } from "../../state/path";

/** The screen's detail is the position at which the moves in its field start. */
defineScreen("try", {
  place: "main",
  load: () => import("./try"),
  render: (from) => html`<tw-try .from=${from}></tw-try>`,
});

function open(): void {
  const { mode, present } = store.puzzleState;
  const isOwn = store.path.legs.at(-1)?.source.kind === "own";
  // Nothing is left to try after a solution has been played to its end.
  if (!isOwn && isAtGoal(store.path, present.entry)) store.changePath({ type: "restart" });
  const { path } = store;
  const from = mode === "enter" ? 0 : isOwn ? lastLegStart(path) : path.position;
  const typed = typedHere(path);
  store.open("try", typed && typed.status !== "taken" ? typed.from : Math.min(from, path.position));
}

addFeature({
  besideSolve: () => html`<button @click=${open}>${t("try-open")}</button>`,
  // A lesson has a button of its own for this.
  panelButton: ({ question }) =>
    question.kind === "lesson"
      ? undefined
      : html`<button class="grow" @click=${open}>${t("try-open")}</button>`,
});

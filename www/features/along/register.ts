// Follow along: shows one move at a time on the whole screen.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { pathPlayer } from "../../screens/follow/path-player";
import { defineScreen } from "../../screens/parts/open-screens";
import { isAtGoal } from "../../state/path";
import { icon } from "../../views/icons";

defineScreen("along", {
  load: () => import("./along"),
  render: () => html`<tw-along .player=${pathPlayer}></tw-along>`,
});

/** Someone who has only watched the solution to its end goes back to where their own puzzle was. */
function open(): void {
  pathPlayer.seek(pathPlayer.place);
  const { path, puzzleState } = store;
  if (isAtGoal(path, puzzleState.present.entry))
    store.changePath({ type: "seek", position: path.confirmed ?? 0 });
  store.open("along");
}

addFeature({
  followButton: () =>
    html`<button class="primary grow" @click=${open}>${icon("fullscreen")}${t("along-open")}</button>`,
});

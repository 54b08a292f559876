// I am lost: finds the user's cube from a face or two, and goes on from there.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { pathPlayer } from "../../screens/follow/path-player";
import { defineScreen } from "../../screens/parts/open-screens";
import { isOpen } from "../../state/app-state";

/** The screen's detail is the face that is being entered. */
defineScreen("lost", {
  load: () => import("./lost"),
  render: (draft) => html`<tw-lost .draft=${draft}></tw-lost>`,
});

function open(): void {
  pathPlayer.seek(pathPlayer.place);
  store.open("lost");
}

const renderButton = (): unknown =>
  store.appState.puzzle === "cube" ? html`<button @click=${open}>${t("lost-open")}</button>` : undefined;

addFeature({
  followButton: () => (isOpen(store.appState, "along") ? undefined : renderButton()),
  alongButton: renderButton,
});

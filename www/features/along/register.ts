// Follow along: shows one move at a time on the whole screen.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { lazyLoad } from "../../screens/parts/query";
import { icon } from "../../views/icons";

const open = (): void => store.dispatch({ type: "show", mode: "along" });
const close = (): void => store.dispatch({ type: "show", mode: "follow" });

addFeature({
  followButton: () =>
    html`<button class="primary grow large" @click=${open}>${icon("fullscreen")}${t("along-open")}</button>`,

  followOverlay({ player }) {
    if (store.puzzleState.mode !== "along" || player.length === 0) return undefined;
    lazyLoad("tw-along", () => import("./along"));
    return html`<tw-along .player=${player} @close=${close}></tw-along>`;
  },
});

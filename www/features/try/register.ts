// Try it yourself: the user turns the puzzle by hand, with hints.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { lazyLoad } from "../../screens/parts/query";

const renderButton = (): unknown =>
  html`<button @click=${() => store.solve("try")}>${t("try-open")}</button>`;

addFeature({
  besideSolve: renderButton,
  followPanel: renderButton,

  screen(mode) {
    if (mode !== "try") return undefined;
    lazyLoad("tw-try", () => import("./try"));
    return html`<tw-try></tw-try>`;
  },
});

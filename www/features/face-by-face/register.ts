// Face by face: enters a cube by hand, one face at a time.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { defineScreen } from "../../screens/parts/open-screens";

defineScreen("face-by-face", {
  load: () => import("./face-by-face"),
  render: () => html`<tw-face-by-face></tw-face-by-face>`,
});

addFeature({
  enterButton: () =>
    html`<button class="grow" @click=${() => store.open("face-by-face")}>${t("face-by-face-open")}</button>`,
});

// Scan my cube: enters a cube from the camera or from photos.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { defineScreen } from "../../screens/parts/open-screens";
import { lazyLoad } from "../../screens/parts/query";
import { icon } from "../../views/icons";

defineScreen("scan", {
  load: () => import("./dialog"),
  render: () => html`<tw-scan-dialog></tw-scan-dialog>`,
});

addFeature({
  enterButton: () =>
    html`<button class="grow suggested" @click=${() => store.open("scan")}>${icon("camera")}${t("scan-open")}</button>`,

  faceScanner(center, size = 3) {
    lazyLoad("tw-scan-face", () => import("./one-face"));
    return html`<tw-scan-face .center=${center} .size=${size}></tw-scan-face>`;
  },
});

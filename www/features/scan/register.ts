// Scan my cube: enters a cube from the camera or from photos.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { t } from "../../locales/messages";
import { lazyLoad, openDialog } from "../../screens/parts/query";
import { icon } from "../../views/icons";

function open(): void {
  openDialog(
    () => import("./dialog"),
    () => html`<tw-scan-dialog></tw-scan-dialog>`,
  );
}

addFeature({
  enterButton: () =>
    html`<button class="grow suggested" @click=${open}>${icon("camera")}${t("scan-open")}</button>`,

  faceScanner(center) {
    lazyLoad("tw-scan-face", () => import("./one-face"));
    return html`<tw-scan-face .center=${center}></tw-scan-face>`;
  },
});

// Face by face: enters a cube by hand, one face at a time.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { t } from "../../locales/messages";
import { openDialog } from "../../screens/parts/query";

function open(): void {
  openDialog(
    () => import("./face-by-face"),
    () => html`<tw-face-by-face></tw-face-by-face>`,
  );
}

addFeature({
  enterButton: () => html`<button class="grow" @click=${open}>${t("face-by-face-open")}</button>`,
});

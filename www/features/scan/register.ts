// Scan my cube: enters a cube from the camera or from photos.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { openDialog } from "../../screens/parts/query";
import { text } from "../../screens/parts/text";
import { icon } from "../../views/icons";

function open(): void {
  openDialog(
    () => import("./dialog"),
    () => html`<tw-scanning></tw-scanning>`,
  );
}

addFeature({
  enterButton: () =>
    html`<button class="grow suggested" @click=${open}>${icon("camera")}${text().scan}</button>`,
});

// `<tw-scan-dialog>`: the scanner in its dialog.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { ScannedCube } from "./scan";
import "./scan";
import { t } from "../../locales/messages";
import { enterCube } from "../../screens/enter/target";
import { closeDialog } from "../../screens/parts/dialog";
import { TurnwiseElement } from "../../views/element";

@customElement("tw-scan-dialog")
export class ScanDialog extends TurnwiseElement {
  static override styles: CSSResultGroup = css`
    tw-dialog {
      --width: 860px;
    }
  `;

  #scanned({ detail: { facelets, colors, doubtful } }: CustomEvent<ScannedCube>): void {
    enterCube({ facelets, colors: colors.map((color) => color[0]).join("") }, doubtful);
    closeDialog(this);
  }

  #dismiss(event: Event): void {
    event.stopPropagation();
    closeDialog(this);
  }

  override render(): TemplateResult {
    return html`<tw-dialog .heading=${t("scan-open")} .leave=${() => this.renderRoot.querySelector("tw-scan")?.leave()}>
      <tw-scan @scanned=${this.#scanned} @dismiss=${this.#dismiss}></tw-scan></tw-dialog>`;
  }
}

// `<tw-scanning>`: the scanner in its dialog.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Scanned } from "./scan";
import "./scan";
import { t } from "../../locales/messages";
import { enterCube } from "../../screens/enter/target";
import { closeDialog } from "../../screens/parts/dialog";
import { TurnwiseElement } from "../../views/element";

@customElement("tw-scanning")
export class Scanning extends TurnwiseElement {
  static override styles: CSSResultGroup = css`tw-dialog { --width: 860px; }`;

  #scanned({ detail: { facelets, colors, doubtful } }: CustomEvent<Scanned>): void {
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

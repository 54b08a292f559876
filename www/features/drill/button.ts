// `<tw-drill-button .name>`: opens the drill of one case. It loads on demand, with the names of the cases.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { LastLayerCase } from "turnwise";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { caseName } from "../../views/case-name";
import { baseStyles, TurnwiseElement } from "../../views/element";

@customElement("tw-drill-button")
export class DrillButton extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        display: grid;
      }
      button {
        padding-inline: var(--space-2);
      }
    `,
  ];

  @property() name!: LastLayerCase;

  override render(): TemplateResult {
    return html`<button @click=${() => store.open("drill", this.name)}>${t("drill-one-case", { name: caseName(this.name) })}</button>`;
  }
}

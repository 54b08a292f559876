// `<tw-extras>`: the sections that features add under the puzzle.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { callHooks } from "../effects/features";
import { TurnwiseElement } from "../views/element";
import { panelStyles } from "./parts/styles";

@customElement("tw-extras")
export class Extras extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      summary {
        width: fit-content;
        padding-inline: var(--space-2);
      }
      aside > button {
        padding-inline: 2px;
        border-color: transparent;
        background: none;
      }
      .card {
        margin-block-end: var(--space-2);
        padding: var(--space-4);
        overflow-x: auto;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`<aside>${callHooks("pageSection")}</aside>`;
  }
}

// `<tw-smart-cube-controls>`: the connected cube's name, which opens its dialog, and on the entry screen My cube is solved.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { panelStyles } from "../../screens/parts/styles";
import { TurnwiseElement } from "../../views/element";
import { icon } from "../../views/icons";
import { solvedButton } from "./corrections";
import { currentSession, currentStatus } from "./session";

@customElement("tw-smart-cube-controls")
export class Controls extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host {
        display: flex;
        gap: var(--space-2);
        width: 100%;
      }
      button {
        min-width: 0;
        padding-inline: var(--space-2);
      }
      span {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      svg {
        color: var(--accent);
      }
    `,
  ];

  override render(): TemplateResult {
    const name = currentSession()?.name ?? "";
    const isConnected = currentStatus().is === "connected";
    return html`<button class="grow focus-target" aria-label=${t(isConnected ? "smart-cube-connected" : "smart-cube-not-connected", { name })}
        @click=${() => store.open("smart-cube")}>${icon(isConnected ? "bluetooth" : "warning")}<span>${name}</span></button>
      ${store.puzzleState.mode === "follow" ? nothing : solvedButton()}`;
  }
}

// `<tw-dialog heading>`: a modal dialog, open for as long as it is in the page. Fires `dismiss`.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { TurnwiseElement } from "../views/element";
import { iconButton } from "./controls";
import { panelStyles } from "./styles";
import { text } from "./text";

@customElement("tw-dialog")
export class Dialog extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host { display: contents; }
      dialog { width: var(--width, 420px); max-width: calc(100vw - 16px); max-height: calc(100dvh - 16px); padding: 0; color: inherit; }
      dialog::backdrop { background: rgb(0 0 0 / 0.5); }
      .inside { padding: var(--space-2) var(--space-4) var(--space-4); }
      h2 { font-size: 1.15rem; }
    `,
  ];

  @property() heading = "";

  /** Closing, unlike removing, gives the focus back to where it was. */
  close(): void {
    this.renderRoot.querySelector("dialog")?.close();
  }

  override firstUpdated(): void {
    this.renderRoot.querySelector("dialog")?.showModal();
  }

  override render(): TemplateResult {
    const outside = (event: Event): unknown => event.target === event.currentTarget && this.close();
    return html`<dialog class="card" aria-labelledby="heading" @click=${outside} @close=${() => this.emit("dismiss")}>
      <div class="inside stack tight">
        <div class="row">
          <h2 id="heading" class="grow" aria-live="polite">${this.heading}</h2>
          ${iconButton("close", text().close, () => this.close())}
        </div>
        <slot></slot>
      </div>
    </dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-dialog": Dialog;
  }
}

// `<tw-dialog heading>`: a modal dialog that opens when it is added to the page, and fires `dismiss` when it closes.
// If `.leave` is set, Escape and the close button call it instead of closing, and a click on the backdrop does
// nothing.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { t } from "../../locales/messages";
import { TurnwiseElement } from "../../views/element";
import { iconButton } from "./controls";
import { panelStyles } from "./styles";

@customElement("tw-dialog")
export class Dialog extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host {
        display: contents;
      }
      dialog {
        width: var(--width, 26.25rem);
        max-width: calc(100vw - 16px);
        max-height: calc(100dvh - 16px);
        padding: 0;
        color: inherit;
      }
      dialog::backdrop {
        background: rgb(0 0 0 / 0.5);
      }
      .inside {
        padding: var(--space-1) var(--space-3) var(--space-3);
      }
      @media (height < 480px) {
        dialog {
          width: var(--short-width, var(--width, 26.25rem));
          max-height: calc(100dvh - 4px);
        }
        .inside {
          gap: 0;
          padding-block: 0 var(--space-2);
        }
      }
      h2 {
        font-size: 1.15rem;
      }
    `,
  ];

  @property() heading = "";
  @property({ attribute: false }) leave: (() => void) | undefined;

  /** Closes the dialog and restores the focus. Removing the element would not restore it. */
  close(): void {
    this.renderRoot.querySelector("dialog")?.close();
  }

  override firstUpdated(): void {
    this.renderRoot.querySelector("dialog")?.showModal();
  }

  #cancel(event: Event): void {
    if (!this.leave || !event.cancelable || (event instanceof KeyboardEvent && event.key !== "Escape"))
      return;
    event.preventDefault();
    this.leave();
  }

  override render(): TemplateResult {
    const outside = (event: Event): unknown =>
      event.target === event.currentTarget && !this.leave && this.close();
    // Browsers let a page prevent only the first of several `cancel` events, so prevent the Escape key too.
    return html`<dialog class="card" aria-labelledby="heading" @click=${outside} @keydown=${this.#cancel}
      @cancel=${(event: Event) => event.target === event.currentTarget && this.#cancel(event)} @close=${() => this.emit("dismiss")}>
      <div class="inside stack tight">
        <div class="row">
          <h2 id="heading" class="grow" aria-live="polite">${this.heading}</h2>
          ${iconButton("close", t("page-close"), this.leave ?? (() => this.close()))}
        </div>
        <slot></slot>
      </div>
    </dialog>`;
  }
}

/** Closes the `<tw-dialog>` that `owner` renders. */
export function closeDialog(owner: TurnwiseElement): void {
  owner.renderRoot.querySelector("tw-dialog")?.close();
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-dialog": Dialog;
  }
}

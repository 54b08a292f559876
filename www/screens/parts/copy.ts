// `<tw-copy .label .value>`: a button that copies text, and says whether it could.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { sleep } from "../../effects/sleep";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { TurnwiseElement } from "../../views/element";
import { iconButton } from "./controls";
import { panelStyles } from "./styles";

/** How long the button says that it has copied. */
const COPIED_MS = 2000;

@customElement("tw-copy")
export class Copy extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host {
        display: flex;
        flex: none;
        position: relative;
      }
    `,
  ];

  @property() label = "";
  @property() value = "";
  @state() private copied = false;

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.value);
      this.copied = true;
      await sleep(COPIED_MS);
      this.copied = false;
    } catch {
      // There is no clipboard on plain http, and the user may refuse it.
      store.setTransient({ notice: "not-copied" });
    }
  }

  override render(): TemplateResult {
    return html`${iconButton(this.copied ? "check" : "copy", this.label, () => this.#copy())}
      <span class="visually-hidden" aria-live="polite">${this.copied ? t("moves-copied") : ""}</span>`;
  }
}

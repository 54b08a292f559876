// `<tw-share>`: a link to the puzzle as it is now, with its goal and solution.

import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { t } from "../locales/messages";
import { TurnwiseElement } from "../views/element";
import { icon } from "../views/icons";
import "./parts/dialog";
import { store } from "../effects/store";
import { writeLink } from "../state/link";
import { panelStyles } from "./parts/styles";

@customElement("tw-share")
export class Share extends TurnwiseElement {
  static override styles = panelStyles;

  @state() private status: "share-about" | "share-copied" | "share-copy-failed" = "share-about";

  async #copy(url: string): Promise<void> {
    this.renderRoot.querySelector("input")?.select();
    try {
      await navigator.clipboard.writeText(url);
      this.status = "share-copied";
    } catch {
      // There is no clipboard on plain http, and the user may refuse it.
      this.status = "share-copy-failed";
    }
  }

  override render(): TemplateResult {
    const url = new URL(
      writeLink(store.appState.puzzle, store.puzzleState.present, store.path.legs, store.puzzleState.screens),
      location.href,
    ).href;
    // Closing the system's share sheet rejects.
    const send = (): Promise<void> => navigator.share({ url }).catch(() => {});
    return html`<tw-dialog .heading=${t("header-share")}>
      <input type="text" readonly aria-label=${t("share-link")} .value=${url} />
      <div class="row">
        <button class="primary grow" @click=${() => this.#copy(url)}>${icon("copy")}${t("share-copy")}</button>
        ${"share" in navigator ? html`<button class="grow" @click=${send}>${icon("share")}${t("share-send")}</button>` : nothing}
      </div>
      <p class="muted small" role="status">${t(this.status)}</p>
    </tw-dialog>`;
  }
}

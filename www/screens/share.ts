// `<tw-share>`: a link to the puzzle as it is now, with its goal and solution.

import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { TurnwiseElement } from "../views/element";
import { icon } from "../views/icons";
import "./parts/dialog";
import { store } from "../effects/store";
import { writeLink } from "../state/link";
import { panelStyles } from "./parts/styles";
import { text } from "./parts/text";

@customElement("tw-share")
export class Share extends TurnwiseElement {
  static override styles = panelStyles;

  @state() private outcome: "copied" | "copyFailed" | undefined;

  async #copy(url: string): Promise<void> {
    this.renderRoot.querySelector("input")?.select();
    try {
      await navigator.clipboard.writeText(url);
      this.outcome = "copied";
    } catch {
      // There is no clipboard on plain http, and the user may refuse it.
      this.outcome = "copyFailed";
    }
  }

  override render(): TemplateResult {
    const url = new URL(
      writeLink(store.appState.puzzle, store.puzzleState.present, store.answer.moves),
      location.href,
    ).href;
    const words = text().sharing;
    // Closing the system's share sheet rejects.
    const send = (): Promise<void> => navigator.share({ url }).catch(() => {});
    return html`<tw-dialog .heading=${text().share}>
      <input type="text" readonly aria-label=${words.link} .value=${url} />
      <div class="row">
        <button class="primary grow" @click=${() => this.#copy(url)}>${icon("copy")}${words.copy}</button>
        ${"share" in navigator ? html`<button class="grow" @click=${send}>${icon("share")}${words.send}</button>` : nothing}
      </div>
      <p class="muted small" role="status">${words[this.outcome ?? "about"]}</p>
    </tw-dialog>`;
  }
}

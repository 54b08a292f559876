// `<tw-answer>`: the Solve button, and what came of pressing it. Fires `watch` when there is something to see.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { TurnwiseElement } from "../views/element";
import type { Content } from "./controls";
import "./faults";
import { session } from "./session";
import { setbackMessage } from "./setback";
import type { Answer } from "./state/solving";
import { panelStyles } from "./styles";
import { text } from "./text";

@customElement("tw-answer")
export class AnswerPanel extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      .actions button { min-height: 48px; }
      .primary { font-size: 1.1rem; }
      .result { min-height: var(--control); }
      strong { font-size: 1.4rem; }
    `,
  ];

  @state() private proofLoaded = false;

  /** The keyboard comes to Solve when the control that it was on has gone. */
  override focus(): void {
    this.renderRoot.querySelector("button")?.focus();
  }

  async #solve(): Promise<void> {
    await session.solve();
    if (session.workspace.answer || session.draft.error) this.emit("watch");
  }

  async #try(): Promise<void> {
    await session.draft.settle();
    if (!session.draft.error) session.workspace.tryMoves("");
    this.emit("watch");
  }

  #status(): Content {
    const { answer, searching } = session.workspace;
    const words = text();
    if (searching) return html`<span class="muted">${words.searching}</span>`;
    if (!answer) return nothing;
    return html`<strong>${words.length(answer.length, answer.metric)}</strong>
      <span class="muted">${answer.optimal ? words.shortest : words.atLeast(answer.lowerBound)}</span>`;
  }

  async #prove(): Promise<void> {
    if (!(await session.load(() => import("../proof/proof")))) return;
    this.proofLoaded = true;
    await this.updateComplete;
    await this.renderRoot.querySelector("tw-proof")?.begin();
  }

  /** The search for a shorter solution. It goes on while the board is in view. */
  #proof(): Content {
    const { entry, answer } = session.cube;
    const hidden = session.puzzle !== "cube" || !answer;
    if (!this.proofLoaded) {
      return hidden || answer.optimal
        ? nothing
        : html`<button @click=${this.#prove}>${text().prove}</button>`;
    }
    return html`<tw-proof ?hidden=${hidden} .label=${text().prove} .ends=${entry} .answer=${answer}
      @adopt=${(event: CustomEvent<Answer>) => session.cube.adopt(event.detail)}></tw-proof>`;
  }

  override render(): TemplateResult {
    const { workspace } = session;
    const words = text();
    return html`<div class="stack tight">
      <div class="row actions">
        <button class="primary grow" @click=${this.#solve}>${words.solve}</button>
        <button @click=${this.#try}>${words.tryIt}</button>
      </div>
      <div class="stack tight live" role="alert">${setbackMessage()}</div>
      <div class="row ${workspace.answer || workspace.searching ? "result" : "unseen"}">
        <p class="grow" role="status">${this.#status()}</p>
        ${workspace.searching ? html`<button @click=${() => workspace.cancel()}>${words.cancel}</button>` : nothing}
      </div>
      ${this.#proof()}
      <tw-faults @taken=${() => this.focus()} ?hidden=${session.draft.error !== undefined}></tw-faults>
    </div>`;
  }
}

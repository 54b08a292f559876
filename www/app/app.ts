// `<tw-app>`: the layout of the page, and the keys that work anywhere on it.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { TurnwiseElement } from "../views/element";
import "./answer";
import "./editor";
import "./extras";
import "./header";
import { isTyping } from "./keys";
import "./notices";
import "./scene";
import { session } from "./session";
import { panelStyles } from "./styles";

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping(event)) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  const { workspace, practice } = session;
  const undo = key === "z" && !event.shiftKey;
  if (practice.text === undefined) workspace[undo ? "undo" : "redo"]();
  else if (undo) practice.takeBack();
});

@customElement("tw-app")
export class App extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host { max-width: 1280px; margin: auto; padding: 0 var(--space-5) var(--space-5); }
      main { display: grid; grid-template: auto 1fr / minmax(0, 1fr) 360px; gap: var(--space-2) var(--space-4); align-items: start; }
      .panel { display: flex; flex-direction: column; gap: var(--space-3); padding: var(--space-4); }
      tw-scene { --view-height: clamp(260px, 100vh - 330px, 420px); }
      /* However long the panel grows, what is under the puzzle stays close to it. */
      .panel { grid-area: 1 / 2 / 3; }
      @media (width < 900px) {
        :host { padding-inline: var(--space-2); }
        main { grid-template-columns: minmax(0, 1fr); gap: var(--space-2); }
        .panel { grid-area: auto; padding: var(--space-3); }
        /* Solve stays on the first screen, and faults beside the puzzle. */
        tw-answer { order: -1; }
      }
    `,
  ];

  async #loadPractice(): Promise<void> {
    if (!(await session.load(() => import("./practice")))) session.workspace.tryMoves(undefined);
  }

  async #finish(): Promise<void> {
    session.workspace.tryMoves(undefined);
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>("tw-answer")?.focus();
  }

  #watch(): void {
    this.renderRoot
      .querySelector(session.draft.error ? "tw-editor" : "tw-scene")
      ?.scrollIntoView({ block: "nearest" });
  }

  override render(): TemplateResult {
    const trying = session.practice.text !== undefined;
    if (trying && !customElements.get("tw-practice")) void this.#loadPractice();
    return html`
      <tw-header></tw-header>
      <main>
        <tw-scene class="card"></tw-scene>
        <div class="card panel">
          ${keyed(session.puzzle, trying ? html`<tw-practice @finish=${this.#finish}></tw-practice>` : html`<tw-editor></tw-editor>`)}
          <tw-answer ?hidden=${trying} @watch=${this.#watch}></tw-answer>
        </div>
        <tw-extras></tw-extras>
        <tw-notices></tw-notices>
      </main>`;
  }
}

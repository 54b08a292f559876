// `<tw-gallery>`: examples and patterns, to start from or to aim for.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import "../views/cube3d";
import { TurnwiseElement } from "../views/element";
import { picture, segments } from "./controls";
import "./dialog";
import { EXAMPLES, type Example } from "./examples";
import { session } from "./session";
import { setbackMessage } from "./setback";
import { PLAIN, type Side } from "./state/entry";
import { schemeOf } from "./state/scheme";
import { panelStyles } from "./styles";
import { text } from "./text";

@customElement("tw-gallery")
export class Gallery extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`tw-dialog { --width: 760px; } tw-cube3d { width: 104px; pointer-events: none; }`,
  ];

  @state() private side: Side = session.workspace.side;
  @state() private examples: [Example, string][] | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const { workspace, puzzle } = session;
    void workspace.attempt(async () => {
      const made = Object.entries(EXAMPLES[puzzle]).map(async ([name, moves]) => {
        const { states } = await workspace.core.call(`play_${puzzle}`, PLAIN[puzzle].start, moves);
        return [name, states.at(-1)] as [Example, string];
      });
      this.examples = await Promise.all(made);
    });
  }

  #choose(state?: string): void {
    const { workspace, puzzle } = session;
    const { entry } = workspace;
    // A pattern is usually made from a plain cube, but a cube that the user entered is never replaced.
    const plainStart = puzzle === "cube" && this.side === "goal" && !workspace.isHandmade("start");
    const start = plainStart ? PLAIN.cube.start : entry.start;
    workspace.show(this.side);
    workspace.edit({ ...entry, start, [this.side]: state ?? entry[this.side] }, { handmade: false });
    this.renderRoot.querySelector("tw-dialog")?.close();
  }

  #picture(state: string): TemplateResult {
    const { colors } = session.workspace.entry;
    return session.puzzle === "board"
      ? picture("board", state, colors)
      : html`<tw-cube3d picture .state=${state} .scheme=${schemeOf(colors)}></tw-cube3d>`;
  }

  override render(): TemplateResult {
    const { puzzle } = session;
    const words = text();
    const use = (side: Side): void => {
      this.side = side;
    };
    return html`<tw-dialog .heading=${words.examples}>
      ${segments(words.useAs, words.uses, this.side, use)}
      <div class="choices">${this.examples?.map(
        ([name, state]) =>
          html`<button @click=${() => this.#choose(state)}>${this.#picture(state)}${words.exampleNames[name]}</button>`,
      )}</div>
      ${this.examples ? nothing : setbackMessage()}
      ${puzzle === "cube" && this.side === "goal" ? html`<button @click=${() => this.#choose()}>${words.paintGoal}</button>` : nothing}
    </tw-dialog>`;
  }
}

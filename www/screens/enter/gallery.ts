// `<tw-gallery>`: examples and patterns, for the side that is being entered.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { KINDS } from "../../effects/kinds";
import { store } from "../../effects/store";
import { SHAPES, sameEntry } from "../../state/entry";
import { TurnwiseElement } from "../../views/element";
import { LOOKS } from "../../views/looks";
import { schemeOf } from "../../views/palette";
import { closeDialog } from "../parts/dialog";
import { fact } from "../parts/query";
import { panelStyles } from "../parts/styles";
import { text } from "../parts/text";
import { EXAMPLES, type Example } from "./examples";

@customElement("tw-gallery")
export class Gallery extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`tw-dialog { --width: 760px; } tw-cube3d { width: 104px; pointer-events: none; }`,
  ];

  readonly #examples = fact(
    this,
    () => [store.desk.puzzle],
    ([puzzle]) =>
      Promise.all(
        Object.entries(EXAMPLES[puzzle]).map(async ([name, moves]) => {
          const { states, moves: scramble } = await KINDS[puzzle].replay(SHAPES[puzzle].plain, moves, "htm");
          return { name: name as Example, state: states.at(-1) ?? "", scramble };
        }),
      ),
  );

  /** A start is in the person's own colours, and a goal in the start's. */
  get #colors(): string {
    const { present, side } = store.bench;
    return present.entry.colors && side === "start" ? store.settings.scheme : present.entry.colors;
  }

  #choose(state: string, scramble: readonly string[]): void {
    const { present, side } = store.bench;
    const { example, plain } = SHAPES[store.desk.puzzle];
    // A pattern is usually made from a plain cube, but only the first visit's example is ever replaced by one.
    const start =
      sameEntry(present.entry, example) && state !== plain.goal ? plain.start : present.entry.start;
    store.dispatch({ type: "edit", side, change: { start, colors: this.#colors, [side]: state }, scramble });
    closeDialog(this);
  }

  override render(): TemplateResult {
    const { flat, solid = flat } = LOOKS[store.desk.puzzle];
    const words = text();
    const scheme = schemeOf(this.#colors);
    return html`<tw-dialog .heading=${store.bench.side === "goal" ? words.changeGoal : words.examples}>
      <div class="choices">${this.#examples.value?.map(
        ({ name, state, scramble }) =>
          html`<button @click=${() => this.#choose(state, scramble)}>${solid({ picture: true, state, scheme })}${words.exampleNames[name]}</button>`,
      )}</div>
    </tw-dialog>`;
  }
}

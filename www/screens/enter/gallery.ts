// `<tw-gallery>`: examples and patterns, for the side that is being entered.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { PUZZLE_SOLVERS } from "../../effects/puzzle-solvers";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { ENTRY_RULES, sameEntry } from "../../state/entry";
import { PUZZLE_VIEWS } from "../../views/by-puzzle";
import "../../views/drawing";
import { TurnwiseElement } from "../../views/element";
import { schemeOf } from "../../views/palette";
import { choiceStyles } from "../parts/choice-styles";
import { closeDialog } from "../parts/dialog";
import { query } from "../parts/query";
import { panelStyles } from "../parts/styles";
import { BOARD_EXAMPLES, CUBE_EXAMPLES, type Example } from "./examples";

@customElement("tw-gallery")
export class Gallery extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    choiceStyles,
    css`
      tw-dialog {
        --width: 760px;
      }
      .choices tw-drawing {
        width: 104px;
      }
    `,
  ];

  readonly #examples = query(
    this,
    () => [store.appState.puzzle, store.cubeSize],
    ([puzzle, size]) =>
      Promise.all(
        Object.entries(puzzle === "cube" ? CUBE_EXAMPLES[size] : BOARD_EXAMPLES).map(
          async ([name, moves]) => {
            const { states, moves: scramble } = await PUZZLE_SOLVERS[puzzle].replay(
              ENTRY_RULES[puzzle].solved(store.puzzleState.present.entry.start),
              moves,
              "htm",
            );
            return { name: name as Example, state: states.at(-1) ?? "", scramble };
          },
        ),
      ),
  );

  /** A cube's start uses the user's colour scheme. A goal uses the start's colours. */
  get #colors(): string {
    const { present, side } = store.puzzleState;
    return present.entry.colors && side === "start" ? store.settings.scheme : present.entry.colors;
  }

  #choose(state: string, scramble: readonly string[]): void {
    const { present, side } = store.puzzleState;
    const { example } = ENTRY_RULES[store.appState.puzzle];
    const solved = ENTRY_RULES[store.appState.puzzle].solved(state);
    // A pattern is usually made from a solved cube. So reset the start, but only if it is still the first visit's
    // example.
    const start =
      sameEntry(present.entry, example) && state !== solved.goal ? solved.start : present.entry.start;
    store.dispatch({ type: "edit", side, change: { start, colors: this.#colors, [side]: state }, scramble });
    closeDialog(this);
  }

  override render(): TemplateResult {
    const { still } = PUZZLE_VIEWS[store.appState.puzzle];
    const scheme = schemeOf(this.#colors);
    return html`<tw-dialog .heading=${store.puzzleState.side === "goal" ? t("enter-change-goal") : t("enter-examples")}>
      <div class="choices">${this.#examples.value?.map(
        ({ name, state, scramble }) =>
          html`<button @click=${() => this.#choose(state, scramble)}>${still(state, scheme, { view: "3d" })}${t(`example-${name}`)}</button>`,
      )}</div>
    </tw-dialog>`;
  }
}

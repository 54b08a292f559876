// `<tw-step-solutions .step>`: all the shortest solutions of a step, and the options that few people need.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { FoundSolutions } from "turnwise";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { collapsible } from "../../screens/parts/collapsible";
import { type Content, inputValue, segmentedControl } from "../../screens/parts/controls";
import { query } from "../../screens/parts/query";
import { panelStyles } from "../../screens/parts/styles";
import { solver } from "../../solver/client";
import { sameMoves } from "../../state/answer";
import { offerLastLeg } from "../../state/path";
import { keyOf, type QuestionOf } from "../../state/question";
import { TurnwiseElement } from "../../views/element";
import { findOptions, solutionIn } from "./answer";
import { heldFromStart } from "./hold";
import { setStep } from "./settings";

const COMMON_MOVE_SETS = ["R U", "R U F", "M U"];
const INITIAL_SHOWN_COUNT = 30;

function renderOptions(): TemplateResult {
  const { turns = "" } = store.appState.cube.present.solveSettings;
  const allow = (moves: string): void => setStep({ turns: moves.trim() || undefined });
  const choices = Object.fromEntries([
    ["", t("steps-all-moves")],
    ...COMMON_MOVE_SETS.map((each) => [each, each]),
  ]);
  return html`<div class="stack tight">
    <button @click=${() => store.open("painter")}>${t("steps-paint")}</button>
    <h3 id="turns">${t("steps-moves-allowed")}</h3>
    ${segmentedControl<string>(t("steps-moves-allowed"), choices, turns, allow)}
    <input type="text" aria-labelledby="turns" placeholder=${t("steps-moves-example")} spellcheck="false" autocapitalize="characters"
      .value=${turns} @change=${(event: Event) => allow(inputValue(event))} />
  </div>`;
}

@customElement("tw-step-solutions")
export class StepSolutions extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      h3 {
        font-size: 0.875rem;
      }
      h3 span {
        font-weight: 400;
      }
      .list {
        gap: 0;
      }
      .list button {
        justify-content: start;
        padding-inline: var(--space-2);
        text-align: start;
        word-spacing: 0.2em;
      }
      .list button[aria-pressed="false"] {
        border-color: transparent;
      }
    `,
  ];

  @property({ attribute: false }) step!: QuestionOf<"step">;

  @state() private partialResult: FoundSolutions | undefined;
  @state() private shownCount = INITIAL_SHOWN_COUNT;

  /** The step as the core solves it. */
  readonly #held = query(
    this,
    () => [keyOf(this.step)],
    () => heldFromStart(this.step),
  );

  /** All shortest solutions. The search starts once the shortest length is proved. */
  readonly #solutions = query(
    this,
    () => [keyOf(this.step), store.answer.bestKnown?.optimal && store.answer.bestKnown.length > 0],
    async ([, wanted], signal) => {
      [this.partialResult, this.shownCount] = [undefined, INITIAL_SHOWN_COUNT];
      const onProgress = (partialResult: FoundSolutions): unknown => Object.assign(this, { partialResult });
      if (!wanted) return undefined;
      const step = await heldFromStart(this.step);
      return solver.find_solutions(step.start, {
        ...findOptions(step),
        count: Number.POSITIVE_INFINITY,
        signal,
        onProgress,
      });
    },
  );

  #renderSolutionList(): Content {
    const found = this.#solutions.value ?? this.partialResult;
    const step = this.#held.value;
    if (!found?.solutions.length || !step) return nothing;
    const { solutions, complete } = found;
    const status = !this.#solutions.value ? "searching" : complete ? "complete" : "stopped";
    const followed = solutionIn(store.path.legs.at(-1)?.moves, step);
    const play = (moves: string[]): void =>
      store.changePath({
        type: "offer",
        offer: offerLastLeg(store.path, [...(step.hold?.split(" ") ?? []), ...moves]),
      });
    return html`<h3>${t("steps-solutions")} <span class="muted">${t(`steps-count-${status}`, { count: String(solutions.length) })}</span></h3>
      <div class="stack list" role="group" aria-label=${t("steps-solutions")}>
        ${solutions.slice(0, this.shownCount).map((moves) => html`<button aria-pressed=${sameMoves(moves, followed)} @click=${() => play(moves)}>${moves.join(" ")}</button>`)}
      </div>
      ${solutions.length > this.shownCount ? html`<button @click=${() => Object.assign(this, { shownCount: this.shownCount * 4 })}>${t("steps-show-more")}</button>` : nothing}`;
  }

  override render(): TemplateResult {
    const options = collapsible(t("steps-more"), renderOptions, this.step.turns !== undefined);
    return html`<div class="stack tight">${options}${this.#renderSolutionList()}</div>`;
  }
}

// `<tw-step-solutions .step>`: all the solutions of a step that are shortest or a little longer, and the options that few people need.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { FoundSolutions, Metric } from "turnwise";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { collapsible } from "../../screens/parts/collapsible";
import { type Content, inputValue, segmentedControl } from "../../screens/parts/controls";
import { query, reportFailure } from "../../screens/parts/query";
import { panelStyles } from "../../screens/parts/styles";
import { solver } from "../../solver/client";
import { sameMoves } from "../../state/answer";
import { offerLastLeg } from "../../state/path";
import { keyOf, type QuestionOf } from "../../state/question";
import { TurnwiseElement } from "../../views/element";
import { cubeMoves } from "../../views/move-definitions";
import { solutionIn, withHold } from "./answer";
import { stepMoves } from "./built";
import { findOptions, heldFromStart, rotationIn } from "./hold";
import { changeStep } from "./settings";

const COMMON_MOVE_SETS = ["R U", "R U F", "U R Rw M", "M U"];
/** How many moves longer than the shortest the listed solutions may be. */
const SLACKS = [0, 1, 2];
const INITIAL_SHOWN_COUNT = 30;

function lengthOf(moves: string[], metric: Metric): number {
  return (
    moves.length + moves.filter((move) => metric === "qtm" && cubeMoves(3).get(move)?.quarters === 2).length
  );
}

function renderOptions(): TemplateResult {
  const { turns = "" } = store.appState.cube.present.solveSettings;
  const allow = (moves: string): void => reportFailure(changeStep({ turns: moves.trim() || undefined }));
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
        /* Half a row shows that it scrolls. The options and buttons below stay near. */
        max-height: calc(4.5 * var(--control));
        overflow-y: auto;
      }
      .list button {
        flex: none;
        justify-content: start;
        outline-offset: -2px;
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

  /** The slack that the user has chosen, and the key of the question that it is for. */
  @state() private chosen: { key: string; slack: number } | undefined;

  /** The length of the shortest solution, once it is proved. A step with nothing to do has no list. */
  get #shortest(): number | undefined {
    const { bestKnown } = store.answer;
    return (bestKnown?.optimal && bestKnown.length) || undefined;
  }

  /** Until the user chooses, the list is the one that has the solution being played. */
  get #slack(): number {
    if (this.chosen?.key === keyOf(this.step)) return this.chosen.slack;
    const extra = (store.path.legs.at(-1)?.track?.counted ?? 0) - (this.#shortest ?? 0);
    return !store.path.asked && SLACKS.includes(extra) ? extra : 0;
  }

  /** The rotation that the step begins with. It is the same for all the listed solutions. */
  get #rotation(): string | undefined {
    return rotationIn(stepMoves(store.path));
  }

  /** The step as the core solves it. */
  readonly #held = query(
    this,
    () => [keyOf(this.step), this.#rotation],
    () => heldFromStart(this.step, stepMoves(store.path)),
  );

  /** All solutions within the slack. The search starts once the shortest length is proved. */
  readonly #solutions = query(
    this,
    () => [keyOf(this.step), this.#shortest, this.#slack, this.#rotation],
    async ([, shortest, slack], signal) => {
      [this.partialResult, this.shownCount] = [undefined, INITIAL_SHOWN_COUNT];
      const onProgress = (partialResult: FoundSolutions): unknown => Object.assign(this, { partialResult });
      if (!shortest) return undefined;
      const step = await heldFromStart(this.step, stepMoves(store.path));
      return solver.find_solutions(step.start, {
        ...findOptions(step),
        count: Number.POSITIVE_INFINITY,
        slack,
        signal,
        onProgress,
      });
    },
  );

  #renderSolutionList(): Content {
    const found = this.#solutions.value ?? this.partialResult;
    const step = this.#held.value;
    const [shortest, slack] = [this.#shortest, this.#slack];
    if (!shortest || !step) return nothing;
    const { metric } = step;
    const solutions = found?.solutions.filter((moves) => lengthOf(moves, metric) === shortest + slack) ?? [];
    const status = !this.#solutions.value ? "searching" : found?.complete ? "complete" : "stopped";
    const followed = solutionIn(store.path.legs.at(-1)?.moves, step);
    const play = (moves: string[]): void =>
      store.changePath({
        type: "offer",
        offer: offerLastLeg(store.path, withHold(moves, step)),
      });
    const lengths = Object.fromEntries(
      SLACKS.map((each) => [each, t("page-length", { moves: shortest + each, metric })]),
    );
    const choose = (each: string): void => {
      this.chosen = { key: keyOf(this.step), slack: Number(each) };
    };
    const heading = slack ? t("steps-longer-solutions", { moves: slack }) : t("steps-solutions");
    return html`${segmentedControl(t("steps-length"), lengths, String(slack), choose)}
      <h3>${heading} <span class="muted">${t(`steps-count-${status}`, { count: String(solutions.length) })}</span></h3>
      <div class="stack list" role="group" aria-label=${heading}>
        ${solutions.slice(0, this.shownCount).map((moves) => html`<button aria-pressed=${sameMoves(moves, followed)} @click=${() => play(moves)}>${moves.join(" ")}</button>`)}
      </div>
      ${solutions.length > this.shownCount ? html`<button @click=${() => Object.assign(this, { shownCount: this.shownCount * 4 })}>${t("steps-show-more")}</button>` : nothing}`;
  }

  override render(): TemplateResult {
    const options = collapsible(t("steps-more"), renderOptions, this.step.turns !== undefined);
    return html`<div class="stack tight">${this.#renderSolutionList()}${options}</div>`;
  }
}

// `<tw-step-choice .step>`: the pictures to choose a step from, and the length of its best solution in each holding.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { pathPlayer } from "../../screens/follow/path-player";
import type { Content } from "../../screens/parts/controls";
import { query, reportFailure } from "../../screens/parts/query";
import { SHORT, TALL } from "../../screens/parts/screen";
import { panelStyles } from "../../screens/parts/styles";
import { solver } from "../../solver/client";
import { FACE_LETTERS, relabel, SOLVED_CUBE } from "../../state/entry";
import { positionToGoOn } from "../../state/path";
import { keyOf, type QuestionOf } from "../../state/question";
import "../../views/drawing";
import { TurnwiseElement } from "../../views/element";
import { schemeOf, swatch } from "../../views/palette";
import { isStepDone, stepMoves, stepStart } from "./built";
import { goalCenters } from "./hold";
import { type Holding, holdingsToList } from "./holdings";
import { maskName, pairLetters, pairName } from "./names";
import { additions, changeStep, chooseHolding, chooseStep } from "./settings";

/** What pressing a step would do at the path's position. */
function describeChoice(ignoresBuilt: boolean): { text: string; isStressed: boolean } {
  const { path } = store;
  const made = positionToGoOn(path, store.puzzleState.present.entry);
  if (made === path.position && isStepDone(path)) return { text: t("steps-choose-next"), isStressed: true };
  if (made !== stepStart(path)) return { text: t("steps-choose-from", { made }), isStressed: false };
  return { text: ignoresBuilt ? t("steps-choose-to-keep") : t("steps-choose"), isStressed: ignoresBuilt };
}

@customElement("tw-step-choice")
export class StepChoice extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: var(--space-1);
      }
      .goals {
        position: relative;
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(4.4rem, 1fr));
        gap: 2px;
      }
      .goals button,
      .colors button {
        flex-direction: column;
        justify-content: start;
        gap: 0;
        padding: 2px;
        font-size: 0.75rem;
        line-height: 1.1;
      }
      .goals button[aria-pressed="false"] {
        border-color: transparent;
      }
      tw-drawing {
        width: 36px;
      }
      .colors {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(3.3rem, 1fr));
        gap: 2px;
        min-height: var(--control);
      }
      .colors b {
        width: 100%;
        padding-block: 3px;
        border-radius: 5px;
        box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.3);
        font-size: 1rem;
        forced-color-adjust: none;
      }
      h3,
      .hint {
        font-size: 0.8rem;
        font-weight: 400;
      }
      .turns {
        flex-wrap: nowrap;
        font-size: 0.8rem;
        overflow-wrap: anywhere;
      }
      .turns button {
        flex: none;
      }
      .hint.stressed {
        color: var(--accent);
        font-weight: 600;
      }
      /* One row that scrolls sideways leaves room for the results. */
      @media ${TALL}, ${SHORT} {
        .goals {
          grid-template-columns: none;
          grid-auto-flow: column;
          grid-auto-columns: 4.9rem;
          overflow-x: auto;
        }
      }
      @media ${SHORT} {
        .hint,
        .goals {
          order: 1;
        }
      }
    `,
  ];

  @property({ attribute: false }) step!: QuestionOf<"step">;

  readonly #masks = query(
    this,
    () => [],
    () => solver.cube_masks(),
  );

  readonly #holdings = query(
    this,
    () => [keyOf({ ...this.step, hold: undefined, first: undefined, keep: undefined })],
    (_, signal) => holdingsToList(this.step, store.path, signal),
  );

  readonly #centers = query(
    this,
    () => [keyOf(this.step), stepMoves(store.path)],
    ([, moves]) => goalCenters(this.step, moves),
  );

  /** What is built changes only at the end of a step. */
  readonly #additions = query(
    this,
    () => [
      keyOf(this.step),
      isStepDone(store.path),
      store.path.position < stepStart(store.path) && store.path.position,
    ],
    additions,
  );
  /** The last that were found, so that the names do not flicker. */
  #knownAdditions: string[] = [];

  /** The step that was pressed, while its best holding is being found. */
  @state() private pending: { name: string; search: AbortController } | undefined;
  #scrolledTo: Element | null = null;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pending?.search.abort();
  }

  /** If the steps are one row that scrolls, it shows the chosen one and those that follow it. */
  override updated(): void {
    const chosen = this.renderRoot.querySelector<HTMLElement>(".goals [aria-pressed=true]");
    if (chosen === this.#scrolledTo) return;
    this.#scrolledTo = chosen;
    chosen?.parentElement?.scrollTo({ left: chosen.offsetLeft - chosen.offsetWidth });
  }

  async #choose(name: string): Promise<void> {
    this.pending?.search.abort();
    const search = new AbortController();
    this.pending = { name, search };
    pathPlayer.pause();
    try {
      await chooseStep(name === "solved" ? undefined : name, search.signal);
    } catch (error) {
      if (!search.signal.aborted) throw error;
    } finally {
      if (this.pending?.search === search) this.pending = undefined;
    }
  }

  #renderGoals(): TemplateResult {
    const { mask = "solved", colors } = this.step;
    const names = this.#masks.value?.map(({ name }) => name) ?? [];
    const scheme = schemeOf(relabel(this.#centers.value ?? FACE_LETTERS, FACE_LETTERS, colors));
    this.#knownAdditions = this.#additions.value ?? this.#knownAdditions;
    const goal = (name: string): TemplateResult =>
      html`<button aria-pressed=${name === (this.pending?.name ?? mask)} @click=${() => reportFailure(this.#choose(name))}>
        <tw-drawing .state=${SOLVED_CUBE} .scheme=${scheme} .options=${{ view: "3d", below: true, mask: name, marks: false }}></tw-drawing>${maskName(name, this.#knownAdditions.includes(name))}</button>`;
    const { text, isStressed } = describeChoice(
      !this.step.keep && Boolean(this.#holdings.value?.holdings[0]?.keep),
    );
    return html`<p class="hint ${isStressed ? "stressed" : "muted"}" role="status">${this.pending ? t("enter-searching") : text}</p>
      <div class="goals" role="group" aria-label=${t("steps-step")}>${[...new Set([...names.slice(1), "solved", mask])].map(goal)}</div>`;
  }

  #renderHoldings(): Content {
    const { step } = this;
    const { holdings, by = "down" } = this.#holdings.value ?? {};
    const keeps = (holdings ? holdings[0] : step)?.keep !== undefined;
    const [, , front, down] = this.#centers.value ?? "";
    const isChosen = (each: Holding): boolean =>
      each.down === down && each.front === front && keeps === (step.keep !== undefined);
    if (!step.mask || (holdings && holdings.length < (keeps && !step.keep ? 1 : 2))) return nothing;
    const colorOf = (letter: string) => swatch(letter, schemeOf(step.colors));
    const isByPair = by === "front" && step.mask === "xcross";
    const button = (holding: Holding): TemplateResult => {
      const { fill, ink, name } = colorOf(holding[by]);
      const { solutions, lowerBound } = holding.found;
      const [one, other] = pairLetters(holding).map((letter) => colorOf(letter).fill);
      const style = isByPair
        ? `background:linear-gradient(90deg, ${one} 30%, transparent 0 70%, ${other} 0)`
        : `background:${fill};color:${ink}`;
      return html`<button aria-pressed=${isChosen(holding)}
        title=${t("steps-holding", { down: colorOf(holding.down).name, front: colorOf(holding.front).name })} @click=${() => reportFailure(chooseHolding(step, holding))}>
        <b .style=${style}>${solutions.length > 0 ? lowerBound : t("steps-at-least", { moves: lowerBound })}</b> ${isByPair ? pairName(holding, step.colors) : name}</button>`;
    };
    return html`<h3 id="colors" class="muted">${isByPair ? t("steps-best-by-pair") : keeps ? t("steps-best-keeping", { by }) : t("steps-best-by-color")}</h3>
      <div class="colors" role="group" aria-labelledby="colors">${holdings?.map(button)}</div>`;
  }

  /** The allowed moves carry over to the next step, and their options may be out of view. */
  #renderTurns(): Content {
    const { turns } = this.step;
    if (!turns) return nothing;
    return html`<div class="row turns"><p class="hint grow">${t("steps-only-moves", { moves: turns })}</p>
      <button @click=${() => reportFailure(changeStep({ turns: undefined }))}>${t("steps-allow-all")}</button></div>`;
  }

  override render(): TemplateResult {
    return html`${this.#renderGoals()}${this.#renderTurns()}${this.#renderHoldings()}`;
  }
}

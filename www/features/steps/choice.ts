// `<tw-step-choice .step>`: the pictures to choose a step from, and the length of its best solution for each colour.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { HoldingSolutions } from "turnwise";
import { store } from "../../effects/store";
import { hasMessage, t } from "../../locales/messages";
import type { Content } from "../../screens/parts/controls";
import { query, reportFailure } from "../../screens/parts/query";
import { SHORT, TALL } from "../../screens/parts/screen";
import { panelStyles } from "../../screens/parts/styles";
import { solver } from "../../solver/client";
import { centersOf, FACE_LETTERS, relabel, SOLVED_CUBE } from "../../state/entry";
import { offerLastLeg } from "../../state/path";
import { keyOf, type QuestionOf } from "../../state/question";
import type { SolveSettings } from "../../state/revision";
import "../../views/drawing";
import { TurnwiseElement } from "../../views/element";
import { schemeOf, swatch } from "../../views/palette";
import { findOptions } from "./answer";
import { heldFromStart, rotationTo, type Step } from "./hold";
import { setStep } from "./settings";

/** The time for all colours together. A colour that is not solved by then is listed with its lower bound. */
const BY_COLOR_TIMEOUT_MS = 4000;

/** For each colour, the best way to hold the cube with that colour underneath. Sorted by solution length. */
async function bestByColor(step: Step, signal: AbortSignal): Promise<HoldingSolutions[]> {
  const { hold, ...options } = findOptions(step);
  if (!options.mask) return [];
  const all = await solver.find_by_holding(step.start, {
    ...options,
    timeMs: BY_COLOR_TIMEOUT_MS,
    signal,
  });
  const rank = ({ found }: HoldingSolutions): number =>
    found.lowerBound + (found.solutions.length > 0 ? 0 : 100);
  const sorted = all.toSorted((one, other) => rank(one) - rank(other));
  return sorted.filter((each) => each === sorted.find(({ holding }) => holding.down === each.holding.down));
}

/** A mask that has no name in the catalogue is 54 symbols that the user painted. */
function maskName(mask: string): string {
  const id = `steps-mask-${mask}` as const;
  return hasMessage(id) ? t(id) : t("steps-painted-goal");
}

/** The listed lengths count from the step's start. So if `moves` are known, they replace the step's own from there. */
async function chooseColor(
  step: Step,
  down: string,
  front: string,
  moves: string[] | undefined,
  rotation?: string,
): Promise<void> {
  const { path } = store;
  const { metric, mask, turns, colors } = step;
  const first = relabel(down, FACE_LETTERS, colors) as SolveSettings["first"];
  const hold = await rotationTo(SOLVED_CUBE, down, front);
  const isListed = !path.asked && (await heldFromStart({ ...step, hold, first })).hold === rotation;
  const method = { kind: "step", metric, mask, turns, hold, first } as const;
  if (moves && isListed) store.changePath({ type: "offer", offer: offerLastLeg(path, moves, method) });
  else setStep({ first, hold });
}

@customElement("tw-step-choice")
export class StepChoice extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: var(--space-2);
      }
      .goals {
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
        width: 46px;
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
      h3 {
        font-size: 0.8rem;
        font-weight: 400;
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
    () => [keyOf({ ...this.step, hold: undefined, first: undefined })],
    (_, signal) => bestByColor(this.step, signal),
  );

  /** The rotation that the step starts with, and the colours of the centres after it. */
  readonly #held = query(
    this,
    () => [keyOf(this.step)],
    async () => {
      const { start, hold, colors } = await heldFromStart(this.step);
      const { states } = await solver.play_cube(start, hold ?? "");
      return { hold, colors: relabel(centersOf(states.at(-1) ?? start), FACE_LETTERS, colors) };
    },
  );

  #renderGoals(): TemplateResult {
    const { mask = "solved" } = this.step;
    const { first = "w" } = store.puzzleState.present.solveSettings;
    const names = this.#masks.value?.map(({ name }) => name) ?? [];
    const scheme = schemeOf(this.#held.value?.colors ?? this.step.colors);
    const goal = (name: string): TemplateResult =>
      html`<button aria-pressed=${name === mask} @click=${() => name === mask || setStep({ mask: name === "solved" ? undefined : name, hold: undefined, first })}>
        <tw-drawing .state=${SOLVED_CUBE} .scheme=${scheme} .options=${{ view: "3d", below: true, mask: name, marks: false }}></tw-drawing>${maskName(name)}</button>`;
    return html`<div class="goals" role="group" aria-label=${t("steps-step")}>${[...new Set([...names.slice(1), "solved", mask])].map(goal)}</div>`;
  }

  #renderColors(): Content {
    const { step } = this;
    const holdings = this.#holdings.value;
    if (!step.mask || (holdings && holdings.length < 2)) return nothing;
    const scheme = schemeOf(step.colors);
    const button = ({ holding, found }: HoldingSolutions): TemplateResult => {
      const hold = holding.rotation.join(" ") || undefined;
      const [down = "", front = ""] = relabel(
        holding.down + holding.front,
        FACE_LETTERS,
        centersOf(step.start),
      );
      const { fill, ink, name } = swatch(down, scheme);
      const [best] = found.solutions;
      const choose = (): void =>
        reportFailure(chooseColor(step, down, front, best && [...holding.rotation, ...best], hold));
      return html`<button aria-pressed=${this.#held.value !== undefined && hold === this.#held.value.hold}
        title=${t("steps-holding", { down: name, front: swatch(front, scheme).name })} @click=${choose}>
        <b .style=${`background:${fill};color:${ink}`}>${best ? found.lowerBound : t("steps-at-least", { moves: found.lowerBound })}</b> ${name}</button>`;
    };
    return html`<h3 id="colors" class="muted">${t("steps-best-by-color")}</h3>
      <div class="colors" role="group" aria-labelledby="colors">${holdings?.map(button)}</div>`;
  }

  override render(): TemplateResult {
    return html`${this.#renderGoals()}${this.#renderColors()}`;
  }
}

// `<tw-steps>`: the options for solving part of the cube: the goal, the colour underneath and the moves allowed.
// It also lists all shortest solutions.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { FoundSolutions, HoldingSolutions } from "turnwise";
import { store } from "../../effects/store";
import { hasMessage, t } from "../../locales/messages";
import { type Content, inputValue, segmentedControl } from "../../screens/parts/controls";
import { query, reportFailure } from "../../screens/parts/query";
import { panelStyles } from "../../screens/parts/styles";
import { solver } from "../../solver/client";
import { sameMoves } from "../../state/answer";
import { centersOf, FACE_LETTERS, relabel, SOLVED_CUBE } from "../../state/entry";
import { offerLastLeg } from "../../state/path";
import { keyOf, metricOf, questionOf } from "../../state/question";
import type { SolveSettings } from "../../state/revision";
import { TurnwiseElement } from "../../views/element";
import { schemeOf, swatch } from "../../views/palette";
import { findOptions, solutionIn } from "./answer";
import { heldFromStart, rotationTo, type Step } from "./hold";

const COMMON_MOVE_SETS = ["R U", "R U F", "M U"];
/** The time for all colours together. A colour that is not solved by then is listed with its lower bound. */
const BY_COLOR_TIMEOUT_MS = 4000;
const INITIAL_SHOWN_COUNT = 30;

/** The current question as a step. With no step chosen, it is the whole cube in the fewest moves. */
function stepQuestion(): Step {
  const { question, puzzleState } = store;
  const metric = metricOf("cube", puzzleState.present);
  return question.kind === "step" ? question : questionOf("cube", question, { kind: "step", metric });
}

/** For each colour, the best way to hold the cube with that colour underneath. Sorted by solution length. */
async function bestByColor(signal: AbortSignal): Promise<HoldingSolutions[]> {
  const { hold, ...options } = findOptions(stepQuestion());
  if (!options.mask) return [];
  const all = await solver.find_by_holding(stepQuestion().start, {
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

function setSolveSettings(solveSettings: SolveSettings): void {
  store.dispatch({ type: "solveSettings", solveSettings: { method: undefined, ...solveSettings } });
}

/** The listed lengths count from the step's start. So if `moves` are known, they replace the step's own from there. */
async function chooseColor(
  down: string,
  front: string,
  moves: string[] | undefined,
  rotation?: string,
): Promise<void> {
  const { path } = store;
  const step = stepQuestion();
  const { metric, mask, turns, colors } = step;
  const first = relabel(down, FACE_LETTERS, colors) as SolveSettings["first"];
  const hold = await rotationTo(SOLVED_CUBE, down, front);
  const isListed = !path.asked && (await heldFromStart({ ...step, hold, first })).hold === rotation;
  const method = { kind: "step", metric, mask, turns, hold, first } as const;
  if (moves && isListed) store.changePath({ type: "offer", offer: offerLastLeg(path, moves, method) });
  else setSolveSettings({ first, hold });
}

@customElement("tw-steps")
export class Steps extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      .row {
        flex-wrap: nowrap;
      }
      select {
        min-width: 0;
        padding-inline: var(--space-1);
      }
      .row > button {
        white-space: nowrap;
      }
      h3 {
        margin-top: var(--space-1);
        font-size: 0.875rem;
      }
      h3 span {
        font-weight: 400;
      }
      .list {
        gap: 2px;
      }
      .list button {
        justify-content: start;
        min-height: 34px;
        padding-inline: var(--space-2);
        font-size: 0.875rem;
        text-align: start;
      }
      .list button[aria-pressed="false"] {
        border-color: transparent;
      }
      .chip {
        flex: none;
        width: 16px;
        height: 16px;
        border-radius: 4px;
        box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.3);
      }
    `,
  ];

  @state() private partialResult: FoundSolutions | undefined;
  @state() private shownCount = INITIAL_SHOWN_COUNT;

  readonly #masks = query(
    this,
    () => [],
    () => solver.cube_masks(),
  );

  readonly #holdings = query(
    this,
    () => [keyOf({ ...stepQuestion(), kind: "step", hold: undefined, first: undefined })],
    (_, signal) => bestByColor(signal),
  );

  /** The step as the core solves it. */
  readonly #held = query(
    this,
    () => [store.questionKey],
    () => heldFromStart(stepQuestion()),
  );

  /** All shortest solutions. The search starts once the shortest length is proved. */
  readonly #solutions = query(
    this,
    () => [store.questionKey, store.answer.bestKnown?.optimal && store.answer.bestKnown.length > 0],
    async ([, wanted], signal) => {
      [this.partialResult, this.shownCount] = [undefined, INITIAL_SHOWN_COUNT];
      const onProgress = (partialResult: FoundSolutions): unknown => Object.assign(this, { partialResult });
      if (!wanted) return undefined;
      const step = await heldFromStart(stepQuestion());
      return solver.find_solutions(step.start, {
        ...findOptions(step),
        count: Number.POSITIVE_INFINITY,
        signal,
        onProgress,
      });
    },
  );

  #renderGoalMenu(): TemplateResult {
    const { mask = "solved" } = stepQuestion();
    const names = this.#masks.value?.map(({ name }) => name) ?? [mask];
    // A step solves the colour underneath. Default to white, which most people start with.
    const { first = "w" } = store.puzzleState.present.solveSettings;
    const pick = (name: string): void =>
      setSolveSettings(
        name === "solved" ? { mask: undefined, hold: undefined } : { mask: name, hold: undefined, first },
      );
    return html`<div class="row">
      <select class="grow" aria-label=${t("steps-step")} @change=${(event: Event) => pick(inputValue(event))}>
        ${[...new Set([...names, mask])].map((name) => html`<option value=${name} .selected=${live(name === mask)}>${maskName(name)}</option>`)}
      </select>
      <button @click=${() => store.open("painter")}>${t("steps-paint")}</button>
    </div>`;
  }

  #renderAllowedMoves(): TemplateResult {
    const { turns = "" } = stepQuestion();
    const allow = (moves: string): void => setSolveSettings({ turns: moves.trim() || undefined });
    const choices = Object.fromEntries([
      ["", t("steps-all-moves")],
      ...COMMON_MOVE_SETS.map((each) => [each, each]),
    ]);
    return html`<h3 id="turns">${t("steps-moves-allowed")}</h3>
      ${segmentedControl<string>(t("steps-moves-allowed"), choices, turns, allow)}
      <input type="text" aria-labelledby="turns" placeholder=${t("steps-moves-example")} spellcheck="false" autocapitalize="characters"
        .value=${turns} @change=${(event: Event) => allow(inputValue(event))} />`;
  }

  #renderColorList(): Content {
    const holdings = this.#holdings.value ?? [];
    if (holdings.length < 2) return nothing;
    const { start, colors } = stepQuestion();
    const scheme = schemeOf(colors);
    const row = ({ holding, found }: HoldingSolutions): TemplateResult => {
      const hold = holding.rotation.join(" ") || undefined;
      const [down = "", front = ""] = relabel(holding.down + holding.front, FACE_LETTERS, centersOf(start));
      return html`<button aria-pressed=${this.#held.value !== undefined && hold === this.#held.value.hold} @click=${() => reportFailure(chooseColor(down, front, found.solutions[0] && [...holding.rotation, ...found.solutions[0]], hold))}>
        <span class="chip" .style=${`background:${swatch(down, scheme).fill}`}></span>
        <span class="grow">${t("steps-holding", { down: swatch(down, scheme).name, front: swatch(front, scheme).name })} <span class="muted">${hold}</span></span>
        <b>${found.solutions.length > 0 ? found.lowerBound : t("steps-at-least", { moves: found.lowerBound })}</b></button>`;
    };
    return html`<h3 id="colors">${t("steps-best-by-color")}</h3>
      <div class="stack list" role="group" aria-labelledby="colors">${holdings.map(row)}</div>`;
  }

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
    return html`<div class="stack tight">${this.#renderGoalMenu()}${this.#renderColorList()}${this.#renderAllowedMoves()}${this.#renderSolutionList()}</div>`;
  }
}

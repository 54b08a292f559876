// `<tw-enter-board>`: the board's start and goal, each with a field of its own.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { PUZZLE_SOLVERS } from "../../effects/puzzle-solvers";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { solver } from "../../solver/client";
import { ENTRY_RULES, type Side } from "../../state/entry";
import "../../views/board";
import { DEFAULT_SCHEME } from "../../views/palette";
import { segmentedControl } from "../parts/controls";
import { type Query, query, reportFailure } from "../parts/query";
import { textError, textErrorStyles } from "../parts/text-error";
import { EnterScreen } from "./enter-screen";
import { field } from "./field";

const refusedText = (side: Side): string | undefined => {
  const typed = store.appState.board.present.typed?.[side];
  return typed?.status === "refused" ? typed.value : undefined;
};

@customElement("tw-enter-board")
export class EnterBoard extends EnterScreen {
  static override styles: CSSResultGroup = [
    EnterScreen.styles,
    textErrorStyles,
    css`
      :host {
        --words: 64px;
        --short-words: 40px;
        --rest: 560px;
      }
      .controls.row {
        padding-block: var(--space-1);
      }
      section.stack {
        gap: var(--space-1);
      }
      .panel .row {
        gap: var(--space-1);
      }
      small {
        line-height: 1.1;
        text-align: start;
      }
      @media (width < 1000px) {
        small {
          display: none;
        }
      }
      h2 {
        font-size: 0.875rem;
      }
    `,
  ];

  readonly #faults: Record<Side, Query<unknown>> = { start: this.#fault("start"), goal: this.#fault("goal") };
  /** Queues moves, so that each starts from the result of the one before. */
  #turning: Promise<void> = Promise.resolve();

  #fault(side: Side): Query<unknown> {
    return query(
      this,
      () => [refusedText(side)],
      async ([value]) => value !== undefined && solver.read_board(value),
    );
  }

  #set(state: string, userEdited = true): void {
    const { side } = store.appState.board;
    store.dispatch({ type: "edit", puzzle: "board", side, change: { [side]: state }, userEdited });
  }

  #swap(one: number, other: number): void {
    const tiles = this.shown;
    this.#set([...tiles].with(one, tiles.charAt(other)).with(other, tiles.charAt(one)).join(""));
  }

  #typeTile({ detail: { index, key } }: CustomEvent<{ index: number; key: string }>): void {
    if (!this.shown.includes(key)) return;
    this.#swap(index, this.shown.indexOf(key));
    this.focusPiece(index + 1);
  }

  #turn(move: string): void {
    const turn = async (): Promise<void> => {
      const { moves, states } = await solver.play_board(this.shown, move);
      if (!this.isConnected || states[0] !== this.shown) return;
      this.#set(states.at(-1) ?? this.shown);
      this.player.load({ puzzle: "board", moves, states });
      this.player.next();
    };
    this.#turning = this.#turning.then(turn, turn);
    reportFailure(this.#turning);
  }

  #show(side: Side): void {
    if (side !== store.puzzleState.side) store.dispatch({ type: "show", mode: "enter", side });
  }

  #renderField(side: Side): TemplateResult {
    const { entry, typed } = store.puzzleState.present;
    const name = t(`page-side-${side}`);
    const isComplete = (value: string): boolean => value.match(/\d/g)?.length === 8;
    const rows = typed?.[side]?.value.includes("\n") ? 2 : 1;
    return html`<section class="stack" @focusin=${() => this.#show(side)}>
      <h2>${name}</h2>
      ${field({ side, label: t("enter-tiles", { side: name }), rows, defaultText: [...entry[side]].join(" "), isComplete })}
      <div id="fault-${side}" class="stack tight live" role="alert">${textError(this.#faults[side].error, refusedText(side) ?? "", "")}</div>
    </section>`;
  }

  override render(): TemplateResult {
    const { side } = store.puzzleState;
    return html`
      <tw-pictures .player=${this.player} .scene=${{ scheme: DEFAULT_SCHEME, editable: true }} @tile-key=${this.#typeTile}
        @swap=${({ detail }: CustomEvent<{ from: number; to: number }>) => this.#swap(detail.from, detail.to)}></tw-pictures>
      <div class="words"><p>${refusedText(side) === undefined ? t(`enter-board-${side}`) : t("enter-unread")}</p>${this.renderProgress()}</div>
      <div class="controls row">
        ${segmentedControl(t("enter-editing"), { start: t("page-side-start"), goal: t("page-side-goal") }, side, (each) => this.#show(each))}
        <div class="row grow" role="group" aria-label=${t("page-turns")}>${PUZZLE_SOLVERS.board.turns.map(
          (move) =>
            html`<button class="grow" aria-label=${move} title=${t("turn-board", { move })} @click=${() => this.#turn(move)}><b>${move}</b><small class="muted">${t("turn-board", { move })}</small></button>`,
        )}</div>
      </div>
      <div class="panel">
        ${this.#renderField("goal")}${this.#renderField("start")}
        <p class="muted small">${t("enter-tiles-hint")}</p>
        <div class="row">
          <button class="grow" @click=${() => this.#set(ENTRY_RULES.board.solved().goal, false)}>${t("enter-reset")}</button>
          <button class="grow" @click=${this.enterRandom}>${t("enter-random")}</button>
          <button class="grow" @click=${this.openExamples}>${t("enter-examples")}</button>
          ${this.renderUndoButtons()}
        </div>
        ${this.renderSolveButtons()}
      </div>`;
  }
}

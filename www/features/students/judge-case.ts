// `<tw-judge-case .case .number .wrong>`: plays the answer to one test case of an online judge, on a cube or on the
// 2×4 board. If the user's program gave a wrong answer, it plays that up to the first wrong move, and a button switches
// to the correct answer.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { JudgeCase, WrongAnswer } from "turnwise";
import { solver } from "../../solver/client";
import { emptyTrack } from "../../state/track";
import { Player } from "../../views/playback/player";
import "../../views/board";
import { TurnwiseElement } from "../../views/element";
import { COLORS, DEFAULT_SCHEME, type Scheme, schemeFrom } from "../../views/palette";
import "../../views/player-panel";
import { t } from "../../locales/messages";
import { panelStyles } from "./styles";
import { failureAlert, latestRequestTask } from "./tasks";

/** `symbols` are the input's characters for the six faces. Unless they are colour initials, the default scheme is used. */
function schemeFromSymbols(symbols: string[]): Scheme {
  const colors = symbols.map((symbol) => COLORS.find((color) => color[0] === symbol));
  return schemeFrom(colors) ?? DEFAULT_SCHEME;
}

@customElement("tw-judge-case")
export class JudgeCaseView extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      h2 {
        flex: 1;
        white-space: nowrap;
      }
      .top {
        min-height: var(--control);
      }
      tw-board {
        width: 96px;
      }
      tw-player-panel {
        --view-height: 220px;
        border: 1px solid var(--line);
        border-radius: var(--radius);
      }
    `,
  ];

  @property({ attribute: false }) case: JudgeCase | undefined;
  /** The test case's number, counted from 1. */
  @property({ type: Number }) number = 1;
  @property({ attribute: false }) wrong: WrongAnswer | undefined;

  /** While this is `wrong`, the correct moves are shown. A new wrong answer therefore starts with the user's moves. */
  @state() private showCorrectFor: WrongAnswer | undefined;

  readonly #player = new Player(emptyTrack("board", ""));
  readonly #loadPuzzle = latestRequestTask(
    this,
    () => this.case && [this.case, this.#submittedMoves && this.wrong],
    async ([{ puzzle, moves: correct = [] }, wrong], signal) => {
      // A cube with a colour that is on no centre cannot be drawn.
      if (puzzle.kind === "stray-color") return undefined;
      const moves = wrong?.moves ?? correct;
      const { states } = await (puzzle.kind === "board"
        ? solver.play_board(puzzle.start, moves.join(""))
        : solver.play_cube(puzzle.facelets, moves.join(" ")));
      signal.throwIfAborted();
      this.#player.load({ puzzle: puzzle.kind, moves, states });
      this.#player.animateTo(wrong ? (wrong.wrongMove ?? moves.length) : 0);
      return puzzle;
    },
  );

  /** The moves from the user's program, or `undefined` while the correct moves are shown. */
  get #submittedMoves(): string[] | undefined {
    return this.wrong === this.showCorrectFor ? undefined : this.wrong?.moves;
  }

  #renderMovesButton(whose: "own" | "right"): TemplateResult {
    return html`<button aria-pressed=${!this.#submittedMoves === (whose === "right")} @click=${() => {
      this.showCorrectFor = whose === "right" ? this.wrong : undefined;
    }}>${t(`judge-moves-${whose}`)}</button>`;
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.case) return nothing;
    const { line, moves, limit = 0, warning } = this.case;
    const puzzle = this.#loadPuzzle.value;
    const submitted = this.#submittedMoves;
    const wrongMove = submitted && this.wrong?.wrongMove;
    const noMovesNote =
      submitted || moves ? t("judge-no-moves") : t("judge-beyond-limit", { limit: String(limit) });
    return html`<div class="stack">
      <div class="row top">
        <h2>${t("judge-case-heading", { case: String(this.number), line: String(line) })}</h2>
        ${puzzle?.kind === "board" ? html`<small>${t("judge-goal")}</small><tw-board picture .state=${puzzle.goal} .label=${`${t("judge-goal")} ${puzzle.goal}`}></tw-board>` : nothing}
      </div>
      ${this.wrong?.moves ? html`<div class="row">${this.#renderMovesButton("own")}${this.#renderMovesButton("right")}</div>` : nothing}
      ${warning ? html`<p class="fault">${t(`judge-warning-${warning}`)}</p>` : nothing}
      ${wrongMove === undefined ? nothing : html`<p class="fault">${t("judge-wrong-move", { number: String(wrongMove + 1), move: submitted?.[wrongMove] ?? "" })}</p>`}
      ${failureAlert(this.#loadPuzzle)}
      ${
        puzzle
          ? html`<tw-player-panel views="net" .player=${this.#player} .label=${t("judge-case-moves")} .viewLabel=${t("judge-case-view")}
              .scheme=${puzzle.kind === "cube" ? schemeFromSymbols(puzzle.symbols) : DEFAULT_SCHEME}><p>${noMovesNote}</p></tw-player-panel>`
          : nothing
      }
      ${puzzle?.kind === "cube" ? html`<small>${t("judge-face-numbers")}</small>` : nothing}
    </div>`;
  }
}

// `<tw-caption .player .scheme>`: how to hold the puzzle, and the next move in words. With no moves it shows its slot.
// `brief` leaves out how to hold it.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { t } from "../locales/messages";
import { hasCenters, sizeOf } from "../state/geometry";
import { isRotation } from "../state/track";
import { PUZZLE_VIEWS } from "./by-puzzle";
import { baseStyles } from "./element";
import { describeEnd, notationStyles } from "./instructions";
import { DEFAULT_SCHEME, type Scheme } from "./palette";
import { PlayerView } from "./player-view";

@customElement("tw-caption")
export class Caption extends PlayerView {
  static override styles: CSSResultGroup = [
    baseStyles,
    notationStyles,
    css`
      :host {
        display: grid;
        align-content: center;
        text-align: center;
        text-wrap: balance;
        line-height: 1.3;
      }
      .action {
        font-size: var(--action-size, 1.2em);
        font-weight: 600;
      }
      .muted {
        font-size: var(--aside-size, 1em);
      }
    `,
  ];

  @property({ attribute: false }) scheme: Scheme = DEFAULT_SCHEME;
  @property({ type: Boolean }) brief = false;

  protected override readonly redrawsEachFrame = false;

  #renderInstruction(): TemplateResult | typeof nothing {
    const { length, track, frame } = this.player;
    const { index, state, move } = frame;
    if (length === 0) return nothing;
    if (!move) {
      // The timeline counts rotations, and a solution's length does not.
      const count = track.moves.filter(isRotation).length;
      return html`<p class="action">${describeEnd(track)}</p>
      <p class="muted">${count && !track.missesGoal && track.counted !== length ? t("moves-rotations", { count }) : nothing}</p>`;
    }
    const { action, hint } = PUZZLE_VIEWS[track.puzzle].describe(move, state, this.scheme);
    // A rotation's hint would name a second corner, under the one that says how to hold the cube.
    const isHintShown = this.brief || !isRotation(move) || hasCenters(sizeOf(state));
    return html`
      <p class="action"><span class="visually-hidden">${t("moves-position", { move: `${index + 1}`, all: `${length}` })}</span>
        <span class="notation">${track.asWritten?.[index] ?? move}</span> ${action}</p>
      <p class="muted">${isHintShown ? hint : nothing}</p>`;
  }

  override render(): TemplateResult {
    const { length, track, frame, playing } = this.player;
    const holding =
      frame.move && !this.brief && PUZZLE_VIEWS[track.puzzle].holding?.(frame.state, this.scheme);
    return html`
      ${holding ? html`<p class="muted">${holding}</p>` : nothing}
      <div aria-live=${playing ? "off" : "polite"} aria-atomic="true">${this.#renderInstruction()}</div>
      <slot ?hidden=${length > 0}></slot>`;
  }
}

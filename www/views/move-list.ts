// `<tw-move-list .player>`: a button for each move. In a lesson, stages have headings and each step starts a row.
// A long sequence is shown a page at a time. `label` replaces the name "Solution".

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { t } from "../locales/messages";
import { baseStyles } from "./element";
import { icon } from "./icons";
import { stageTitle } from "./instructions";
import { PlayerView } from "./player-view";
import { watchSize } from "./watch-size";

/** In moves. */
const PAGE_SIZE = 200;

@customElement("tw-move-list")
export class MoveList extends PlayerView {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        display: flex;
        min-height: var(--control);
      }
      ol {
        position: relative;
        flex: 1;
        display: flex;
        flex-wrap: wrap;
        align-content: start;
        margin: 0;
        padding: 2px;
        overflow-y: auto;
        list-style: none;
        /* A shadow at the foot shows that there are more moves. The first layer scrolls, and covers it at the end. */
        background:
          linear-gradient(transparent, var(--surface) 50%) bottom / 100% 28px no-repeat local,
          linear-gradient(transparent, var(--line)) bottom / 100% 12px no-repeat;
      }
      li {
        flex: 0 0 var(--control);
        min-width: max-content;
      }
      li.stage {
        flex-basis: 100%;
        min-width: 0;
        padding: var(--space-1) 2px 0;
        font-size: 0.8rem;
        overflow-wrap: anywhere;
      }
      li.step {
        flex-basis: 100%;
        border-top: 1px solid var(--sunken);
      }
      button.quiet {
        min-height: var(--control);
        padding: 0 1px;
        outline-offset: 0;
        font-weight: 600;
      }
      li button {
        width: 100%;
        font-size: 0.95em;
        -webkit-user-select: text;
        user-select: text;
      }
      button.made {
        color: var(--muted);
        font-weight: 400;
      }
      button[aria-current] {
        border-color: var(--accent);
        background: var(--accent-wash);
      }
    `,
  ];

  @property() label: string | undefined;

  protected override readonly redrawsEachFrame = false;
  #scrolledTo: HTMLElement | undefined;

  constructor() {
    super();
    watchSize(this, () => {
      this.#scrolledTo = undefined;
      this.updated();
    });
  }

  override updated(): void {
    const list = this.renderRoot.querySelector("ol");
    const current = list?.querySelector<HTMLElement>("[tabindex='0']");
    if (!list || !current || current === this.#scrolledTo) return;
    this.#scrolledTo = current;
    // If the focus is in the list, it follows the current move.
    if (list.contains(this.shadowRoot?.activeElement ?? null)) current.focus({ preventScroll: true });
    // scrollIntoView would scroll the page too. A stage's heading stays visible above its first move.
    const heading = current.parentElement?.previousElementSibling;
    const top =
      (heading instanceof HTMLElement && heading.matches(".stage") ? heading : current).offsetTop - 2;
    const lowest = current.offsetTop + current.offsetHeight + 2 - list.clientHeight;
    if (list.scrollTop > top || list.scrollTop < lowest) list.scrollTop = Math.max(top, lowest);
  }

  #renderPageButton(direction: "previous" | "next", label: string, index: number): TemplateResult {
    return html`<button class="quiet" aria-label=${label} title=${label}
      @click=${() => this.player.seek(index)}>${icon(direction)}</button>`;
  }

  override render(): TemplateResult {
    const { track, frame, length } = this.player;
    if (length === 0) return html`<ol aria-hidden="true"></ol>`;
    const tabStop = Math.min(frame.index, length - 1);
    const first = tabStop - (tabStop % PAGE_SIZE);
    const item = (move: string, offset: number): TemplateResult => {
      const at = first + offset;
      const stage = track.stages?.find(({ from, to }) => from <= at && at < to);
      const name = stage && stageTitle(stage);
      const startsStage = at === stage?.from;
      const startsStep = !startsStage && stage?.steps?.some(({ from }) => from === at);
      return html`${startsStage ? html`<li class="stage muted" aria-hidden="true">${name}</li>` : startsStep ? html`<li class="step" aria-hidden="true"></li>` : nothing}<li
        aria-posinset=${at + 1} aria-setsize=${length}><button
        class="quiet ${at < frame.index ? "made" : ""}" tabindex=${at === tabStop ? 0 : -1} title=${name || nothing}
        aria-current=${at === frame.index ? "step" : nothing} @click=${() => this.player.seek(at)}>${move}</button></li>`;
    };
    return html`
      ${first > 0 ? this.#renderPageButton("previous", t("moves-earlier"), first - PAGE_SIZE) : nothing}
      <ol role="list" aria-label=${this.label ?? t("moves-solution")}>${(track.asWritten ?? track.moves).slice(first, first + PAGE_SIZE).map(item)}</ol>
      ${first + PAGE_SIZE < length ? this.#renderPageButton("next", t("moves-later"), first + PAGE_SIZE) : nothing}`;
  }
}

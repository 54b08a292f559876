// `<tw-move-list>`: one button a move. A long sequence is shown a page at a time.
//
// Properties: moves; index, of the move under way or next; label, in place of "Solution".
// Events: choose { index }.
// CSS: --move-rows, the rows that a narrow list shows.

import { type CSSResultGroup, css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { baseStyles, TurnwiseElement } from "./element";
import { icon } from "./icons";
import { text } from "./text";

const PAGE = 200;

@customElement("tw-move-list")
export class MoveList extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host { display: flex; align-items: start; }
      ol {
        position: relative; flex: 1; display: flex; flex-wrap: wrap; align-content: start; gap: 2px;
        min-height: 36px; max-height: 104px; margin: 0; padding: 2px; overflow-y: auto; list-style: none;
      }
      button.quiet {
        min-width: 32px; min-height: 32px; padding: 0 var(--space-1); outline-offset: 0; font-weight: 600;
        -webkit-user-select: text; user-select: text;
      }
      /* Two rows hold any solution, and keep their height while there is none. */
      @container (width < 720px) {
        ol { height: calc(var(--move-rows, 2) * 34px + 2px); gap: 2px 0; }
        li { flex: 0 0 min(10%, 38px); min-width: max-content; }
        li button.quiet { width: 100%; min-width: 0; padding: 0 1px; font-size: 0.95em; }
      }
      button.made { color: var(--muted); font-weight: 400; }
      button[aria-current] { border-color: var(--accent); background: var(--accent-wash); }
    `,
  ];

  @property({ attribute: false }) moves: readonly string[] = [];
  @property({ type: Number }) index = 0;
  @property() label: string | undefined;

  override updated(changed: PropertyValues<this>): void {
    const list = this.renderRoot.querySelector("ol");
    const current = list?.querySelector<HTMLElement>("[tabindex='0']");
    if (!list || !current || !(changed.has("index") || changed.has("moves"))) return;
    // The keyboard's place in the list follows the move.
    if (list.contains(this.shadowRoot?.activeElement ?? null)) current.focus({ preventScroll: true });
    // Not scrollIntoView, which would scroll the page too.
    const lowest = current.offsetTop + current.offsetHeight + 2 - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), current.offsetTop - 2);
  }

  #pager(way: "previous" | "next", label: string, index: number): TemplateResult {
    return html`<button class="quiet" aria-label=${label} title=${label}
      @click=${() => this.emit("choose", { index })}>${icon(way)}</button>`;
  }

  override render(): TemplateResult {
    const { moves, index } = this;
    if (moves.length === 0) return html`<ol aria-hidden="true"></ol>`;
    const words = text();
    const stop = Math.min(index, moves.length - 1);
    const first = stop - (stop % PAGE);
    return html`
      ${first > 0 ? this.#pager("previous", words.earlier, first - PAGE) : nothing}
      <ol role="list" aria-label=${this.label ?? words.solution}>${moves
        .slice(first, first + PAGE)
        .map((move, offset) => {
          const at = first + offset;
          return html`<li aria-posinset=${at + 1} aria-setsize=${moves.length}><button class="quiet ${at < index ? "made" : ""}"
          tabindex=${at === stop ? 0 : -1} aria-current=${at === index ? "step" : nothing}
          @click=${() => this.emit("choose", { index: at })}>${move}</button></li>`;
        })}</ol>
      ${first + PAGE < moves.length ? this.#pager("next", words.later, first + PAGE) : nothing}`;
  }
}

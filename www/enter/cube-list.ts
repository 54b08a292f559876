// `<tw-cube-list .rows .picked>`: the rows of a pasted list, each a cube to pick or the reason why it is none. Fires `pick`.

import { type CSSResultGroup, css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { ListedCube } from "turnwise";
import { refusalOf } from "../engine/errors";
import { describeError, describeNote } from "../i18n/errors";
import { panelStyles } from "../ui/styles";
import { text } from "../ui/text";
import { TurnwiseElement } from "../views/element";

const LISTED_AT_FIRST = 50;

@customElement("tw-cube-list")
export class CubeList extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      .list { position: relative; max-height: 176px; padding: 2px; overflow-y: auto; gap: 2px; }
      .list button { justify-content: start; white-space: nowrap; }
      .list button.quiet { justify-content: center; }
      .list b { flex: none; max-width: 60%; }
      .list :is(b, span) { overflow: hidden; text-overflow: ellipsis; }
      .list p { padding: var(--space-1) var(--space-3); overflow-wrap: anywhere; }
    `,
  ];

  @property({ attribute: false }) rows: ListedCube[] = [];
  /** The row whose cube is entered, or -1. */
  @property({ attribute: false }) picked = -1;
  @state() private listed = LISTED_AT_FIRST;

  override willUpdate(changed: PropertyValues): void {
    if (changed.has("rows")) this.listed = Math.max(0, this.picked) + LISTED_AT_FIRST;
  }

  override updated(changed: PropertyValues): void {
    const list = this.renderRoot.querySelector(".list");
    const picked = list?.querySelector<HTMLElement>('[aria-pressed="true"]');
    if (list && changed.has("rows")) list.scrollTop = picked ? picked.offsetTop - picked.offsetHeight : 0;
  }

  #row({ line, label, cube, error }: ListedCube, at: number): TemplateResult {
    const name = html`<b>${label ?? text().cubeNumber(at + 1)}</b>`;
    return cube
      ? html`<button class="small" aria-pressed=${at === this.picked} @click=${() => this.emit("pick", cube)}>
          ${name} <span class="muted">${cube.moves?.join(" ") ?? cube.facelets}</span></button>`
      : html`<p class="small fault">${name} ${text().onLine(line)} ${error && describeError(refusalOf(error))}</p>`;
  }

  override render(): TemplateResult {
    const words = text();
    const unread = this.rows.filter(({ error }) => error);
    const leftOut = this.rows.find(({ cube }) => cube)?.cube?.notes.find(({ kind }) => kind === "left-out");
    const more = (): void => {
      this.listed *= 4;
    };
    return html`<div class="stack tight">
      <p id="about" class="small">${words.list(this.rows.length - unread.length)}
        ${unread[0] ? html`<span class="fault">${words.unreadRows(unread.length, unread[0].line)}</span>` : nothing}
        ${leftOut ? html`<span class="muted">${describeNote(leftOut)}</span>` : nothing}</p>
      <div class="stack list" role="group" aria-labelledby="about">
        ${this.rows.slice(0, this.listed).map((row, at) => this.#row(row, at))}
        ${this.rows.length > this.listed ? html`<button class="quiet" @click=${more}>${words.showMore}</button>` : nothing}
      </div>
    </div>`;
  }
}

// `<tw-cube-list .rows .picked>`: the rows of a pasted list. Each is a cube to pick, or an error. Fires `pick`.

import { type CSSResultGroup, css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { ListedCube } from "turnwise";
import { describeError, describeNote } from "../../locales/errors";
import { t } from "../../locales/messages";
import { inputValue } from "../../screens/parts/controls";
import { panelStyles } from "../../screens/parts/styles";
import { inputErrorOf } from "../../solver/errors";
import { TurnwiseElement } from "../../views/element";

const INITIAL_ROWS = 50;

/** A row's name. A solve from a timer's backup is labelled only with its time, so it gets a number too. */
function nameOf({ label, cube }: ListedCube, at: number): string {
  if (label === undefined) return t("paste-cube-number", { number: String(at + 1) });
  return cube?.form === "json" && !/^\d+\. /.test(label) ? `${at + 1}. ${label}` : label;
}

@customElement("tw-cube-list")
export class CubeList extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host {
        display: block;
      }
      .search {
        flex-wrap: nowrap;
      }
      .search input {
        min-width: 0;
      }
      .search button {
        flex: none;
      }
      .list {
        position: relative;
        max-height: 176px;
        padding: 2px;
        overflow-y: auto;
        gap: 2px;
      }
      .list button {
        justify-content: start;
        white-space: nowrap;
      }
      .list button.quiet {
        justify-content: center;
      }
      .list b {
        flex: none;
        max-width: 60%;
      }
      .list :is(b, span) {
        overflow: hidden;
        text-overflow: ellipsis;
      }
      .list p {
        padding: var(--space-1) var(--space-3);
        overflow-wrap: anywhere;
      }
    `,
  ];

  @property({ attribute: false }) rows: ListedCube[] = [];
  /** The index of the row whose cube is entered, or -1. */
  @property({ attribute: false }) picked = -1;
  @state() private rowLimit = INITIAL_ROWS;
  @state() private search = "";
  @state() private reversed = false;

  /** The indices of the rows that match the search, in the chosen order. */
  get #matches(): number[] {
    const search = this.search.trim().toLowerCase();
    const searchText = (row: ListedCube, at: number): string =>
      `${nameOf(row, at)} ${row.cube?.moves?.join(" ") ?? ""}`;
    const indexes = this.rows.flatMap((row, at) =>
      !search || searchText(row, at).toLowerCase().includes(search) ? at : [],
    );
    return this.reversed ? indexes.reverse() : indexes;
  }

  override willUpdate(changed: PropertyValues): void {
    if (!changed.has("rows")) return;
    this.search = "";
    // If the picked row is in the second half, reverse the list, so that fewer rows are drawn to reach it.
    this.reversed = this.rows.length > INITIAL_ROWS && this.picked > this.rows.length / 2;
    this.rowLimit = this.#matches.indexOf(this.picked) + 1 + INITIAL_ROWS;
  }

  override updated(changed: PropertyValues): void {
    const list = this.renderRoot.querySelector(".list");
    const picked = list?.querySelector<HTMLElement>('[aria-pressed="true"]');
    if (list && (changed.has("search") || changed.has("reversed"))) list.scrollTop = 0;
    if (list && changed.has("rows")) list.scrollTop = picked ? picked.offsetTop - picked.offsetHeight : 0;
  }

  #renderSearchBar(): TemplateResult {
    const setSearch = (event: Event): void => {
      this.search = inputValue(event);
    };
    const reverse = (): void => {
      this.reversed = !this.reversed;
    };
    return html`<div class="row search">
      <input type="text" aria-label=${t("paste-search")} placeholder=${t("paste-search")} .value=${live(this.search)} @input=${setSearch}>
      <button class="small" aria-pressed=${this.reversed} @click=${reverse}>${t("paste-reverse")}</button>
    </div>`;
  }

  #renderRow(at: number): TemplateResult {
    const row = this.rows[at] as ListedCube;
    const { line, cube, error } = row;
    const name = html`<b>${nameOf(row, at)}</b>`;
    return cube
      ? html`<button class="small" aria-pressed=${at === this.picked} @click=${() => this.emit("pick", cube)}>
          ${name} <span class="muted">${cube.size === 3 ? nothing : `${cube.size}×${cube.size} · `}${cube.solution ? `${t("paste-has-solve", { timed: cube.solution.times ? "yes" : "no" })} · ` : nothing}${cube.moves?.join(" ") ?? cube.facelets}</span></button>`
      : html`<p class="small fault">${name} ${t("paste-line", { line: String(line) })} ${error && describeError(inputErrorOf(error))}</p>`;
  }

  override render(): TemplateResult {
    const matches = this.#matches;
    const badRows = this.rows.filter(({ error }) => error);
    const leftOut = this.rows.find(({ cube }) => cube)?.cube?.notes.find(({ kind }) => kind === "left-out");
    const more = (): void => {
      this.rowLimit *= 4;
    };
    return html`<div class="stack tight">
      <p id="about" class="small">${t("paste-list", { count: this.rows.length - badRows.length })}
        ${badRows[0] ? html`<span class="fault">${t("paste-bad-rows", { count: badRows.length, line: String(badRows[0].line) })}</span>` : nothing}
        ${leftOut ? html`<span class="muted">${describeNote(leftOut)}</span>` : nothing}</p>
      ${this.rows.length > INITIAL_ROWS ? this.#renderSearchBar() : nothing}
      <div class="stack list" role="group" aria-labelledby="about">
        ${matches.slice(0, this.rowLimit).map((at) => this.#renderRow(at))}
        ${matches.length > this.rowLimit ? html`<button class="quiet" @click=${more}>${t("paste-show-more")}</button>` : nothing}
      </div>
    </div>`;
  }
}

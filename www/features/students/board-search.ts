// `<tw-board-search start goal>`: the breadth-first search for one board, node by node.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { BoardChild, BoardTrace } from "turnwise";
import { solver } from "../../solver/client";
import "../../views/board";
import { TurnwiseElement } from "../../views/element";
import { chartStyles, depthChart } from "./depth-chart";
import { formatNumber } from "./format-number";
import { panelStyles } from "./styles";
import { failureAlert, latestRequestTask } from "./tasks";
import "./stepper";
import { t } from "../../locales/messages";

/** More nodes than any search has, so the trace first shows the node that finds the goal. */
const PAST_LAST_NODE = 1_000_000;
const RANK_COLUMNS = ["tile", "later", "smaller", "weight", "product"] as const;

@customElement("tw-board-search")
export class BoardSearch extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    chartStyles,
    css`
      .parent {
        display: flex;
        align-items: center;
        gap: var(--space-3);
        min-height: 5.6em;
      }
      .parent tw-board {
        flex: none;
        width: 132px;
      }
      .parent p {
        overflow-wrap: anywhere;
      }
      .children {
        display: grid;
        grid-template-columns: repeat(3, minmax(0, 1fr));
        gap: var(--space-2);
      }
      .children li {
        display: grid;
        align-content: start;
        gap: 2px;
        padding: var(--space-2);
        border: 1px solid var(--accent);
        border-radius: var(--radius);
        font-size: 0.9rem;
      }
      .children .dropped {
        border: 1px dashed var(--muted);
        color: var(--muted);
      }
      .dropped tw-board {
        filter: grayscale(1);
      }
      .children .goal {
        background: var(--accent-wash);
        box-shadow: 0 0 0 1px var(--accent);
      }
      .queue {
        display: flex;
        flex-wrap: wrap;
        align-content: start;
        gap: var(--space-1);
        min-height: 52px;
        font:
          13px/24px ui-monospace,
          monospace;
      }
      .queue li {
        padding: 0 6px;
        border-radius: 4px;
        background: var(--sunken);
      }
      .queue .new {
        background: var(--accent-wash);
        color: var(--accent);
      }
      td,
      th {
        padding: 3px var(--space-2);
        text-align: end;
      }
      tbody tr {
        border-top: 1px solid var(--sunken);
      }
      tbody th,
      tfoot th {
        color: inherit;
        font-size: inherit;
        font-weight: 600;
      }
      tfoot {
        border-top: 1px solid var(--ink);
        font-weight: 600;
      }
      .later {
        color: var(--muted);
        font-family: ui-monospace, monospace;
        white-space: nowrap;
      }
      .later span {
        padding: 0 2px;
      }
      .later .smaller {
        border-radius: 3px;
        background: var(--accent-wash);
        color: var(--accent);
        font-weight: 700;
      }
      @container (width < 420px) {
        td,
        th {
          padding-inline: 3px;
        }
        .children li {
          padding: var(--space-1);
        }
      }
    `,
  ];

  @property() start = "";
  @property() goal = "";

  @state() private node = PAST_LAST_NODE;

  readonly #trace = latestRequestTask(
    this,
    () => [this.start, this.goal, this.node],
    ([start, goal, node]) => solver.trace_board(goal, node, { start }),
  );

  #step(event: CustomEvent<number>): void {
    this.node = event.detail;
  }

  override render(): TemplateResult {
    const trace = this.#trace.value;
    if (this.start === this.goal) return html`<p>${t("bfs-start-is-goal")}</p>`;
    if (!trace) return html`${failureAlert(this.#trace)}`;
    return html`<div class="parts">
      <section class="stack">
        <h2>${t("bfs-chart")}</h2>
        <p>${t("bfs-about")}</p>
        <div>${depthChart(trace.levels)}</div>
      </section>
      <tw-stepper .node=${Math.min(this.node, trace.lastNode)} .last=${trace.lastNode}
        @node=${this.#step}></tw-stepper>
      <div class="pair">${this.#renderExpansion(trace)}${this.#renderRank(trace)}</div>
    </div>`;
  }

  #renderExpansion({ state, moves, children, queue, queueLength }: BoardTrace): TemplateResult {
    const enqueued = children.filter((child) => child.kept).map((child) => child.state);
    const older = queue.filter((each) => !enqueued.includes(each));
    return html`<section class="stack">
      <h2>${t("bfs-queue-heading")}</h2>
      <div class="parent">
        <tw-board picture .state=${state} .label=${state}></tw-board>
        <p aria-live="polite">${t("bfs-dequeued", { state, depth: moves.length, moves: moves.join("") })}</p>
      </div>
      <ul class="children" aria-label=${t("bfs-children")}>${children.map((child) => this.#renderChild(child))}</ul>
      <p>${t("bfs-queue-length", { count: queueLength })}</p>
      <ol class="queue" aria-label=${t("bfs-queue")}>
        ${older.map((each) => html`<li>${each}</li>`)}
        ${queueLength > older.length + enqueued.length ? html`<li>…</li>` : nothing}
        ${enqueued.map((each) => html`<li class="new">${each}</li>`)}
      </ol>
    </section>`;
  }

  #renderChild({ by, state, rank, kept }: BoardChild): TemplateResult {
    const fate = kept ? (state === this.goal ? "goal" : "kept") : "dropped";
    return html`<li class=${fate}>
      <strong>${by}</strong>
      <tw-board picture .state=${state} .label=${state}></tw-board>
      <small>${t("bfs-rank-of", { rank })}</small>
      <span>${t(`bfs-child-${fate}`)}</span>
    </li>`;
  }

  #renderRank({ state, digits, weights, rank }: BoardTrace): TemplateResult {
    const tiles = [...state];
    const row = (tile: string, at: number): TemplateResult => {
      const [digit = 0, weight = 0] = [digits[at], weights[at]];
      return html`<tr>
        <th scope="row">${tile}</th>
        <td class="later">${tiles.slice(at + 1).map((later) => html`<span class=${later < tile ? "smaller" : ""}>${later}</span>`)}</td>
        <td>${digit}</td>
        <td>× ${7 - at}!</td>
        <td>${formatNumber(digit * weight)}</td>
      </tr>`;
    };
    return html`<section class="stack">
      <h2 id="rank">${t("bfs-rank-heading", { state })}</h2>
      <p>${t("bfs-rank-about")}</p>
      <table aria-labelledby="rank">
        <thead><tr>${RANK_COLUMNS.map((name) => html`<th scope="col">${t(`bfs-column-${name}`)}</th>`)}</tr></thead>
        <tbody>${tiles.map(row)}</tbody>
        <tfoot><tr><th scope="row" colspan="4">${t("bfs-rank")}</th><td>${formatNumber(rank)}</td></tr></tfoot>
      </table>
    </section>`;
  }
}

// Draws the IDA* search at one node. Each row holds the turns tried from the node chosen in the row above. These rows
// are all that a depth-first search keeps in memory.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import type { ClassicBranch, CubeTrace } from "turnwise";
import "../../views/net";
import { t } from "../../locales/messages";
import type { Scheme } from "../../views/palette";

const QUARTER_TURNS = 12;
const CELL_KINDS = ["path", "expanded", "cut", "skipped"] as const;

function isSkipped({ fate }: ClassicBranch): boolean {
  return fate === "undoes" || fate === "repeats" || fate === "commutes";
}

export const treeStyles: CSSResult = css`
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: separate;
    border-spacing: 2px 4px;
  }
  th {
    width: 3.2em;
    padding: 0;
    text-align: start;
    white-space: nowrap;
  }
  td {
    position: relative;
    height: 38px;
    padding: 0;
    border-radius: 5px;
    text-align: center;
    line-height: 1.15;
    font-size: 0.9rem;
  }
  td b,
  td .h {
    display: block;
  }
  .h {
    font-size: 11px;
    white-space: nowrap;
  }
  .untried {
    box-shadow: inset 0 0 0 1px var(--sunken);
  }
  .path {
    background: var(--accent);
    color: var(--on-accent);
  }
  .expanded {
    background: var(--accent-wash);
    color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .cut {
    background: color-mix(in srgb, var(--danger) 13%, var(--surface));
    color: var(--danger);
  }
  .skipped {
    background: var(--sunken);
    color: var(--muted);
  }
  .skipped b {
    font-weight: 400;
    text-decoration: line-through;
  }
  [aria-current] {
    outline: 2px solid var(--ink);
  }
  i {
    forced-color-adjust: none;
  }
  .pair tw-net {
    max-width: 400px;
  }
  .explanation {
    min-height: 7.6em;
  }
  .sum {
    font-size: 1.15rem;
    font-weight: 600;
  }
  @container (width < 480px) {
    table {
      border-spacing: 1px 3px;
    }
    th {
      width: 2.9em;
      font-size: 11px;
    }
    .explanation {
      min-height: 10.4em;
    }
    .h span {
      display: none;
    }
  }
`;

export function searchTree(
  { bound, moves, h, facelets, misplaced, branches }: CubeTrace,
  scheme: Scheme,
): TemplateResult {
  const g = moves.length;
  const row = branches.at(-1) ?? [];
  const fate = h === 0 ? "solved" : row.at(-1)?.fate === "cut" ? "cut" : "expanded";
  const inPlace = [...Array(54).keys()].filter((at) => h > 0 && at % 9 !== 4 && !misplaced.includes(at));
  const formula = `⌈${misplaced.length} / 12⌉ = ${h}`.replaceAll(" ", "\u00a0");
  return html`<div class="pair">
    <div class="stack">
      <div class="explanation" aria-live="polite" aria-atomic="true">
        <p class="sum">g + h = ${g} + ${h} = ${g + h} ${fate === "cut" ? ">" : "≤"} ${t("ida-tree-bound", { bound })}</p>
        <p>${t(`ida-node-${fate}`)}</p>
        <p class="muted">${t("ida-tree-g", { g, moves: moves.join(" ") })}</p>
        <p class="muted">${t("ida-tree-h", { count: misplaced.length, formula })}</p>
      </div>
      <table aria-label=${t("ida-tree-heading")}>
        ${Array.from({ length: Math.max(g, fate === "expanded" ? g + 1 : 0) }, (_, depth) => depthRow(branches[depth] ?? [], depth + 1, g))}
      </table>
      <ul class="legend">${CELL_KINDS.map((kind) => html`<li><i class=${kind}></i>${t(`ida-legend-${kind}`)}</li>`)}</ul>
      <div>${row.filter(isSkipped).map(({ turn, fate }) => html`<p><small>${turn}: ${t(`ida-branch-${fate}`)}</small></p>`)}</div>
    </div>
    <tw-net picture .state=${facelets} .scheme=${scheme} .faded=${inPlace} .outlined=${misplaced}
      .label=${t("ida-tree-cube", { count: misplaced.length })}></tw-net>
  </div>`;
}

function depthRow(branches: ClassicBranch[], g: number, deepest: number): TemplateResult {
  const cell = (branch: ClassicBranch | undefined, at: number): TemplateResult => {
    if (!branch) return html`<td class="untried"></td>`;
    const { turn, h, fate } = branch;
    const onPath = at === branches.length - 1;
    const kind = isSkipped(branch) ? "skipped" : onPath && fate !== "cut" ? "path" : fate;
    const reason = t(`ida-branch-${fate}`);
    return html`<td class=${kind} title=${reason} aria-current=${onPath && g === deepest ? "step" : nothing}>
      <b>${turn}</b><span class="h">${kind === "skipped" ? "–" : html`<span>h=</span>${h}`}</span>
      <span class="visually-hidden">${reason}</span></td>`;
  };
  return html`<tr><th scope="row">g=${g}</th>${Array.from({ length: QUARTER_TURNS }, (_, at) => cell(branches[at], at))}</tr>`;
}

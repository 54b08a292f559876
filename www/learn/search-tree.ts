// `<tw-search-tree .trace .scheme>`: the classic search at one node. Each row holds the turns tried from the node
// chosen in the row above, which is all that a depth-first search remembers.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { ClassicBranch, CubeTrace } from "turnwise";
import { TurnwiseElement } from "../views/element";
import "../views/net";
import { type Scheme, USUAL_SCHEME } from "../views/palette";
import { panelStyles } from "./parts";
import { text } from "./text";

const TURNS = 12;
const LOOKS = ["path", "expanded", "cut", "skipped"] as const;

function isSkipped({ fate }: ClassicBranch): boolean {
  return fate === "undoes" || fate === "repeats" || fate === "commutes";
}

@customElement("tw-search-tree")
export class SearchTree extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      table { width: 100%; table-layout: fixed; border-collapse: separate; border-spacing: 2px 4px; }
      th { width: 3.2em; padding: 0; text-align: start; white-space: nowrap; }
      td { position: relative; height: 38px; padding: 0; border-radius: 5px; text-align: center; line-height: 1.15; font-size: 0.9rem; }
      td b, td .h { display: block; }
      .h { font-size: 11px; white-space: nowrap; }
      .untried { box-shadow: inset 0 0 0 1px var(--sunken); }
      .path { background: var(--accent); color: var(--on-accent); }
      .expanded { background: var(--accent-wash); color: var(--accent); box-shadow: inset 0 0 0 1px var(--accent); }
      .cut { background: color-mix(in srgb, var(--danger) 13%, var(--surface)); color: var(--danger); }
      .skipped { background: var(--sunken); color: var(--muted); }
      .skipped b { font-weight: 400; text-decoration: line-through; }
      [aria-current] { outline: 2px solid var(--ink); }
      i { forced-color-adjust: none; }
      /* The misplaced stickers and the centres, over a faded copy of the whole cube. */
      .cube { display: grid; max-width: 400px; }
      tw-net { grid-area: 1 / 1; }
      .home { opacity: 0.22; }
      .away { --unpainted: transparent; }
      .reckoning { min-height: 7.6em; }
      .sum { font-size: 1.15rem; font-weight: 600; }
      @container (width < 480px) {
        table { border-spacing: 1px 3px; }
        th { width: 2.9em; font-size: 11px; }
        .reckoning { min-height: 10.4em; }
        .h span { display: none; }
      }
    `,
  ];

  @property({ attribute: false }) trace: CubeTrace | undefined;
  @property({ attribute: false }) scheme: Scheme = USUAL_SCHEME;

  override render(): TemplateResult | typeof nothing {
    if (!this.trace) return nothing;
    const { bound, moves, h, facelets, misplaced, branches } = this.trace;
    const words = text().tree;
    const g = moves.length;
    const row = branches.at(-1) ?? [];
    const fate = h === 0 ? "solved" : row.at(-1)?.fate === "cut" ? "cut" : "expanded";
    const away = facelets.replace(/./g, (letter, at: number) =>
      misplaced.includes(at) || at % 9 === 4 ? letter : "?",
    );
    return html`<div class="pair">
      <div class="stack">
        <div class="reckoning" aria-live="polite" aria-atomic="true">
          <p class="sum">g + h = ${g} + ${h} = ${g + h} ${fate === "cut" ? ">" : "≤"} ${words.bound(bound)}</p>
          <p>${words.verdicts[fate]}</p>
          <p class="muted">${words.g(g, moves.join(" "))}</p>
          <p class="muted">${words.h(misplaced.length, h)}</p>
        </div>
        <table aria-label=${words.title}>
          ${Array.from({ length: Math.max(g, fate === "expanded" ? g + 1 : 0) }, (_, depth) => this.#row(branches[depth] ?? [], depth + 1, g))}
        </table>
        <ul class="legend">${LOOKS.map((look) => html`<li><i class=${look}></i>${words.legend[look]}</li>`)}</ul>
        <div>${row.filter(isSkipped).map(({ turn, fate }) => html`<p><small>${turn}: ${words.fates[fate]}</small></p>`)}</div>
      </div>
      <div class="cube">
        <tw-net picture class=${h > 0 ? "home" : ""} .state=${facelets} .scheme=${this.scheme}
          .label=${words.net(misplaced.length)}></tw-net>
        <tw-net picture class="away" .state=${away} .scheme=${this.scheme} .selected=${misplaced}></tw-net>
      </div>
    </div>`;
  }

  #row(branches: ClassicBranch[], g: number, deepest: number): TemplateResult {
    const cell = (branch: ClassicBranch | undefined, at: number): TemplateResult => {
      if (!branch) return html`<td class="untried"></td>`;
      const { turn, h, fate } = branch;
      const onPath = at === branches.length - 1;
      const look = isSkipped(branch) ? "skipped" : onPath && fate !== "cut" ? "path" : fate;
      const reason = text().tree.fates[fate];
      return html`<td class=${look} title=${reason} aria-current=${onPath && g === deepest ? "step" : nothing}>
        <b>${turn}</b><span class="h">${look === "skipped" ? "–" : html`<span>h=</span>${h}`}</span>
        <span class="unseen">${reason}</span></td>`;
    };
    return html`<tr><th scope="row">g=${g}</th>${Array.from({ length: TURNS }, (_, at) => cell(branches[at], at))}</tr>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-search-tree": SearchTree;
  }
}

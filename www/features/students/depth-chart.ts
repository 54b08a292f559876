// A bar chart of the board's states at each depth, with those seen so far and the answer's path. The scale is
// logarithmic, or the first ten bars would be too short to see.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import type { BoardLevel } from "turnwise";
import { t } from "../../locales/messages";
import { formatNumber } from "./format-number";

const TICKS = [1, 10, 100, 1000, 10_000];

/** The height of the bar for a count, in percent. */
function height(count: number): number {
  return count > 0 ? 6 + 23.5 * Math.log10(count) : 0;
}

export const chartStyles: CSSResult = css`
  .plot {
    position: relative;
    height: 180px;
    margin: var(--space-2) 0 var(--space-5) 40px;
    color: var(--muted);
    font-size: 11px;
  }
  .tick {
    position: absolute;
    inset-inline: 0;
    border-top: 1px solid var(--sunken);
  }
  .tick span {
    position: absolute;
    right: calc(100% + 4px);
    translate: 0 -50%;
  }
  .plot ol,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .plot ol {
    display: flex;
    border-bottom: 1px solid var(--line);
  }
  .plot li {
    position: relative;
    flex: 1;
  }
  .bar {
    position: absolute;
    inset: auto 8% 0;
    border-radius: 3px 3px 0 0;
  }
  .all {
    background: var(--line);
  }
  .seen {
    background: color-mix(in srgb, var(--accent) 45%, var(--surface));
  }
  .count,
  .depth {
    position: absolute;
    left: 50%;
    translate: -50%;
  }
  .count {
    display: none;
  }
  .depth {
    top: calc(100% + 3px);
  }
  .plot li:nth-child(even) .depth {
    display: none;
  }
  line,
  polyline {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
  .dot {
    position: absolute;
    left: 50%;
    width: 8px;
    height: 8px;
    translate: -50% 50%;
  }
  .dot,
  .legend .path {
    border-radius: 50%;
    background: var(--ink);
  }
  .bar,
  .dot,
  i {
    forced-color-adjust: none;
  }
  @container (width >= 760px) {
    .count,
    .plot li:nth-child(even) .depth {
      display: block;
    }
  }
`;

function column({ states, seen, onPath }: BoardLevel, depth: number): TemplateResult {
  const description =
    onPath === undefined
      ? t("bfs-level", { depth, states, seen })
      : t("bfs-level-on-path", { depth, states, seen, position: onPath + 1 });
  return html`<li title=${description}><span class="visually-hidden">${description}</span><div aria-hidden="true">
    <div class="bar all" .style=${`height:${height(states)}%`}></div>
    <div class="bar seen" .style=${`height:${height(seen)}%`}></div>
    <span class="count" .style=${`bottom:calc(${height(states)}% + 4px)`}>${states}</span>
    ${onPath === undefined ? nothing : html`<div class="dot" .style=${`bottom:${height(onPath + 1)}%`}></div>`}
    <span class="depth">${depth}</span>
  </div></li>`;
}

export function depthChart(levels: readonly BoardLevel[]): TemplateResult {
  const path = levels.flatMap(({ onPath }, depth) =>
    onPath === undefined ? [] : [`${depth + 0.5},${100 - height(onPath + 1)}`],
  );
  return html`
    <div class="plot">
      ${TICKS.map((tick) => html`<div class="tick" aria-hidden="true" .style=${`bottom:${height(tick)}%`}><span>${formatNumber(tick)}</span></div>`)}
      <ol aria-label=${t("bfs-chart")}>${levels.map(column)}</ol>
      <svg viewBox="0 0 ${levels.length} 100" preserveAspectRatio="none" aria-hidden="true" pointer-events="none">
        <polyline points=${path.join(" ")} />
      </svg>
    </div>
    <ul class="legend">
      <li><i class="seen"></i>${t("bfs-seen")}</li>
      <li><i class="all"></i>${t("bfs-unseen")}</li>
      <li><i class="path"></i>${t("bfs-path")}</li>
      <li>${t("bfs-axes")}</li>
    </ul>`;
}

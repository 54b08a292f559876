// The solve as a bar of stages. Each is as wide as its time, or without times its moves, and the part that was lost is
// hatched. The cards say the same in words, and have the buttons for the keyboard.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import { t } from "../../locales/messages";
import type { Report, StageReport } from "./report";
import { shortName, stageName } from "./words";

export const barStyles: CSSResult = css`
  .bar {
    grid-area: bar;
    --hatch: repeating-linear-gradient(135deg, var(--doubt) 0 2px, var(--surface) 2px 4px);
    font-size: 0.75rem;
    line-height: 1.2;
  }
  .bar ol {
    display: flex;
    gap: 3px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .bar li {
    flex: 1 0 0;
    min-height: var(--control);
    padding-top: 2px;
    color: var(--muted);
    text-align: center;
    white-space: nowrap;
    cursor: pointer;
  }
  .bar li > span {
    display: block;
  }
  .bar li > .fill {
    display: flex;
    height: 12px;
    margin-block: 1px;
    border-radius: 3px;
    overflow: hidden;
    background: color-mix(in srgb, var(--accent) 40%, var(--surface));
    forced-color-adjust: none;
  }
  .bar li[aria-current] {
    color: var(--ink);
    font-weight: 700;
  }
  .bar li[aria-current] > .fill {
    background: var(--accent);
  }
  .bar li.empty > .fill {
    border: 1px dashed var(--muted);
    background: none;
  }
  .lost {
    background: var(--hatch);
  }
  .legend {
    text-align: end;
  }
  .legend .lost {
    display: inline-block;
    width: 16px;
    height: 9px;
    border-radius: 2px;
  }
`;

export function renderBar(
  { stages, timing }: Report,
  current: StageReport | undefined,
  choose: (stage: StageReport) => void,
): TemplateResult {
  const segment = (stage: StageReport): TemplateResult => {
    const size = stage.timing?.duration ?? stage.count;
    const lost = stage.timing?.paused ?? Math.max(stage.extra, 0);
    return html`<li class=${stage.count ? nothing : "empty"} .style=${`flex-grow: ${size}`} title=${stageName(stage)}
      aria-current=${stage === current ? "step" : nothing} @click=${() => choose(stage)}>
      <span>${shortName(stage)}</span>
      <span class="fill"><span class="lost" .style=${`width: ${size && (100 * lost) / size}%`}></span></span>
      <span>${timing ? (size / 1000).toFixed(1) : size}</span></li>`;
  };
  return html`<div class="bar">
    <ol role="list" aria-label=${t("review-bar")}>${stages.map(segment)}</ol>
    <p class="legend muted">${t(timing ? "review-bar-seconds" : "review-bar-moves")} · <span class="lost"></span> ${t(timing ? "review-bar-pauses" : "review-bar-extra")}</p>
  </div>`;
}

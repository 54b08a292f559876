// One stage of a review: the person's moves beside the best, each a button that plays them.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { listOf, t } from "../../locales/messages";
import { casePicture } from "../../screens/parts/case-picture";
import { type Content, colorNamer } from "../../screens/parts/controls";
import { isRotation, spanAt } from "../../state/track";
import { caseName } from "../../views/case-name";
import { icon } from "../../views/icons";
import { formatTime } from "../../views/solve-time";
import type { LoadedReview } from "./load";
import type { StageReport } from "./report";
import { bestName, stageName } from "./words";

/** No person's stage is longer. A text may repeat a group thousands of times. */
const MAX_SHOWN_MOVES = 300;
const MAX_SHOWN_RUNS = 5;

export type Way = "own" | "best";

export interface Card {
  review: LoadedReview;
  stage: StageReport;
  /** The entry's colours. */
  colors: string;
  /** If the player is in this stage: the way that it shows, and its position. */
  shown: { way: Way; position: number } | undefined;
  play(way: Way): void;
}

export const cardStyles: CSSResult = css`
  .stage {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .stage header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
  }
  .stage tw-drawing {
    flex: none;
    width: 52px;
  }
  .stage h3 {
    display: inline;
    margin-inline-end: var(--space-1);
  }
  .time {
    margin-inline-start: auto;
    text-align: end;
    font-variant-numeric: tabular-nums;
  }
  .time > * {
    display: inline-block;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 7.5rem), 1fr));
    gap: var(--space-2);
  }
  .ways > button {
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 2px;
    padding: 6px var(--space-2);
    text-align: start;
  }
  .ways > [aria-current] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  .way {
    display: flex;
    gap: 2px;
    font-size: 0.75rem;
  }
  .way svg {
    width: 14px;
    height: 1.2em;
    color: var(--accent);
  }
  .extra {
    margin-inline-start: auto;
    color: var(--doubt);
  }
  .moves {
    font-weight: 600;
    line-height: 1.55;
    word-spacing: 0.1em;
  }
  .moves > span {
    padding-inline: 1px;
    border-radius: 3px;
  }
  .moves > .rotation {
    color: var(--muted);
    font-weight: 400;
  }
  .waste {
    color: var(--danger);
    text-decoration: underline wavy;
    text-underline-offset: 3px;
  }
  .moves > .pause {
    padding-inline: var(--space-1);
    border: 1px dashed var(--doubt);
    color: var(--doubt);
    font-size: 0.75rem;
    font-weight: 400;
    white-space: nowrap;
    word-spacing: normal;
  }
  .moves > .next {
    background: var(--accent);
    color: var(--on-accent);
  }
`;

function renderCase({ review, stage }: Card): Content {
  const listed = review.cases.find(({ name }) => name === stage.case);
  return listed ? casePicture(listed, review.caseScheme, caseName(listed.name)) : nothing;
}

function describeStage({ stage, colors }: Card): string {
  const { name, pairs, finished, count, bestKind } = stage;
  const color = colorNamer(colors);
  const named = listOf(
    pairs.map(([one, other]) =>
      t("review-pair-colors", { one: color(one ?? "U"), other: color(other ?? "U") }),
    ),
  );
  const isSkipped = count === 0 ? finished : bestKind === "algorithm" && !stage.case;
  const notes = [
    pairs.length > 0 &&
      t(name === "cross" ? "review-with-pairs" : "review-pairs", { count: pairs.length, pairs: named }),
    isSkipped && t(count === 0 ? "review-skipped" : "review-top-only"),
    !finished && t(count === 0 ? "review-not-begun" : "review-not-finished"),
    stage.extra < 0 && t("review-shorter"),
  ];
  return notes.filter(Boolean).join(" · ");
}

function renderMoves({ review, stage, shown }: Card, way: Way, moves: readonly string[]): TemplateResult {
  const { waste, timing } = review.report;
  const move = (text: string, offset: number): TemplateResult => {
    const at = stage.from + offset;
    const pause = way === "own" && timing?.pauses[at];
    const classes = {
      next: shown?.way === way && shown.position === at,
      rotation: isRotation(text),
      waste: way === "own" && waste.some(({ from, to }) => from <= at && at < to),
    };
    return html`${pause ? html`<span class="pause"><span class="visually-hidden">${t("review-pause")} </span>${formatTime(pause)}</span> ` : nothing}<span class=${classMap(classes)}>${text}</span> `;
  };
  return html`<span class="moves">${moves.slice(0, MAX_SHOWN_MOVES).map(move)}${moves.length > MAX_SHOWN_MOVES ? "…" : nothing}</span>`;
}

function renderWay(card: Card, way: Way): Content {
  const { review, stage, shown, play } = card;
  const [name, count, moves] =
    way === "own"
      ? [t("review-yours"), stage.count, review.solve.moves.slice(stage.from, stage.to)]
      : [bestName(stage), stage.bestLength, stage.bestAsHeld];
  if (count === 0) return nothing;
  return html`<button aria-current=${shown?.way === way ? "true" : nothing} @click=${() => play(way)}>
    <span class="way">${icon("play")}<span class="muted">${t("review-way", { name, count })}</span>
      ${way === "own" && stage.extra > 0 ? html`<b class="extra">+${stage.extra}</b>` : nothing}</span>
    ${renderMoves(card, way, moves)}
  </button>`;
}

/** A run is named under the stage in which it ends, with the stage in which it begins if that is another. */
function renderWaste({ review: { report, solve }, stage }: Card): Content {
  const runs = report.waste.filter(({ to }) => stage.from < to && to <= stage.to);
  if (runs.length === 0) return nothing;
  const texts = runs.slice(0, MAX_SHOWN_RUNS).map(({ from, to, becomes, countSaved }) => {
    const moves = solve.moves.slice(from, to);
    const first = from < stage.from && spanAt(report.stages, from);
    const run = t("review-waste-run", {
      moves: (moves.length > 10 ? [...moves.slice(0, 4), "…", ...moves.slice(-4)] : moves).join(" "),
      becomes: becomes.join(" ") || t("review-waste-nothing"),
      saves: countSaved,
    });
    return first ? t("review-waste-across", { run, stage: stageName(first, "sentence") }) : run;
  });
  const shown = [...texts, ...(runs.length > texts.length ? ["…"] : [])];
  return html`<p class="small muted"><span class="waste">${t("review-waste")}</span> ${shown.join(" · ")}</p>`;
}

export function renderCard(card: Card): TemplateResult {
  const { stage } = card;
  const { timing } = stage;
  const title = stage.case ? caseName(stage.case) : stageName(stage);
  return html`<section class="stage" aria-label=${stageName(stage)}>
    <header>
      ${renderCase(card)}
      <div class="grow"><h3>${title}</h3> <span class="muted small">${describeStage(card)}</span></div>
      ${timing && stage.count > 0 ? html`<p class="time small"><b>${formatTime(timing.duration)}</b> ${timing.wait === undefined ? nothing : html`<span class="muted">${t("review-wait", { wait: formatTime(timing.wait) })}</span>`}</p>` : nothing}
    </header>
    <div class="ways">${renderWay(card, "own")}${renderWay(card, "best")}</div>
    ${renderWaste(card)}
  </section>`;
}

// `<tw-stages .player .scheme>`: shows the current stage and step, with buttons to skip between them. For a lesson it
// also shows the stage's goal and the step's explanation, at a fixed height so that the page does not jump.
// `fixed` hides the buttons, and `silent` stops screen readers from announcing the explanation.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Face, Lesson, LessonStage } from "turnwise";
import { t } from "../../locales/messages";
import { hasCenters, sizeOf, stickersOf } from "../../state/geometry";
import { explainAt, hasLesson, type StepExplanation, skipTo, spanAt } from "../../state/track";
import "../drawing";
import { baseStyles } from "../element";
import { icon } from "../icons";
import { stageTitle } from "../instructions";
import { DEFAULT_SCHEME, type Scheme, swatch } from "../palette";
import { PlayerView } from "../player-view";

/** A small cube that shows a stage's goal. It is seen from below or the left if the goal has nothing on the other side. */
export function goalPicture({ goal }: LessonStage, scheme: Scheme, label?: string): TemplateResult {
  const isBlank = (face: Face): boolean => stickersOf(face, sizeOf(goal)).every((at) => goal[at] === "-");
  return html`<tw-drawing .state=${goal} .scheme=${scheme} .label=${label} title=${label ?? nothing}
    .options=${{ view: "3d", below: goal.startsWith("--"), left: isBlank("R") && !isBlank("L") }}></tw-drawing>`;
}

/** The stage whose goal is shown. A 2×2×2 is held by a corner that may be out of sight, so it shows the layer to come. */
function picturedStage({ stages, size }: Lesson, index: number): LessonStage | undefined {
  const stage = spanAt(stages, index);
  return stage?.name === "hold" && !hasCenters(size) ? stages[1] : stage;
}

@customElement("tw-stages")
export class Stages extends PlayerView {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        container-type: inline-size;
      }
      .card {
        padding: var(--space-1) var(--space-2);
        line-height: 1.25;
        text-align: center;
      }
      .head,
      .skip,
      figure {
        display: flex;
        align-items: center;
        justify-content: center;
        min-width: 0;
        margin: 0;
      }
      .head.lesson {
        flex-wrap: wrap;
        min-height: var(--goal, 60px);
      }
      .skips {
        display: flex;
        flex: 1;
        justify-content: center;
        gap: 0 var(--space-2);
        min-width: min(100%, 12em);
      }
      .skip {
        flex: 0 1 250px;
      }
      .skip > :not(button) {
        flex: 1;
      }
      h2 {
        font-size: 1em;
      }
      button.quiet {
        flex: none;
        width: var(--control);
        min-height: var(--control);
        padding: 0;
        color: var(--muted);
      }
      svg {
        flex: none;
      }
      svg + svg {
        margin-inline-start: -21px;
      }
      figure {
        flex: none;
        gap: 2px;
        font-size: 0.8em;
      }
      tw-drawing {
        width: var(--goal, 60px);
      }
      .aim {
        flex: 0 1 34%;
        text-align: start;
        font-size: 0.875em;
      }
      .words {
        display: grid;
        align-content: safe center;
        min-height: calc(var(--lines, 2) * 1.25em + 2px);
        text-wrap: balance;
      }
      .algorithm {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 0 var(--space-2);
        min-height: 1.4em;
        line-height: 1.4;
      }
      /* If the moves do not fit beside the name, they go below it, out of view. The move list still shows them. */
      @container (width >= 20em) {
        .algorithm {
          height: 1.4em;
          overflow: hidden;
          white-space: nowrap;
        }
      }
      b,
      mark {
        color: var(--accent);
      }
      mark {
        border-radius: 3px;
        background: var(--accent-wash);
        box-shadow: 0 0 0 2px var(--accent-wash);
      }
      @container (width < 760px) {
        .aim {
          display: none;
        }
        .card {
          --lines: 3;
        }
      }
      @container (width < 30em) {
        .card {
          padding-inline: var(--space-1);
          font-size: 0.875em;
          --lines: 4;
        }
        .skips {
          flex-direction: column;
        }
        .skip {
          flex: none;
        }
        figure {
          padding-inline: var(--space-1);
        }
      }
      /* A tall, wide screen has room for larger words, and for the stage's goal. */
      @media (width >= 44em) and (height >= 40em) and (orientation: landscape) {
        @container (width < 30em) {
          .card {
            padding: 0 var(--space-3) var(--space-1);
            font-size: 1em;
            text-align: start;
            --goal: 80px;
          }
          .skip {
            text-align: center;
          }
          figure > span {
            display: none;
          }
          .words {
            text-wrap: pretty;
          }
          .algorithm {
            justify-content: start;
          }
        }
      }
      @media (width >= 44em) and (height < 30em) {
        .card {
          padding: 0 2px 2px;
          font-size: 0.8em;
          --lines: 3;
          --goal: 32px;
        }
        .skips {
          flex-direction: row;
          gap: 0;
        }
        .skip {
          flex: 1 1 auto;
        }
        figure > span {
          display: none;
        }
      }
      @media (width >= 44em) and (height < 20em) {
        .card {
          --goal: 0px;
        }
        figure,
        button.quiet {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) scheme: Scheme = DEFAULT_SCHEME;
  @property({ type: Boolean }) fixed = false;
  @property({ type: Boolean }) silent = false;

  protected override readonly redrawsEachFrame = false;

  #renderSkipButtons(unit: "stage" | "step", title: TemplateResult): TemplateResult {
    const { player } = this;
    const button = (name: "previous" | "next", direction: 1 | -1): TemplateResult | typeof nothing => {
      const to = skipTo(player.track, unit, player.frame.index, direction);
      const label = t(`lesson-skip-${name}-${unit}`);
      return this.fixed
        ? nothing
        : html`<button class="quiet" aria-label=${label} title=${label} aria-disabled=${to === player.frame.index}
            @click=${() => player.seek(to)}>${unit === "step" ? [icon(name), icon(name)] : icon(direction > 0 ? "end" : "start")}</button>`;
    };
    return html`<div class="skip">${button("previous", -1)}${title}${button("next", 1)}</div>`;
  }

  #renderExplanation({
    description,
    algorithm,
  }: Pick<StepExplanation, "description" | "algorithm">): TemplateResult {
    const moves = algorithm?.moves.map((move, at) =>
      at === algorithm.made ? html`<mark>${move}</mark> ` : `${move} `,
    );
    return html`<div aria-live=${this.silent || this.player.playing ? "off" : "polite"}>
      <p class="words">${description}</p>
      <p class="algorithm"><b>${algorithm && algorithm.made < 0 ? t("lesson-upcoming-algorithm", { algorithm: algorithm.name }) : algorithm?.name}</b> <span class="muted" aria-hidden="true">${moves}</span> <b>${algorithm?.repetition}</b></p>
    </div>`;
  }

  override render(): TemplateResult | typeof nothing {
    const { track, frame } = this.player;
    const { stages = [] } = track;
    const stage = spanAt(stages, frame.index) ?? stages[0];
    if (!stage) return nothing;
    const { steps = [], guide, offset = 0 } = stage;
    const step = steps.findLastIndex(({ from }) => from <= frame.index);
    const explanation = explainAt(track, frame.index, (letter) => swatch(letter, this.scheme).name);
    const lessonStage = guide && picturedStage(guide.lesson, frame.index - offset);
    return html`<div class="card">
      <div class="head ${hasLesson(track) ? "lesson" : ""}">
        ${lessonStage ? html`<figure><span class="muted">${t("lesson-picture-label")}</span>${goalPicture(lessonStage, this.scheme, explanation?.stageGoal || undefined)}</figure><p class="aim muted" aria-hidden="true">${explanation?.stageGoal}</p>` : nothing}
        <div class="skips">
          ${this.#renderSkipButtons("stage", html`<h2>${stageTitle(stage)}</h2>`)}
          ${step < 0 ? nothing : this.#renderSkipButtons("step", html`<span>${t("lesson-step-number", { number: step + 1, total: steps.length })}</span>`)}
        </div>
      </div>
      ${hasLesson(track) ? this.#renderExplanation(explanation ?? { description: stage.legKind === "undo" ? t("lesson-undoing") : "" }) : nothing}
    </div>`;
  }
}

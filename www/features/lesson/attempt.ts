// `<tw-attempt .from>`: in Try it yourself, the lesson's step that starts at the position `from`, and a judgement of the
// moves made since.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Review } from "turnwise";
import { store } from "../../effects/store";
import type { ColorNamer } from "../../locales/errors";
import { t } from "../../locales/messages";
import { colorNamer } from "../../screens/parts/controls";
import { query } from "../../screens/parts/query";
import { panelStyles } from "../../screens/parts/styles";
import { solver } from "../../solver/client";
import { joinLegs, legsBefore, spansOf } from "../../state/leg";
import { isAtGoal, madeMoves, stateAt } from "../../state/path";
import { methodOf, questionOf } from "../../state/question";
import { type LessonGuide, spanAt } from "../../state/track";
import { TurnwiseElement } from "../../views/element";
import { pieceName } from "../../views/lesson/explanation";
import { goalPicture } from "../../views/lesson/stages";
import { schemeOf } from "../../views/palette";
import { lessonTrack } from "./answer";

/** The lesson at a position of the path, and the index of its move there. If no leg has one, it is solved again. */
async function lessonAt(position: number): Promise<{ guide: LessonGuide; index: number } | undefined> {
  const { legs } = store.path;
  const { present } = store.puzzleState;
  const span = spansOf(legs).findLast(
    ({ leg, from, to }) => leg.source.kind === "lesson" && from <= position && position <= to,
  );
  const guide = span?.leg.track?.stages?.[0]?.guide;
  if (span && guide) return { guide, index: position - span.from + (span.leg.from ?? 0) };
  const [method, start] = [methodOf("cube", present), stateAt({ legs, position }, present.entry)];
  if (method.kind !== "lesson" || !start) return undefined;
  const { stages } = await lessonTrack(
    questionOf("cube", { ...present.entry, start }, method),
    legsBefore(legs, position),
  );
  return stages?.[0]?.guide && { guide: stages[0].guide, index: 0 };
}

function describeReview({ outcome, broken, pieces }: Review, color: ColorNamer): string {
  if (outcome !== "broken") return t(`attempt-outcome-${outcome}`);
  return t("attempt-broke-stage", {
    stage: t(`lesson-stage-${broken ?? "cross"}`),
    piece: pieces[0] ? pieceName(pieces[0], color) : "",
    count: pieces.length,
    others: pieces.length - 1,
  });
}

@customElement("tw-attempt")
export class Attempt extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr) auto;
        align-items: center;
        gap: var(--space-2);
        line-height: 1.25;
      }
      tw-drawing {
        width: 44px;
      }
      [role="status"] {
        display: grid;
        align-content: safe center;
        min-height: var(--attempt-height, 5em);
      }
      h2 {
        font-size: 1em;
      }
      button {
        min-width: min(5.5em, 25vw);
        padding-inline: 0;
      }
      /* On a phone the words take the whole width, under the stage's name. */
      @media (width < 30em) {
        :host {
          gap: 0 var(--space-2);
        }
        [role="status"] {
          display: contents;
        }
        button {
          grid-area: 1 / 3;
        }
        p {
          grid-column: 1 / -1;
          min-height: 5em;
        }
      }
    `,
  ];

  @property({ type: Number }) from = 0;

  /** The moves for which Check was pressed. Most correct sequences break something midway, so none is judged before. */
  @state() private checked: string | undefined;

  readonly #lesson = query(
    this,
    () => [
      this.from,
      stateAt({ ...store.path, position: this.from }, store.puzzleState.present.entry) ?? this.#start,
    ],
    ([from, start]) => {
      this.#start = start;
      return lessonAt(from);
    },
  );
  /** The state at `from`. It is kept while the core plays a new move. */
  #start: string | undefined;

  readonly #review = query(
    this,
    () => [this.#lesson.value, this.checked],
    ([found, moves]) => {
      if (!found || moves === undefined) return undefined;
      const { states, method, first } = found.guide.lesson;
      return solver.review_attempt(states[found.index] ?? "", moves, { method, first });
    },
  );

  /** The cube at the position. It is kept while the core plays a new move. */
  #state = "";

  #goOn(): void {
    const { path, puzzleState } = store;
    this.checked = undefined;
    if (isAtGoal(path, puzzleState.present.entry)) store.close("try");
    else {
      store.changePath({ type: "ask" });
      store.open("try", path.position);
    }
  }

  override render(): TemplateResult | typeof nothing {
    const { path } = store;
    const { entry } = store.puzzleState.present;
    if (!this.#lesson.value) return nothing;
    const { guide, index } = this.#lesson.value;
    const { stages, states } = guide.lesson;
    // The first stage only turns the cube over, so it is part of the step after it.
    const steps = stages.slice(1).flatMap((stage) => stage.steps);
    const step = spanAt(steps, index) ?? steps[0];
    const stage = step && spanAt(stages, step.from);
    if (!step || !stage) return nothing;
    const color = colorNamer(entry.colors);
    this.#state =
      joinLegs(path.legs)?.states[path.position] ?? (path.legs.length > 0 ? this.#state : entry.start);
    // Reaching a state of the lesson is correct, even if that breaks a stage.
    const reached = states.indexOf(this.#state, index);
    const isDone = reached >= step.to;
    const moves = madeMoves(path).slice(this.from).join(" ");
    const isChecked = this.checked === moves;
    const review = isChecked && reached < 0 ? this.#review.value : undefined;
    const explanation = guide.explain(reached < 0 || isDone ? Math.max(index, step.from) : reached, color);
    const verdict = review
      ? describeReview(review, color)
      : isDone
        ? t("attempt-step-done")
        : reached > index
          ? t("attempt-on-track")
          : isChecked && reached === index && t("attempt-outcome-no-nearer");
    const isFinished = isDone || review?.outcome === "reached";
    const canGoOn = isFinished || review?.outcome === "nearer";
    return html`${goalPicture(stage, schemeOf(entry.colors), explanation.stageGoal)}
      <div role="status">
        <h2>${guide.stageName(stage.name)} <span class="muted">${explanation.algorithm && `· ${explanation.algorithm.name}`}</span></h2>
        <p><b class=${review?.broken ? "fault" : ""}>${verdict || nothing}</b> ${isFinished ? nothing : reached < 0 ? explanation.purpose : explanation.description}</p>
      </div>
      ${canGoOn ? html`<button class="primary" @click=${this.#goOn}>${t("attempt-continue")}</button>` : html`<button @click=${() => Object.assign(this, { checked: moves })}>${t("attempt-check")}</button>`}`;
  }
}

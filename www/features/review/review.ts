// `<tw-review .method>`: the review of the solve that came with the entry. It needs only the start, the moves and
// perhaps their times. While it is open the path is that solve, or its start and then one stage's best.

import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { ReviewMethod } from "turnwise";
import { callHooks } from "../../effects/features";
import { store } from "../../effects/store";
import { describeError } from "../../locales/errors";
import { t } from "../../locales/messages";
import { PathPlayback, pathPlayer } from "../../screens/follow/path-player";
import { type Content, colorNamer, iconButton, segmentedControl } from "../../screens/parts/controls";
import { query } from "../../screens/parts/query";
import { Screen } from "../../screens/parts/screen";
import { isInputError } from "../../solver/errors";
import { sameMoves } from "../../state/answer";
import { showsPath } from "../../state/app-state";
import { commonLength } from "../../state/leg";
import { madeMoves, withoutBest } from "../../state/path";
import { sameMethod } from "../../state/question";
import { spanAt } from "../../state/track";
import "../../views/controls";
import { icon } from "../../views/icons";
import { notationStyles } from "../../views/instructions";
import { PlaybackKeys } from "../../views/keys";
import { schemeOf } from "../../views/palette";
import type { Player } from "../../views/playback/player";
import { formatTime } from "../../views/solve-time";
import { barStyles, renderBar } from "./bar";
import { cardStyles, renderCard, type Way } from "./card";
import { EXAMPLE_SOLVE } from "./example";
import { type LoadedReview, loadReview } from "./load";
import { showPaste } from "./open";
import { type Report, type StageReport, slowestCase } from "./report";
import { reviewStyles } from "./styles";
import { stageName, summaryOf } from "./words";

/** Where the player is. */
interface Place {
  stage: StageReport | undefined;
  way: Way;
  position: number;
}

@customElement("tw-review")
export class Review extends Screen {
  static override styles: CSSResultGroup = [
    Screen.styles,
    notationStyles,
    barStyles,
    cardStyles,
    reviewStyles,
  ];

  @property() method: string | undefined;

  override player: Player = pathPlayer;
  readonly keys: PlaybackKeys = new PlaybackKeys(this, window);
  readonly playback: PathPlayback = new PathPlayback(this);

  readonly #review = query(
    this,
    () => {
      const { entry, written } = store.puzzleState.present;
      // A link's text may still be unread.
      return [entry, showsPath(store.appState) ? written : undefined, this.method] as const;
    },
    ([entry, written, method], signal) => written && loadReview(entry, written, method, signal),
  );

  /** It stays while the same solve is reviewed by another method, so that the switch keeps the focus. */
  #shown: LoadedReview | undefined;

  override willUpdate(): void {
    const { written } = store.puzzleState.present;
    const isOfSolve = written && sameMethod(this.#shown?.solve.source, { kind: "written", written });
    this.#shown = isOfSolve ? this.#shown : undefined;
  }

  /** Puts the solve on the path, unless it is there. A link may ask for a review of a cube that has no solve. */
  override updated(): void {
    const { written } = store.puzzleState.present;
    if (showsPath(store.appState) && (!written || store.cubeSize !== 3)) store.close("review");
    const solve = this.#review.value?.solve;
    const [first, ...later] = withoutBest(store.path).legs;
    const isWhole = first?.to === undefined && later.length === 0;
    if (solve && written && !(isWhole && sameMethod(first?.source, { kind: "written", written })))
      store.changePath({
        type: "watch",
        legs: [solve],
        position: commonLength(madeMoves(store.path), solve.moves),
      });
  }

  /** Goes to the start of a stage, with that way ahead. */
  async #show({ report, solve, bests }: LoadedReview, stage: StageReport, way: Way): Promise<void> {
    const best = way === "best" && bests[report.stages.indexOf(stage)];
    const legs = best ? [{ ...solve, to: stage.from }, best] : [solve];
    store.changePath({ type: "watch", legs, position: stage.from });
    await this.updateComplete;
    this.player.seek(stage.from);
  }

  async #play(review: LoadedReview, stage: StageReport, way: Way): Promise<void> {
    await this.#show(review, stage, way);
    this.player.play(way === "own" ? stage.to : undefined);
    this.renderRoot.querySelector("tw-pictures")?.scrollIntoView({ block: "nearest" });
  }

  #choose(review: LoadedReview, stage: StageReport): void {
    void this.#show(review, stage, "own");
    const card = this.renderRoot.querySelectorAll(".stage")[review.report.stages.indexOf(stage)];
    card?.scrollIntoView({ block: "nearest" });
  }

  #place({ report, bests }: LoadedReview): Place {
    const [solve, best] = store.path.legs;
    const position = this.player.frame.index;
    if (best?.source.kind !== "best" || position < (solve?.to ?? 0))
      return { stage: spanAt(report.stages, position), way: "own", position };
    const stage = report.stages.find(
      ({ from }, at) => from === solve?.to && sameMoves(bests[at]?.moves, best.moves),
    );
    return { stage, way: "best", position };
  }

  #renderNow({ written }: LoadedReview, { stage, way, position }: Place): Content {
    if (!stage) return nothing;
    const move = way === "own" ? written[position] : this.player.frame.move;
    const words = t("review-now", {
      stage: stageName(stage),
      way: way === "own" ? t("review-yours") : t("review-best"),
    });
    return html`${move ? html`<span class="notation">${move}</span>` : nothing} ${words}`;
  }

  #renderSummary(review: LoadedReview | undefined): TemplateResult {
    const { error } = this.#review;
    const [first, ...others] = review
      ? summaryOf(review.report).map(({ text, stage }) =>
          stage
            ? html`<button class="quiet" @click=${() => this.#choose(review, stage)}>${text}${icon("next")}</button>`
            : text,
        )
      : [
          t(error ? "review-failed" : "review-waiting"),
          ...(isInputError(error) ? [describeError(error)] : []),
        ];
    return html`<div class="summary card">
      <div class="grow" role="status">
        <h2 class="focus-target" tabindex="-1">${first}</h2>
        ${others.map((each) => html`<p>${each}</p>`)}
      </div>
      ${iconButton("close", t("review-close"), () => store.close("review"))}
    </div>`;
  }

  #renderFacts(report: Report): TemplateResult {
    const { entry, written } = store.puzzleState.present;
    const isExample = sameMoves(written?.moves, EXAMPLE_SOLVE.moves);
    const { method, first, count, length, timing, stages } = report;
    const facts = [
      isExample && t("review-example"),
      t("review-first", { color: colorNamer(entry.colors)(first) }),
      t(count === length ? "review-count" : "review-count-logged", { count, length }),
      timing && formatTime(stages.reduce((sum, stage) => sum + (stage.timing?.duration ?? 0), 0)),
      !timing && written?.times && t("review-bad-times"),
    ];
    const methods: Record<ReviewMethod, string> = { cfop: t("method-cfop"), roux: t("method-roux") };
    const slowest = slowestCase(report)?.case;
    return html`<div class="row">
        ${segmentedControl(t("follow-method"), methods, method, (chosen) => store.open("review", chosen))}
        <p class="facts grow small">${facts.filter(Boolean).join(" · ")}</p>
      </div>
      <div class="row small">
        ${slowest ? callHooks("drillButton", slowest) : nothing}
        <button class="grow ${isExample ? "suggested" : ""}" @click=${showPaste}>${t(isExample ? "review-own" : "review-another")}</button>
      </div>`;
  }

  override render(): TemplateResult {
    const { colors } = store.puzzleState.present.entry;
    const { player } = this;
    this.#shown = this.#review.value ?? this.#shown;
    const review = this.#shown;
    const place = review && this.#place(review);
    const cards = review?.report.stages.map((stage) =>
      renderCard({
        review,
        stage,
        colors,
        shown: stage === place?.stage ? place : undefined,
        play: (way) => this.#play(review, stage, way),
      }),
    );
    return html`
      ${this.#renderSummary(review)}
      <div class="viewer">
        <tw-pictures .player=${player} .scene=${{ scheme: schemeOf(colors) }}></tw-pictures>
        <p class="now">${review && place ? this.#renderNow(review, place) : nothing}</p>
        ${review ? renderBar(review.report, place?.stage, (stage) => this.#choose(review, stage)) : nothing}
        <tw-controls class="controls" .player=${player}></tw-controls>
      </div>
      <div class="panel">${review ? this.#renderFacts(review.report) : nothing}${cards}</div>`;
  }
}

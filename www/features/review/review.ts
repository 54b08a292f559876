// `<tw-review .detail>`: the review of the solve that came with the entry. It needs only the start, the moves and
// perhaps their times. Watching is not turning one's own cube, so it plays tracks of its own and never changes the path.

import { type CSSResultGroup, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { ReviewMethod } from "turnwise";
import { callHooks } from "../../effects/features";
import { store } from "../../effects/store";
import { describeError } from "../../locales/errors";
import { t } from "../../locales/messages";
import { pathPlayer } from "../../screens/follow/path-player";
import { type Content, colorNamer, iconButton, segmentedControl } from "../../screens/parts/controls";
import { query } from "../../screens/parts/query";
import { Screen } from "../../screens/parts/screen";
import { isInputError } from "../../solver/errors";
import { showsPath } from "../../state/app-state";
import { exampleOf } from "../../state/entry";
import { commonLength, joinLegs } from "../../state/leg";
import { madeMoves } from "../../state/path";
import { sameMethod } from "../../state/question";
import type { WrittenSolution } from "../../state/revision";
import { emptyTrack, spanAt } from "../../state/track";
import "../../views/controls";
import { icon } from "../../views/icons";
import { notationStyles } from "../../views/instructions";
import { PlaybackKeys } from "../../views/keys";
import { schemeOf } from "../../views/palette";
import type { Player } from "../../views/playback/player";
import { formatTime } from "../../views/solve-time";
import { barStyles, renderBar } from "./bar";
import { cardStyles, renderCard, type Way } from "./card";
import { type Detail, readDetail, writeDetail } from "./detail";
import { EXAMPLE_SOLVE } from "./example";
import { type LoadedReview, loadReview } from "./load";
import { type Report, type StageReport, slowestCase } from "./report";
import { showPaste } from "./show-paste";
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

  @property() detail: string | undefined;

  /** The path's own player, so that the speed is kept. */
  override player: Player = pathPlayer;
  readonly keys: PlaybackKeys = new PlaybackKeys(this, window);

  readonly #review = query(
    this,
    () => [store.puzzleState.present.entry, this.#written, this.#detail.method] as const,
    ([entry, written, method], signal) =>
      written && loadReview({ ...entry, start: this.#start }, written, method, signal),
  );

  /** It stays while the same solve is reviewed by another method, so that the switch keeps the focus. */
  #shown: LoadedReview | undefined;
  /** The stage whose best the player has, after the solve up to there. */
  #best: StageReport | undefined;

  get #detail(): Detail {
    return readDetail(this.detail);
  }

  get #start(): string {
    return (this.#detail.isExample ? exampleOf(3) : store.puzzleState.present.entry).start;
  }

  get #written(): WrittenSolution | undefined {
    if (this.#detail.isExample) return EXAMPLE_SOLVE;
    // A link's text may still be unread.
    return showsPath(store.appState) ? store.puzzleState.present.written : undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.player.pause();
  }

  /** The query has its new arguments by now, which it has not in `willUpdate`. */
  override update(changed: PropertyValues): void {
    const [before, written] = [this.#shown, this.#written];
    const isOfSolve = written && sameMethod(before?.solve.source, { kind: "written", written });
    const review = this.#review.value ?? (isOfSolve ? before : undefined);
    this.#shown = review;
    const { track } = this.player;
    if (!review && (track.moves.length > 0 || track.states[0] !== this.#start))
      this.player.load(emptyTrack("cube", this.#start));
    if (review && review !== before) {
      const { best = -1, at = commonLength(madeMoves(store.path), review.solve.moves) } = this.#detail;
      this.#load(review, review.report.stages[best], at);
    }
    super.update(changed);
  }

  /** A link may ask for a review of a cube that has no solve. */
  override updated(): void {
    if (showsPath(store.appState) && (!this.#written || store.cubeSize !== 3)) store.close("review");
  }

  #load({ report, solve, bests }: LoadedReview, best: StageReport | undefined, position: number): void {
    const leg = best && bests[report.stages.indexOf(best)];
    const track = joinLegs(leg ? [{ ...solve, to: best.from }, leg] : [solve]);
    this.#best = best;
    if (track) this.player.load(track, position);
  }

  /** Notes where the player is going, for a reload. */
  #keepPlace({ report }: LoadedReview, at: number): void {
    const best = this.#best && report.stages.indexOf(this.#best);
    store.open("review", writeDetail({ ...this.#detail, best, at }));
  }

  async #play(review: LoadedReview, stage: StageReport, way: Way): Promise<void> {
    this.#load(review, way === "best" ? stage : undefined, stage.from);
    const end = way === "best" ? this.player.length : stage.to;
    this.#keepPlace(review, end);
    this.player.play(end);
    await this.updateComplete;
    this.renderRoot.querySelector("tw-pictures")?.scrollIntoView({ block: "nearest" });
  }

  #choose(review: LoadedReview, stage: StageReport): void {
    this.#load(review, undefined, stage.from);
    this.#keepPlace(review, stage.from);
    const card = this.renderRoot.querySelectorAll(".stage")[review.report.stages.indexOf(stage)];
    card?.scrollIntoView({ block: "nearest" });
  }

  #place({ report }: LoadedReview): Place {
    const position = this.player.frame.index;
    return this.#best && position >= this.#best.from
      ? { stage: this.#best, way: "best", position }
      : { stage: spanAt(report.stages, position), way: "own", position };
  }

  #renderNow({ stage, way }: Place): Content {
    if (!stage) return nothing;
    const { move } = this.player.frame;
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
    const { entry } = store.puzzleState.present;
    const { isExample } = this.#detail;
    const { method, first, count, length, timing, stages } = report;
    const facts = [
      isExample && t("review-example"),
      t("review-first", { color: colorNamer(entry.colors)(first) }),
      t(count === length ? "review-count" : "review-count-logged", { count, length }),
      timing && formatTime(stages.reduce((sum, stage) => sum + (stage.timing?.duration ?? 0), 0)),
      !timing && this.#written?.times && t("review-bad-times"),
    ];
    const methods: Record<ReviewMethod, string> = { cfop: t("method-cfop"), roux: t("method-roux") };
    const slowest = slowestCase(report)?.case;
    return html`<div class="row">
        ${segmentedControl(t("follow-method"), methods, method, (chosen) => store.open("review", writeDetail({ isExample, method: chosen })))}
        <p class="facts grow small">${facts.filter(Boolean).join(" · ")}</p>
      </div>
      <div class="row small">
        ${slowest ? callHooks("drillButton", slowest) : nothing}
        <button class="grow ${isExample ? "suggested" : ""}" @click=${() => showPaste()}>${t(isExample ? "review-own" : "review-another")}</button>
      </div>`;
  }

  override render(): TemplateResult {
    const { colors } = store.puzzleState.present.entry;
    const { player } = this;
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
        <p class="now">${place ? this.#renderNow(place) : nothing}</p>
        ${review ? renderBar(review.report, place?.stage, (stage) => this.#choose(review, stage)) : nothing}
        <tw-controls class="controls" .player=${player}></tw-controls>
      </div>
      <div class="panel">${review ? this.#renderFacts(review.report) : nothing}${cards}</div>`;
  }
}

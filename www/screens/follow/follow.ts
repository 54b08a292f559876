// `<tw-follow>`: the screen that shows and plays a solution. Playback does not change the entry.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { METHODS } from "../../../pkg/methods.js";
import { callHooks, hooksFor } from "../../effects/features";
import { store } from "../../effects/store";
import { describeError } from "../../locales/errors";
import { t } from "../../locales/messages";
import { isInputError } from "../../solver/errors";
import { trackOf } from "../../state/answer";
import { unconfirmedMoves } from "../../state/app-state";
import { BLANK_CUBE, SOLVED_CUBE } from "../../state/entry";
import { type Question, questionOf } from "../../state/question";
import { WHOLE_CUBE } from "../../state/revision";
import { emptyTrack } from "../../state/track";
import { Player } from "../../views/playback/player";
import { type Content, colorNamer, picture, segmentedControl } from "../parts/controls";
import { lazyLoad } from "../parts/query";
import "../parts/copy";
import { Screen, SHORT, TALL } from "../parts/screen";
import "../../views/caption";
import "../../views/controls";
import { PUZZLE_VIEWS } from "../../views/by-puzzle";
import { PlaybackKeys } from "../../views/keys";
import "../../views/move-list";
import { schemeOf } from "../../views/palette";
import { unconfirmedButtons, unconfirmedCaption } from "./unconfirmed-moves";

/** Shared by every instance of the screen, so that the playback speed is kept. */
const player = new Player(emptyTrack("cube", ""));

@customElement("tw-follow")
export class Follow extends Screen {
  static override styles: CSSResultGroup = [
    Screen.styles,
    css`
      :host {
        --words: 84px;
        --short-words: 96px;
        --rest: 510px;
      }
      .result {
        min-width: 0;
        line-height: 1.2;
      }
      h2 {
        font-size: 1.3rem;
      }
      .panel > tw-move-list {
        flex: 0 1 auto;
        min-height: 72px;
        max-height: 320px;
      }
      .offer {
        padding: var(--space-2) var(--space-3);
        border-radius: var(--radius);
        background: var(--accent-wash);
      }
      .asked {
        font-size: 1.05em;
        font-weight: 600;
      }
      .large {
        min-height: 44px;
      }
      .goal :is(tw-net, tw-board) {
        width: 120px;
      }
      /* The main buttons stay in view, at the foot of the panel or under the picture. */
      .actions {
        grid-area: panel;
        align-self: end;
        position: sticky;
        bottom: 0;
        z-index: 1;
        flex-wrap: nowrap;
        margin: 1px;
        padding: var(--space-2) var(--space-4);
        border-radius: 0 0 12px 12px;
        background: var(--surface);
        white-space: nowrap;
      }
      .actions p {
        white-space: normal;
        line-height: 1.2;
        font-weight: 600;
      }
      .panel {
        padding-bottom: 68px;
        scroll-padding-bottom: 68px;
      }
      @media ${TALL} {
        :host {
          --words: 104px;
        }
        .panel > tw-move-list {
          height: 72px;
        }
        .actions {
          padding: 2px var(--space-2);
        }
      }
      @media ${SHORT} {
        h2 {
          font-size: 1.05rem;
        }
        .panel > tw-move-list {
          flex: none;
          max-height: 72px;
        }
        .large {
          min-height: var(--control);
        }
        .actions {
          grid-area: picture;
          gap: var(--space-1);
          padding: 2px var(--space-2) var(--space-1);
        }
        .actions > button:not(.icon) {
          padding-inline: var(--space-2);
        }
        .panel {
          padding-bottom: var(--space-1);
          scroll-padding-bottom: 0;
        }
        tw-pictures {
          margin-bottom: 46px;
        }
      }

      tw-stages {
        grid-area: stages;
        position: relative;
        margin: 1px 1px 0;
      }
      :host(.staged) {
        grid-template-areas: "stages panel" "picture panel" "words panel" "controls panel";
        grid-template-rows: auto minmax(0, 1fr) auto auto;
      }
      @media ${TALL} {
        :host(.staged) {
          grid-template: "stages" "picture" clamp(
              150px,
              100dvh - 560px,
              min(74vw, 440px)
            ) "words" "controls" "panel" / minmax(0, 1fr);
          --words: 112px;
        }
      }
      /* There is no room left for the panel, so the whole column scrolls, beside a picture that stays. */
      @media ${SHORT} {
        :host(.staged) {
          grid-template: "picture stages" "picture words" "picture controls" "picture panel" / minmax(
              0,
              1fr
            ) minmax(340px, 60%);
          grid-template-rows: repeat(4, max-content);
          overflow-y: auto;
          --short-words: 94px;
        }
        :host(.staged) tw-pictures {
          position: sticky;
          top: var(--space-2);
          height: calc(100dvh - 104px);
        }
        :host(.staged) .panel {
          overflow: visible;
        }
      }
    `,
  ];

  override player: Player = player;
  readonly keys: PlaybackKeys = new PlaybackKeys(this, window);

  /** The key of the answer that is loaded in the player, and the last playback position saved to the store. */
  #loaded: { key: string; place: number } | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    player.addEventListener("change", this.#savePlace);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    player.removeEventListener("change", this.#savePlace);
    player.seek(this.#loaded?.place ?? 0);
  }

  readonly #savePlace = (): void => {
    const loaded = this.#loaded;
    if (
      !loaded ||
      loaded.place === player.place ||
      store.appState.answers[loaded.key]?.track !== player.track
    )
      return;
    // Do not save the position until the user has said whether they turned their cube.
    if (unconfirmedMoves(store.appState)) return;
    loaded.place = player.place;
    store.dispatch({ type: "updateAnswer", key: loaded.key, changes: { place: loaded.place } });
  };

  readonly #keepEntry = (): void => {
    player.seek(store.answer.place);
    store.dispatch({ type: "keepEntry" });
  };

  override willUpdate(): void {
    const { questionKey: key, answer, appState, puzzleState } = store;
    const { track, place } = answer;
    const { start } = puzzleState.present.entry;
    const isLoaded = track
      ? player.track === track && this.#loaded?.place === place
      : !this.#loaded && player.frame.state === start;
    if (isLoaded) return;
    this.#loaded = track && { key, place };
    player.load(track ?? emptyTrack(appState.puzzle, start), place);
  }

  #renderResult({ kind, ...question }: Question): TemplateResult {
    const { track, bestKnown, error } = store.answer;
    const length = track?.counted ?? track?.moves.length ?? 0;
    const found = track && (length > 0 || !track.missesGoal);
    const proof =
      bestKnown &&
      (bestKnown.optimal && bestKnown.length === length
        ? t("follow-shortest")
        : t("follow-at-least", { moves: bestKnown.lowerBound }));
    const rotations = track?.lessonGuide && track.moves.length - length;
    return html`<div class="result grow" role="status">
      <h2 class="focus-target" tabindex="-1">${found ? t("page-length", { moves: length, metric: "metric" in question ? question.metric : "htm" }) : track || error ? t("follow-no-solution") : t("enter-searching")}</h2>
      <span class="muted small">${kind === "written" ? track && (track.missesGoal ? t("follow-written-fails") : t("follow-written-solves")) : rotations ? t("moves-rotations", { count: String(rotations) }) : proof}</span>
    </div>`;
  }

  /** The caption when there are no moves. */
  #renderEmptyCaption(): Content {
    const { track, error } = store.answer;
    if (error)
      return html`<p class="fault">${describeError(error, colorNamer(store.puzzleState.present.entry.colors))}</p>`;
    return track
      ? html`<p>${track.missesGoal ? t("follow-out-of-time") : t("follow-nothing-to-do")}</p>`
      : nothing;
  }

  #renderMethods(question: Question): Content {
    if (question.goal !== SOLVED_CUBE) return nothing;
    const choices = [
      ...(store.puzzleState.present.written ? (["written"] as const) : []),
      "fewest" as const,
      ...(hooksFor("answerLesson").length > 0 ? METHODS : []),
    ];
    if (choices.length === 1) return nothing;
    const chosen =
      question.kind === "lesson" ? question.method : question.kind === "step" ? undefined : question.kind;
    return segmentedControl<(typeof choices)[number]>(
      t("follow-method"),
      Object.fromEntries(choices.map((choice) => [choice, t(`method-${choice}`)])),
      chosen,
      (choice) =>
        store.dispatch({
          type: "solveSettings",
          solveSettings: { ...WHOLE_CUBE, method: choice === "fewest" ? undefined : choice },
        }),
    );
  }

  /**
   * Offers a shorter solution, if one is known. It has not replaced the moves because they are in use or came from a
   * link.
   */
  #renderShorter(): Content {
    const { bestKnown, track, place, made } = store.answer;
    if (!bestKnown || bestKnown.length >= (track?.counted ?? 0)) return nothing;
    const take = (): void => {
      store.dispatch({ type: "follow", key: store.questionKey, track: trackOf(bestKnown) });
      this.focus();
    };
    return html`<div class="row offer">
      <p class="small grow">${t(bestKnown.optimal ? "follow-proved" : "follow-shorter", { moves: bestKnown.length })} ${place || made ? t("follow-from-start") : nothing}</p>
      <button @click=${take}>${t("follow-use")}</button></div>`;
  }

  #newCube(): void {
    const { method, first } = store.puzzleState.present.solveSettings;
    const change = { start: BLANK_CUBE, goal: SOLVED_CUBE, colors: store.settings.scheme };
    store.dispatch({ type: "edit", side: "start", change, solveSettings: { method, first } });
  }

  override render(): TemplateResult {
    const { present } = store.puzzleState;
    const question = questionOf(store.appState.puzzle, present);
    const { track, length } = player;
    const { error } = store.answer;
    const { separator, holding } = PUZZLE_VIEWS[track.puzzle];
    const scheme = schemeOf(present.entry.colors);
    const edit = (): void => store.dispatch({ type: "show", mode: "enter" });
    const unconfirmed = length > 0 ? unconfirmedMoves(store.appState) : undefined;
    const hasStages = length > 0 && Boolean(track.stages?.length);
    if (hasStages) lazyLoad("tw-stages", () => import("../../views/lesson/stages"));
    this.classList.toggle("staged", hasStages);
    const exportButtons = html`<tw-copy .label=${t("moves-copy")} .value=${(track.asWritten ?? track.moves).join(separator)}></tw-copy>
      ${callHooks("exportButton", player)}`;
    const context = { player, question, screen: this, exportButtons };
    // A lesson has a button of its own in the bar, and puts the export buttons in its panel.
    const buttons = html`${callHooks("followButton", context)}${track.lessonGuide ? nothing : exportButtons}`;
    return html`
      ${hasStages ? html`<tw-stages .player=${player} .scheme=${scheme}></tw-stages>` : nothing}
      <tw-pictures .player=${player} .scene=${{ scheme, marked: isInputError(error) ? error.stickers : undefined }}></tw-pictures>
      ${unconfirmed ? unconfirmedCaption() : html`<tw-caption class="words" .player=${player} .scheme=${scheme}>${this.#renderEmptyCaption()}</tw-caption>`}
      <tw-controls class="controls" .player=${player}></tw-controls>
      <div class="panel">
        <div class="row">
          ${this.#renderResult(question)}
          <button @click=${edit}>${t("follow-edit")}</button>
          ${holding ? html`<button @click=${this.#newCube}>${t("follow-new-cube")}</button>` : nothing}
        </div>
        ${this.#renderMethods(question)}
        <div class="live" role="alert">${store.answer.linkMovesWrong ? html`<p class="fault small">${t("follow-wrong-moves")}</p>` : nothing}</div>
        <tw-move-list .player=${player}></tw-move-list>
        ${callHooks("belowMoves", context)}
        ${question.goal === SOLVED_CUBE ? nothing : html`<div class="row goal"><span class="muted">${t("page-side-goal")}</span>${picture(track.puzzle, question.goal, present.entry.colors)}</div>`}
        <div class="live" role="status">${this.#renderShorter()}</div>
        ${callHooks("followPanel", context)}
      </div>
      <div class="row actions" ?hidden=${length === 0}>${unconfirmed ? unconfirmedButtons(unconfirmed, this.#keepEntry) : buttons}</div>
      ${callHooks("followOverlay", context)}`;
  }
}

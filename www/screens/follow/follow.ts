// `<tw-follow>`: the screen that shows and plays the path. Playback does not change the entry.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { METHODS } from "../../../pkg/methods.js";
import { callHooks, hooksFor } from "../../effects/features";
import { store } from "../../effects/store";
import { describeError } from "../../locales/errors";
import { t } from "../../locales/messages";
import { isInputError } from "../../solver/errors";
import { BLANK_CUBE, SOLVED_CUBE } from "../../state/entry";
import { isSolution } from "../../state/leg";
import { lastSource } from "../../state/path";
import type { Question } from "../../state/question";
import { WHOLE_CUBE } from "../../state/revision";
import type { Player } from "../../views/playback/player";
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
import { PathPlayback, pathPlayer as player } from "./path-player";
import { renderPathButtons, renderResult, renderShorter } from "./result";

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
      .panel .row.path > button:not(.icon) {
        gap: var(--space-1);
        font-size: 0.875rem;
        line-height: 1.1;
        white-space: normal;
      }
      .large {
        min-height: 44px;
      }
      .goal :is(tw-drawing, tw-board) {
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
      .actions > button {
        gap: var(--space-1);
        padding-inline: var(--space-2);
      }
      /* With three buttons, there is room only for their words. */
      .actions:has(> button + button + button) {
        gap: var(--space-1);
        font-size: 0.875rem;
        line-height: 1.1;
        white-space: normal;
      }
      .actions:has(> button + button + button) svg {
        display: none;
      }
      .exports {
        margin-inline-start: auto;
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
  readonly playback: PathPlayback = new PathPlayback(this);

  /** The caption when there are no moves. */
  #renderEmptyCaption(): Content {
    const { error } = store.answer;
    const track = store.path.asked ? undefined : store.path.legs.at(-1)?.track;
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
      ...(hooksFor("solveLesson").length > 0 ? METHODS : []),
    ];
    if (choices.length === 1) return nothing;
    const source = lastSource(store.path);
    const chosen =
      !source || !isSolution(source) || source.kind === "step"
        ? undefined
        : source.kind === "lesson"
          ? source.method
          : source.kind;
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

  #newCube(): void {
    const { method, first } = store.puzzleState.present.solveSettings;
    const change = { start: BLANK_CUBE, goal: SOLVED_CUBE, colors: store.settings.scheme };
    store.dispatch({ type: "edit", side: "start", change, solveSettings: { method, first } });
  }

  override render(): TemplateResult {
    const { question, path } = store;
    const { present } = store.puzzleState;
    const { track, length } = player;
    const { error } = store.answer;
    const { separator, holding } = PUZZLE_VIEWS[track.puzzle];
    const scheme = schemeOf(present.entry.colors);
    const edit = (): void => store.dispatch({ type: "show", mode: "enter" });
    const hasStages = length > 0 && Boolean(track.stages?.some(({ legKind }) => !legKind));
    if (hasStages) lazyLoad("tw-stages", () => import("../../views/lesson/stages"));
    this.classList.toggle("staged", hasStages);
    const context = { player, question, screen: this };
    const refocus = (): void => this.focus();
    const lastLeg = path.legs.at(-1);
    const hasNoMoves = path.asked || lastLeg?.moves.length === 0;
    const caption =
      hasNoMoves && path.position === length
        ? html`<div class="words">${this.#renderEmptyCaption()}</div>`
        : html`<tw-caption class="words" .player=${player} .scheme=${scheme}></tw-caption>`;
    // A cube's picture loads the full module, so it waits for the first answer.
    const goal = track.puzzle === "cube" && path.asked && !lastLeg && !error ? "" : question.goal;
    const marked = isInputError(error) && !lastLeg ? error.stickers : undefined;
    return html`
      ${hasStages ? html`<tw-stages .player=${player} .scheme=${scheme}></tw-stages>` : nothing}
      <tw-pictures .player=${player} .scene=${{ scheme, marked }}></tw-pictures>
      ${caption}
      <tw-controls class="controls" .player=${player}></tw-controls>
      <div class="panel">
        <div class="row">
          ${renderResult()}
          <button @click=${edit}>${t("follow-edit")}</button>
          ${holding ? html`<button @click=${this.#newCube}>${t("follow-new-cube")}</button>` : nothing}
        </div>
        ${this.#renderMethods(question)}
        <div class="live" role="alert">${path.offerWrong ? html`<p class="fault small">${t("follow-wrong-moves")}</p>` : nothing}</div>
        <tw-move-list .player=${player}></tw-move-list>
        ${renderPathButtons(refocus)}
        ${callHooks("belowMoves", context)}
        ${question.goal === SOLVED_CUBE ? nothing : html`<div class="row goal"><span class="muted">${t("page-side-goal")}</span>${picture(track.puzzle, goal, present.entry.colors)}</div>`}
        <div class="live" role="status">${renderShorter(refocus)}</div>
        <div class="row">
          ${callHooks("panelButton")}
          <span class="row exports" ?hidden=${length === 0}>
            <tw-copy .label=${t("moves-copy")} .value=${(track.asWritten ?? track.moves).join(separator)}></tw-copy>
            ${callHooks("exportButton", player)}
          </span>
        </div>
        ${callHooks("followPanel", context)}
      </div>
      <div class="row actions" ?hidden=${length === 0}>${callHooks("followButton", context)}</div>`;
  }
}

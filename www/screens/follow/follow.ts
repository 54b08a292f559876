// `<tw-follow>`: the screen that shows and plays the path. Playback does not change the entry.

import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { METHODS_BY_SIZE } from "../../../pkg/methods.js";
import { callHooks, hooksFor } from "../../effects/features";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { isInputError } from "../../solver/errors";
import { aimsAtSolvedCube, blankCube, solvedCube } from "../../state/entry";
import { isSolution } from "../../state/leg";
import { lastSource } from "../../state/path";
import type { Question } from "../../state/question";
import { crossSettings, WHOLE_CUBE } from "../../state/revision";
import type { Player } from "../../views/playback/player";
import { showEntry } from "../enter/welcome";
import { type Content, colorNamer, picture, segmentedControl } from "../parts/controls";
import { errorTexts } from "../parts/error-texts";
import { lazyLoad } from "../parts/query";
import "../parts/copy";
import { Screen } from "../parts/screen";
import "../../views/caption";
import "../../views/controls";
import { PUZZLE_VIEWS } from "../../views/by-puzzle";
import { PlaybackKeys } from "../../views/keys";
import "../../views/move-list";
import { schemeOf } from "../../views/palette";
import { PathPlayback, pathPlayer as player } from "./path-player";
import { renderExampleWarning, renderPathButtons, renderResult, renderShorter } from "./result";
import { followStyles } from "./styles";

@customElement("tw-follow")
export class Follow extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, followStyles];

  override player: Player = player;
  readonly keys: PlaybackKeys = new PlaybackKeys(this, window);
  readonly playback: PathPlayback = new PathPlayback(this);

  /** The caption when there are no moves. */
  #renderEmptyCaption(): Content {
    const { error } = store.answer;
    const track = store.path.asked ? undefined : store.path.legs.at(-1)?.track;
    if (error)
      return html`<p class="fault">${errorTexts()?.describeError(error, colorNamer(store.puzzleState.present.entry.colors))}</p>`;
    return track
      ? html`<p>${track.missesGoal ? t("follow-out-of-time") : t("follow-nothing-to-do")}</p>`
      : nothing;
  }

  #renderMethods(question: Question): Content {
    if (!aimsAtSolvedCube(question)) return nothing;
    const { written, solveSettings } = store.puzzleState.present;
    const choices = [
      ...(written ? (["written"] as const) : []),
      "fewest" as const,
      ...(hooksFor("solveLesson").length > 0 ? METHODS_BY_SIZE[store.cubeSize] : []),
      ...(hooksFor("solveStep").length > 0 && store.cubeSize === 3 ? (["step"] as const) : []),
    ];
    if (choices.length === 1) return nothing;
    const source = lastSource(store.path);
    const chosen =
      !source || !isSolution(source) ? undefined : source.kind === "lesson" ? source.method : source.kind;
    const choose = (choice: (typeof choices)[number]): void => {
      const method = choice === "fewest" || choice === "step" ? undefined : choice;
      const step = choice === "step" && crossSettings(solveSettings);
      if (choice !== chosen)
        store.dispatch({ type: "solveSettings", solveSettings: { ...WHOLE_CUBE, method, ...step } });
    };
    const names = Object.fromEntries(choices.map((choice) => [choice, t(`method-${choice}`)]));
    return segmentedControl(
      t("follow-method"),
      names as Record<(typeof choices)[number], string>,
      chosen,
      choose,
    );
  }

  #newCube(): void {
    const { method, first, mask, keep } = store.puzzleState.present.solveSettings;
    const change = {
      start: blankCube(store.cubeSize),
      goal: solvedCube(store.cubeSize),
      colors: store.settings.scheme,
    };
    store.dispatch({
      type: "edit",
      side: "start",
      change,
      // A step that went on from others cannot be the first.
      solveSettings: { method, first, mask: keep ? "cross" : mask },
    });
  }

  override render(): TemplateResult {
    const { question, path } = store;
    const { present } = store.puzzleState;
    const { track, length } = player;
    const { error } = store.answer;
    const { separator, holding } = PUZZLE_VIEWS[track.puzzle];
    const scheme = schemeOf(present.entry.colors);
    const hasStages = length > 0 && Boolean(track.stages?.some(({ legKind }) => !legKind));
    if (hasStages) lazyLoad("tw-stages", () => import("../../views/lesson/stages"));
    this.classList.toggle("staged", hasStages);
    this.classList.toggle("step", question.kind === "step");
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
          <button @click=${showEntry}>${t("follow-edit")}</button>
          ${holding ? html`<button @click=${this.#newCube}>${t("follow-new-cube")}</button>` : nothing}
        </div>
        ${renderExampleWarning()}
        ${this.#renderMethods(question)}
        <div class="live" role="alert">${path.offerWrong ? html`<p class="fault small">${t("follow-wrong-moves")}</p>` : nothing}</div>
        ${callHooks("aboveMoves", context)}
        <tw-move-list .player=${player}></tw-move-list>
        ${renderPathButtons(refocus)}
        ${callHooks("belowMoves", context)}
        ${aimsAtSolvedCube(question) ? nothing : html`<div class="row goal"><span class="muted">${t("page-side-goal")}</span>${picture(track.puzzle, goal, present.entry.colors)}</div>`}
        <div class="live" role="status">${renderShorter(refocus)}</div>
        <div class="row">
          ${callHooks("panelButton", context)}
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

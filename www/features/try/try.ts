// `<tw-try>`: the screen where the user turns the puzzle or types moves, asks for hints, and sees how well they did.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Face } from "turnwise";
import { PUZZLE_SOLVERS } from "../../effects/puzzle-solvers";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { iconButton, inputValue, picture, textError } from "../../screens/parts/controls";
import { query, reportFailure } from "../../screens/parts/query";
import { Screen, SHORT, TALL } from "../../screens/parts/screen";
import { EMPTY_ANSWER } from "../../state/answer";
import { answerTo } from "../../state/app-state";
import { SOLVED_CUBE } from "../../state/entry";
import { centerOf } from "../../state/geometry";
import { fewestMovesQuestion, keyOf, type QuestionOf } from "../../state/question";
import { emptyTrack, type Track } from "../../state/track";
import "../../views/controls";
import { PUZZLE_VIEWS } from "../../views/by-puzzle";
import { icon } from "../../views/icons";
import { PlaybackKeys } from "../../views/keys";
import "../../views/move-list";
import type { Instruction } from "../../views/instructions";
import { type Scheme, schemeOf, swatch } from "../../views/palette";
import { type Hint, Hints } from "./hints";

const question = (): QuestionOf<"fewest"> =>
  fewestMovesQuestion(store.appState.puzzle, store.puzzleState.present);
const ownMoves = (): string => store.puzzleState.present.own ?? "";
const scheme = (): Scheme => schemeOf(store.puzzleState.present.entry.colors);

@customElement("tw-try")
export class Try extends Screen {
  static override styles: CSSResultGroup = [
    Screen.styles,
    css`
      :host {
        --rest: 480px;
      }
      .words {
        grid-template-columns: minmax(0, 1fr) auto;
        align-items: center;
        gap: var(--space-2);
        text-align: start;
      }
      .words > button {
        max-width: 7em;
        padding-inline: var(--space-2);
        line-height: 1.1;
      }
      .turns {
        display: grid;
        grid-auto-flow: column;
        grid-auto-columns: 1fr;
        gap: var(--space-1);
        padding-block: var(--space-1);
      }
      .turns:has(.way) {
        grid-template-rows: auto auto;
      }
      .turns button {
        gap: 3px;
        padding: 0;
        font-weight: 600;
      }
      .way {
        display: flex;
        padding-bottom: 7px;
        color: var(--muted);
        position: relative;
      }
      .way::after {
        content: "";
        position: absolute;
        inset: auto 0 0;
        height: 6px;
        border-radius: 2px;
        background: var(--fill);
        box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.3);
      }
      .way svg {
        width: 16px;
        height: 16px;
      }
      .clockwise {
        scale: -1 1;
      }
      .goal :is(tw-net, tw-board) {
        width: 120px;
      }
      h2 {
        line-height: 1.1;
      }
      tw-move-list {
        max-height: 104px;
      }
      @media ${TALL} {
        :host {
          --words: 120px;
        }
      }
      @media ${SHORT} {
        :host {
          --short-words: 98px;
        }
        .words {
          font-size: 0.875rem;
        }
      }
    `,
  ];

  @state() private hint: Hint | undefined;
  readonly keys: PlaybackKeys = new PlaybackKeys(this, window);

  readonly #played = query(
    this,
    () => [keyOf(question()), ownMoves()],
    async ([, text]) => ({
      text,
      track: await PUZZLE_SOLVERS[store.appState.puzzle].replay(question(), text, question().metric),
    }),
  );
  /** The solver's own answer, to compare with once the goal is reached. */
  readonly #best = query(
    this,
    () => [keyOf(question()), this.player.length > 0 && !this.player.track.missesGoal],
    async ([key, reached], signal) =>
      reached
        ? (answerTo(store.appState, key).bestKnown ??
          (await PUZZLE_SOLVERS[store.appState.puzzle].answer(question(), EMPTY_ANSWER, signal)).bestKnown)
        : undefined,
  );
  /** The moves that Start again has cleared. */
  #cleared = "";
  /** The text that the player's track was read from. */
  #loadedText: string | undefined;
  #hints = { key: "", route: new Hints() };

  /** Plays the moves that are new since last time. */
  override willUpdate(): void {
    const { player } = this;
    const { puzzle, start } = question();
    const played = this.#played.value;
    if (player.track.states[0] !== start) {
      this.#loadedText = undefined;
      player.load(emptyTrack(puzzle, start));
    }
    if (!played || played.track === player.track || played.track.states[0] !== start) return;
    const { moves } = played.track;
    const differs = player.track.moves.findIndex((move, at) => move !== moves[at]);
    // Do not animate the moves that were made before this screen opened.
    const unchanged = this.#loadedText === undefined ? moves.length : differs < 0 ? player.length : differs;
    player.load(played.track, this.#loadedText === undefined ? unchanged : Math.min(player.time, unchanged));
    this.#loadedText = played.text;
    if (moves.length > unchanged + 1) player.play();
    else player.animateTo(moves.length);
  }

  protected override onKeyDown(event: KeyboardEvent): void {
    const letter = event.key.toUpperCase();
    const { turns } = PUZZLE_SOLVERS[store.appState.puzzle];
    const move = [...(event.shiftKey ? [`${letter}'`] : []), letter].find((each) => turns.includes(each));
    const command = event.ctrlKey || event.metaKey;
    if (move && !command) this.#turn(move);
    else if (command && letter === "Z" && !event.shiftKey) this.#undo();
  }

  /** The first `upTo` moves. If the core has not replayed the latest text yet, all the moves in that text. */
  #movesMade(upTo: number): string[] {
    const waiting = ownMoves() !== this.#loadedText && !this.#played.error;
    return waiting ? ownMoves().split(/\s+/).filter(Boolean) : this.player.track.moves.slice(0, upTo);
  }

  #set(moves: string): void {
    store.dispatch({ type: "ownMoves", text: moves });
  }

  #turn(move: string): void {
    const { playing, length, place } = this.player;
    this.#set([...this.#movesMade(playing ? length : place), move].join(" "));
  }

  /** Removes the last move. If there are no moves, restores those that Start again cleared. */
  #undo(): void {
    this.#set(ownMoves() ? this.#movesMade(this.player.length).slice(0, -1).join(" ") : this.#cleared);
    this.#cleared = "";
  }

  #restart(): void {
    this.#cleared = ownMoves() || this.#cleared;
    this.#set("");
  }

  get #state(): string {
    return this.player.track.states[this.player.place] ?? "";
  }

  #describe(move: string): Instruction {
    return PUZZLE_VIEWS[store.appState.puzzle].describe(move, this.#state, scheme());
  }

  async #askHint(): Promise<void> {
    const key = keyOf(question());
    if (this.#hints.key !== key) this.#hints = { key, route: new Hints() };
    this.hint = await this.#hints.route.from(this.#state, question());
  }

  /** A move's button. For a cube it shows the face's colour and an arrow, for users who do not know the notation. */
  #renderButton(move: string): TemplateResult {
    const { fill } = swatch(centerOf(this.#state, move[0] as Face), scheme());
    const arrow = html`<span class="way ${move.endsWith("'") ? "" : "clockwise"}" .style=${`--fill:${fill}`}>${icon("rotate")}</span>`;
    return html`<button title=${this.#describe(move).action} @click=${() => this.#turn(move)}>${move}${PUZZLE_VIEWS[store.appState.puzzle].holding ? arrow : nothing}</button>`;
  }

  #renderVerdict({ moves, counted = moves.length, missesGoal }: Track): TemplateResult {
    const made = { moves: counted, metric: question().metric };
    if (moves.length === 0) return html`<p>${t("try-help")}</p>`;
    if (!missesGoal && this.player.playing) return html`<p class="muted">${t("page-length", made)}</p>`;
    if (missesGoal) return html`<p class="muted">${t("try-not-yet", made)}</p>`;
    const best = this.#best.value;
    const comparison =
      best &&
      (best.optimal
        ? t("try-shortest", { moves: best.length })
        : t("try-best-known", { found: best.length, bound: best.lowerBound }));
    return html`<p><strong>${t("try-reached", made)}</strong> ${counted === best?.lowerBound ? t("try-optimal") : comparison}</p>`;
  }

  #renderStatus(): TemplateResult {
    const hint = this.hint?.state === this.#state ? this.hint : undefined;
    const { move, distance = 0, exact = false } = hint ?? {};
    const holding = PUZZLE_VIEWS[store.appState.puzzle].holding?.(this.#state, scheme());
    const message = move
      ? html`<p><strong>${move}</strong> · ${this.#describe(move).action}</p><p class="muted small">${t(exact ? "try-distance" : "try-distance-at-most", { moves: distance })}</p>`
      : hint
        ? html`<p>${t("try-at-goal")}</p>`
        : this.#renderVerdict(this.player.track);
    return html`<div role="status">${holding ? html`<p class="muted small">${holding}</p>` : nothing}${message}</div>
      <button @click=${() => (move ? this.#turn(move) : reportFailure(this.#askHint()))}>${move ? t("try-make-move") : html`${icon("hint")}${t("try-hint")}`}</button>`;
  }

  override render(): TemplateResult {
    const { player } = this;
    const { puzzle, goal } = question();
    const { colors } = store.puzzleState.present.entry;
    const done = (): void => store.dispatch({ type: "show", mode: store.puzzleState.tried ?? "enter" });
    return html`
      <tw-pictures .player=${player} .scene=${{ scheme: scheme(), turnable: true }}
        @turn=${({ detail }: CustomEvent<{ move: string }>) => this.#turn(detail.move)}></tw-pictures>
      <div class="words">${this.#renderStatus()}</div>
      <div class="controls turns" role="group" aria-label=${t("page-turns")}>${PUZZLE_SOLVERS[puzzle].turns.map((move) => this.#renderButton(move))}</div>
      <div class="panel">
        <div class="row">
          <h2 class="grow focus-target" tabindex="-1">${t("try-open")}</h2>
          ${iconButton("undo", t("page-undo"), () => this.#undo(), Boolean(ownMoves() || this.#cleared))}
          <button @click=${this.#restart}>${t("try-restart")}</button>
          <button @click=${done}>${t("page-done")}</button>
        </div>
        <label class="stack tight"><span class="muted small">${t("try-field")}</span>
          <textarea rows="2" spellcheck="false" autocapitalize="characters" autocorrect="off" aria-describedby="fault"
            aria-invalid=${this.#played.error !== undefined} .value=${live(ownMoves())} @input=${(event: Event) => this.#set(inputValue(event))}></textarea></label>
        <div id="fault" class="stack tight live" role="alert">${textError(this.#played.error, ownMoves(), colors)}</div>
        <tw-controls .player=${player}></tw-controls>
        <tw-move-list .player=${player} .label=${t("try-moves")}></tw-move-list>
        ${goal === SOLVED_CUBE ? nothing : html`<div class="row goal"><span class="muted">${t("page-side-goal")}</span>${picture(puzzle, goal, colors)}</div>`}
      </div>`;
  }
}

// `<tw-try .from>`: the screen where the user turns the puzzle or types moves, asks for hints, and sees how well they
// did. Their moves go on the path, whose later moves are hidden. The field holds the moves from the position `from` on.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Face, Method } from "turnwise";
import { callHooks } from "../../effects/features";
import { PUZZLE_SOLVERS } from "../../effects/puzzle-solvers";
import { store } from "../../effects/store";
import { unlessInvalid } from "../../effects/unless-invalid";
import { t } from "../../locales/messages";
import { PathPlayback, pathPlayer } from "../../screens/follow/path-player";
import { type Content, colorNamer, iconButton, inputValue, picture } from "../../screens/parts/controls";
import { query } from "../../screens/parts/query";
import { Screen, SHORT, TALL } from "../../screens/parts/screen";
import { textError, textErrorStyles } from "../../screens/parts/text-error";
import { boundToShow } from "../../state/answer";
import { answerTo } from "../../state/app-state";
import { aimsAtSolvedCube, type Entry } from "../../state/entry";
import { centerOf, hasCenters, sizeOf } from "../../state/geometry";
import { commonLength, isSolution, legsBefore, movesOf } from "../../state/leg";
import { isAtGoal, lastLegStart, madeMoves, nextMove, type TypedMoves, typedHere } from "../../state/path";
import { keyOf, metricOf, questionOf } from "../../state/question";
import type { Track } from "../../state/track";
import "../../views/controls";
import { PUZZLE_VIEWS } from "../../views/by-puzzle";
import { icon } from "../../views/icons";
import { PlaybackKeys } from "../../views/keys";
import "../../views/move-list";
import { describeError } from "../../locales/errors";
import { describeHeld, type Instruction } from "../../views/instructions";
import { mergeTurns } from "../../views/move-definitions";
import { type Scheme, schemeOf, swatch } from "../../views/palette";
import type { Player } from "../../views/playback/player";

/** The turns that a method's lessons need, besides those of the faces. */
const LESSON_TURNS: Record<Method, string[]> = {
  beginner: ["y", "y'"],
  cfop: ["y", "y'"],
  roux: ["M", "M'", "Rw", "Rw'"],
};

/** Switches a 4×4×4's buttons and keys between the outer layer and two layers. On a 3×3×3 it is the key of `Rw`. */
const WIDE_KEY = "W";

const entry = (): Entry => store.puzzleState.present.entry;
const hasWideTurns = (): boolean => sizeOf(entry().start) === 4;
const metric = (): "htm" | "qtm" => metricOf(store.appState.puzzle, store.puzzleState.present);
const scheme = (): Scheme => schemeOf(entry().colors);
const replay = (text: string): Promise<Track> =>
  PUZZLE_SOLVERS[store.appState.puzzle].replay(entry(), text, metric());

@customElement("tw-try")
export class Try extends Screen {
  static override styles: CSSResultGroup = [
    Screen.styles,
    textErrorStyles,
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
      :host(.lesson) .words {
        padding-block: var(--space-1);
      }
      .attempt {
        grid-column: 1 / -1;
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
        gap: 2px;
        padding-block: var(--space-1);
      }
      .turns:has(.way) {
        grid-template-rows: auto auto;
      }
      .turns button {
        flex-wrap: wrap;
        gap: 0 3px;
        padding: 0;
        font-weight: 600;
      }
      /* Some of the longer names would wrap and others not. Up to eight columns must fit a phone, even with large text. */
      .turns.dense {
        font-size: min(1em, 5vw);
      }
      .turns.dense button {
        flex-flow: column;
      }
      .turns .wide {
        grid-row: span 2;
        font-size: 0.75em;
        line-height: 1.15;
      }
      .way {
        display: flex;
        color: var(--muted);
      }
      .colored {
        position: relative;
        padding-bottom: 7px;
      }
      .colored::after {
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
      .goal :is(tw-drawing, tw-board) {
        width: 120px;
      }
      h2 {
        line-height: 1.1;
      }
      tw-move-list {
        max-height: 140px;
      }
      @media ${TALL} {
        :host {
          --words: 120px;
        }
        :host(.lesson) {
          --rest: 560px;
          --attempt-height: 7.5em;
        }
        :host(.lesson) .words {
          font-size: 0.875rem;
        }
      }
      @media ${SHORT} {
        :host {
          grid-template-rows: max-content max-content minmax(max-content, 1fr);
          overflow-y: auto;
          --short-words: 98px;
        }
        tw-pictures {
          position: sticky;
          top: var(--space-2);
          height: calc(100cqh - 24px);
        }
        .panel {
          overflow: visible;
        }
        .words {
          font-size: 0.875rem;
        }
        :host(.lesson) .words {
          --attempt-height: 6.4em;
          gap: 0 var(--space-2);
          font-size: 0.8rem;
        }
      }
    `,
  ];

  @property({ type: Number }) from = 0;

  /** The moves that had been made when Hint was pressed. */
  @state() private hintedAfter: string | undefined;
  /** Whether the buttons and keys turn two layers. */
  @state() private wide = false;

  override player: Player = pathPlayer;
  readonly keys: PlaybackKeys = new PlaybackKeys(this, window);
  readonly playback: PathPlayback = new PathPlayback(this, () =>
    Math.max(this.#shown.length, store.path.position + (this.#hint ? 1 : 0)),
  );

  /** The moves made, and any that playback has gone back over. */
  #shown: string[] = [];
  /** The moves that Start again has cleared. */
  #cleared = "";
  /** The moves that had been made when the screen opened. */
  readonly #openedAfter = madeMoves(store.path).join();

  /** Reads the typed moves. It runs for refused text too, since its error is shown. */
  readonly #reading = query(
    this,
    () => [this.#typed?.text, this.#typed?.status === "waiting" && this.#typed],
    async ([text = "", waiting]) => {
      const reading = replay(text);
      const moves = (await unlessInvalid(reading))?.moves;
      if (waiting) store.changePath({ type: "readMoves", typed: waiting, moves: moves && [...moves] });
      return reading;
    },
  );

  /** The length of the moves made, in the metric. */
  readonly #length = query(
    this,
    () => [madeMoves(store.path).join(" ")],
    ([made]) => replay(made).then(({ counted, moves }) => counted ?? moves.length),
  );

  /** The solver's own answer, to compare with once the goal is reached. */
  readonly #best = query(
    this,
    () => [entry(), isAtGoal(store.path, entry())],
    async ([, reached], signal) => {
      const question = questionOf(store.appState.puzzle, entry(), { kind: "fewest", metric: metric() });
      const answer = answerTo(store.appState, keyOf(question));
      if (!reached) return undefined;
      return (
        answer.bestKnown ??
        (await PUZZLE_SOLVERS[question.puzzle].solve(question, { answer, signal })).bestKnown
      );
    },
  );

  get #from(): number {
    return Math.min(this.from, store.path.position);
  }

  get #typed(): TypedMoves | undefined {
    const typed = typedHere(store.path);
    return typed?.from === this.#from ? typed : undefined;
  }

  get #text(): string {
    return this.#typed?.text ?? this.#shown.slice(this.#from).join(" ");
  }

  get #isHinted(): boolean {
    return this.hintedAfter === madeMoves(store.path).join();
  }

  get #hint(): string | undefined {
    return this.#isHinted ? nextMove(store.path) : undefined;
  }

  get #attemptStatus(): unknown {
    return callHooks("attemptStatus", this.#from).find(Boolean);
  }

  get #turns(): readonly string[] {
    const { turns } = PUZZLE_SOLVERS[store.appState.puzzle];
    if (this.wide && hasWideTurns()) return turns.map((turn) => turn.replace(/^./, "$&w"));
    const { question } = store;
    return [
      ...turns,
      ...(this.#attemptStatus && question.kind === "lesson" ? LESSON_TURNS[question.method] : []),
    ];
  }

  override willUpdate(): void {
    const { path } = store;
    const isOnPath = commonLength(this.#shown, movesOf(path.legs)) === this.#shown.length;
    if (!isOnPath || this.#shown.length < path.position || this.#typed?.status === "taken")
      this.#shown = madeMoves(path);
  }

  protected override onKeyDown(event: KeyboardEvent): void {
    const letter = event.key.toUpperCase();
    const wanted = [...(event.shiftKey ? [`${letter}'`] : []), letter];
    const keysOf = (move: string): string =>
      (hasWideTurns() ? move.replace("w", "") : move.replace(/.w/, WIDE_KEY)).toUpperCase();
    const [move] = wanted.flatMap((keys) => this.#turns.filter((each) => keysOf(each) === keys));
    const command = event.ctrlKey || event.metaKey;
    if (move && !command) this.#turn(move);
    else if (letter === WIDE_KEY && hasWideTurns() && !command) this.wide = !this.wide;
    else if (event.key === "Backspace" || (command && letter === "Z" && !event.shiftKey)) this.#undo();
  }

  #type(text: string): void {
    store.changePath({ type: "typeMoves", from: this.#from, text });
  }

  /** The text in the field, if it is not valid or has not been read yet. Turns then change the text. */
  get #draft(): string | undefined {
    const typed = this.#typed;
    return typed && typed.status !== "taken" ? typed.text : undefined;
  }

  #make(from: number, moves: string[]): void {
    this.#shown = [];
    store.changePath({ type: "turn", from, moves });
  }

  #turn(move: string): void {
    const { path, appState } = store;
    const followsOwnMove = legsBefore(path.legs, path.position).at(-1)?.source.kind === "own";
    const joinsLast = (followsOwnMove || move !== nextMove(path)) && path.position > this.#from;
    const from = path.position - (joinsLast ? 1 : 0);
    if (this.#draft !== undefined) this.#type(`${this.#draft.trimEnd()} ${move}`.trimStart());
    else this.#make(from, mergeTurns(appState.puzzle, entry().start, [...madeMoves(path).slice(from), move]));
  }

  /** Takes back the last move. If there is none, restores the moves that Start again cleared. */
  #undo(): void {
    const { position } = store.path;
    if (this.#draft) this.#type(this.#draft.replace(/\S*\s*$/, "").trimEnd());
    else if (position > this.#from) this.#make(position - 1, []);
    else this.#type(this.#cleared);
    this.#cleared = "";
  }

  #restart(): void {
    this.#cleared = this.#text || this.#cleared;
    this.#type("");
  }

  get #state(): string {
    return this.player.track.states[this.player.place] ?? "";
  }

  #describe(move: string): Instruction {
    return PUZZLE_VIEWS[store.appState.puzzle].describe(move, this.#state, scheme());
  }

  #askHint(): void {
    this.hintedAfter = madeMoves(store.path).join();
    if (!isAtGoal(store.path, entry())) store.changePath({ type: "ask" });
  }

  /** A move's button. For a cube it shows an arrow and any centre's colour, for users who do not know the notation. */
  #renderButton(move: string): TemplateResult {
    const center = centerOf(this.#state, move[0] as Face);
    const fill = center ? swatch(center, scheme()).fill : "var(--line)";
    const arrow = html`<span class="way ${move.endsWith("'") ? "" : "clockwise"} ${hasCenters(sizeOf(this.#state)) ? "colored" : ""}"
      .style=${`--fill:${fill}`}>${icon("rotate")}</span>`;
    return html`<button title=${this.#describe(move).action} @click=${() => this.#turn(move)}>${move}${PUZZLE_VIEWS[store.appState.puzzle].holding ? arrow : nothing}</button>`;
  }

  #renderWideSwitch(): Content {
    if (!hasWideTurns()) return nothing;
    return html`<button class="wide" aria-pressed=${this.wide} aria-keyshortcuts=${WIDE_KEY} title=${t("try-wide-help", { key: WIDE_KEY })}
      @click=${() => Object.assign(this, { wide: !this.wide })}>${t("try-wide")}</button>`;
  }

  #renderVerdict(): Content {
    const { path } = store;
    const made = { moves: this.#length.value ?? path.position, metric: metric() };
    const last = path.legs.at(-1);
    const isWhole = last && isSolution(last.source) && last.to === undefined && !last.track?.missesGoal;
    if (!isAtGoal(path, entry())) {
      if (isWhole && !path.asked && path.position === movesOf(path.legs).length)
        return html`<p>${t("try-at-goal")}</p>`;
      if (path.position === this.#from && !this.#attemptStatus) return html`<p>${t("try-help")}</p>`;
      return this.#attemptStatus ? nothing : html`<p class="muted">${t("try-not-yet", made)}</p>`;
    }
    const best = this.#best.value;
    const bound = best && boundToShow(best, entry().start);
    const comparison =
      best &&
      (best.optimal
        ? t("try-shortest", { moves: best.length })
        : bound === undefined
          ? t("try-found", { found: best.length })
          : t("try-best-known", { found: best.length, bound }));
    return html`<p><strong>${t("try-reached", made)}</strong> ${made.moves === best?.lowerBound ? t("try-optimal") : comparison}</p>`;
  }

  #renderHint(move: string): TemplateResult {
    const { path, answer } = store;
    const moves = movesOf(path.legs).length - path.position;
    const isShortest =
      answer.bestKnown?.optimal && answer.bestKnown.length === path.legs.at(-1)?.moves.length;
    const isExact = moves < 2 || (path.position >= lastLegStart(path) && isShortest);
    return html`<p><strong>${move}</strong> · ${this.#describe(move).action}</p>
      ${this.#attemptStatus ? nothing : html`<p class="muted small">${t(isExact ? "try-distance" : "try-distance-at-most", { moves })}</p>`}`;
  }

  /** The user takes the cube up once. After that the words only let them check it. */
  #describeHolding(): string | undefined {
    const { holding } = PUZZLE_VIEWS[store.appState.puzzle];
    if (!holding || isAtGoal(store.path, entry())) return undefined;
    const hasTurned = madeMoves(store.path).join() !== this.#openedAfter;
    return (hasTurned ? describeHeld : holding)(this.#state, scheme());
  }

  #renderStatus(): TemplateResult {
    const move = this.#hint;
    const { error } = store.answer;
    const holding = this.#describeHolding();
    const message = move
      ? this.#renderHint(move)
      : this.#isHinted && error
        ? html`<p class="fault">${describeError(error, colorNamer(entry().colors))}</p>`
        : this.#renderVerdict();
    return html`${this.#attemptStatus}
      <div role="status">${holding ? html`<p class="muted small">${holding}</p>` : nothing}${message}</div>
      <button @click=${() => (move ? this.#turn(move) : this.#askHint())}>${move ? t("try-make-move") : html`${icon("hint")}${t("try-hint")}`}</button>`;
  }

  override render(): TemplateResult {
    const { player } = this;
    const { goal, colors } = entry();
    const error = this.#typed?.status === "refused" ? this.#reading.error : undefined;
    const isLesson = this.classList.toggle("lesson", Boolean(this.#attemptStatus));
    // A lesson fades the stickers that its own moves do not need, but the user may go another way.
    const scene = { scheme: scheme(), turnable: true, ...(isLesson && { faded: undefined }) };
    const isDense = hasWideTurns() || this.#turns.includes("Rw");
    const canUndo = Boolean(this.#text || this.#cleared);
    return html`
      <tw-pictures .player=${player} .scene=${scene}
        @turn=${({ detail }: CustomEvent<{ move: string }>) => this.#turn(detail.move)}></tw-pictures>
      <div class="words">${this.#renderStatus()}</div>
      <div class="controls turns ${isDense ? "dense" : ""}" role="group" aria-label=${t("page-turns")}>${this.#turns.map((move) => this.#renderButton(move))}${this.#renderWideSwitch()}</div>
      <div class="panel">
        <div class="row">
          <h2 class="grow focus-target" tabindex="-1">${t("try-open")}</h2>
          ${iconButton("undo", t("page-undo"), () => this.#undo(), canUndo)}
          <button @click=${this.#restart}>${t("try-restart")}</button>
          <button @click=${() => store.close("try")}>${t("page-done")}</button>
        </div>
        <label class="stack tight"><span class="muted small">${t("try-field")}</span>
          <textarea rows="2" spellcheck="false" autocapitalize="characters" autocorrect="off" aria-describedby="fault"
            aria-invalid=${error !== undefined} .value=${live(this.#text)} @input=${(event: Event) => this.#type(inputValue(event))}></textarea></label>
        <div id="fault" class="stack tight live" role="alert">${textError(error, this.#text, colors)}</div>
        <tw-controls .player=${player}></tw-controls>
        <tw-move-list .player=${player} .label=${t("try-moves")}></tw-move-list>
        ${aimsAtSolvedCube(entry()) ? nothing : html`<div class="row goal"><span class="muted">${t("page-side-goal")}</span>${picture(store.appState.puzzle, goal, colors)}</div>`}
      </div>`;
  }
}

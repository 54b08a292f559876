// `<tw-practice .lesson .scheme>`: Try this step. Hides the moves of the lesson's current step, and lets the user
// turn the cube on screen. `lesson` is the lesson's player, which advances when a step is done.
// Fires `close`, and `leave` (see panel.ts) when the user continues from moves of their own.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Face, Lesson, LessonStep, Review } from "turnwise";
import { cube } from "../../effects/cube-solver";
import type { ColorNamer } from "../../locales/errors";
import { describeError } from "../../locales/errors";
import { iconButton, inputValue } from "../../screens/parts/controls";
import { fullScreenDialogStyles } from "../../screens/parts/full-screen-dialog";
import { query } from "../../screens/parts/query";
import { panelStyles } from "../../screens/parts/styles";
import { solver } from "../../solver/client";
import { isInputError } from "../../solver/errors";
import { centerOf } from "../../state/geometry";
import { emptyTrack, type LessonGuide, spanAt, type Track } from "../../state/track";
import { PUZZLE_VIEWS } from "../../views/by-puzzle";
import { icon } from "../../views/icons";
import { isTyping } from "../../views/keys";
import { pieceName } from "../../views/lesson/explanation";
import { goalPicture } from "../../views/lesson/stages";
import { DEFAULT_SCHEME, type Scheme, swatch } from "../../views/palette";
import type { Player } from "../../views/playback/player";
import "../../views/pictures";
import { t } from "../../locales/messages";
import { notationStyles } from "../../views/instructions";
import { PlayerView } from "../../views/player-view";

const TURNS = [...cube.turns, "y", "y'"];

@customElement("tw-practice")
export class Practice extends PlayerView {
  static override styles: CSSResultGroup = [
    panelStyles,
    notationStyles,
    fullScreenDialogStyles,
    css`
      dialog {
        padding: var(--space-2) max(var(--space-2), 50% - 420px);
      }
      dialog[open] {
        grid-template: auto minmax(140px, 1fr) / minmax(0, 1fr);
      }
      .row {
        flex-wrap: nowrap;
      }
      h2 + button {
        margin-inline-start: auto;
      }
      tw-cube3d {
        flex: none;
        width: 44px;
      }
      .words {
        display: grid;
        align-content: safe center;
        height: 11.8em;
        overflow-y: auto;
        line-height: 1.3;
        text-align: center;
        text-wrap: balance;
      }
      .turns {
        display: grid;
        grid-auto-flow: column;
        grid-template-rows: auto auto;
        grid-auto-columns: 1fr;
        gap: var(--space-1);
      }
      .turns span {
        display: flex;
        color: var(--muted);
      }
      .turns svg {
        width: 14px;
      }
      .mirrored {
        scale: -1 1;
      }
      .turns button {
        gap: 2px;
        padding: 0;
        box-shadow:
          inset 0 -5px var(--center, var(--line)),
          inset 0 -6px var(--line);
        font-weight: 600;
      }
      .last {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        gap: var(--space-2);
      }
      .last > * {
        flex-wrap: nowrap;
      }
      .primary {
        min-width: 6em;
      }
      @media (orientation: landscape) and (height < 520px) {
        dialog[open] {
          grid-template: auto minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3.4fr);
          gap: 2px var(--space-2);
          padding: var(--space-1) var(--space-2);
          font-size: 0.8rem;
          --control: 34px;
        }
        tw-pictures {
          grid-area: 1 / 1 / 5 / 2;
        }
        tw-cube3d {
          width: 32px;
        }
        .words {
          height: auto;
        }
        .last {
          grid-template-columns: minmax(0, 1fr) auto auto auto;
        }
      }
    `,
  ];

  @property({ attribute: false }) lesson!: Player;
  @property({ attribute: false }) scheme: Scheme = DEFAULT_SCHEME;

  @state() private movesText = "";
  /** Whether Check was pressed. Most correct sequences break something midway, so moves are not judged until then. */
  @state() private checked = false;
  @state() private revealed = false;

  protected override readonly redrawsEachFrame = false;

  readonly #attempt = query(
    this,
    () => [this.#lesson.states[this.#step.from] ?? "", this.movesText],
    async ([start, movesText]) => {
      const { method, first } = this.#lesson;
      const [played, review] = await Promise.all([
        solver.play_cube(start, movesText),
        solver.review_attempt(start, movesText, { method, first }),
      ]);
      return { track: { puzzle: "cube" as const, ...played }, review };
    },
  );

  /** The user's moves, from the latest text that could be parsed. */
  #attemptTrack: Track = emptyTrack("cube", "");

  readonly #color: ColorNamer = (letter) => swatch(letter, this.scheme).name;

  get #guide(): LessonGuide {
    return this.lesson.track.lessonGuide as LessonGuide;
  }

  get #lesson(): Lesson {
    return this.#guide.lesson;
  }

  /** The step to practise. The first stage is skipped, because it only turns the cube over. */
  get #step(): LessonStep {
    const steps = this.#lesson.stages.slice(1).flatMap((stage) => stage.steps);
    return (spanAt(steps, this.lesson.place) ?? steps[0]) as LessonStep;
  }

  /** The index of the lesson's state that the user has reached, or -1. A match is correct even if it breaks a stage. */
  get #lessonIndex(): number {
    const { from, to } = this.#step;
    return this.#lesson.states.slice(0, to + 1).indexOf(this.#attemptTrack.states.at(-1) ?? "", from);
  }

  get #hint(): string | undefined {
    return this.revealed && this.#lessonIndex < this.#step.to
      ? this.#lesson.moves[this.#lessonIndex]
      : undefined;
  }

  /** Opening a link or pressing the browser's Back may remove the lesson. */
  override shouldUpdate(): boolean {
    return this.lesson.length > 0 && this.lesson.track.lessonGuide !== undefined;
  }

  override firstUpdated(): void {
    this.renderRoot.querySelector("dialog")?.showModal();
  }

  override update(changed: Map<PropertyKey, unknown>): void {
    const { player } = this;
    const start = this.#lesson.states[this.#step.from] ?? "";
    const before = this.#attemptTrack;
    const current = [this.#attempt.value?.track, before].find((each) => each?.states[0] === start);
    this.#attemptTrack = current ?? emptyTrack("cube", start);
    // Append the hint to the track without playing it, so that the picture draws its arrows.
    const moves = [...this.#attemptTrack.moves, ...(this.#hint ? [this.#hint] : [])];
    if (this.#attemptTrack !== before || moves.length !== player.length) {
      const { length } = this.#attemptTrack.moves;
      player.load({ ...this.#attemptTrack, moves }, Math.min(before.moves.length, length));
      player.animateTo(length);
    }
    super.update(changed);
  }

  #setMovesText(movesText: string): void {
    Object.assign(this, { movesText, checked: false });
  }

  #turn(move: string): void {
    this.#setMovesText(`${this.movesText.trim()} ${move}`.trim());
  }

  #undo(): void {
    this.#setMovesText(this.movesText.trim().split(/\s+/).slice(0, -1).join(" "));
  }

  #onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey || isTyping(event, event.currentTarget ?? this))
      return;
    const move = TURNS.find(
      (each) => each.toUpperCase() === event.key.toUpperCase() + (event.shiftKey ? "'" : ""),
    );
    if (move) this.#turn(move);
    else if (event.key === "Backspace") this.#undo();
  }

  #close(): void {
    this.renderRoot.querySelector("dialog")?.close();
  }

  #nextStep(): void {
    this.lesson.seek(this.#step.to);
    this.revealed = false;
    this.#setMovesText("");
    if (!this.lesson.frame.move) this.#close();
  }

  #verdict({ outcome, broken, pieces }: Review): string {
    if (outcome !== "broken") return t(`attempt-outcome-${outcome}`);
    return t("attempt-broke-stage", {
      stage: t(`lesson-stage-${broken ?? "cross"}`),
      piece: pieces[0] ? pieceName(pieces[0], this.#color) : "",
      count: pieces.length,
      others: pieces.length - 1,
    });
  }

  override render(): TemplateResult {
    const { from, to } = this.#step;
    const { moves, stages } = this.#lesson;
    const { scheme, player } = this;
    const { value, error } = this.#attempt;
    const state = this.#attemptTrack.states.at(-1) ?? "";
    const [place, hint] = [this.#lessonIndex, this.#hint];
    const review = this.checked && place < 0 ? value?.review : undefined;
    const explanation = this.#guide.explain(place < 0 || place === to ? from : place, this.#color);
    const verdict = isInputError(error)
      ? describeError(error, this.#color)
      : review
        ? this.#verdict(review)
        : place === to
          ? t("attempt-step-done")
          : place > from
            ? t("attempt-on-track")
            : this.checked && value && t("attempt-outcome-no-nearer");
    const madeProgress = review?.outcome === "reached" || review?.outcome === "nearer";
    const checkOrContinue = (): unknown => {
      if (place === to) return this.#nextStep();
      return madeProgress
        ? this.emit("leave", { state, certain: true })
        : Object.assign(this, { checked: true });
    };
    // Highlights fit only one state, so show them after the animation ends.
    const highlights = player.resting ? this.lesson.track.highlights?.[place === to ? -1 : place] : undefined;
    const marked = review?.pieces.flatMap(({ stickers }) => stickers);
    const stage = spanAt(stages, from);
    // Colour each button like its face's centre, for people who do not know the notation.
    const centerColorStyle = (move: string): string => {
      const center = centerOf(state, move[0] as Face);
      return center ? `--center:${swatch(center, scheme).fill}` : "";
    };
    const turnButton = (move: string): TemplateResult =>
      html`<button .style=${centerColorStyle(move)} title=${PUZZLE_VIEWS.cube.describe(move, state, scheme).action} @click=${() => this.#turn(move)}>${move}<span
        class=${move.endsWith("'") ? "" : "mirrored"}>${icon(move[0] === "y" ? "next" : "rotate")}</span></button>`;
    return html`<dialog aria-label=${t("along-try-step")} @close=${() => this.emit("close")} @keydown=${this.#onKey}>
      <div class="row">${stage && goalPicture(stage, scheme, explanation.stageGoal)}
        <h2>${stage && this.#guide.stageName(stage.name)}</h2>${iconButton("close", t("page-close"), () => this.#close())}</div>
      <tw-pictures .player=${player} .scene=${{ ...highlights, faded: undefined, marked, scheme, turnable: true }}
        @turn=${({ detail }: CustomEvent<{ move: string }>) => this.#turn(detail.move)}></tw-pictures>
      <div class="words" role="status">
        <p><b class=${review?.broken || error ? "fault" : ""}>${verdict || nothing}</b>
          ${place < 0 || place === to ? explanation.purpose : explanation.description}</p>
        <p class="muted">${[this.revealed && moves.slice(from, to).join(" "), explanation.algorithm?.name].filter(Boolean).join(" · ")}</p>
        ${hint ? html`<p><b><span class="notation">${hint}</span> ${PUZZLE_VIEWS.cube.describe(hint, state, scheme).action}</b></p>` : nothing}
      </div>
      <div class="turns" role="group" aria-label=${t("page-turns")}>${TURNS.map(turnButton)}</div>
      <div class="last">
        <input type="text" aria-label=${t("attempt-moves")} placeholder=${t("attempt-moves")} spellcheck="false" autocapitalize="off" autocorrect="off"
          .value=${live(this.movesText)} @input=${(event: Event) => this.#setMovesText(inputValue(event))} />
        ${iconButton("undo", t("page-undo"), () => this.#undo(), this.movesText !== "")}
        <button aria-pressed=${this.revealed} @click=${() => Object.assign(this, { revealed: !this.revealed })}>${t("attempt-reveal")}</button>
        <button class="primary" @click=${checkOrContinue}>${place === to || madeProgress ? t("attempt-continue") : t("attempt-check")}</button>
      </div>
    </dialog>`;
  }
}

// `<tw-drill-timer .listed .seed .scheme>`: shows a scramble, times the attempt, and then shows its result. It fires `next`.

import { type CSSResultGroup, css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { CaseDrill, ListedCase } from "turnwise";
import { t } from "../../locales/messages";
import { query } from "../../screens/parts/query";
import { panelStyles } from "../../screens/parts/styles";
import { solver } from "../../solver/client";
import { SOLVED_CUBE } from "../../state/entry";
import { FACES } from "../../state/geometry";
import { emptyTrack, type Track } from "../../state/track";
import { TurnwiseElement } from "../../views/element";
import { describeHolding } from "../../views/instructions";
import { DEFAULT_SCHEME, type Scheme } from "../../views/palette";
import { Player } from "../../views/playback/player";
import { formatTime } from "../../views/solve-time";
import { type Attempt, type AttemptEvent, advance, DOUBLE_TAP_MS, ignoresPress } from "./attempt";
import { OnSmartCube, type Round } from "./on-smart-cube";
import { type AttemptKey, findAttempt, withAttempt } from "./record";
import "./result";
import { changeRecord, drillRecord } from "./saved-record";

const touchScreen = matchMedia("(pointer: coarse)");

let waiting: AttemptKey | undefined;

/** The last scramble that this tab showed, unless it was attempted. It may be on the user's cube. */
export function waitingScramble(): AttemptKey | undefined {
  return waiting;
}

/** The algorithm on the cube that was scrambled. Cubers write its turns of the top in brackets. */
async function solutionTrack({ facelets, lineUp, algorithm, finish }: CaseDrill): Promise<Track> {
  const { moves, states } = await solver.play_cube(facelets, [...lineUp, ...algorithm, ...finish].join(" "));
  const bracketed = (turns: string[]): string[] => turns.map((turn) => `(${turn})`);
  return {
    puzzle: "cube",
    moves,
    states,
    asWritten: [...bracketed(lineUp), ...algorithm, ...bracketed(finish)],
  };
}

@customElement("tw-drill-timer")
export class DrillTimer extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host {
        position: relative;
        display: flex;
        flex-direction: column;
        gap: var(--space-2);
      }
      .card {
        display: grid;
        gap: var(--space-1);
        padding: var(--space-4);
        text-align: center;
        text-wrap: balance;
      }
      .scramble {
        display: grid;
        align-content: center;
        min-height: calc(var(--lines, 2) * 1.4em);
        font-size: 1.75rem;
        font-weight: 600;
        word-spacing: 0.35em;
      }
      button.pad {
        flex: 1 0 auto;
        flex-direction: column;
        border-radius: calc(var(--radius) * 1.5);
        touch-action: none;
        -webkit-touch-callout: none;
        -webkit-user-select: none;
        user-select: none;
        outline-offset: -2px;
      }
      .pad[aria-disabled="true"] {
        opacity: 1;
        color: var(--muted);
      }
      .pad.armed {
        border-color: var(--accent);
        background: var(--accent-wash);
        color: var(--accent);
      }
      .time {
        font-size: min(6rem, 16vmin);
        font-weight: 600;
        font-variant-numeric: tabular-nums;
      }
      .cancel {
        position: absolute;
        right: var(--space-2);
        bottom: var(--space-2);
      }
      .settling {
        pointer-events: none;
      }
      @media (width < 44em) {
        .scramble {
          font-size: 1.5rem;
          --lines: 4;
        }
      }
      @media (width >= 44em) and (height < 30em) {
        :host {
          display: grid;
          grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
        }
        tw-drill-result {
          grid-column: 1 / -1;
        }
        .card {
          align-content: safe center;
          padding: var(--space-2);
          overflow-y: auto;
        }
        .scramble {
          font-size: 1.35rem;
          --lines: 3;
        }
      }
    `,
  ];

  @property({ attribute: false }) listed!: ListedCase;
  @property({ attribute: false }) seed = 0;
  @property({ attribute: false }) scheme: Scheme = DEFAULT_SCHEME;

  @state() attempt: Attempt = { state: "ready", since: 0 };

  /** One player for all attempts, so that it keeps its speed. */
  readonly #player = new Player(emptyTrack("cube", SOLVED_CUBE));
  readonly #drill = query(
    this,
    () => [this.listed.name, this.seed],
    async ([name, seed]) => {
      const drill = await solver.case_drill(name, seed);
      return { drill, track: await solutionTrack(drill) };
    },
  );
  readonly #smartCube = new OnSmartCube(this);
  #listeners: AbortController | undefined;
  #focused: Element | null = null;
  #redraw: ReturnType<typeof setTimeout> | undefined;

  get round(): Round | undefined {
    const drill = this.#drill.value?.drill;
    return (
      drill && { drill, set: this.listed.set, colors: FACES.map((face) => this.scheme[face][0]).join("") }
    );
  }

  get #key(): AttemptKey {
    return { name: this.listed.name, seed: this.seed };
  }

  get #isSettling(): boolean {
    return ignoresPress(this.attempt, performance.now());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listeners = new AbortController();
    const options = { signal: this.#listeners.signal, capture: true };
    addEventListener("keydown", (event) => this.#onKeyDown(event), options);
    addEventListener("keyup", (event) => this.#onKeyUp(event), options);
    addEventListener("pointerup", (event) => this.#send("release", event), options);
    addEventListener("pointercancel", (event) => this.#losePress(event), options);
    addEventListener("blur", (event) => this.#losePress(event), { signal: options.signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listeners?.abort();
    this.#player.pause();
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>(".pad, tw-drill-result")?.focus();
  }

  /** The event's own time is used, because a busy page may hear of it late. */
  #send(type: AttemptEvent["type"], { timeStamp }: Event): void {
    this.send({ type, at: timeStamp });
  }

  send(event: AttemptEvent): void {
    if (!this.#drill.value) return;
    const before = this.attempt;
    const attempt = advance(before, event);
    this.attempt = attempt;
    if (attempt.state !== "stopped" || before.state === "stopped") return;
    waiting = undefined;
    changeRecord((record) =>
      withAttempt(record, { ...this.#key, ms: attempt.ms, missed: this.#smartCube.isUnsolved }),
    );
  }

  /** A press that ends with no release must not start the timer, and must not stop one that runs. */
  #losePress(event: Event): void {
    if (this.attempt.state !== "running") this.#send("cancel", event);
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey || ["Tab", "Shift"].includes(event.key)) return;
    const { state } = this.attempt;
    const [target] = event.composedPath() as Element[];
    // Another control that has the focus keeps its own keys.
    const isFree = !target?.matches("button:not(.pad), select, input, tw-cube3d *");
    const isSpace = event.key === " ";
    if (event.key === "Escape") {
      if (state !== "armed" && state !== "running") return;
      this.#send("cancel", event);
    } else if (state === "stopped") {
      if (!this.#isSettling && !(isSpace && (isFree || event.repeat))) return;
      if (!this.#isSettling && !event.repeat) this.emit("next");
    } else if (isFree && (isSpace || event.key === "Enter" || state === "running")) {
      if (!event.repeat) this.#send("press", event);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #onKeyUp(event: KeyboardEvent): void {
    const before = this.attempt;
    if (before.state !== "armed" || event.key === " " || event.key === "Enter") this.#send("release", event);
    // Firefox would click the button that has the focus.
    if (this.attempt !== before || (event.composedPath()[0] as Element).matches(".pad"))
      event.preventDefault();
  }

  /** A screen reader or a voice command clicks with no press. */
  #onClick(event: MouseEvent): void {
    if (event.detail === 0 && !this.#isSettling)
      this.#send(this.attempt.state === "running" ? "stop" : "start", event);
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has("seed")) this.#begin();
    const { attempt } = this;
    clearTimeout(this.#redraw);
    // The controls come back to life when a double tap is over.
    if (attempt.state !== "armed" && this.#isSettling && attempt.since < Infinity)
      this.#redraw = setTimeout(
        () => this.requestUpdate(),
        attempt.since + DOUBLE_TAP_MS - performance.now(),
      );
  }

  #begin(): void {
    // After a reload, an attempt that was already timed shows its result.
    const timed = findAttempt(drillRecord(), this.#key);
    waiting = timed ? undefined : this.#key;
    this.attempt = timed
      ? { state: "stopped", since: -Infinity, ms: timed.ms }
      : { state: "ready", since: performance.now() };
  }

  override async updated(): Promise<void> {
    if (this.attempt.state === "running") requestAnimationFrame(() => this.requestUpdate());
    const main = this.renderRoot.querySelector<HTMLElement & Partial<TurnwiseElement>>(
      ".pad, tw-drill-result",
    );
    if (main === this.#focused) return;
    this.#focused = main;
    const track = this.#drill.value?.track;
    if (track && this.attempt.state === "stopped") {
      this.#player.load(track);
      this.#player.play();
    } else this.#player.seek(0);
    await main?.updateComplete;
    this.focus();
  }

  #renderPad(): TemplateResult {
    const { attempt } = this;
    const ms = attempt.state === "running" ? Math.max(0, performance.now() - attempt.since) : 0;
    const isWaiting = !this.#drill.value || (attempt.state === "ready" && this.#isSettling);
    const left = attempt.state === "armed" ? undefined : this.#smartCube.scramble?.length;
    const hint =
      left === undefined
        ? t(touchScreen.matches ? "drill-pad-touch" : "drill-pad", { state: attempt.state })
        : t("drill-pad-smart", {
            state: attempt.state === "ready" && left > 0 ? "scrambling" : attempt.state,
          });
    const cancel = (event: Event): void => {
      this.#send("cancel", event);
      this.focus();
    };
    return html`<button class="pad ${attempt.state}" aria-disabled=${isWaiting} @click=${this.#onClick}
        @pointerdown=${(event: PointerEvent) => event.button === 0 && this.#send("press", event)}
        @contextmenu=${(event: Event) => event.preventDefault()}>
        <span class="time" aria-hidden="true">${formatTime(ms)}</span><span class="muted">${hint}</span></button>
      ${attempt.state === "running" ? html`<button class="cancel" @click=${cancel}>${t("drill-cancel")}</button>` : nothing}`;
  }

  override render(): TemplateResult {
    const { attempt, scheme } = this;
    const drill = this.#drill.value;
    if (attempt.state === "stopped" && drill)
      return html`<tw-drill-result class=${this.#isSettling ? "settling" : ""} .listed=${this.listed} .seed=${this.seed}
        .ms=${attempt.ms} .scheme=${scheme} .player=${this.#player} .isFollowed=${this.#smartCube.isFollowed}></tw-drill-result>`;
    const followed = this.#smartCube.scramble;
    const heading = !followed
      ? "drill-start-solved"
      : followed.length > 0
        ? "drill-smart-scramble"
        : "drill-smart-scrambled";
    return html`<div class="card">
        <h3>${t(heading)}</h3>
        <p>${t("sentence", { text: describeHolding(SOLVED_CUBE, scheme) })}</p>
        <p class="scramble" role="status" aria-label=${t("drill-scramble")}>${(followed ?? drill?.drill.scramble)?.join(" ")}</p>
        <p class="muted">${t(!followed ? "drill-task" : followed.length > 0 ? "drill-smart-task" : "drill-smart-solve")}</p>
      </div>
      ${this.#renderPad()}`;
  }
}

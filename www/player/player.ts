// `<turnwise-player>`, for other people's pages. api.d.ts declares its public interface.

import {
  type CSSResultGroup,
  css,
  html,
  nothing,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import { property, state } from "lit/decorators.js";
import { describeError } from "../locales/errors";
import { type Language, matchLanguage } from "../locales/language";
import { isInputError, isSolverFailure } from "../solver/errors";
import { emptyTrack, hasLesson } from "../state/track";
import { Player } from "../views/playback/player";
import "../views/board";
import "../views/lesson/stages";
import { baseStyles, redrawAll, TurnwiseElement } from "../views/element";
import { DEFAULT_SCHEME, type Scheme, swatch } from "../views/palette";
import { prefersReducedMotion } from "../views/puzzle-view";
import "../views/player-panel";
import { t } from "../locales/messages";
import theme from "../views/theme.css?inline";
import type * as api from "./api";
import {
  AttributeError,
  checkAttributes,
  type Loaded,
  loadTrack,
  MOVE_ATTRIBUTES,
  readColors,
} from "./request";

export class TurnwisePlayer extends TurnwiseElement implements api.TurnwisePlayer {
  static override styles: CSSResultGroup = [
    unsafeCSS(theme),
    baseStyles,
    css`
      /* Nothing inside has a width, so without this one a flex row would shrink the player to zero. */
      :host {
        box-sizing: border-box;
        width: 720px;
        max-width: 100%;
        border: 1px solid var(--line);
        border-radius: 12px;
        background: var(--surface);
        text-align: start;
        letter-spacing: normal;
        --view-height: 280px;
      }
      p {
        overflow-wrap: anywhere;
      }
    `,
  ];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit must see this class, not its base.
    return [...super.observedAttributes, "lang"];
  }

  @property() puzzle: string | null = null;
  @property() size: string | null = null;
  @property() state: string | null = null;
  @property() start: string | null = null;
  @property() goal: string | null = null;
  @property() moves: string | null = null;
  @property() method: string | null = null;
  @property() first: string | null = null;
  @property() metric: string | null = null;
  @property() layout: string | null = null;
  @property() colors: string | null = null;
  @property() views: string | null = null;
  @property({ reflect: true }) theme: string | null = null;
  @property({ type: Number }) speed: number | null = null;
  @property({ type: Boolean }) autoplay = false;

  @state() private failure: Error | undefined;
  @state() private scheme: Scheme | undefined;
  @state() private busy = false;

  readonly #player = new Player(emptyTrack("cube", ""));
  /** The request for the moves, running or finished. If there is none, the next update starts one. */
  #request: AbortController | undefined;

  constructor() {
    super();
    let lastIndex = 0;
    this.#player.addEventListener("change", () => {
      const { index, state } = this.#player.frame;
      if (index === lastIndex) return;
      lastIndex = index;
      this.emit("step", { index, state });
    });
  }

  get sequence(): readonly string[] {
    return this.#player.track.moves;
  }

  get stages(): api.TurnwisePlayer["stages"] {
    return this.#player.track.stages?.map(({ name, from, to }) => ({ name, from, to })) ?? [];
  }

  get index(): number {
    return this.#player.frame.index;
  }

  get error(): Error | undefined {
    return this.failure;
  }

  play(): void {
    this.#player.play();
  }

  pause(): void {
    this.#player.pause();
  }

  next(): void {
    this.#player.next();
  }

  previous(): void {
    this.#player.previous();
  }

  seek(index: number): void {
    this.#player.seek(index);
  }

  override get ownLanguage(): Language {
    const tag = this.closest("[lang]")?.getAttribute("lang") || document.documentElement.lang;
    return matchLanguage(tag ? [tag] : navigator.languages);
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === "lang") redrawAll();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
    if (this.busy) this.#cancelRequest();
  }

  override willUpdate(changed: PropertyValues<this>): void {
    const invalid = checkAttributes(this);
    const previous = this.failure instanceof AttributeError ? this.failure : undefined;
    if (MOVE_ATTRIBUTES.some((name) => changed.has(name)) || invalid?.message !== previous?.message)
      this.#cancelRequest();
    if (changed.has("speed")) this.#player.speed = this.speed ?? 1;
    if (!this.#request && this.isConnected) void this.#load(invalid);
  }

  #cancelRequest(): void {
    this.#request?.abort();
    this.#request = undefined;
    this.requestUpdate();
  }

  async #load(invalid: Error | undefined): Promise<void> {
    this.#request = new AbortController();
    const { signal } = this.#request;
    const show = ({ track, scheme }: Loaded): void => {
      signal.throwIfAborted();
      this.scheme = scheme;
      this.#player.load(track);
    };
    show({ track: emptyTrack(this.puzzle === "board" ? "board" : "cube", "") });
    this.failure = invalid;
    this.busy = true;
    try {
      show(await (invalid ? Promise.reject(invalid) : loadTrack(this, signal, show)));
      this.busy = false;
      const { moves, states } = this.#player.track;
      if (this.autoplay && !prefersReducedMotion()) this.play();
      this.emit("ready", { moves, states });
    } catch (error) {
      if (signal.aborted) return;
      this.busy = false;
      this.failure = error as Error;
      // An `error` event that bubbled would reach the page's handler for uncaught exceptions.
      this.dispatchEvent(new CustomEvent("error", { detail: error }));
    }
  }

  override render(): TemplateResult {
    const { failure } = this;
    const scheme = readColors(this.colors) ?? this.scheme ?? DEFAULT_SCHEME;
    const reason =
      failure &&
      (failure instanceof AttributeError
        ? failure.message
        : describeError(failure, (letter) => swatch(letter, scheme).name));
    return html`<tw-player-panel lang=${this.ownLanguage} .player=${this.#player} .views=${this.views ?? "both"}
      .scheme=${scheme}
      .marked=${(isInputError(failure) && failure.stickers) || []}>
      ${this.sequence.length > 0 && hasLesson(this.#player.track) ? html`<tw-stages slot="above" .player=${this.#player} .scheme=${scheme}></tw-stages>` : nothing}
      <div>
        ${failure ? html`<p class="fault" role="alert">${reason}</p>` : html`<p class="muted">${t(this.busy ? "player-solving" : "player-no-moves")}</p>`}
        ${isSolverFailure(failure) ? html`<button @click=${this.#cancelRequest}>${t("player-retry")}</button>` : nothing}
      </div>
    </tw-player-panel>`;
  }
}

customElements.define("turnwise-player", TurnwisePlayer);

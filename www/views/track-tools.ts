// `<tw-track-tools>`: ways to take a sequence away from the stage: follow it, copy it, print it.
// The code for following and printing is loaded when it is first wanted.

import { type CSSResultGroup, css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Player } from "../playback/player";
import { stillTrack, type Track } from "../playback/track";
import { baseStyles, TurnwiseElement } from "./element";
import { icon } from "./icons";
import { type Scheme, USUAL_SCHEME } from "./palette";
import { text } from "./text";

const MOST_PRINTED = 200;
const COPIED_MS = 2000;

@customElement("tw-track-tools")
export class TrackTools extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      .row { flex-wrap: nowrap; gap: var(--space-1); }
      .follow { flex: 1; white-space: nowrap; }
      .quiet { width: var(--control); padding: 0; }
      .fault { contain: inline-size; }
    `,
  ];

  @property({ attribute: false }) player: Player | undefined;
  /** The player's track, given apart so that this element is not redrawn on every frame. */
  @property({ attribute: false }) track: Track = stillTrack("cube", "");
  @property({ attribute: false }) scheme: Scheme = USUAL_SCHEME;

  @state() private following = false;
  @state() private outcome: "copied" | "copyFailed" | "notLoaded" | "tooLong" | undefined;

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("track")) this.outcome = undefined;
    if (this.track.moves.length === 0) this.following = false;
  }

  async #attempt(work: () => Promise<void>, failure: "copyFailed" | "notLoaded"): Promise<void> {
    this.outcome = undefined;
    try {
      await work();
    } catch {
      this.outcome = failure;
    }
  }

  async #follow(): Promise<void> {
    await import("./follow");
    this.player?.pause();
    this.following = true;
  }

  async #copy(): Promise<void> {
    await navigator.clipboard.writeText(this.track.moves.join(this.track.puzzle === "cube" ? " " : ""));
    this.outcome = "copied";
    setTimeout(() => {
      if (this.outcome === "copied") this.outcome = undefined;
    }, COPIED_MS);
  }

  async #print(): Promise<void> {
    if (this.track.moves.length > MOST_PRINTED) this.outcome = "tooLong";
    else await (await import("./sheet")).printSheet(this.track, this.scheme);
  }

  override render(): TemplateResult {
    const words = text();
    const { outcome } = this;
    const empty = this.track.moves.length === 0;
    const message = outcome === "tooLong" ? words.tooLongToPrint(MOST_PRINTED) : outcome && words[outcome];
    const close = (): void => {
      this.following = false;
    };
    return html`
      <div class="row">
        <button class="follow" ?disabled=${empty} @click=${() => this.#attempt(() => this.#follow(), "notLoaded")}>
          ${icon("follow")} ${words.follow}
        </button>
        <button class="quiet" ?disabled=${empty} aria-label=${words.copy} title=${words.copy}
          @click=${() => this.#attempt(() => this.#copy(), "copyFailed")}>${icon(outcome === "copied" ? "check" : "copy")}</button>
        <button class="quiet" ?disabled=${empty} aria-label=${words.print} title=${words.print}
          @click=${() => this.#attempt(() => this.#print(), "notLoaded")}>${icon("print")}</button>
      </div>
      <p aria-live="polite" class=${outcome === "copied" ? "unseen" : "fault"}>${message}</p>
      ${this.following ? html`<tw-follow .player=${this.player} .scheme=${this.scheme} @close=${close}></tw-follow>` : nothing}`;
  }
}

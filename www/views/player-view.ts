// The base of elements that show a `Player`, and are redrawn whenever it changes.

import type { PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { emptyTrack } from "../state/track";
import { TurnwiseElement } from "./element";
import { Player } from "./playback/player";

export abstract class PlayerView extends TurnwiseElement {
  @property({ attribute: false }) player: Player = new Player(emptyTrack("cube", ""));

  /** Whether it shows the middle of a move. If not, it is redrawn only from one move to the next. */
  protected readonly redrawsEachFrame: boolean = true;

  #watched: Player | undefined;
  #lastDrawn: unknown[] = [];

  readonly #redraw = (): void => {
    const { track, frame, playing, resting } = this.player;
    const now = [track, frame.index, playing, resting];
    if (this.redrawsEachFrame || now.some((each, at) => each !== this.#lastDrawn[at])) this.requestUpdate();
    this.#lastDrawn = now;
  };

  #watch(player: Player | undefined): void {
    if (player === this.#watched) return;
    this.#watched?.removeEventListener("change", this.#redraw);
    player?.addEventListener("change", this.#redraw);
    this.#watched = player;
  }

  protected override update(changed: PropertyValues): void {
    this.#watch(this.isConnected ? this.player : undefined);
    super.update(changed);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watch(undefined);
  }
}

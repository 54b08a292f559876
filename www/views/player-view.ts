// The base class of elements that show a `Player`. They are redrawn whenever it changes.

import type { PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { emptyTrack } from "../state/track";
import { TurnwiseElement } from "./element";
import { Player } from "./playback/player";

export abstract class PlayerView extends TurnwiseElement {
  @property({ attribute: false }) player: Player = new Player(emptyTrack("cube", ""));

  /** If false, the element is redrawn only when the track or the move changes, or playback starts or stops. */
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

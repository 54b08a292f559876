// The base of elements that show a `Player`, and are redrawn whenever it changes.

import type { PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { Player } from "../playback/player";
import { stillTrack } from "../playback/track";
import { TurnwiseElement } from "./element";

export abstract class PlayerView extends TurnwiseElement {
  @property({ attribute: false }) player: Player = new Player(stillTrack("cube", ""));

  #watched: Player | undefined;
  readonly #redraw = (): void => this.requestUpdate();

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

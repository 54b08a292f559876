// `<tw-controls .player>`: the playback buttons, the timeline and the speed.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { t } from "../locales/messages";
import { baseStyles } from "./element";
import { icon } from "./icons";
import { SPEEDS } from "./playback/player";
import { PlayerView } from "./player-view";

const STEP_KEYS: Record<string, "next" | "previous"> = {
  ArrowRight: "next",
  ArrowUp: "next",
  ArrowLeft: "previous",
  ArrowDown: "previous",
};

@customElement("tw-controls")
export class Controls extends PlayerView {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        container-type: inline-size;
      }
      .bar {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0 var(--space-3);
      }
      .buttons {
        display: flex;
        gap: var(--space-1);
      }
      button {
        width: var(--control);
        padding: 0;
      }
      button.primary {
        width: calc(var(--control) * 1.4);
      }
      input {
        flex: 1;
        width: 0;
        min-width: var(--control);
        height: var(--control);
        margin: 0;
        cursor: pointer;
      }
      input:disabled {
        cursor: default;
      }
      .count {
        min-width: 3.6em;
        text-align: end;
        font-variant-numeric: tabular-nums;
        white-space: nowrap;
      }
      select {
        padding-inline: var(--space-1);
        border-color: transparent;
      }
      @container (width < 480px) {
        .buttons {
          order: 1;
          flex-basis: 100%;
        }
        button,
        button.primary {
          flex: 1;
          min-height: 44px;
        }
      }
      @media (height < 30em) and (width >= 44em) {
        .bar {
          gap: 0 var(--space-1);
        }
        .buttons {
          order: 0;
          flex-basis: auto;
          gap: 0;
        }
        button,
        button.primary {
          flex: none;
          width: var(--control);
          min-height: var(--control);
        }
      }
    `,
  ];

  /** A pointer can drag the slider to the middle of a move, but an arrow key steps by a whole move. */
  #onKey(event: KeyboardEvent): void {
    const step = STEP_KEYS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.player[step]();
  }

  #renderButton(
    name: "start" | "previous" | "play" | "pause" | "next" | "end",
    onClick: () => void,
  ): TemplateResult {
    const label = t(`playback-${name}`);
    return html`<button class=${name === "play" || name === "pause" ? "primary" : "quiet"} aria-label=${label}
      title=${label} ?disabled=${this.player.length === 0} @click=${onClick}>${icon(name)}</button>`;
  }

  override render(): TemplateResult {
    const { player } = this;
    const { index } = player.frame;
    const position = t("playback-position", { made: `${index}`, all: `${player.length}` });
    const value = (event: Event): number => Number((event.target as HTMLInputElement).value);
    const speeds = [...new Set([...SPEEDS, player.speed])].sort((a, b) => a - b);
    return html`<div class="bar">
      <div class="buttons">
        ${this.#renderButton("start", () => player.seek(0))}
        ${this.#renderButton("previous", () => player.previous())}
        ${this.#renderButton(player.playing ? "pause" : "play", () => player.toggle())}
        ${this.#renderButton("next", () => player.next())}
        ${this.#renderButton("end", () => player.seek(player.length))}
      </div>
      <input type="range" min="0" max=${player.length || 1} step="any" .value=${live(String(player.time))}
        ?disabled=${player.length === 0} aria-label=${t("playback-timeline")} aria-valuetext=${position}
        @input=${(event: Event) => player.seek(value(event))} @change=${() => player.animateTo(player.time)}
        @keydown=${this.#onKey} />
      <span class="count muted">${index} / ${player.length}</span>
      <select aria-label=${t("playback-speed")} title=${t("playback-speed")} @change=${(event: Event) => {
        player.speed = value(event);
      }}>
        ${speeds.map((speed) => html`<option value=${speed} .selected=${live(speed === player.speed)}>${speed}×</option>`)}
      </select>
    </div>`;
  }
}

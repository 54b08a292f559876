// `<tw-stepper>`: the controls that step through a search node by node.
//
// Properties
//   node       the node on screen, counted from 1
//   last       the search's last node
//   from, to   the range of the slider, by default all nodes
// Events
//   node       the number of the node to show

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { t } from "../../locales/messages";
import { baseStyles, TurnwiseElement } from "../../views/element";
import { type IconName, icon } from "../../views/icons";

/** How long each node is shown while the search plays. */
const NODE_MS = 700;

@customElement("tw-stepper")
export class Stepper extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      .row {
        gap: 0 var(--space-1);
      }
      button {
        width: var(--control);
        padding: 0;
      }
      input {
        flex: 1 1 120px;
        min-width: 0;
        height: var(--control);
        margin: 0 var(--space-2);
      }
      span {
        min-width: 11em;
        text-align: end;
        font-variant-numeric: tabular-nums;
      }
    `,
  ];

  @property({ type: Number }) node = 1;
  @property({ type: Number }) last = 1;
  @property({ type: Number }) from = 1;
  @property({ type: Number }) to: number | undefined;

  @state() private timer: ReturnType<typeof setInterval> | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop();
  }

  #stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  #go(node: number): void {
    this.#stop();
    this.emit("node", Math.min(Math.max(node, 1), this.last));
  }

  #run(): void {
    this.#go(this.node < this.last ? this.node + 1 : 1);
    this.timer = setInterval(() => {
      if (this.node < this.last) this.emit("node", this.node + 1);
      else this.#stop();
    }, NODE_MS);
  }

  #renderButton(iconName: IconName, label: string, onClick: () => void, className = "quiet"): TemplateResult {
    return html`<button class=${className} aria-label=${label} title=${label} @click=${onClick}>${icon(iconName)}</button>`;
  }

  override render(): TemplateResult {
    const running = this.timer !== undefined;
    const position = t("stepper-position", { node: this.node, last: this.last });
    return html`<div class="row">
      ${this.#renderButton("start", t("stepper-first"), () => this.#go(1))}
      ${this.#renderButton("previous", t("stepper-previous"), () => this.#go(this.node - 1))}
      ${this.#renderButton(running ? "pause" : "play", running ? t("stepper-stop") : t("stepper-run"), () => (running ? this.#stop() : this.#run()), "")}
      ${this.#renderButton("next", t("stepper-next"), () => this.#go(this.node + 1))}
      ${this.#renderButton("end", t("stepper-last"), () => this.#go(this.last))}
      <input type="range" min=${this.from} max=${this.to ?? this.last} .value=${live(String(this.node))}
        aria-label=${t("stepper-slider")} aria-valuetext=${position}
        @keydown=${(event: Event) => event.stopPropagation()}
        @input=${(event: Event) => this.#go((event.target as HTMLInputElement).valueAsNumber)} />
      <span class="muted">${position}</span>
    </div>`;
  }
}

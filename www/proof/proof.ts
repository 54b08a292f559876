// `<tw-proof .ends .answer .label>`: proves how short a cube's solution can be. Fires `adopt` with the answer under a
// better bound, or with a shorter solution once the user takes it.

import { type CSSResultGroup, css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { CubeSolution, TableSize } from "turnwise";
import { describeError } from "../i18n/errors";
import { baseStyles, TurnwiseElement } from "../views/element";
import { Prover, unstoredSize } from "./prover";
import { COSTS, SMALL_TABLES_PROVE, workersFor } from "./sizes";
import { listTables } from "./table-store";
import { text } from "./text";

/** Progress comes a hundred times a second, which is more than anyone can read. */
const REDRAW_MS = 200;

@customElement("tw-proof")
export class ProofPanel extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      .stack { gap: var(--space-2); }
      .small { font-size: 0.875rem; }
      .row > p, .controls > button { flex: 1; }
      .controls > button { padding-inline: var(--space-2); font-size: 0.875rem; white-space: nowrap; }
      .size { display: grid; justify-content: start; gap: 0; padding-block: var(--space-2); text-align: start; }
      .offer { padding: var(--space-2) var(--space-3); border-radius: var(--radius); background: var(--accent-wash); }
      progress { display: block; width: 100%; accent-color: var(--accent); }
      [role="status"]:not(:has(*)), [role="alert"]:not(:has(*)) { position: absolute; }
    `,
  ];

  @property({ attribute: false }) ends: { start: string; goal: string } | undefined;
  @property({ attribute: false }) answer: CubeSolution | undefined;
  /** The words on the button that starts a proof. */
  @property() label = "";

  /** While the user is asked which tables to use: the sizes that are stored. */
  @state() private stored: TableSize[] | undefined;
  @state() private prover: Prover | undefined;
  #redraw: ReturnType<typeof setTimeout> | undefined;

  /** Starts with tables that the user has agreed to before, or that cost nothing; otherwise asks. */
  async begin(): Promise<void> {
    const { answer } = this;
    const [largest] = await this.#storedSizes();
    if (!answer || answer.states[0] !== this.answer?.states[0]) return;
    if (answer.length <= SMALL_TABLES_PROVE[answer.metric]) this.#start("small");
    else if (largest && this.prover?.stage !== "failed") this.#start(largest);
    else await this.#ask();
  }

  async #storedSizes(): Promise<TableSize[]> {
    const metric = this.answer?.metric ?? "htm";
    const stored = (await listTables()).filter((table) => table.metric === metric && table.bytes);
    const sizes = [...stored.map(({ size }) => size), unstoredSize(metric)];
    return (["large", "standard"] as const).filter((size) => sizes.includes(size));
  }

  async #ask(): Promise<void> {
    this.prover?.pause();
    this.stored = await this.#storedSizes();
    await this.#focus();
    this.scrollIntoView({ block: "nearest" });
  }

  /** The button that was pressed has just gone, so the keyboard moves to the one that took its place. */
  async #focus(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(".first")?.focus({ preventScroll: true });
  }

  #start(size: TableSize): void {
    const { ends, answer } = this;
    if (!ends || !answer) return;
    const best = this.#offer() ?? answer;
    this.prover?.stop();
    const workers = workersFor(size, navigator);
    const prover = new Prover({
      start: ends.start,
      goal: ends.goal,
      metric: answer.metric,
      best,
      size,
      workers,
    });
    prover.addEventListener("change", () => {
      if (prover.running) this.#redraw ??= setTimeout(() => this.#showProgress(), REDRAW_MS);
      else this.#showProgress();
    });
    [this.prover, this.stored] = [prover, undefined];
    void this.#focus();
  }

  #showProgress(): void {
    clearTimeout(this.#redraw);
    this.#redraw = undefined;
    this.requestUpdate();
    const { answer } = this;
    const lowerBound = this.#isCurrent() ? (this.prover?.best.lowerBound ?? 0) : 0;
    if (answer && lowerBound > answer.lowerBound) this.#adopt({ ...answer, lowerBound });
  }

  #adopt(solution: CubeSolution): void {
    const lowerBound = Math.max(solution.lowerBound, this.answer?.lowerBound ?? 0);
    this.emit("adopt", { ...solution, lowerBound, optimal: lowerBound === solution.length });
  }

  /** Whether the proof is of the cube, goal and metric that the answer is for. */
  #isCurrent(): boolean {
    const { ends, answer } = this;
    const task = this.prover?.task;
    return !!task && task.start === ends?.start && task.goal === ends.goal && task.metric === answer?.metric;
  }

  #offer(): CubeSolution | undefined {
    const best = this.prover?.best;
    return best && this.answer && best.length < this.answer.length ? best : undefined;
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("answer") && !this.answer) this.stored = undefined;
    if (this.prover && !this.#isCurrent()) {
      const { prover } = this;
      this.prover = undefined;
      prover.stop();
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.prover?.stop();
  }

  #question(stored: TableSize[]): TemplateResult {
    const words = text();
    const choice = (size: TableSize, index: number): TemplateResult => {
      const { megabytes, buildSeconds } = COSTS[size];
      return html`<button class="size ${index === 0 ? "first" : ""}" @click=${() => this.#start(size)}>
        <span><strong>${words.sizes[size]}</strong> <span class="small">${words.suits[size]}</span></span>
        <span class="muted small">
          ${words.cost(megabytes * workersFor(size, navigator), stored.includes(size) ? 0 : buildSeconds)}
        </span>
      </button>`;
    };
    const decline = (): void => {
      this.stored = undefined;
      this.prover?.resume();
      void this.#focus();
    };
    return html`<div class="stack" role="group" aria-labelledby="ask">
      <p id="ask" class="small">${words.ask}</p>
      ${(["standard", "large", "small"] as const).map(choice)}
      <button class="quiet" @click=${decline}>${words.notNow}</button>
    </div>`;
  }

  #progress(prover: Prover): TemplateResult {
    const words = text();
    const { stage, fraction, paused, secondsLeft, best } = prover;
    const proving = stage === "proving";
    const doing = proving
      ? words.trying(best.lowerBound)
      : words.preparing[stage as keyof typeof words.preparing];
    const outlook = paused ? words.paused : secondsLeft !== undefined && words.left(secondsLeft);
    const then = (act: () => void) => (): void => {
      act();
      this.requestUpdate();
      void this.#focus();
    };
    return html`
      <p id="doing" class="small" role="status"><span>${doing}</span></p>
      <progress aria-labelledby="doing" value=${fraction ?? nothing}></progress>
      ${proving ? html`<p class="muted small">${[outlook, words.workers(prover.workers)].filter(Boolean).join(" · ")}</p>` : nothing}
      <div class="row controls">
        ${
          proving
            ? html`<button class="first" @click=${then(() => (paused ? prover.resume() : prover.pause()))}>
              ${paused ? words.resume : words.pause}</button>`
            : nothing
        }
        <button class="first" @click=${then(() => prover.stop())}>${proving ? words.stop : words.cancel}</button>
        ${proving ? html`<button @click=${this.#ask}>${words.otherTables}</button>` : nothing}
      </div>`;
  }

  #action(): TemplateResult | typeof nothing {
    const { prover, stored, answer } = this;
    if (stored) return this.#question(stored);
    if (prover?.running) return this.#progress(prover);
    if (!answer || answer.optimal || prover?.stage === "proved") return nothing;
    return html`<button class="first" @click=${this.begin}>${this.label}</button>`;
  }

  override render(): TemplateResult {
    const { prover } = this;
    const words = text();
    const offer = this.#offer();
    return html`<div class="stack">
      <div role="status">
        ${
          offer
            ? html`<div class="row offer">
              <p class="small">${(offer.optimal ? words.shortest : words.shorter)(offer.length)}</p>
              <button @click=${() => this.#adopt(offer)}>${words.use}</button>
            </div>`
            : nothing
        }
      </div>
      <div class="stack" role="alert">
        ${[...(prover?.warnings ?? [])].map((warning) => html`<p class="muted small">${words.warnings[warning]}</p>`)}
        ${prover?.stage === "failed" ? html`<p class="fault">${describeError(prover.error)}</p>` : nothing}
      </div>
      ${this.#action()}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-proof": ProofPanel;
  }
}

// `<tw-cube-search start goal .scheme>`: the classic IDA* run on one cube, beside the same search with tables.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { ClassicStep } from "turnwise";

import { solver } from "../../solver/client";
import { TurnwiseElement } from "../../views/element";
import { DEFAULT_SCHEME, type Scheme } from "../../views/palette";
import { formatNumber } from "./format-number";
import { phasesStyles, twoPhases } from "./phases";
import { searchTree, treeStyles } from "./search-tree";
import { panelStyles } from "./styles";
import { failureAlert, latestRequestTask } from "./tasks";
import "./stepper";
import { t } from "../../locales/messages";

/** Enough for most cubes 10 quarter turns from solved, yet quick enough to rerun each time the user steps. */
const MAX_NODES = 20_000_000;
/** The quarter turns that a thoroughly scrambled cube usually needs. */
const TYPICAL_DEPTH = 21;
const YEAR_MS = 365.25 * 24 * 3600 * 1000;

interface Run extends ClassicStep {
  ms: number;
  /** The start relative to the goal: moves that solve this cube take the start to the goal. */
  cube: string;
}

@customElement("tw-cube-search")
export class CubeSearchView extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    phasesStyles,
    treeStyles,
    css`
      .iterations button,
      .totals li {
        display: grid;
        grid-template-columns: min(5em, 40%) minmax(0, 1fr) min(6em, 45%);
        align-items: center;
        gap: 0 var(--space-2);
        width: 100%;
        min-height: var(--control);
        padding: 0 var(--space-2);
        text-align: start;
      }
      .iterations button:not([aria-pressed="true"]) {
        border-color: transparent;
      }
      .totals li {
        grid-template-columns: minmax(0, 1fr) 6em;
        padding: 0;
        margin-block-end: var(--space-2);
      }
      .totals .name {
        grid-column: 1 / -1;
        white-space: normal;
      }
      .amount {
        text-align: end;
      }
      .bar {
        min-width: 2px;
        height: 12px;
        border-radius: 3px;
        background: color-mix(in srgb, var(--accent) 55%, var(--surface));
        forced-color-adjust: none;
      }
      .bar.unfinished {
        mask: linear-gradient(to right, #000 75%, transparent);
      }
    `,
  ];

  @property() start = "";
  @property() goal = "";
  @property({ attribute: false }) scheme: Scheme = DEFAULT_SCHEME;

  @state() private progress: ClassicStep | undefined;
  @state() private node = MAX_NODES;

  readonly #run = latestRequestTask(
    this,
    () => (this.isConnected ? [this.start, this.goal] : undefined),
    async ([start, goal], signal): Promise<Run> => {
      const { facelets: cube } = await solver.trace_cube(start, 1, { goal });
      const startTime = performance.now();
      const onProgress = (step: ClassicStep): void => {
        this.progress = step;
      };
      const last = await solver.classic_search(cube, { maxNodes: MAX_NODES, signal, onProgress });
      return { ...last, ms: performance.now() - startTime, cube };
    },
  );
  readonly #tables = latestRequestTask(
    this,
    () => this.#run.value && [this.#run.value],
    async ([{ cube, moves }]) => {
      const phases = moves ? undefined : solver.solve_cube_in_phases(cube);
      return Promise.all([solver.classic_with_tables(cube, MAX_NODES), phases]);
    },
  );
  readonly #trace = latestRequestTask(
    this,
    () => this.#run.value && [this.#run.value.cube, Math.min(this.node, this.#run.value.nodes)],
    ([cube, node]) => solver.trace_cube(cube, node),
  );

  /** The update finds the element detached, which aborts the search. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.requestUpdate();
  }

  #step(event: Pick<CustomEvent<number>, "detail">): void {
    this.node = event.detail;
  }

  override render(): TemplateResult {
    const run = this.#run.value;
    const step = run ?? this.progress;
    const [withTables, phases] = this.#tables.value ?? [];
    return html`<div class="parts" aria-busy=${!run && !this.#run.error}>
      ${failureAlert(this.#run, this.#tables, this.#trace)}
      ${run && run.cube !== this.start ? html`<p class="muted">${t("ida-other-goal")}</p>` : nothing}
      <div class="pair">
        <section class="stack">
          <h2>${t("ida-heading")}</h2>
          <p>${t("ida-about")}</p>
          ${step ? this.#renderIterationList(step) : nothing}
        </section>
        ${run ? this.#renderComparison(run, withTables) : nothing}
      </div>
      ${phases ? twoPhases(phases, this.scheme) : nothing}
      ${run ? this.#renderTree(run) : nothing}
    </div>`;
  }

  /** Each iteration's first and last node, and whether it contains the node on screen. */
  #nodeRanges({
    iterations,
    nodes,
  }: ClassicStep): { bound: number; from: number; to: number; shown: boolean }[] {
    const node = Math.min(this.node, nodes);
    let to = 0;
    return iterations.map((iteration) => {
      const from = to + 1;
      to += iteration.nodes;
      return { bound: iteration.bound, from, to, shown: from <= node && node <= to };
    });
  }

  #renderBar(nodes: number, fraction: number, unfinished: boolean): TemplateResult {
    return html`<span class="bar ${unfinished ? "unfinished" : ""}" .style=${`width:${100 * fraction}%`}></span>
      <span class="amount">${formatNumber(nodes)}</span>`;
  }

  #renderIterationList(step: ClassicStep): TemplateResult {
    const rows = this.#nodeRanges(step).map(
      ({ bound, from, to, shown }) =>
        html`<li><button aria-pressed=${shown} @click=${() => this.#step({ detail: from })}><span>${t("ida-bound", { bound })}</span> ${this.#renderBar(to - from + 1, Math.log(to - from + 2) / Math.log(step.nodes + 1), to === step.nodes && !step.moves)}</button></li>`,
    );
    return html`<ol class="iterations" aria-label=${t("ida-iterations")}>${rows}</ol><small>${t("ida-iterations-note")}</small>`;
  }

  #renderComparison(run: Run, withTables: ClassicStep | undefined): TemplateResult {
    const total = (name: string, { moves, nodes, iterations }: ClassicStep): TemplateResult =>
      html`<li><span class="name">${moves ? t("ida-found", { search: name, length: moves.length }) : t("ida-stopped", { search: name, bound: iterations.at(-1)?.bound ?? 0 })}</span>
        ${this.#renderBar(nodes, nodes / Math.max(run.nodes, withTables?.nodes ?? 0), !moves)}</li>`;
    return html`<section class="stack">
      <h2>${t("ida-comparison")}</h2>
      <ul class="totals" aria-label=${t("ida-comparison")}>${total(t("ida-classic"), run)}${withTables && total(t("ida-with-tables"), withTables)}</ul>
      <small>${t("ida-comparison-note")}</small>
      ${run.moves ? nothing : this.#renderForecast(run)}
      <p>${t("ida-about-tables")}</p>
    </section>`;
  }

  /** Estimates the time for a typical cube, from the last two finished iterations. */
  #renderForecast({ iterations, nodes, ms }: Run): TemplateResult | typeof nothing {
    const [before, last] = iterations.slice(-3, -1);
    if (!before || !last) return nothing;
    const growth = last.nodes / before.nodes;
    const years = (last.nodes * growth ** (TYPICAL_DEPTH - last.bound) * (ms / nodes)) / YEAR_MS;
    const rough = (value: number): string => formatNumber(value, { maximumSignificantDigits: 2 });
    return html`<p>${t("ida-forecast", { bound: last.bound, growth: rough(growth), depth: TYPICAL_DEPTH, years: rough(years) })}</p>`;
  }

  #renderTree(run: Run): TemplateResult {
    const { from = 1, to } = this.#nodeRanges(run).find((iteration) => iteration.shown) ?? {};
    return html`<section class="stack">
      <h2>${t("ida-tree-heading")}</h2>
      <p>${t("ida-tree-about")}</p>
      <tw-stepper .node=${Math.min(this.node, run.nodes)} .last=${run.nodes} .from=${from} .to=${to}
        @node=${this.#step}></tw-stepper>
      ${this.#trace.value ? searchTree(this.#trace.value, this.scheme) : nothing}
    </section>`;
  }
}

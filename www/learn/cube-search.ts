// `<tw-cube-search start goal .scheme>`: the classic IDA* run on one cube, beside the search that uses tables.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { ClassicStep, CubeSolution } from "turnwise";
import { Engine, engine } from "../engine/client";
import { language } from "../i18n/language";
import { TurnwiseElement } from "../views/element";
import { type Scheme, USUAL_SCHEME } from "../views/palette";
import { forecast, USUAL_DEPTH } from "./forecast";
import { failure, numeral, panelStyles } from "./parts";
import "./phases";
import { Query } from "./query";
import "./search-tree";
import "./stepper";
import { text } from "./text";

/** Enough for most cubes 10 quarter turns deep, and little enough to replay for every step. */
const MAX_NODES = 20_000_000;

type Ends = [start: string, goal: string];

interface Run extends ClassicStep {
  ms: number;
  /** The cube that is solved by the moves from the start to the goal. */
  cube: string;
}

@customElement("tw-cube-search")
export class CubeSearchView extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      .passes button, .totals li {
        display: grid; grid-template-columns: 5em minmax(0, 1fr) 6em; align-items: center; gap: 0 var(--space-2);
        width: 100%; min-height: 28px; padding: 0 var(--space-2); text-align: start; white-space: nowrap;
      }
      .passes button:not([aria-pressed="true"]) { border-color: transparent; }
      .totals li { grid-template-columns: minmax(0, 1fr) 6em; padding: 0; margin-block-end: var(--space-2); }
      .totals .name { grid-column: 1 / -1; white-space: normal; }
      .amount { text-align: end; }
      .bar { min-width: 2px; height: 12px; border-radius: 3px; background: color-mix(in srgb, var(--accent) 55%, var(--surface)); forced-color-adjust: none; }
      .bar.unfinished { mask: linear-gradient(to right, #000 75%, transparent); }
    `,
  ];

  @property() start = "";
  @property() goal = "";
  @property({ attribute: false }) scheme: Scheme = USUAL_SCHEME;

  @state() private progress: ClassicStep | undefined;
  @state() private node = MAX_NODES;

  /** A trace replays up to `MAX_NODES` in one call, which would hold up Solve on the page's worker. */
  readonly #classic = new Engine();

  readonly #run = new Query(this, async ([start, goal]: Ends, signal): Promise<Run> => {
    const { facelets } = await this.#classic.call("trace_cube", start, 1, { goal });
    const began = performance.now();
    const onStep = (step: ClassicStep): void => {
      this.progress = step;
    };
    const last = await this.#classic.run("ClassicSearch", [facelets, { maxNodes: MAX_NODES }], {
      signal,
      onStep,
    });
    return { ...last, ms: performance.now() - began, cube: facelets };
  });
  /**
   * The same question where the classic search answered it; otherwise the page's usual one.
   * It runs in slices, on the worker that has the tables already.
   */
  readonly #tables = new Query(this, async ([cube, same]: [string, boolean], signal) => {
    const options = same ? ({ metric: "qtm", targetLength: 0 } as const) : {};
    return (await engine.run("CubeSearch", [cube, options], { signal })).solution;
  });
  readonly #trace = new Query(this, ([cube, node]: [string, number]) =>
    this.#classic.call("trace_cube", cube, node),
  );

  override willUpdate(): void {
    this.#run.ask(this.isConnected ? [this.start, this.goal] : undefined);
    const run = this.#run.value;
    this.#tables.ask(run && [run.cube, run.moves !== undefined]);
    this.#trace.ask(run && [run.cube, Math.min(this.node, run.nodes)]);
    // Only now that the questions are withdrawn, or one that waits would start the worker again.
    if (!this.isConnected) this.#classic.stop();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.requestUpdate();
  }

  override render(): TemplateResult {
    const words = text().cube;
    const run = this.#run.value;
    const step = run ?? this.progress;
    return html`<div class="parts" aria-busy=${this.#run.pending}>
      ${failure(this.#run, this.#tables, this.#trace)}
      ${run && run.cube !== this.start ? html`<p class="muted">${words.relative}</p>` : nothing}
      <div class="pair">
        <section class="stack">
          <h2>${words.title}</h2>
          <p>${words.method}</p>
          ${step ? this.#passes(step) : nothing}
        </section>
        ${run ? this.#comparison(run, this.#tables.value) : nothing}
      </div>
      ${run && !run.moves ? html`<tw-phases .cube=${run.cube} .scheme=${this.scheme}></tw-phases>` : nothing}
      ${run ? this.#tree(run) : nothing}
    </div>`;
  }

  /** Each pass with the numbers of its first and last nodes, and whether it holds the node on show. */
  #spans({ iterations, nodes }: ClassicStep): { bound: number; from: number; to: number; shown: boolean }[] {
    const node = Math.min(this.node, nodes);
    let to = 0;
    return iterations.map((pass) => {
      const from = to + 1;
      to += pass.nodes;
      return { bound: pass.bound, from, to, shown: from <= node && node <= to };
    });
  }

  #bar(nodes: number, share: number, unfinished: boolean): TemplateResult {
    return html`<span class="bar ${unfinished ? "unfinished" : ""}" .style=${`width:${100 * share}%`}></span>
      <span class="amount">${numeral(nodes)}</span>`;
  }

  #passes(step: ClassicStep): TemplateResult {
    const words = text().cube;
    const passes = this.#spans(step).map(
      ({ bound, from, to, shown }) =>
        html`<li><button aria-pressed=${shown} @click=${() => {
          this.node = from;
        }}><span>${words.bound(bound)}</span> ${this.#bar(to - from + 1, Math.log(to - from + 2) / Math.log(step.nodes + 1), to === step.nodes && !step.moves)}</button></li>`,
    );
    return html`<ol class="passes" aria-label=${words.passes}>${passes}</ol><small>${words.passesNote}</small>`;
  }

  #comparison(run: Run, solution: CubeSolution | undefined): TemplateResult {
    const words = text().cube;
    const most = Math.max(run.nodes, solution?.nodes ?? 0);
    const classic = run.moves ? words.classicFound(run.moves.length) : words.classicStopped;
    const tables = solution && words.tablesFound[solution.metric](solution.length, solution.optimal);
    return html`<section class="stack">
      <h2>${words.comparison}</h2>
      <ul class="totals" aria-label=${words.comparison}>
        <li><span class="name">${classic}</span> ${this.#bar(run.nodes, run.nodes / most, !run.moves)}</li>
        ${solution ? html`<li><span class="name">${tables}</span> ${this.#bar(solution.nodes, solution.nodes / most, false)}</li>` : nothing}
      </ul>
      ${run.moves ? nothing : this.#whyNot(run)}
      <p>${words.tablesWhy}</p>
    </section>`;
  }

  #whyNot({ iterations, nodes, ms }: Run): TemplateResult | typeof nothing {
    const ahead = forecast(iterations, nodes / Math.max(ms, 1));
    if (!ahead) return nothing;
    const rough = (value: number): string =>
      value.toLocaleString(language(), { maximumSignificantDigits: 2 });
    return html`<p>${text().cube.whyNot(ahead.ruledOut, rough(ahead.growth), USUAL_DEPTH, rough(ahead.years))}</p>`;
  }

  #tree(run: Run): TemplateResult {
    const { from = 1, to } = this.#spans(run).find((pass) => pass.shown) ?? {};
    return html`<section class="stack">
      <h2>${text().tree.title}</h2>
      <p>${text().tree.method}</p>
      <tw-stepper .node=${Math.min(this.node, run.nodes)} .last=${run.nodes} .from=${from} .to=${to}
        @node=${(event: CustomEvent<{ node: number }>) => {
          this.node = event.detail.node;
        }}></tw-stepper>
      <tw-search-tree .trace=${this.#trace.value} .scheme=${this.scheme}></tw-search-tree>
    </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-cube-search": CubeSearchView;
  }
}

// `<tw-judge>`: an online judge's input, the exact output for it, and a check of one's own.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Judge, JudgeCase, JudgeVerdict } from "turnwise";
import { engine } from "../engine/client";
import { TurnwiseElement } from "../views/element";
import { icon } from "../views/icons";
import "./judge-case";
import { judgeText } from "./judge-text";
import { describeVerdict, faultyLine } from "./judge-words";
import { failure, numeral, panelStyles } from "./parts";
import { Query } from "./query";
import "./text-box";
import type { TextBox } from "./text-box";

const NAMES: Record<Judge, string> = {
  luogu: "Luogu P2730",
  usaco: "USACO msquare",
  acwing: "AcWing 1107",
  ioi: "IOI 1996",
  hdu: "HDU 1430",
  sicily: "Sicily 1150, 1151",
  zoj: "ZOJ 2477",
};
const MANY_CASES: readonly Judge[] = ["hdu", "sicily", "zoj"];
const PAGE = 30;

type Edit = CustomEvent<{ value: string }>;

@customElement("tw-judge")
export class JudgePanel extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      .parts, .boxes { gap: var(--space-4); }
      .boxes { display: grid; grid-template-columns: minmax(0, 1fr); align-items: start; }
      label.row { max-width: 100%; }
      select { max-width: 100%; }
      .verdict { display: flex; gap: var(--space-2); padding: var(--space-3); border-radius: var(--radius); background: var(--accent-wash); }
      .verdict svg { flex: none; }
      .verdict p { overflow-wrap: anywhere; }
      .verdict.wrong { background: color-mix(in srgb, var(--danger) 10%, var(--surface)); }
      .cases { display: grid; grid-template-columns: repeat(auto-fill, minmax(96px, 1fr)); gap: var(--space-1); }
      .cases button { justify-content: space-between; gap: var(--space-1); width: 100%; padding-inline: var(--space-2); white-space: nowrap; }
      .cases .fault { border-color: var(--danger); }
      .heading { min-height: var(--control); }
      .heading h2 { flex: 1; }
      @container (width >= 760px) { .boxes { grid-template-columns: repeat(3, minmax(0, 1fr)); } }
    `,
  ];

  @state() private input = "";
  @state() private own = "";
  @state() private judge: Judge | undefined;
  /** The case being watched, from 1. */
  @state() private watched = 1;
  @state() private copied: string | undefined;

  #seed = 8;

  readonly #run = new Query(this, ([input, judge]: [string, Judge | undefined]) =>
    engine.call("run_judge", input, { judge }),
  );
  readonly #verdict = new Query(
    this,
    async ([input, own, judge]: [string, string, Judge | undefined], signal) => {
      const verdict = await engine.call("check_output", input, own, { judge });
      if (verdict.wrong && !signal.aborted) this.watched = verdict.wrong.case;
      return verdict;
    },
  );
  readonly #example = new Query(this, async ([judge, seed]: [Judge, number]) => {
    this.input = await engine.call("judge_cases", judge, {
      seed,
      count: MANY_CASES.includes(judge) ? 12 : 1,
    });
  });

  override willUpdate(): void {
    const { input, own, judge } = this;
    this.#run.ask(input.trim() ? [input, judge] : undefined);
    this.#verdict.ask(input.trim() && own ? [input, own, judge] : undefined);
  }

  #box(id: "input" | "expected" | "own"): TextBox | null {
    return this.renderRoot.querySelector(`#${id}`);
  }

  async #copy(output: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(output);
      this.copied = output;
    } catch {
      // Without the permission, selected text is one keystroke from copied.
      this.#box("expected")?.renderRoot.querySelector("textarea")?.select();
    }
  }

  #lineButton(id: "input" | "own", line: number | undefined): TemplateResult | typeof nothing {
    if (line === undefined) return nothing;
    return html`<div><button @click=${() => this.#box(id)?.showLine(line)}>${judgeText().showLine(line)}</button></div>`;
  }

  override render(): TemplateResult {
    const words = judgeText();
    const run = this.#run.value;
    const verdict = run && this.#verdict.value;
    return html`<div class="parts">
      <p>${words.purpose}</p>
      <div class="row">
        <label class="row">${words.format}
          <select @change=${(event: Event) => {
            this.judge = ((event.target as HTMLSelectElement).value || undefined) as Judge | undefined;
          }}>
            <option value="">${run && !this.judge ? words.detected(NAMES[run.judge]) : words.detect}</option>
            ${Object.entries(NAMES).map(([judge, name]) => html`<option value=${judge}>${name}</option>`)}
          </select>
        </label>
        <button @click=${() => this.#example.ask([this.judge ?? run?.judge ?? "hdu", ++this.#seed])}>${words.generate}</button>
        ${run?.judge === "luogu" && !this.judge ? html`<small>${words.sameInput}</small>` : nothing}
      </div>
      <div class="boxes">
        <tw-text-box id="input" .label=${words.input} .placeholder=${words.inputHint} .value=${this.input}
          .invalid=${this.#run.error !== undefined} @edit=${(event: Edit) => {
            this.input = event.detail.value;
          }}></tw-text-box>
        <tw-text-box id="expected" readonly .label=${words.expected} .value=${run?.output ?? ""}>
          <button ?disabled=${!run} @click=${() => run && this.#copy(run.output)}>
            ${run && this.copied === run.output ? [icon("check"), words.copied] : [icon("copy"), words.copy]}
          </button>
        </tw-text-box>
        <tw-text-box id="own" .label=${words.own} .placeholder=${words.ownHint} .value=${this.own}
          .invalid=${!!verdict?.wrong} @edit=${(event: Edit) => {
            this.own = event.detail.value;
          }}></tw-text-box>
      </div>
      ${failure(this.#run, this.#verdict, this.#example)}
      ${this.#lineButton("input", faultyLine(this.#run.error))}
      <div role="status" class=${verdict ? "" : "unseen"}>${verdict ? this.#verdictNote(verdict) : nothing}</div>
      ${run?.cases.length ? this.#cases(run.cases, verdict) : nothing}
    </div>`;
  }

  #verdictNote(verdict: JudgeVerdict): TemplateResult {
    const { wrong } = verdict;
    const [title, ...reasons] = describeVerdict(verdict);
    return html`<div class="verdict ${wrong ? "wrong" : ""}">${icon(wrong ? "warning" : "check")}<div class="stack">
      <div><p><strong>${title}</strong></p>${reasons.map((reason) => html`<p>${reason}</p>`)}</div>
      ${this.#lineButton("own", wrong?.line)}
    </div></div>`;
  }

  #cases(cases: JudgeCase[], verdict: JudgeVerdict | undefined): TemplateResult {
    const words = judgeText();
    const watched = Math.min(this.watched, cases.length);
    const first = watched - ((watched - 1) % PAGE);
    const watch = (number: number) => (): void => {
      this.watched = number;
    };
    const pager = (way: "previous" | "next", number: number): TemplateResult => {
      const there = number >= 1 && number <= cases.length;
      return html`<button class="quiet" aria-label=${words.pages[way]} aria-disabled=${!there}
        @click=${there ? watch(number) : undefined}>${icon(way)}</button>`;
    };
    const item = ({ moves, warning }: JudgeCase, offset: number): TemplateResult => {
      const number = first + offset;
      const length = moves ? words.length(moves.length) : "-1";
      return html`<li><button class=${verdict?.wrong?.case === number ? "fault" : ""} aria-pressed=${number === watched}
        aria-label=${words.caseButton(number, length)} title=${warning ? words.warnings[warning] : nothing} @click=${watch(number)}>
        <strong>${number}</strong>${warning ? icon("warning") : nothing}<small>${length}</small></button></li>`;
    };
    return html`<div class="pair">
      <div class="stack">
        <div class="row heading"><h2>${words.cases(numeral(cases.length))}</h2>
          ${cases.length > PAGE ? [pager("previous", first - PAGE), pager("next", first + PAGE)] : nothing}</div>
        <ol class="cases" aria-label=${words.caseList}>${cases.slice(first - 1, first - 1 + PAGE).map(item)}</ol>
      </div>
      <tw-judge-case .case=${cases[watched - 1]} .number=${watched}
        .wrong=${verdict?.wrong?.case === watched ? verdict.wrong : undefined}></tw-judge-case>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-judge": JudgePanel;
  }
}

// `<tw-judge>`: shows the expected output for an online judge's input, and checks the user's output.

import { Task } from "@lit/task";
import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Judge, JudgeCase, JudgeVerdict } from "turnwise";
import { solver } from "../../solver/client";
import { TurnwiseElement } from "../../views/element";
import { icon } from "../../views/icons";
import "./judge-case";
import { t } from "../../locales/messages";
import { describeVerdict, faultyLine } from "./judge-messages";
import {
  type Boxes,
  JUDGES,
  type JudgeState,
  loadJudgeState,
  saveJudgeState,
  withEarlierInput,
  withGeneratedInput,
} from "./judge-state";
import { panelStyles } from "./styles";
import { failureAlert, latestRequestTask } from "./tasks";
import "./text-box";
import type { TextBox } from "./text-box";

/** These judges all take the same input: a single goal. */
const SINGLE_CASE_JUDGES: readonly Judge[] = ["luogu", "usaco", "acwing", "ioi"];
const CASES_PER_PAGE = 30;

@customElement("tw-judge")
export class JudgePanel extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      .parts,
      .boxes {
        gap: var(--space-4);
      }
      .boxes {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-items: start;
      }
      label.row {
        max-width: 100%;
      }
      select {
        max-width: 100%;
      }
      .verdict {
        display: flex;
        gap: var(--space-2);
        padding: var(--space-3);
        border-radius: var(--radius);
        background: var(--accent-wash);
      }
      .verdict svg {
        flex: none;
      }
      .verdict p {
        overflow-wrap: anywhere;
      }
      .verdict.wrong {
        background: color-mix(in srgb, var(--danger) 10%, var(--surface));
      }
      .cases {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(96px, 1fr));
        gap: var(--space-1);
      }
      .cases button {
        justify-content: space-between;
        gap: var(--space-1);
        width: 100%;
        padding-inline: var(--space-2);
        white-space: nowrap;
      }
      .cases .fault {
        border-color: var(--danger);
      }
      .heading {
        min-height: var(--control);
      }
      .heading h2 {
        flex: 1;
      }
      @container (width >= 760px) {
        .boxes {
          grid-template-columns: repeat(3, minmax(0, 1fr));
        }
      }
    `,
  ];

  @state() private judgeState: JudgeState = loadJudgeState();
  @state() private saved = true;
  /** The case on screen, counted from 1. */
  @state() private selectedCase = 1;
  /** The output that was last copied. */
  @state() private copied: string | undefined;

  /** The lowest seeds generate edge cases, so start after them. */
  #seed = 8;

  readonly #run = latestRequestTask(
    this,
    () =>
      this.judgeState.shown.input.trim()
        ? [this.judgeState.shown.input, this.judgeState.shown.judge]
        : undefined,
    ([input, judge]) => solver.run_judge(input, { judge }),
  );
  readonly #verdict = latestRequestTask(
    this,
    () =>
      this.judgeState.shown.input.trim() && this.judgeState.shown.own ? [this.judgeState.shown] : undefined,
    ([{ input, own, judge }]) => solver.check_output(input, own, { judge }),
    (verdict) => {
      this.selectedCase = verdict?.wrong?.case ?? this.selectedCase;
    },
  );
  readonly #generate = new Task(this, {
    task: () => {
      const judge = this.judgeState.shown.judge ?? this.#run.value?.judge ?? "hdu";
      return solver.judge_cases(judge, {
        seed: ++this.#seed,
        count: SINGLE_CASE_JUDGES.includes(judge) ? 1 : 12,
      });
    },
    onComplete: (input) => this.#save(withGeneratedInput(this.judgeState, input)),
  });

  #save(next: JudgeState): void {
    this.judgeState = next;
    this.saved = saveJudgeState(next);
  }

  #edit(change: Partial<Boxes>): void {
    this.#save({ ...this.judgeState, shown: { ...this.judgeState.shown, ...change } });
  }

  #restoreInput(): void {
    this.#save(withEarlierInput(this.judgeState));
    // Move the focus, because the pressed button may now be hidden.
    this.#box("input")?.renderRoot.querySelector("textarea")?.focus();
  }

  #box(id: "input" | "expected" | "own"): TextBox | null {
    return this.renderRoot.querySelector(`#${id}`);
  }

  async #copy(output: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(output);
      this.copied = output;
    } catch {
      // The clipboard is not allowed, so select the text for the user to copy.
      this.#box("expected")?.renderRoot.querySelector("textarea")?.select();
    }
  }

  #renderLineButton(id: "input" | "own", line: number | undefined): TemplateResult | typeof nothing {
    if (line === undefined) return nothing;
    return html`<div><button @click=${() => this.#box(id)?.showLine(line)}>${t("judge-show-line", { line: String(line) })}</button></div>`;
  }

  override render(): TemplateResult {
    const [run, { input, own, judge }] = [this.#run.value, this.judgeState.shown];
    const verdict = run && this.#verdict.value;
    return html`<div class="parts">
      <p>${t("judge-about")}</p>
      <div class="row">
        <label class="row">${t("judge-label")}
          <select @change=${(event: Event) => this.#edit({ judge: ((event.target as HTMLSelectElement).value || undefined) as Judge })}>
            <option value="" .selected=${!judge}>${run && !judge ? t("judge-detected", { name: JUDGES[run.judge] }) : t("judge-detect")}</option>
            ${Object.entries(JUDGES).map(([each, name]) => html`<option value=${each} .selected=${each === judge}>${name}</option>`)}
          </select>
        </label>
        <button @click=${() => this.#generate.run()}>${t("judge-generate")}</button>
        <button ?hidden=${this.judgeState.earlier.length === 0} @click=${this.#restoreInput}>${icon("undo")}${t("judge-restore")}</button>
        ${run?.judge === "luogu" && !judge ? html`<small>${t("judge-same-input")}</small>` : nothing}
      </div>
      <div class="boxes">
        <tw-text-box id="input" .label=${t("judge-input")} .placeholder=${t("judge-input-hint")} .value=${input} .invalid=${!!this.#run.error}
          @edit=${({ detail }: CustomEvent<string>) => this.#edit({ input: detail, madeUp: false })}></tw-text-box>
        <tw-text-box id="expected" readonly .label=${t("judge-expected")} .value=${run?.output ?? ""}>
          <button ?disabled=${!run} @click=${() => run && this.#copy(run.output)}>
            ${run && this.copied === run.output ? [icon("check"), t("judge-copied")] : [icon("copy"), t("judge-copy")]}
          </button>
        </tw-text-box>
        <tw-text-box id="own" .label=${t("judge-output")} .placeholder=${t("judge-output-hint")} .value=${own} .invalid=${!!verdict?.wrong}
          @edit=${({ detail }: CustomEvent<string>) => this.#edit({ own: detail })}></tw-text-box>
      </div>
      ${this.saved ? nothing : html`<p class="muted" role="alert">${t("judge-not-saved")}</p>`}
      ${failureAlert(this.#run, this.#verdict, this.#generate)}
      ${this.#renderLineButton("input", faultyLine(this.#run.error))}
      <div role="status" class=${verdict ? "" : "visually-hidden"}>${verdict ? this.#renderVerdictNote(verdict) : nothing}</div>
      ${run?.cases.length ? this.#renderCases(run.cases, verdict) : nothing}
    </div>`;
  }

  #renderVerdictNote(verdict: JudgeVerdict): TemplateResult {
    const { wrong, judge, fits } = verdict;
    const sameInput = fits && SINGLE_CASE_JUDGES.includes(fits) && SINGLE_CASE_JUDGES.includes(judge);
    const [title, ...reasons] = describeVerdict(verdict);
    return html`<div class="verdict ${wrong ? "wrong" : ""}">${icon(wrong ? "warning" : "check")}<div class="stack">
      <div><p><strong>${title}</strong></p>${reasons.map((reason) => html`<p>${reason}</p>`)}</div>
      ${fits ? html`<p>${t("judge-other-format", { name: JUDGES[fits] })}</p>` : nothing}
      <div class="row" ?hidden=${!wrong}>${this.#renderLineButton("own", wrong?.line)}
        ${sameInput ? html`<button @click=${() => this.#edit({ judge: fits })}>${t("judge-check-as", { name: JUDGES[fits] })}</button>` : nothing}</div>
    </div></div>`;
  }

  #renderCases(cases: JudgeCase[], verdict: JudgeVerdict | undefined): TemplateResult {
    const selectedCase = Math.min(this.selectedCase, cases.length);
    const first = selectedCase - ((selectedCase - 1) % CASES_PER_PAGE);
    const select = (number: number) => (): void => {
      this.selectedCase = number;
    };
    const pager = (direction: "previous" | "next", number: number): TemplateResult => {
      const exists = number >= 1 && number <= cases.length;
      return html`<button class="quiet" aria-label=${t(`judge-page-${direction}`)} aria-disabled=${!exists}
        @click=${exists ? select(number) : undefined}>${icon(direction)}</button>`;
    };
    const item = ({ moves, warning }: JudgeCase, offset: number): TemplateResult => {
      const number = first + offset;
      const length = moves ? t("judge-case-length", { count: moves.length }) : "-1";
      return html`<li><button class=${verdict?.wrong?.case === number ? "fault" : ""} aria-pressed=${number === selectedCase}
        aria-label=${t("judge-case-button", { case: String(number), length })} title=${warning ? t(`judge-warning-${warning}`) : nothing} @click=${select(number)}>
        <strong>${number}</strong>${warning ? icon("warning") : nothing}<small>${length}</small></button></li>`;
    };
    return html`<div class="pair">
      <div class="stack">
        <div class="row heading"><h2>${t("judge-cases-heading", { count: cases.length })}</h2>
          ${cases.length > CASES_PER_PAGE ? [pager("previous", first - CASES_PER_PAGE), pager("next", first + CASES_PER_PAGE)] : nothing}</div>
        <ol class="cases" aria-label=${t("judge-cases")}>${cases.slice(first - 1, first - 1 + CASES_PER_PAGE).map(item)}</ol>
      </div>
      <tw-judge-case .case=${cases[selectedCase - 1]} .number=${selectedCase}
        .wrong=${verdict?.wrong?.case === selectedCase ? verdict.wrong : undefined}></tw-judge-case>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-judge": JudgePanel;
  }
}

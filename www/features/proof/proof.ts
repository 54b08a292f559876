// `<tw-proof>`: the buttons that start, pause and stop the current cube's proof, and its progress. They only change
// the state; job.ts runs the proof. Fires `ended` if the proof finishes while this element has the focus.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { SolverWarning, TableChoice } from "turnwise/solver";
import { type ProofStatus, store } from "../../effects/store";
import { describeError } from "../../locales/errors";
import { type MessageId, t } from "../../locales/messages";
import type { Content } from "../../screens/parts/controls";
import { reportFailure } from "../../screens/parts/query";
import { panelStyles } from "../../screens/parts/styles";
import { solver } from "../../solver/client";
import type { Answer } from "../../state/answer";
import { fewestMovesQuestion } from "../../state/question";
import { TurnwiseElement } from "../../views/element";
import { formatDuration, formatMemory } from "./units";

const WARNINGS = {
  rebuilt: "proof-rebuilt",
  notStored: "proof-not-stored",
  fewerWorkers: "proof-fewer-workers",
  smallerTables: "proof-smaller-tables",
  restarted: "proof-restarted",
} as const satisfies Record<SolverWarning, MessageId>;

const proofStatus = (): ProofStatus | undefined =>
  store.transient.proof?.key === store.key ? store.transient.proof : undefined;

function tableChoices(): Promise<TableChoice[]> {
  return solver.table_choices(
    fewestMovesQuestion("cube", store.puzzleState.present).metric,
    store.answer.known?.length ?? 0,
  );
}

function describeCost({ megabytes, workers, buildSeconds, ready }: TableChoice): string {
  const memory = formatMemory(megabytes * workers);
  return ready || !buildSeconds
    ? t("proof-cost-ready", { memory })
    : t("proof-cost-to-build", { memory, time: formatDuration(buildSeconds) });
}

@customElement("tw-proof")
export class ProofPanel extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host(.idle) {
        display: none;
      }
      .row > button {
        flex: 1;
        padding-inline: var(--space-2);
        font-size: 0.875rem;
        white-space: nowrap;
      }
      .size {
        display: grid;
        justify-content: start;
        gap: 0;
        padding-block: var(--space-2);
        text-align: start;
      }
      progress {
        display: block;
        width: 100%;
        accent-color: var(--accent);
      }
    `,
  ];

  /** Set while the person is asked to choose tables. `key` is the key of the question to prove. */
  @state() private tablePrompt: { key: string; choices: TableChoice[] } | undefined;

  /** Starts the proof if larger tables are already built, or if small ones are enough. Otherwise asks which to build. */
  async begin(): Promise<void> {
    const [{ key }, all] = [store, await tableChoices()];
    const largerReady = all.some(({ size, ready }) => size !== "small" && ready);
    if (key !== store.key) return;
    // Pass "small" explicitly, or the solver would build larger tables without asking the person.
    if ((largerReady || all[0]?.enough) && !proofStatus()?.error)
      this.#setProving({ tables: largerReady ? undefined : "small" });
    else this.#showPrompt({ key, choices: all });
  }

  #setProving(proving: Answer["proving"]): void {
    store.dispatch({ type: "mark", key: store.key, marks: { proving } });
    this.#showPrompt(undefined);
  }

  /** Shows or hides the choice of tables. The pressed button disappears, so the focus moves to the first new one. */
  #showPrompt(tablePrompt: ProofPanel["tablePrompt"]): void {
    this.tablePrompt = tablePrompt;
    void this.updateComplete.then(() => {
      this.renderRoot.querySelector<HTMLElement>(".first")?.focus({ preventScroll: true });
      this.scrollIntoView({ block: "nearest" });
    });
  }

  #tableButtons(all: TableChoice[]): TemplateResult {
    const choice = (tables: TableChoice): TemplateResult =>
      html`<button class="size first" @click=${() => this.#setProving({ tables: tables.size })}>
        <span><strong>${t(`proof-size-${tables.size}`)}</strong> <span class="small">${t(`proof-about-${tables.size}`)}</span></span>
        <span class="muted small">${describeCost(tables)}</span>
      </button>`;
    // List the smallest tables last, because they are seldom enough.
    return html`<div class="stack tight" role="group" aria-labelledby="ask">
      <p id="ask" class="small">${t("proof-needs-tables")}</p>
      ${[...all.slice(1), ...all.slice(0, 1)].map(choice)}
      <button class="quiet" @click=${() => this.#showPrompt(undefined)}>${t("proof-not-now")}</button>
    </div>`;
  }

  #progress(proving: NonNullable<Answer["proving"]>): TemplateResult {
    const { paused } = proving;
    const { progress, tables: preparing } = proofStatus() ?? {};
    const tables = paused ? undefined : preparing;
    const { secondsLeft, secondsLikely, workers = 0 } = progress ?? {};
    const details = paused
      ? [t("proof-paused")]
      : [
          secondsLeft !== undefined && t("proof-time-left", { time: formatDuration(secondsLeft) }),
          secondsLikely !== undefined && t("proof-time-likely", { time: formatDuration(secondsLikely) }),
          workers > 0 && t("proof-workers", { count: workers }),
        ];
    const chooseOtherTables = (): void =>
      reportFailure(tableChoices().then((all) => this.#showPrompt({ key: store.key, choices: all })));
    return html`
      <p id="doing" class="small" role="status">${tables ? t(`proof-tables-${tables.stage}`) : t("proof-trying-length", { moves: store.answer.known?.lowerBound ?? 0 })}</p>
      <progress aria-labelledby="doing" value=${(tables ?? progress)?.fraction ?? (paused ? 0 : nothing)}></progress>
      <p class="muted small" ?hidden=${tables !== undefined}>${details.filter(Boolean).join(" · ")}</p>
      <div class="row">
        <button class="first" @click=${() => this.#setProving({ ...proving, paused: !paused })}>${paused ? t("proof-resume") : t("proof-pause")}</button>
        <button @click=${() => this.#setProving(undefined)}>${t("proof-stop")}</button>
        <button @click=${chooseOtherTables}>${t("proof-other-tables")}</button>
      </div>`;
  }

  #content(): Content {
    const { known, proving } = store.answer;
    if (known?.optimal) return nothing;
    if (this.tablePrompt?.key === store.key) return this.#tableButtons(this.tablePrompt.choices);
    return proving
      ? this.#progress(proving)
      : html`<button class="first" @click=${() => reportFailure(this.begin())}>${t("proof-open")}</button>`;
  }

  override render(): TemplateResult {
    const { warnings = [], error } = proofStatus() ?? {};
    const content = this.#content();
    if (content === nothing && this.shadowRoot?.activeElement) this.emit("ended");
    this.classList.toggle("idle", content === nothing && warnings.length === 0);
    return html`<div class="stack tight">
      <div class="stack tight live" role="alert">
        ${warnings.map((warning) => html`<p class="muted small">${t(WARNINGS[warning])}</p>`)}
        ${error ? html`<p class="fault">${describeError(error)}</p>` : nothing}
      </div>
      ${content}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-proof": ProofPanel;
  }
}

// `<tw-proof>`: the controls and progress of a proof, which is the search that shows that no shorter solution exists.
// The buttons only change the state; run.ts runs the proof. Fires `ended` if the proof finishes while this element has
// the focus.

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
import { metricOf } from "../../state/question";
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
  store.transient.proof?.key === store.questionKey ? store.transient.proof : undefined;

function tableChoices(): Promise<TableChoice[]> {
  return solver.table_choices(
    metricOf("cube", store.puzzleState.present),
    store.answer.bestKnown?.length ?? 0,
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

  /** Set while the user is asked to choose tables. `key` is the key of the question to prove. */
  @state() private tablePrompt: { key: string; choices: TableChoice[] } | undefined;

  /** Starts the proof if larger tables are built, or if small ones need only seconds. Otherwise asks which to build. */
  async begin(): Promise<void> {
    const key = store.questionKey;
    const choices = await tableChoices();
    const largerReady = choices.some(({ size, ready }) => size !== "small" && ready);
    if (key !== store.questionKey) return;
    // Pass "small" explicitly, or the solver would build larger tables without asking the user.
    if ((largerReady || choices[0]?.enough) && !proofStatus()?.error)
      this.#setProving({ tables: largerReady ? undefined : "small" });
    else this.#showPrompt({ key, choices });
  }

  #setProving(proving: Answer["proving"]): void {
    store.dispatch({ type: "updateAnswer", key: store.questionKey, changes: { proving } });
    this.#showPrompt(undefined);
  }

  /** Shows or hides the choice of tables. The pressed button disappears, so the focus moves to the first new one. */
  #showPrompt(tablePrompt: ProofPanel["tablePrompt"]): void {
    this.tablePrompt = tablePrompt;
    void this.updateComplete.then(() => {
      this.renderRoot.querySelector<HTMLElement>(".focus-target")?.focus({ preventScroll: true });
      this.scrollIntoView({ block: "nearest" });
    });
  }

  #renderTableButtons(choices: TableChoice[]): TemplateResult {
    const choice = (tables: TableChoice): TemplateResult =>
      html`<button class="size focus-target" @click=${() => this.#setProving({ tables: tables.size })}>
        <span><strong>${t(`proof-size-${tables.size}`)}</strong> <span class="small">${t(`proof-about-${tables.size}`)}</span></span>
        <span class="muted small">${describeCost(tables)}</span>
      </button>`;
    // List the smallest tables last, because they are seldom enough.
    return html`<div class="stack tight" role="group" aria-labelledby="tables-question">
      <p id="tables-question" class="small">${t("proof-needs-tables")}</p>
      ${[...choices.slice(1), ...choices.slice(0, 1)].map(choice)}
      <button class="quiet" @click=${() => this.#showPrompt(undefined)}>${t("proof-not-now")}</button>
    </div>`;
  }

  #renderProgress(proving: NonNullable<Answer["proving"]>): TemplateResult {
    const { paused } = proving;
    const { progress, tables: tablesProgress } = proofStatus() ?? {};
    const tables = paused ? undefined : tablesProgress;
    // `secondsLeft` is for the length being tried, and `secondsLikely` for the whole proof.
    const { secondsLeft, secondsLikely, workers = 0 } = progress ?? {};
    const details = paused
      ? [t("proof-paused")]
      : [
          secondsLeft !== undefined && t("proof-time-left", { time: formatDuration(secondsLeft) }),
          secondsLikely !== undefined && t("proof-time-likely", { time: formatDuration(secondsLikely) }),
          workers > 0 && t("proof-workers", { count: workers }),
        ];
    const chooseOtherTables = (): void =>
      reportFailure(tableChoices().then((choices) => this.#showPrompt({ key: store.questionKey, choices })));
    return html`
      <p id="status" class="small" role="status">${tables ? t(`proof-tables-${tables.stage}`) : t("proof-trying-length", { moves: store.answer.bestKnown?.lowerBound ?? 0 })}</p>
      <progress aria-labelledby="status" value=${(tables ?? progress)?.fraction ?? (paused ? 0 : nothing)}></progress>
      <p class="muted small" ?hidden=${tables !== undefined}>${details.filter(Boolean).join(" · ")}</p>
      <div class="row">
        <button class="focus-target" @click=${() => this.#setProving({ ...proving, paused: !paused })}>${paused ? t("proof-resume") : t("proof-pause")}</button>
        <button @click=${() => this.#setProving(undefined)}>${t("proof-stop")}</button>
        <button @click=${chooseOtherTables}>${t("proof-other-tables")}</button>
      </div>`;
  }

  #renderContent(): Content {
    const { bestKnown, proving } = store.answer;
    if (bestKnown?.optimal) return nothing;
    if (this.tablePrompt?.key === store.questionKey)
      return this.#renderTableButtons(this.tablePrompt.choices);
    return proving
      ? this.#renderProgress(proving)
      : html`<button class="focus-target" @click=${() => reportFailure(this.begin())}>${t("proof-start")}</button>`;
  }

  override render(): TemplateResult {
    const { warnings = [], error } = proofStatus() ?? {};
    const content = this.#renderContent();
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

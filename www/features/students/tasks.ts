// What the panels here share: their look, their numbers, and their way of asking the core and showing a failure.

import { Task } from "@lit/task";
import {
  type CSSResultGroup,
  css,
  html,
  nothing,
  type ReactiveControllerHost,
  type TemplateResult,
} from "lit";
import { language } from "../../locales/language";
import { t } from "../../locales/messages";
import { isInputError } from "../../solver/errors";
import { baseStyles } from "../../views/element";
import { describeFailure } from "./judge-messages";

export const panelStyles: CSSResultGroup = [
  baseStyles,
  css`
    :host { container-type: inline-size; font-variant-numeric: tabular-nums; }
    p { max-width: 75ch; }
    ol, ul, figure { margin: 0; padding: 0; list-style: none; }
    table { border-collapse: collapse; }
    th { color: var(--muted); font-size: 0.85rem; font-weight: 400; }
    small { color: var(--muted); font-size: 0.85rem; }
    .parts, .pair { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-5); align-items: start; }
    .stack { align-content: start; }
    .legend { display: flex; flex-wrap: wrap; gap: var(--space-1) var(--space-4); color: var(--muted); font-size: 0.85rem; }
    .legend li { display: flex; align-items: center; gap: 6px; }
    .legend i { flex: none; width: 12px; height: 12px; border-radius: 3px; }
    @container (width >= 760px) {
      .pair { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); column-gap: calc(var(--space-5) * 1.5); }
    }
  `,
];

export function formatNumber(value: number): string {
  return value.toLocaleString(language());
}

/**
 * A task that has no value while `args` gives none. It waits for the answer under way, since ending that would end its
 * worker, and of the questions asked meanwhile only the last is sent: dragging a slider queues no work.
 */
export function latestTask<const Args extends readonly unknown[], Result>(
  host: ReactiveControllerHost,
  args: () => Args | undefined,
  request: (args: Args, signal: AbortSignal) => Promise<Result>,
  onComplete?: (request: Result | undefined) => void,
): Task<readonly unknown[], Result | undefined> {
  let running: Promise<Result> | undefined;
  const task = async (
    given: readonly unknown[],
    { signal }: { signal: AbortSignal },
  ): Promise<Result | undefined> => {
    if (given.length === 0) return undefined;
    await Promise.allSettled([running]);
    signal.throwIfAborted();
    running = request(given as Args, signal);
    return running;
  };
  return new Task(host, { args: (): readonly unknown[] => args() ?? [], task, onComplete });
}

/** The first failure among these tasks; with a way to try again if the input was not at fault. */
export function failureAlert(...tasks: Pick<Task, "error" | "run">[]): TemplateResult | typeof nothing {
  const failed = tasks.filter(({ error }) => error !== undefined);
  if (!failed[0]) return nothing;
  const { error } = failed[0];
  return html`<div class="row" role="alert"><p class="fault">${describeFailure(error)}</p>
    ${isInputError(error) ? nothing : html`<button @click=${() => failed.map((task) => task.run())}>${t("students-retry")}</button>`}</div>`;
}

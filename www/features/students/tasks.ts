// Runs the panels' calls to the core as Lit tasks, and shows their failures.

import { Task } from "@lit/task";
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";

import { t } from "../../locales/messages";
import { isInputError } from "../../solver/errors";

import { describeFailure } from "./judge-messages";

/**
 * A task that sends only its latest request, so dragging a slider queues no work. It first waits for the running
 * request, because cancelling that would end its worker. Its value is `undefined` while `args` returns `undefined`.
 */
export function latestRequestTask<const Args extends readonly unknown[], Result>(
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

/** Shows the first error among these tasks, with a Try again button unless the input caused it. */
export function failureAlert(...tasks: Pick<Task, "error" | "run">[]): TemplateResult | typeof nothing {
  const failed = tasks.filter(({ error }) => error !== undefined);
  if (!failed[0]) return nothing;
  const { error } = failed[0];
  return html`<div class="row" role="alert"><p class="fault">${describeFailure(error)}</p>
    ${isInputError(error) ? nothing : html`<button @click=${() => failed.map((task) => task.run())}>${t("students-retry")}</button>`}</div>`;
}

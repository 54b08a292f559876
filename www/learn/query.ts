// Keeps an element's picture in step with a question to the core. While one answer is on its way, newer questions
// replace each other, so dragging a slider never queues work.

import type { ReactiveControllerHost } from "lit";

export class Query<Question, Answer> {
  /** The last answer, which stays until the next arrives so that nothing flickers. */
  value: Answer | undefined;
  error: unknown;

  #wanted: { key: string; question: Question | undefined } | undefined;
  #running: AbortController | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly answer: (question: Question, signal: AbortSignal) => Promise<Answer>,
  ) {}

  get pending(): boolean {
    return this.#running !== undefined;
  }

  /** Asks, unless this is the question last asked. `undefined` withdraws it and its answer. */
  ask(question: Question | undefined): void {
    const key = JSON.stringify(question) ?? "";
    if (key === this.#wanted?.key) return;
    this.#wanted = { key, question };
    if (question === undefined) this.value = this.error = undefined;
    if (this.#running) this.#running.abort();
    else void this.#run();
  }

  retry(): void {
    if (this.error !== undefined && !this.#running) void this.#run();
  }

  async #run(): Promise<void> {
    const wanted = this.#wanted;
    if (wanted?.question === undefined) return;
    this.#running = new AbortController();
    const outcome = await this.answer(wanted.question, this.#running.signal).then(
      (value) => ({ value, error: undefined }),
      (error: unknown) => ({ value: undefined, error }),
    );
    this.#running = undefined;
    if (wanted !== this.#wanted) void this.#run();
    else Object.assign(this, outcome);
    this.host.requestUpdate();
  }
}

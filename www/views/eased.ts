// Numbers that move smoothly to each new target, and redraw their element until they arrive.

import type { ReactiveElement } from "lit";
import { prefersReducedMotion } from "./puzzle-view";

export class Eased {
  readonly #host: ReactiveElement;
  #from: number[] = [];
  #to: number[] = [];
  #now: number[] = [];
  #started = 0;
  #frame = 0;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** The numbers to draw now, on a way to `target` that takes `ms`. The first target is reached at once. */
  towards(target: number[], ms: number): number[] {
    if (`${target}` !== `${this.#to}`)
      [this.#from, this.#to, this.#started] = [this.#now, target, performance.now()];
    const time = (performance.now() - this.#started) / ms;
    if (time < 1 && this.#from.length > 0 && !prefersReducedMotion()) {
      const eased = time * time * (3 - 2 * time);
      this.#now = this.#from.map((from, at) => from + ((target[at] ?? 0) - from) * eased);
      cancelAnimationFrame(this.#frame);
      this.#frame = requestAnimationFrame(() => this.#host.requestUpdate());
    } else this.#now = target;
    return this.#now;
  }
}

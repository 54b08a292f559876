// Undo and redo over immutable values.

const DEPTH = 500;

export class Undoable<Value> {
  #past: Value[] = [];
  #future: Value[] = [];
  #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  set(next: Value): void {
    this.#past = [...this.#past.slice(1 - DEPTH), this.#value];
    this.#future = [];
    this.#value = next;
  }

  /** Changes the value without making a step of it. */
  amend(next: Value): void {
    this.#future = [];
    this.#value = next;
  }

  /** Swaps in an equivalent value, which leaves what can be undone and redone as it is. */
  replace(value: Value): void {
    this.#value = value;
  }

  /** Starts afresh from a value. */
  reset(value: Value): void {
    this.#past = [];
    this.#future = [];
    this.#value = value;
  }

  /** Whether there was anything to undo. */
  undo(): boolean {
    return this.#move(this.#past, this.#future);
  }

  /** Whether there was anything to redo. */
  redo(): boolean {
    return this.#move(this.#future, this.#past);
  }

  #move(from: Value[], to: Value[]): boolean {
    const next = from.pop();
    if (next === undefined) return false;
    to.push(this.#value);
    this.#value = next;
    return true;
  }
}

// One record in the browser's storage. What cannot be read is kept: a newer release's record is never written over,
// and a damaged one is first copied to `<key>.unread`.

import type { ReadResult } from "../state/stored";
import type { Notice } from "./store";

export interface Format<Value> {
  read(text: string): ReadResult<Value>;
  write(value: Value): string;
}

export class StoredRecord<Value> {
  constructor(
    readonly area: "localStorage" | "sessionStorage",
    readonly key: string,
    readonly format: Format<Value>,
    readonly warn: (notice: Notice) => void = () => {},
  ) {}

  read(): Value | undefined {
    return this.#attempt(() => this.#load().value);
  }

  /** Writes what `change` makes of the record as it is now, which another tab may have changed. */
  update(change: (stored: Value | undefined) => Value): void {
    this.#attempt(() => {
      const { value, loss } = this.#load();
      if (loss !== "newer") window[this.area].setItem(this.key, this.format.write(change(value)));
    });
  }

  /** If this fails, no older record is left to be taken for it. */
  replace(value: Value): void {
    this.#attempt(() => {
      window[this.area].removeItem(this.key);
      window[this.area].setItem(this.key, this.format.write(value));
    });
  }

  #load(): ReadResult<Value> {
    const storage = window[this.area];
    const text = storage.getItem(this.key);
    const read = text === null ? {} : this.format.read(text);
    if (text === null || !read.loss) return read;
    this.warn(`${read.loss}-store`);
    if (read.loss === "newer") return read;
    storage.setItem(`${this.key}.unread`, text);
    if (read.value) storage.setItem(this.key, this.format.write(read.value));
    else storage.removeItem(this.key);
    return read;
  }

  /** Storage can be switched off, or full. */
  #attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch {
      this.warn("not-saved");
      return undefined;
    }
  }
}

// One record in the browser's storage. Unreadable data is never lost: a record of a version that cannot be
// read is not overwritten, and a damaged one is first copied to `<key>.unread`.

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

  /** Reads the record again, since another tab may have changed it, and writes the result of `change`. */
  update(change: (stored: Value | undefined) => Value): void {
    this.#attempt(() => {
      const { value, loss } = this.#load();
      if (loss !== "newer" && loss !== "older")
        window[this.area].setItem(this.key, this.format.write(change(value)));
    });
  }

  /** Removes the old record first, so that a failed write does not leave outdated data. */
  replace(value: Value): void {
    this.remove();
    this.#attempt(() => window[this.area].setItem(this.key, this.format.write(value)));
  }

  remove(): void {
    this.#attempt(() => window[this.area].removeItem(this.key));
  }

  #load(): ReadResult<Value> {
    const storage = window[this.area];
    const text = storage.getItem(this.key);
    const read = text === null ? {} : this.format.read(text);
    if (text === null || !read.loss) return read;
    this.warn(read.loss === "older" ? "not-loaded" : `${read.loss}-store`);
    if (read.loss !== "damaged") return read;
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

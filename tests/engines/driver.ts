// The little that an engine must do for the journeys. Scripts are the text of one expression.

export type Point = [x: number, y: number];

/** An empty profile with one window. */
export interface Driver {
  goto(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Waits for a promise, and gives any value that JSON holds. */
  evaluate(script: string): Promise<unknown>;
  /** Presses the mouse at the first point, and lets go at the last. */
  pointer(...path: Point[]): Promise<unknown>;
  /** Each is a character, or a name in `KEY_CODES`. */
  keys(keys: string[]): Promise<unknown>;
  /** `script` gives a file input. */
  upload(script: string, paths: string[]): Promise<unknown>;
  /** A PNG. */
  screenshot(): Promise<Uint8Array>;
  /** Gives the errors that the page did not catch. */
  close(): Promise<string[]>;
}

export interface Engine {
  open(): Promise<Driver>;
  close(): Promise<unknown>;
}

export const VIEWPORT = { width: 1280, height: 720 };

/** As WebDriver spells them. */
export const KEY_CODES = {
  Backspace: "\ue003",
  Tab: "\ue004",
  Enter: "\ue006",
  Escape: "\ue00c",
  ArrowLeft: "\ue012",
  ArrowUp: "\ue013",
  ArrowRight: "\ue014",
  ArrowDown: "\ue015",
};

// Text typed or pasted for a workspace. It becomes the entry once it can be read, and is never cleared by a fault.

import type { Reading, TurnwiseError } from "turnwise";
import { isRefusal } from "../../engine/errors";
import type { Entry, Side } from "./entry";
import { entered } from "./holding";
import type { ColoredCube } from "./scheme";
import type { Workspace } from "./workspace";

/** Long enough not to complain about text that is still being typed. */
const PAUSE_MS = 350;

interface Outcome {
  /** The workspace's entry and side just afterwards. */
  entry: Entry;
  side: Side;
  source: string;
  reading?: Reading;
  error?: TurnwiseError;
  /** The entry came from typing, so more typing belongs to the same step of undo. */
  typed?: boolean;
}

export class Draft {
  text = "";
  /** Whether the cube's text field is on show. */
  open = false;
  /** The layout that the user chose; otherwise it is detected. */
  layout: string | undefined;

  #result: Outcome | undefined;
  /** The state that was on show when text was typed that has not been read yet. */
  #typedOver: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #reading: Promise<void> | undefined;
  /** Counts dismissals, so that a read under way can tell that it is no longer wanted. */
  #round = 0;

  constructor(
    readonly workspace: Workspace,
    readonly changed: () => void,
  ) {}

  /** How the text was read, until the entry changes in some other way. */
  get reading(): Reading | undefined {
    return this.#current?.reading;
  }

  get error(): TurnwiseError | undefined {
    return this.#current?.error;
  }

  /** The text that `error` points into; more may have been typed since. */
  get source(): string {
    return this.#current?.source ?? "";
  }

  /** Whether the text is newer than any other change to the entry. */
  get holdsEntry(): boolean {
    return this.#typedOver === this.workspace.shown || this.#current !== undefined;
  }

  get #current(): Outcome | undefined {
    const { entry, side } = this.workspace;
    return this.#result?.entry === entry && this.#result.side === side ? this.#result : undefined;
  }

  type(text: string): void {
    this.text = text;
    this.#typedOver = this.workspace.shown;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.settle(), PAUSE_MS);
  }

  /** Reads what is waiting to be read. */
  async settle(): Promise<void> {
    if (this.#timer !== undefined) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.#reading = this.workspace.attempt(() => this.#enter());
    }
    await this.#reading;
  }

  /** Takes one of the cubes that ambiguous text could mean. */
  choose(cube: ColoredCube): void {
    this.#result = undefined;
    void this.workspace.enter(cube);
    this.changed();
  }

  /** Forgets a mistake and any text not yet read, so that neither stands in the way of what comes next. */
  dismiss(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#typedOver = this.#reading = undefined;
    this.#round++;
    if (this.error) this.#result = undefined;
  }

  /** Takes a link's text for one side of `base`, and gives `apply` the entry if it can be read. */
  async take(text: string, base: Entry, side: Side, apply: (entry: Entry) => void): Promise<boolean> {
    this.text = text;
    const { workspace } = this;
    const { core, puzzle } = workspace;
    const typed = this.#current?.typed;
    const round = this.#round;
    const stale = (): boolean => text !== this.text || round !== this.#round;
    try {
      const reading =
        puzzle === "cube" ? await core.call("read_cube", text, { layout: this.layout }) : undefined;
      const entry = reading
        ? (await entered(core, base, side, reading)).entry
        : { ...base, [side]: await core.call("read_board", text) };
      if (stale()) return false;
      apply(entry);
      this.#result = { entry: workspace.entry, side, source: text, reading };
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (stale()) return false;
      if (workspace.answer || workspace.searching || workspace.side !== side) workspace.show(side);
      this.#result = { entry: workspace.entry, side, source: text, error, typed };
      this.open = true;
      return false;
    } finally {
      if (!stale() && this.#current) this.#typedOver = undefined;
      this.changed();
    }
  }

  async #enter(): Promise<void> {
    const { workspace, text } = this;
    if (text.trim() === "") {
      this.#result = undefined;
      this.changed();
      return;
    }
    const amend = this.#current?.typed ?? false;
    const before = workspace.entry;
    const read = await this.take(text, before, workspace.side, (entry) => workspace.edit(entry, { amend }));
    if (read && this.#result) this.#result.typed = amend || workspace.entry !== before;
  }
}

// Ties the session to the browser: storage, the address, and Back and Forward.
//
// The latest work is in localStorage. Each page of the tab's history also has its own copy in sessionStorage, under
// an id in `history.state`: browsers limit how often the history itself may be written.

import { readLink, writeLink } from "./state/link";
import { readWork, type Salvage, type Work, writeStored } from "./state/saved";
import type { Session } from "./state/session";
import { readSettings } from "./state/settings";

const WORK = "turnwise.work";
const SETTINGS = "turnwise.settings";

type Store = "localStorage" | "sessionStorage";

export class Keeper {
  /** The puzzle and entry that the address names. Changing either starts a new page of history. */
  #filed: string | undefined;
  #puzzle: string | undefined;
  /** Navigations under way; what they change is not the user's doing. */
  #arriving = 0;
  #warned = false;

  constructor(readonly session: Session) {}

  start(): void {
    const { session } = this;
    session.configure(this.#load("localStorage", SETTINGS, readSettings) ?? {});
    const visited = this.#visited();
    session.resume(visited ?? this.#load("localStorage", WORK, readWork) ?? { puzzle: "cube" });
    session.addEventListener("settings", () => this.#store("localStorage", SETTINGS, session.settings));
    session.addEventListener("change", () => this.#changed());
    // A new fragment fires this too, with no state.
    addEventListener("popstate", () => {
      const work = this.#visited();
      void this.#arrive(() => (work ? session.revisit(work) : this.#openAddress()));
    });
    void this.#arrive(() => (visited ? undefined : this.#openAddress()));
  }

  get #pageKey(): string | undefined {
    const page: unknown = history.state?.page;
    return typeof page === "string" ? `${WORK}.${page}` : undefined;
  }

  get #subject(): string {
    return JSON.stringify(this.session.workspace.entry);
  }

  #visited(): Work | undefined {
    const key = this.#pageKey;
    return key ? this.#load("sessionStorage", key, readWork) : undefined;
  }

  /** A link that could not be opened gets no id, so that a reload tries it again. */
  async #openAddress(): Promise<void> {
    const { href, hash } = location;
    const link = readLink(hash);
    const opened = !link || (await this.session.open(link));
    if (opened && href === location.href) writeHistory("replaceState", newPage());
  }

  async #arrive(go: () => Promise<void> | void): Promise<void> {
    this.#arriving++;
    try {
      await go();
    } finally {
      this.#arriving--;
    }
    this.#filed = location.hash ? this.#subject : undefined;
    this.#puzzle = this.session.puzzle;
    this.#changed();
  }

  #changed(): void {
    if (this.#arriving > 0) return;
    const { puzzle, workspace, work } = this.session;
    if (puzzle !== this.#puzzle || (this.#filed && this.#filed !== this.#subject)) {
      this.#filed = undefined;
      this.#puzzle = puzzle;
      writeHistory("pushState", newPage(), location.pathname + location.search);
    }
    if (workspace.answer && !(this.#filed && this.#pageKey)) {
      this.#filed = this.#subject;
      const link = writeLink(puzzle, workspace.entry, { metric: workspace.answer.metric });
      writeHistory("replaceState", this.#pageKey ? history.state : newPage(), link);
    }
    const key = this.#pageKey;
    if (key) this.#store("sessionStorage", key, work);
    this.#store("localStorage", WORK, work);
  }

  #load<Value>(store: Store, key: string, read: (text: string) => Salvage<Value>): Value | undefined {
    let text: string | null;
    try {
      text = window[store].getItem(key);
    } catch {
      // Storage is switched off; the first attempt to save says so.
      return undefined;
    }
    if (text === null) return undefined;
    const { value, damaged } = read(text);
    if (damaged) {
      this.session.notice = "damagedStore";
      this.#store(store, key, value as object);
    }
    return value;
  }

  #store(store: Store, key: string, fields: object): void {
    try {
      window[store].setItem(key, writeStored(fields));
    } catch {
      if (this.#warned) return;
      this.#warned = true;
      this.session.set({ notice: "notSaved" });
    }
  }
}

function writeHistory(how: "pushState" | "replaceState", state: unknown, url?: string): void {
  try {
    history[how](state, "", url);
  } catch {
    // Safari and Firefox throw when it is written too often. The work must still be stored.
  }
}

function newPage(): { page: string } {
  return { page: Math.random().toString(36).slice(2) };
}

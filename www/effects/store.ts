// All that the page shows: the desk, the settings, and passing news. Every element reads it as it draws.

import type { SolverProgress, SolverWarning, TablesProgress } from "turnwise/solver";
import type { Answer } from "../state/answer";
import { answerTo, type Desk, type DeskEvent, FIRST_DESK, keyOn, reduce } from "../state/app-state";
import type { Bench } from "../state/puzzle-state";
import { DEFAULT_SETTINGS, type Settings } from "./settings";

export type Notice =
  | "damagedLink"
  | "newerLink"
  | "damagedStore"
  | "newerStore"
  | "notSaved"
  | "notLoaded"
  | "notCopied"
  | "notPrinted"
  | "ownScheme";

/** How the proof of one question is going. */
export interface ProofNews {
  key: string;
  progress?: SolverProgress["progress"];
  tables?: TablesProgress;
  warnings: SolverWarning[];
  error?: unknown;
}

/** Nothing here is the person's work, so none of it is kept. */
interface News {
  notice?: Notice;
  /** Switches to a newer release that is waiting. */
  update?: () => void;
  /** The solver is out of action. */
  failure?: unknown;
  /** Counts the presses of Try again. */
  attempts: number;
  proof?: ProofNews;
  /** The initial of the colour that a press paints. */
  brush: string;
  /** Whether the person has chosen Paste rather than Paint. */
  pasting?: boolean;
  dialog?: () => unknown;
}

/** Fires `change`, and `settings` before it when they have changed. */
export class Store extends EventTarget {
  desk: Desk = FIRST_DESK;
  settings: Settings = DEFAULT_SETTINGS;
  news: News = { attempts: 0, brush: "w" };

  get bench(): Bench {
    return this.desk[this.desk.puzzle];
  }

  get key(): string {
    return keyOn(this.desk);
  }

  get answer(): Answer {
    return answerTo(this.desk);
  }

  dispatch(event: DeskEvent): void {
    this.desk = reduce(this.desk, event);
    this.tell({});
  }

  tell(news: Partial<News>): void {
    this.news = { ...this.news, ...news };
    this.dispatchEvent(new Event("change"));
  }

  configure(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.dispatchEvent(new CustomEvent("settings", { detail: change }));
    this.tell({});
  }

  solve(type: "solve" | "try" = "solve"): void {
    this.dispatch({ type, metric: this.settings.metric });
  }
}

export const store: Store = new Store();

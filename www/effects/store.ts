// All that the page shows: the state, the settings, and passing news. Every element reads it as it draws.

import type { SolverProgress, SolverWarning, TablesProgress } from "turnwise/solver";
import type { Answer } from "../state/answer";
import {
  type AppEvent,
  type AppState,
  answerTo,
  currentKey,
  INITIAL_STATE,
  reduce,
} from "../state/app-state";
import type { PuzzleState } from "../state/puzzle-state";
import { DEFAULT_SETTINGS, type Settings } from "./settings";

export type Notice =
  | "damaged-link"
  | "newer-link"
  | "damaged-store"
  | "newer-store"
  | "not-saved"
  | "notLoaded"
  | "not-copied"
  | "notPrinted"
  | "own-scheme";

/** How the proof of one question is going. */
export interface ProofStatus {
  key: string;
  progress?: SolverProgress["progress"];
  tables?: TablesProgress;
  warnings: SolverWarning[];
  error?: unknown;
}

/** Nothing here is the person's work, so none of it is kept. */
interface TransientState {
  notice?: Notice;
  /** Switches to a newer release that is waiting. */
  update?: () => void;
  /** The solver is out of action. */
  failure?: unknown;
  /** Counts the presses of Try again. */
  retries: number;
  proof?: ProofStatus;
  /** The initial of the colour that a press paints. */
  brush: string;
  /** Whether the person has chosen Paste rather than Paint. */
  pasting?: boolean;
  dialog?: () => unknown;
}

/** Fires `change`, and `settings` before it when they have changed. */
export class Store extends EventTarget {
  appState: AppState = INITIAL_STATE;
  settings: Settings = DEFAULT_SETTINGS;
  transient: TransientState = { retries: 0, brush: "w" };

  get puzzleState(): PuzzleState {
    return this.appState[this.appState.puzzle];
  }

  get key(): string {
    return currentKey(this.appState);
  }

  get answer(): Answer {
    return answerTo(this.appState);
  }

  dispatch(event: AppEvent): void {
    this.appState = reduce(this.appState, event);
    this.notify({});
  }

  notify(change: Partial<TransientState>): void {
    this.transient = { ...this.transient, ...change };
    this.dispatchEvent(new Event("change"));
  }

  configure(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.dispatchEvent(new CustomEvent("settings", { detail: change }));
    this.notify({});
  }

  solve(type: "solve" | "try" = "solve"): void {
    this.dispatch({ type, metric: this.settings.metric });
  }
}

export const store: Store = new Store();

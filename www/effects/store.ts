// The store holds all that the page shows: the app state, the settings, and transient state such as notices. Elements
// read it when they render.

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
  | "not-loaded"
  | "not-copied"
  | "not-printed"
  | "own-scheme";

/** The progress of the proof of the question with this key. */
export interface ProofStatus {
  key: string;
  progress?: SolverProgress["progress"];
  tables?: TablesProgress;
  warnings: SolverWarning[];
  error?: unknown;
}

/** State that is not saved. */
interface TransientState {
  notice?: Notice;
  /** Switches to a newer release that is waiting. */
  update?: () => void;
  /** The error with which the solver failed, such as a crash or a failed download. */
  failure?: unknown;
  /** Counts the presses of Try again. Jobs and queries run again when it changes. */
  retries: number;
  proof?: ProofStatus;
  /** The initial of the colour selected for painting. */
  brush: string;
  /** Whether the user has chosen Paste rather than Paint. */
  pasting?: boolean;
  /** Renders the open dialog. */
  dialog?: () => unknown;
}

/** Fires `change` after every change. A change of settings fires `settings` first. */
export class Store extends EventTarget {
  appState: AppState = INITIAL_STATE;
  settings: Settings = DEFAULT_SETTINGS;
  transient: TransientState = { retries: 0, brush: "w" };

  get puzzleState(): PuzzleState {
    return this.appState[this.appState.puzzle];
  }

  /** Identifies the current question: the start, the goal and how to solve (see state/question.ts). */
  get questionKey(): string {
    return currentKey(this.appState);
  }

  get answer(): Answer {
    return answerTo(this.appState);
  }

  dispatch(event: AppEvent): void {
    this.appState = reduce(this.appState, event);
    this.setTransient({});
  }

  /** Updates the transient state, and fires `change`. */
  setTransient(change: Partial<TransientState>): void {
    this.transient = { ...this.transient, ...change };
    this.dispatchEvent(new Event("change"));
  }

  configure(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.dispatchEvent(new CustomEvent("settings", { detail: change }));
    this.setTransient({});
  }

  solve(type: "solve" | "try" = "solve"): void {
    this.dispatch({ type, metric: this.settings.metric });
  }
}

export const store: Store = new Store();

// The store holds all that the page shows: the app state, the settings, and transient state such as notices. Elements
// read it when they render.

import type { Size } from "turnwise";
import type { SolverProgress, SolverWarning, TablesProgress } from "turnwise/solver";
import type { Answer } from "../state/answer";
import {
  type AppEvent,
  type AppState,
  answerTo,
  currentQuestion,
  INITIAL_STATE,
  pathOf,
  reduce,
} from "../state/app-state";
import { type FaceByFaceEntry, guideOfSize } from "../state/face-by-face";
import type { OpenScreen } from "../state/open-screen";
import type { Path } from "../state/path";
import type { PathAction } from "../state/path-events";
import type { PuzzleState } from "../state/puzzle-state";
import { keyOf, type Question } from "../state/question";
import { sizeOfRevision } from "../state/sizes";
import type { SmartCube } from "../state/smart-cube";
import { DEFAULT_SETTINGS, type Settings } from "./settings";

export type Notice =
  | "damaged-link"
  | "damaged-fields"
  | "newer-link"
  | "link-size"
  | "link-goal"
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
  /** For the notice `damaged-fields`: the fields of a link that could not be read. */
  damagedFields?: string[];
  /** Switches to a newer release that is waiting. */
  update?: () => void;
  /** The error with which the solver failed, such as a crash or a failed download. */
  failure?: unknown;
  /** Counts the presses of Try again. Jobs and queries run again when it changes. */
  retries: number;
  proof?: ProofStatus;
  /** The initial of the colour selected for painting. */
  brush: string;
  /** Which tools the user has asked for, to enter a cube with. */
  input?: "paint" | "paste";
  /** The user has come to Paste for a review, and has not left it since. */
  wantsReview?: boolean;
  /** The smart cube that is connected, or is being connected again. */
  smartCube?: SmartCube;
  /** That cube is connected and on the path, so its turns move the position. */
  followsSmartCube?: boolean;
}

/** Fires `change` after every change. A change of settings fires `settings` first. */
export class Store extends EventTarget {
  appState: AppState = INITIAL_STATE;
  settings: Settings = DEFAULT_SETTINGS;
  transient: TransientState = { retries: 0, brush: "w" };

  get puzzleState(): PuzzleState {
    return this.appState[this.appState.puzzle];
  }

  get cubeSize(): Size {
    return sizeOfRevision(this.appState.cube.present);
  }

  /** The unfinished cube of that size in Face by face. */
  get guide(): FaceByFaceEntry {
    return guideOfSize(this.appState, this.cubeSize);
  }

  get path(): Path {
    return pathOf(this.appState);
  }

  /** The question of the path's last leg. */
  get question(): Question {
    return currentQuestion(this.appState);
  }

  get questionKey(): string {
    return keyOf(this.question);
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

  /** Calls `listener` once after each action. One action may dispatch several events, and only the last state counts. */
  afterChanges(listener: () => void, signal?: AbortSignal): void {
    let isScheduled = false;
    const run = (): void => {
      isScheduled = false;
      if (!signal?.aborted) listener();
    };
    const schedule = (): void => {
      if (!isScheduled) queueMicrotask(run);
      isScheduled = true;
    };
    this.addEventListener("change", schedule, { signal });
  }

  configure(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.dispatchEvent(new CustomEvent("settings", { detail: change }));
    this.setTransient({});
  }

  solve(): void {
    this.dispatch({ type: "solve", metric: this.settings.metric });
  }

  changePath(action: PathAction): void {
    this.dispatch({ type: "path", action });
  }

  /** Opens a screen on top of the others, or sets its detail if it is open. */
  open(name: string, detail?: OpenScreen["detail"]): void {
    const { screens } = this.puzzleState;
    const at = screens.findIndex((each) => each.name === name);
    this.dispatch({
      type: "screens",
      screens: at < 0 ? [...screens, { name, detail }] : screens.with(at, { name, detail }),
    });
  }

  /** Closes a screen, and any on top of it. */
  close(name: string): void {
    const { screens } = this.puzzleState;
    const at = screens.findIndex((each) => each.name === name);
    if (at >= 0) this.dispatch({ type: "screens", screens: screens.slice(0, at) });
  }
}

export const store: Store = new Store();

// Makes the page follow a smart cube. While a cube is being entered, its state is the entry. On the path, its turns are
// turns by hand. Turns wait while another screen is in use, and a cube that the user entered in another way is left alone.

import { store } from "../../effects/store";
import { isOpen, showsPath } from "../../state/app-state";
import {
  aimsAtSolvedCube,
  DEFAULT_SCHEME_INITIALS,
  type Entry,
  SOLVED_CUBE,
  sameEntry,
} from "../../state/entry";
import { ENTRY_TOOLS } from "../../state/open-screen";
import { sideWithStatus } from "../../state/puzzle-events";
import type { Revision, WrittenSolution } from "../../state/revision";
import type { CubeRules, SensedTurn } from "../../state/smart-cube";
import { OnPath } from "./on-path";
import { type Solve, TurnLog } from "./solves";

/** How long the first part of a move waits for the rest, before it is shown as a move of its own. */
const REST_OF_MOVE_MS = 700;
/** After more waiting turns than this, the cube has been used for something else, and becomes a new entry. */
const MAX_WAITING_TURNS = 40;

/** The screens over which the page goes on following. */
const FOLLOWING_SCREENS = [ENTRY_TOOLS, "smart-cube", "try", "along"];

export function canFollow(): boolean {
  const { mode, side, screens } = store.puzzleState;
  const isCovered = screens.some(({ name }) => !FOLLOWING_SCREENS.includes(name));
  return store.appState.puzzle === "cube" && mode !== "solving" && side === "start" && !isCovered;
}

export class Follower {
  /** The page shows another cube, which the user has entered since. */
  isApart = false;
  /** The last solve that was finished on the cube. */
  solve: Solve | undefined;

  /** The turns that the page has not followed yet. */
  #waiting: SensedTurn[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The entry whose path the cube was last on. */
  #entry: Entry | undefined;
  /** The revision that the last turn made. The next turn takes its place, so that turning is one undo step. */
  #entered: Revision | undefined;
  #log: TurnLog;
  #wasAlongOpen = false;

  constructor(
    readonly rules: CubeRules,
    public state: string,
  ) {
    this.#log = new TurnLog(state);
  }

  /** Makes the page show the cube, as it now is. A path that has this state is kept. */
  show(state: string = this.state): void {
    if (state !== this.state) [this.state, this.#log] = [state, new TurnLog(state)];
    this.#waiting = [];
    const made = this.#onPath.find(state);
    const isMidway = made && made.length > 0 && state !== SOLVED_CUBE;
    if (made && (showsPath(store.appState) || isMidway)) {
      this.#moveTo(made);
      if (!showsPath(store.appState)) store.solve();
    } else {
      this.#entered = undefined;
      this.#enter(state);
    }
    this.#setApart(false);
  }

  turned(turns: SensedTurn[]): void {
    this.state = turns.at(-1)?.after ?? this.state;
    this.#waiting.push(...turns);
    this.#log.add(turns);
    this.update();
    if (this.state === SOLVED_CUBE) this.#finishSolve();
  }

  /** Call it after each change of the store. */
  update(mayWait = true): void {
    if (!canFollow()) return;
    const [first] = this.#waiting;
    if (first) this.#follow(first.before, mayWait);
    else this.#compare();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  get #onPath(): OnPath {
    return new OnPath(this.rules, store.puzzleState.present.entry, store.path);
  }

  /** Whether the entry is one that the cube has led to, with no text that the user is still typing. */
  #isOwnEntry(made: string[] | undefined): boolean {
    const { present } = store.puzzleState;
    if (sideWithStatus(present, "waiting") || sideWithStatus(present, "refused")) return false;
    if (made) this.#entry = present.entry;
    return this.#entry !== undefined && sameEntry(this.#entry, present.entry);
  }

  /** With no turn to follow, the page may have changed. */
  #compare(): void {
    const made = this.#onPath.find(this.state);
    const isAlongOpen = isOpen(store.appState, "along");
    const [opensAlong, wasApart] = [isAlongOpen && !this.#wasAlongOpen, this.isApart];
    this.#wasAlongOpen = isAlongOpen;
    this.#setApart(!this.#isOwnEntry(made));
    if (!made) return;
    // The user has asked to solve this cube, or has just scrambled theirs to match it.
    const startsSolve = made.length === 0 && (showsPath(store.appState) || wasApart);
    if (startsSolve && this.state !== SOLVED_CUBE) this.#log = new TurnLog(this.state);
    if (opensAlong) this.#moveTo(made);
  }

  #follow(before: string, mayWait: boolean): void {
    const onPath = this.#onPath;
    const made = onPath.find(before);
    const isOwn = this.#isOwnEntry(made);
    // Turning a cube that the path has solved begins the next scramble.
    const isOver = made?.length && before === SOLVED_CUBE && aimsAtSolvedCube(onPath.entry);
    if (isOwn && made && showsPath(store.appState) && !isOver && this.#waiting.length <= MAX_WAITING_TURNS) {
      this.#turnOnPath(onPath, made, mayWait);
      return;
    }
    this.#waiting = [];
    if (isOwn) this.#enter(this.state);
    else this.#compare();
  }

  /** Takes as many turns as lead along the path. If none do, they are all the user's own. */
  #turnOnPath(onPath: OnPath, made: string[], mayWait: boolean): void {
    const turns = this.#waiting;
    const count = turns.findLastIndex((_, at) => onPath.advance(made, turns.slice(0, at + 1))) + 1;
    if (count === 0 && mayWait && turns.every((turn) => onPath.isUnderWay(made, turn))) {
      this.#timer ??= setTimeout(() => this.#stopWaiting(), REST_OF_MOVE_MS);
      return;
    }
    const taken = turns.splice(0, count || turns.length);
    const tryFrom = Number(store.puzzleState.screens.find(({ name }) => name === "try")?.detail ?? 0);
    this.#moveTo(onPath.advance(made, taken) ?? onPath.withOwn(made, taken, Math.min(tryFrom, made.length)));
  }

  #stopWaiting(): void {
    this.#timer = undefined;
    this.update(false);
  }

  #moveTo(moves: string[]): void {
    this.stop();
    this.#entry = store.puzzleState.present.entry;
    store.changePath({ type: "turn", from: 0, moves });
    store.changePath({ type: "confirm" });
  }

  #enter(state: string, written?: WrittenSolution): void {
    store.close("try");
    const before = store.appState.cube.present;
    const amends = before === this.#entered;
    store.dispatch({
      type: "edit",
      puzzle: "cube",
      side: "start",
      change: { start: state, colors: DEFAULT_SCHEME_INITIALS },
      amends,
      // A solve would otherwise take the place of the chosen method.
      ...(written && { written, solveSettings: before.solveSettings }),
    });
    const { present } = store.appState.cube;
    this.#entry = present.entry;
    // An edit that changes nothing adds no undo step, so the revision is still the user's.
    const isFromTurns = !written && (amends || !sameEntry(before.entry, present.entry));
    this.#entered = isFromTurns ? present : undefined;
  }

  #setApart(isApart: boolean): void {
    if (isApart === this.isApart) return;
    this.isApart = isApart;
    store.setTransient({});
  }

  #finishSolve(): void {
    const solve = this.#log.solve();
    this.#log = new TurnLog(SOLVED_CUBE);
    if (!solve || isOpen(store.appState, "drill")) return;
    this.solve = solve;
    // No path holds these moves, so they are put where Undo finds them, even after a reload.
    if (store.appState.cube.present !== this.#entered || showsPath(store.appState) || !canFollow()) return;
    this.#enter(solve.start, solve.written);
    this.#enter(SOLVED_CUBE);
  }

  /** Makes the last solve the entry, and opens its review. */
  review(): void {
    const { solve } = this;
    this.solve = undefined;
    if (!solve) return;
    store.dispatch({ type: "puzzle", puzzle: "cube" });
    store.dispatch({ type: "screens", screens: [] });
    this.#enter(solve.start, solve.written);
    store.open("review");
  }
}

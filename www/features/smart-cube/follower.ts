// Makes the page follow a smart cube. While a cube is being entered, its state is the entry. On the path, its turns are
// turns by hand. Turns wait while another screen is in use, and a cube that the user entered in another way is left alone.

import { store } from "../../effects/store";
import { isOpen, pathKey, showsPath } from "../../state/app-state";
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

export function canFollow(alsoUnder?: string): boolean {
  const { mode, side, screens } = store.puzzleState;
  const isCovered = screens.some(({ name }) => name !== alsoUnder && !FOLLOWING_SCREENS.includes(name));
  return store.appState.puzzle === "cube" && mode !== "solving" && side === "start" && !isCovered;
}

/** The position at which Try it yourself began, if it is open. */
function tryFrom(): number | undefined {
  const screen = store.puzzleState.screens.find(({ name }) => name === "try");
  return screen && Number(screen.detail ?? 0);
}

export class Follower {
  /** The cube is nowhere on the path that is shown. */
  isApart = false;
  /** The last solve that was finished on the cube. */
  solve: Solve | undefined;

  /** The turns that the page has not followed yet. */
  #waiting: SensedTurn[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Where the cube was before those turns. The user may have left that entry since, or dropped those moves. */
  #last: { entry: Entry; made: string[] } | undefined;
  /** What the page showed at the last update. */
  #view = "";
  /** The revision that the last turn made. The next turn takes its place, so that turning is one undo step. */
  #entered: Revision | undefined;
  #log: TurnLog;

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
    const [onPath, last] = [this.#onPath, this.#lastMade];
    const wasDropped = last && showsPath(store.appState) && onPath.leadsTo(last, state);
    const made = onPath.find(state) ?? (wasDropped ? last : undefined);
    const isMidway = made && made.length > 0 && state !== SOLVED_CUBE;
    this.isApart = false;
    if (made && (showsPath(store.appState) || isMidway)) {
      this.#moveTo(made);
      if (!showsPath(store.appState)) store.solve();
    } else {
      this.#entered = undefined;
      this.#enter(state);
    }
  }

  turned(turns: SensedTurn[]): void {
    this.state = turns.at(-1)?.after ?? this.state;
    if (this.#waiting.length <= MAX_WAITING_TURNS) this.#waiting.push(...turns);
    this.#log.add(turns);
    if (this.#log.isLong) this.solve = undefined;
    this.update();
    if (this.state === SOLVED_CUBE) this.#finishSolve();
  }

  /** Call it after each change of the store. */
  update(mayWait = true): void {
    if (!canFollow()) return;
    const { present, mode } = store.puzzleState;
    const view = [
      pathKey(present.entry),
      mode,
      isOpen(store.appState, "along"),
      tryFrom() !== undefined,
    ].join();
    const isNewView = view !== this.#view;
    this.#view = view;
    const [[first], made] = [this.#waiting, this.#lastMade];
    if (sideWithStatus(present, "waiting") || sideWithStatus(present, "refused")) return;
    if (first && made) this.#follow(first.before, made, mayWait);
    else this.#compare(isNewView);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Whether the page follows the next turn, even if the cube is apart now. */
  get followsNextTurn(): boolean {
    return this.#lastMade !== undefined;
  }

  get #onPath(): OnPath {
    return new OnPath(this.rules, store.puzzleState.present.entry, store.path);
  }

  /** The moves that led to the cube, if it was last on this entry's path. */
  get #lastMade(): string[] | undefined {
    const last = this.#last;
    return last && sameEntry(last.entry, store.puzzleState.present.entry) ? last.made : undefined;
  }

  /** With no turn to follow, looks for the cube in what the page shows. */
  #compare(isNewView: boolean): void {
    const { position, confirmed } = store.path;
    const found = this.#onPath.find(this.state);
    // A cube that is being turned for another purpose may cross the path by chance.
    const isLikely = isNewView || [0, position, confirmed].includes(found?.length);
    // A solved one that lies unused matches the end of any other cube's solution.
    const isAtEnd = this.state === SOLVED_CUBE && found?.length !== 0;
    const isExpected = this.#lastMade || (isLikely && !isAtEnd);
    const [made, wasApart] = [isExpected ? found : undefined, this.isApart];
    this.isApart = !made;
    if (!made) return;
    [this.#last, this.#waiting] = [{ entry: store.puzzleState.present.entry, made }, []];
    // The user has asked to solve this cube, or has just scrambled theirs to match it.
    const startsSolve = made.length === 0 && (showsPath(store.appState) || wasApart);
    if (startsSolve && this.state !== SOLVED_CUBE) this.#log = new TurnLog(this.state);
    if ((isNewView || wasApart) && showsPath(store.appState)) this.#moveTo(made);
  }

  #follow(before: string, lastMade: string[], mayWait: boolean): void {
    const onPath = this.#onPath;
    const made = onPath.find(before) ?? lastMade;
    // Turning a cube that the path has solved begins the next scramble.
    const isOver = made.length > 0 && before === SOLVED_CUBE && aimsAtSolvedCube(onPath.entry);
    const staysOnPath = showsPath(store.appState) && !isOver && this.#waiting.length <= MAX_WAITING_TURNS;
    this.isApart = false;
    if (staysOnPath && onPath.leadsTo(made, before)) this.#turnOnPath(onPath, made, mayWait);
    else {
      this.#waiting = [];
      this.#enter(this.state);
    }
  }

  /** Takes as many turns as lead along the path. If none do, they are all the user's own. */
  #turnOnPath(onPath: OnPath, made: string[], mayWait: boolean): void {
    const turns = this.#waiting;
    for (let count = turns.length; count > 0; count--) {
      const advanced = onPath.advance(made, turns.slice(0, count));
      if (!advanced) continue;
      turns.splice(0, count);
      this.#moveTo(advanced);
      return;
    }
    if (mayWait && turns.every((turn) => onPath.isUnderWay(made, turn))) {
      this.#timer ??= setTimeout(() => this.#stopWaiting(), REST_OF_MOVE_MS);
      return;
    }
    // In Try it yourself the path's moves are hidden. Elsewhere, the user has been told to make any rotation that is next.
    const from = tryFrom();
    const held = from === undefined ? onPath.afterRotations(made) : made;
    this.#moveTo(onPath.withOwn(held, turns.splice(0), Math.min(from ?? 0, made.length)));
  }

  #stopWaiting(): void {
    this.#timer = undefined;
    this.update(false);
  }

  #moveTo(moves: string[]): void {
    this.stop();
    this.#last = { entry: store.puzzleState.present.entry, made: moves };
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
    this.#last = { entry: present.entry, made: [] };
    // An edit that changes nothing adds no undo step, so the revision is still the user's.
    const isFromTurns = !written && (amends || !sameEntry(before.entry, present.entry));
    this.#entered = isFromTurns ? present : undefined;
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

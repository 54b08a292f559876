// One puzzle on the page: its entry, what is wrong with it, and its answer. Fires `change`.

import type { Diagnosis, Finding, Metric } from "turnwise";
import { isCancellation, isRefusal } from "../../engine/errors";
import type { Puzzle } from "../../playback/track";
import {
  type Entry,
  FIRST_VISIT,
  isFinished,
  SIDES,
  type Side,
  sameEntry,
  UNPAINTED,
  USUAL_SIDE,
} from "./entry";
import { entered } from "./holding";
import type { ColoredCube } from "./scheme";
import { type Answer, type Core, following, type Plan, search } from "./solving";
import { Undoable } from "./undo";
import { type Origin, revised, type Version } from "./version";

/** What a reload, Back or Forward brings back. */
export interface Snapshot {
  entry: Entry;
  /** The entry took work that a link must not wipe out. */
  handmade: boolean;
  /** How each side came about. If absent, `handmade` speaks for both. */
  origins?: Version["origins"];
  /** The side being edited; the usual one if absent. */
  side?: Side;
  /** The handmade entry that a link replaced. */
  setAside?: Entry;
  plan?: Plan;
  /** How many moves of the solution have been played. */
  place: number;
  /** The user's own moves, while they are trying the puzzle themselves. */
  ownMoves?: string;
}

/** What is known of how the side on show came about. All but `doubtful` is forgotten when it goes out of view. */
export interface Notes extends Pick<Origin, "doubtful"> {
  /** The move that led to it, from that state. */
  turned?: { move: string; from: string };
  /** It is what the cube should have been when the user got lost. */
  expected?: boolean;
}

export interface Edit extends Notes {
  handmade?: boolean;
  /** Makes one undo step of this edit and the one before. */
  amend?: boolean;
}

/** Something that was asked for and did not happen. */
export type Setback =
  | { kind: "unfinished" }
  | { kind: "wrong-moves" }
  | { kind: "error"; error: unknown; actions: (() => Promise<void>)[] };

export class Workspace extends EventTarget {
  side: Side;
  answer: Answer | undefined;
  setback: Setback | undefined;
  /** The faults of the side being edited, once it is fully painted. */
  diagnosis: Diagnosis | undefined;
  /** The side being edited with its forced stickers filled in, if it has any. */
  forced: string | undefined;

  readonly #versions: Undoable<Version>;
  #kept: Omit<Snapshot, keyof Version | "handmade" | "side"> = { place: 0 };
  #notes: Notes = {};
  /** The stickers of impossible pieces, while the side being edited is only partly painted. */
  #impossible: number[] = [];
  #search: AbortController | undefined;

  constructor(
    readonly core: Core,
    readonly puzzle: Puzzle,
  ) {
    super();
    this.side = USUAL_SIDE[puzzle];
    this.#versions = new Undoable({ entry: FIRST_VISIT[puzzle], origins: {} });
  }

  get entry(): Entry {
    return this.#versions.value.entry;
  }

  /** The state of the side being edited. */
  get shown(): string {
    return this.entry[this.side];
  }

  get snapshot(): Snapshot {
    const handmade = SIDES.some((side) => this.isHandmade(side));
    return { ...this.#versions.value, handmade, side: this.side, ...this.#kept };
  }

  get notes(): Notes {
    return { ...this.#notes, doubtful: this.#versions.value.origins[this.side]?.doubtful };
  }

  isHandmade(side: Side): boolean {
    return this.#versions.value.origins[side]?.handmade ?? false;
  }

  /** The faults that point at a few stickers come first: they are the ones to act on. */
  get faults(): Finding[] {
    const vague = (fault: Finding): number => Number(fault.code === "color-count");
    return [...(this.diagnosis?.faults ?? [])].sort((one, other) => vague(one) - vague(other));
  }

  /** The stickers to check. A miscounted colour marks all of its stickers only if no piece gives it away. */
  get marked(): number[] {
    if (!this.diagnosis) return this.#impossible;
    const pointed = this.faults
      .filter((fault) => fault.code !== "color-count")
      .flatMap((fault) => fault.stickers);
    return pointed.length > 0 ? pointed : this.faults.flatMap((fault) => fault.stickers);
  }

  get searching(): boolean {
    return this.#search !== undefined;
  }

  get canUndo(): boolean {
    return this.#versions.canUndo;
  }

  get canRedo(): boolean {
    return this.#versions.canRedo;
  }

  /** Replaces the entry, and drops the answer that it makes stale. */
  edit(entry: Entry, { handmade = true, amend = false, doubtful, ...notes }: Edit = {}): void {
    const same = sameEntry(entry, this.entry);
    if (same && !doubtful) return;
    const version = revised(this.#versions.value, same ? this.entry : entry, this.side, {
      handmade,
      doubtful,
    });
    if (same) this.#versions.replace(version);
    else if (amend) this.#versions.amend(version);
    else this.#versions.set(version);
    if (same) this.#look(notes);
    else this.#edited(notes);
  }

  /** Puts a cube that was read or scanned on the side being edited. */
  enter(cube: ColoredCube, doubtful?: readonly number[]): Promise<void> {
    const { core, entry, side } = this;
    return this.attempt(async () => {
      const result = await entered(core, entry, side, cube, doubtful);
      if (entry === this.entry) this.edit(result.entry, { doubtful: result.doubtful });
    });
  }

  undo(): void {
    this.#travel("undo");
  }

  redo(): void {
    this.#travel("redo");
  }

  /** Turns to editing the start or the goal. Until there is an edit, `solve` brings the solution back. */
  show(side: Side): void {
    this.side = side;
    this.#look();
  }

  /**
   * Takes a link's entry, setting a handmade one aside. A link to the present entry keeps the solution unless it
   * has another, and with no `place` it keeps how far the user has got too.
   */
  open(entry: Entry, plan: Plan, place?: number): Promise<void> {
    const { snapshot } = this;
    if (!sameEntry(entry, this.entry)) {
      const setAside = snapshot.handmade ? this.entry : snapshot.setAside;
      return this.restore({ entry, handmade: false, setAside, plan, place: place ?? 0 });
    }
    const known = this.#known(plan);
    if (known && place === undefined) return this.restore(snapshot);
    return this.restore({
      ...snapshot,
      plan: known ?? plan,
      place: place ?? 0,
      side: undefined,
      ownMoves: undefined,
    });
  }

  /** Ends the keeping of the entry that a link replaced, and with `takeBack` returns to it. */
  settleSetAside(takeBack: boolean): void {
    const { setAside } = this.#kept;
    this.#keep({ setAside: undefined });
    if (takeBack && setAside) this.edit(setAside);
  }

  async restore(snapshot: Snapshot, { undoable = true } = {}): Promise<void> {
    const {
      entry,
      handmade,
      origins = { start: { handmade }, goal: { handmade } },
      side,
      ...kept
    } = snapshot;
    if (!undoable) this.#versions.reset({ entry, origins });
    else if (sameEntry(entry, this.entry)) this.#versions.replace({ entry: this.entry, origins });
    else this.#versions.set({ entry, origins });
    this.#dropAnswer();
    this.side = side ?? USUAL_SIDE[this.puzzle];
    this.#kept = kept;
    this.#notes = {};
    this.#review();
    if (kept.plan) await this.#solve(kept.plan);
    else this.#keep({});
  }

  /** A solution that is known already is kept, with the place in it: it may have taken a long proof. */
  async solve(metric: Metric): Promise<void> {
    const known = this.#known({ metric });
    if (known && this.answer) return this.#setBack(undefined);
    if (!known) this.#kept = { ...this.#kept, place: 0 };
    await this.#solve(known ?? { metric });
  }

  cancel(): void {
    const { plan } = this.#kept;
    this.#dropAnswer();
    this.#keep({ plan: plan?.moves && plan });
  }

  /** Takes a solution of the present entry: a shorter one, or the same one with a better bound. */
  adopt(answer: Answer): void {
    const { metric, moves, lowerBound } = answer;
    const same = !this.answer || this.answer.moves.join() === moves.join();
    this.answer = answer;
    this.#keep({
      plan: { metric, moves, lowerBound },
      place: same ? Math.min(this.#kept.place, moves.length) : 0,
    });
  }

  markPlace(place: number): void {
    if (place !== this.#kept.place) this.#keep({ place });
  }

  /** Sets the user's own moves; `undefined` ends their try. */
  tryMoves(ownMoves: string | undefined): void {
    if (ownMoves !== undefined && this.#refuseUnfinished()) return;
    this.#keep({ ownMoves });
  }

  /** Does something that needs the core. If it fails, the page says why and offers to do it again. */
  async attempt(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (isCancellation(error)) return;
      const earlier = this.setback?.kind === "error" ? this.setback.actions : [];
      this.#setBack({ kind: "error", error, actions: [...earlier, action] });
    }
  }

  /** A broken engine fails everything that was waiting for it, so all of that is done again. */
  retry(): void {
    const actions = this.setback?.kind === "error" ? this.setback.actions : [];
    this.#setBack(undefined);
    for (const action of actions) void this.attempt(action);
  }

  /** The kept plan, if it has a solution and is all that `wanted` asks for. */
  #known(wanted: Plan): Plan | undefined {
    const { plan } = this.#kept;
    if (!plan?.moves || (wanted.moves && wanted.moves.join() !== plan.moves.join())) return undefined;
    return this.puzzle === "board" || plan.metric === wanted.metric ? plan : undefined;
  }

  async #solve(plan: Plan): Promise<void> {
    this.#dropAnswer();
    if (this.#refuseUnfinished()) return;
    const { core, puzzle, entry } = this;
    await this.attempt(async () => {
      const running = new AbortController();
      this.#search = running;
      this.#keep({ plan });
      try {
        const found = await search(core, puzzle, entry, plan.metric, running.signal);
        const planned = puzzle === "cube" ? await following(core, entry, plan, found) : found;
        if (running.signal.aborted) return;
        this.#search = undefined;
        if (!planned) {
          this.setback = { kind: "wrong-moves" };
          this.#kept.place = 0;
        }
        this.adopt(planned ?? found);
      } catch (error) {
        if (running.signal.aborted) return;
        this.#search = undefined;
        if (isRefusal(error)) await this.#showImpossibleSide();
        if (entry === this.entry) throw error;
      }
    });
  }

  async #showImpossibleSide(): Promise<void> {
    const { entry } = this;
    const { faults } = await this.core.call("diagnose_cube", entry.start, { layout: "URFDLB" });
    if (entry === this.entry) this.show(faults.length > 0 ? "start" : "goal");
  }

  #refuseUnfinished(): boolean {
    if (isFinished(this.entry)) return false;
    this.show(this.entry.start.includes(UNPAINTED) ? "start" : "goal");
    this.#setBack({ kind: "unfinished" });
    return true;
  }

  /** Undoes or redoes, and turns to the side where that can be seen. */
  #travel(way: "undo" | "redo"): void {
    const before = this.entry;
    if (!this.#versions[way]()) return;
    this.side = [this.side, ...SIDES].find((side) => before[side] !== this.entry[side]) ?? this.side;
    this.#edited();
  }

  #edited(notes?: Notes): void {
    this.#kept = { ...this.#kept, plan: undefined, place: 0 };
    this.#look(notes);
  }

  /** Puts the side being edited on show, in place of any answer or try. */
  #look(notes: Notes = {}): void {
    this.#kept = { ...this.#kept, ownMoves: undefined };
    this.#notes = notes;
    this.#review();
    this.cancel();
  }

  #dropAnswer(): void {
    this.#search?.abort();
    this.#search = this.answer = this.setback = undefined;
  }

  #review(): void {
    this.diagnosis = this.forced = undefined;
    this.#impossible = [];
    if (this.puzzle !== "cube") return;
    const { core, shown } = this;
    void this.attempt(async () => {
      const partial = shown.includes(UNPAINTED);
      const [forced, impossible, diagnosis] = await Promise.all([
        partial ? core.call("forced_stickers", shown) : shown,
        partial ? core.call("impossible_stickers", shown) : [],
        partial ? undefined : core.call("diagnose_cube", shown, { layout: "URFDLB" }),
      ]).catch((error: unknown) => {
        // Stickers that no cube can complete force nothing; their faults are named once all are painted.
        if (isRefusal(error)) return [shown, [], undefined] as const;
        throw error;
      });
      if (shown !== this.shown) return;
      this.forced = forced === shown ? undefined : forced;
      this.#impossible = [...impossible];
      this.diagnosis = diagnosis?.faults.length ? diagnosis : undefined;
      this.#keep({});
    });
  }

  #setBack(setback: Setback | undefined): void {
    this.setback = setback;
    this.#keep({});
  }

  #keep(change: Partial<Snapshot>): void {
    this.#kept = { ...this.#kept, ...change };
    this.dispatchEvent(new Event("change"));
  }
}

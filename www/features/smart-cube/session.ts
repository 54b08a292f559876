// Connects a smart cube, and joins its parts: the connection reports to the tracker, whose turns the follower shows.
// `store.transient.smartCube` tells other features of them.

import { cubeRules } from "../../effects/cube-rules";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { isSolverFailure } from "../../solver/errors";
import { type Entry, isExampleCube, SOLVED_CUBE, sameEntry } from "../../state/entry";
import { asSensed, type CubeRules } from "../../state/smart-cube";
import { Connection, type Failure } from "./bluetooth/connection";
import { chooseDevice, type Make, makeOf } from "./bluetooth/makes";
import { canFollow, Follower } from "./follower";
import { nameOf, remember, remembered } from "./remembered";
import { Tracker } from "./tracker";

export type Status =
  | { is: "idle"; failure?: Failure | "none-chosen" | "switched-off" | "not-allowed" | "not-loaded" }
  | { is: "choosing" | "connecting" | "connected" | "dropped" }
  | { is: "asking"; wrong: string | undefined; answer(mac: string): void };

let status: Status = { is: "idle" };
let session: Session | undefined;

export const currentStatus = (): Status => status;
export const currentSession = (): Session | undefined => session;

function setStatus(next: Status): void {
  status = next;
  store.setTransient({});
}

export class Session {
  /** It is set once the cube has answered. */
  follower: Follower | undefined;
  /** The cube tells only its turns, and the user has not said what state it is in. */
  isUnsure = false;
  /** The cube and the entry before a correction, until the next turn. */
  beforeCorrection: { state: string; entry: Entry } | undefined;

  readonly tracker: Tracker;
  readonly #closed = new AbortController();

  constructor(
    readonly device: BluetoothDevice,
    readonly make: Make,
    readonly rules: CubeRules,
  ) {
    this.tracker = new Tracker(rules, remembered(device).correction, (turns) => {
      this.beforeCorrection = undefined;
      this.follower?.turned(turns);
      if (this.follower) store.setTransient({ smartCube: { state: this.tracker.real, turn: turns.at(-1) } });
    });
  }

  get name(): string {
    return nameOf(this.device);
  }

  get droppedText(): string {
    return t(this.make.tellsOnlyTurns ? "smart-cube-dropped-turns" : "smart-cube-dropped");
  }

  async open(): Promise<void> {
    const { signal } = this.#closed;
    const library = await this.make.load().catch(() => undefined);
    if (signal.aborted) return;
    if (!library) return disconnect("not-loaded");
    const connection = new Connection(this.device, this.make, library.open, {
      turn: (move, at, clock) => this.tracker.turn(move, at, clock),
      state: (facelets) => this.tracker.state(facelets),
      connected: () => this.#onConnected(),
      dropped: () => setStatus({ is: "dropped" }),
      askMac: (wrong) => this.#askMac(wrong),
      error: (failure) => store.setTransient({ failure }),
    });
    signal.addEventListener("abort", () => connection.close());
    const failure = await connection.open();
    if (failure && !signal.aborted) disconnect(failure);
  }

  close(): void {
    this.#closed.abort();
    this.follower?.stop();
  }

  /** The user says what state the cube is really in. */
  correct(state: string): void {
    const { real } = this.tracker;
    if (state !== real) this.beforeCorrection = { state: real, entry: store.appState.cube.present.entry };
    this.#setState(state);
  }

  undoCorrection(): void {
    const before = this.beforeCorrection;
    this.beforeCorrection = undefined;
    if (!before) return;
    const { entry } = store.appState.cube.past.at(-1) ?? {};
    if (entry && sameEntry(entry, before.entry)) store.dispatch({ type: "undo" });
    this.#setState(before.state);
  }

  /** The user has found their cube in another way, so the smart cube's own idea of it was wrong. */
  found({ start, colors }: Pick<Entry, "start" | "colors">): void {
    const state = asSensed(this.rules, start, colors);
    if (state) this.#setState(state);
  }

  /** The user accepts the state that the page has. */
  confirm(): void {
    [this.isUnsure, this.beforeCorrection] = [false, undefined];
    store.setTransient({});
  }

  #setState(state: string): void {
    remember(this.device, { correction: this.tracker.correct(state) });
    this.isUnsure = false;
    store.close("smart-cube");
    this.follower?.show(state);
    store.setTransient({ smartCube: { state } });
  }

  async #askMac(wrong: string | undefined): Promise<string> {
    const mac = await new Promise<string>((answer) => {
      if (!this.#closed.signal.aborted) setStatus({ is: "asking", wrong, answer });
    });
    setStatus({ is: "connecting" });
    return mac;
  }

  #onConnected(): void {
    const state = this.tracker.real;
    status = { is: "connected" };
    this.isUnsure = this.make.tellsOnlyTurns === true;
    if (!this.follower) this.#startFollowing(new Follower(this.rules, state));
    store.setTransient({ smartCube: { state } });
  }

  #startFollowing(follower: Follower): void {
    this.follower = follower;
    store.close("smart-cube");
    const { entry } = store.puzzleState.present;
    // A guess must not replace a cube that the user has entered.
    if (!this.isUnsure || isExampleCube(entry) || entry.start === SOLVED_CUBE) follower.show();
    const update = (): void => {
      const wasApart = follower.isApart;
      follower.update();
      // Turns wait during I am lost, but the cube that it looks for is still this one.
      const followsSmartCube = status.is === "connected" && canFollow("lost") && !follower.isApart;
      if (followsSmartCube !== store.transient.followsSmartCube || wasApart !== follower.isApart)
        store.setTransient({ followsSmartCube });
    };
    store.afterChanges(update, this.#closed.signal);
  }
}

export function disconnect(failure?: Extract<Status, { is: "idle" }>["failure"]): void {
  session?.close();
  [session, status] = [undefined, { is: "idle", failure }];
  store.setTransient({ smartCube: undefined, followsSmartCube: false });
}

/** Opens the browser's list of cubes, and connects the one that is chosen. */
export async function connect(): Promise<void> {
  if (!navigator.bluetooth || status.is === "choosing") return;
  disconnect();
  const choosing: Status = { is: "choosing" };
  setStatus(choosing);
  try {
    const [device, rules] = await Promise.all([chooseDevice(), cubeRules()]);
    if (status !== choosing) return;
    const make = makeOf(device);
    if (!make) return disconnect("unknown-model");
    session = new Session(device, make, rules);
  } catch (error) {
    if (status === choosing) disconnect(await whyNoDevice(error));
    return;
  }
  setStatus({ is: "connecting" });
  await session.open();
}

async function whyNoDevice(
  error: unknown,
): Promise<"none-chosen" | "switched-off" | "not-allowed" | "not-loaded"> {
  if (isSolverFailure(error)) return "not-loaded";
  if (!(error instanceof DOMException) || error.name !== "NotFoundError") return "not-allowed";
  return (await navigator.bluetooth.getAvailability?.()) === false ? "switched-off" : "none-chosen";
}

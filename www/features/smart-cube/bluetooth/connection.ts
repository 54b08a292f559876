// The connection to one cube. It finds the cube's MAC address, asks for its state while it lies still, and connects
// again after a drop.

import { unlessInvalid } from "../../../effects/unless-invalid";
import { solver } from "../../../solver/client";
import { remember, remembered } from "../remembered";
import type { Driver, Listener, OpenDriver } from "./driver";
import type { Make } from "./makes";

/** With a wrong address a cube sends noise or nothing, so only a time limit tells. */
const OPEN_WAIT_MS = 20_000;
const ANSWER_WAIT_MS = 4000;
/** After this long with no turn, the cube is asked for its state, which shows whether a turn was missed. */
const ASK_STATE_MS = 1500;
const RECONNECT_MS = 1000;

export type Failure = "unknown-model" | "out-of-reach" | "silent";

export interface Reports {
  /** `at` is when the turn arrived, by `performance.now`. `clock` is the cube's own time. */
  turn(move: string, at: number, clock: number | undefined): void;
  /** The facelets of a legal cube. Later reports wait for the result. */
  state(facelets: string): Promise<void>;
  connected(): void;
  dropped(): void;
  /** Asks the user for the MAC address. `wrong` is their last answer. */
  askMac(wrong: string | undefined): Promise<string>;
  /** The solver has failed. */
  error(error: unknown): void;
}

async function legalFacelets(text: string): Promise<string | undefined> {
  const facelets = (await unlessInvalid(solver.read_cube(text)))?.facelets;
  const diagnosis = facelets && (await solver.diagnose_cube(facelets, { layout: "URFDLB" }));
  return diagnosis && diagnosis.faults.length === 0 ? facelets : undefined;
}

const sleep = (ms: number): Promise<undefined> => new Promise((resolve) => setTimeout(resolve, ms));

export class Connection {
  /** The attempt whose reports count. The libraries' listeners cannot be removed. */
  #attempt = new AbortController();
  #isClosed = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly device: BluetoothDevice,
    readonly make: Make,
    readonly openDriver: OpenDriver,
    readonly reports: Reports,
  ) {}

  async open(): Promise<Failure | undefined> {
    let failure: Failure | undefined;
    for await (const mac of this.#macs()) {
      failure = await this.#connect(mac);
      if (failure !== "silent" || this.#isClosed) break;
    }
    return failure;
  }

  close(): void {
    this.#isClosed = true;
    this.#disconnect();
  }

  async *#macs(): AsyncIterable<string | undefined> {
    if (!this.make.macs) return yield undefined;
    const { mac } = remembered(this.device);
    if (mac) yield mac;
    yield* this.make.macs(this.device);
    for (let given: string | undefined; ; yield given) given = await this.reports.askMac(given);
  }

  #disconnect(): void {
    this.#attempt.abort();
    this.device.gatt?.disconnect();
  }

  #enqueue(report: () => unknown): void {
    this.#queue = this.#queue.then(() => this.#isClosed || report()).catch(this.reports.error);
  }

  /** One attempt. It has worked once the cube has told a legal state. */
  async #connect(mac: string | undefined): Promise<Failure | undefined> {
    if (this.#isClosed) return "out-of-reach";
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    const { listener, answered, isStill } = this.#listen(signal);
    let driver: Driver | undefined;
    try {
      driver = await Promise.race([this.openDriver(this.device, listener, mac), sleep(OPEN_WAIT_MS)]);
    } catch (error) {
      return this.#fail(error);
    }
    // The browser refuses a request while another is under way. The next one will do.
    const askState = (): unknown => isStill() && driver?.askState?.().catch(() => {});
    const asking = setInterval(askState, ASK_STATE_MS);
    askState();
    const isOpen = driver && (await Promise.race([answered, sleep(ANSWER_WAIT_MS)]));
    if (!isOpen || signal.aborted || !this.device.gatt?.connected) {
      clearInterval(asking);
      return this.#fail(undefined);
    }
    const found = driver?.mac;
    if (found) remember(this.device, { mac: found });
    signal.addEventListener("abort", () => clearInterval(asking));
    (this.device as EventTarget).addEventListener("gattserverdisconnected", () => this.#reconnect(found), {
      signal,
    });
    this.reports.connected();
    return undefined;
  }

  /** A library throws an error of its own before connecting if it has no address, and later if it knows no service. */
  #fail(error: unknown): Failure {
    const isConnected = this.device.gatt?.connected;
    this.#disconnect();
    if (error instanceof DOMException)
      return error.name === "NotFoundError" ? "unknown-model" : "out-of-reach";
    return error && isConnected ? "unknown-model" : "silent";
  }

  #listen(signal: AbortSignal): { listener: Listener; answered: Promise<true>; isStill(): boolean } {
    let hasAnswered = this.make.tellsOnlyTurns;
    let turnedAt = Number.NEGATIVE_INFINITY;
    let answer = (_: true): void => {};
    const answered = new Promise<true>((resolve) => {
      answer = resolve;
    });
    if (hasAnswered) answer(true);
    const listener: Listener = {
      turn: (move, clock) => {
        const at = performance.now();
        if (hasAnswered) turnedAt = at;
        if (!signal.aborted) this.#enqueue(() => hasAnswered && this.reports.turn(move, at, clock));
      },
      state: (text) => {
        if (signal.aborted) return;
        this.#enqueue(async () => {
          const facelets = await legalFacelets(text);
          if (!facelets) return;
          hasAnswered = true;
          await this.reports.state(facelets);
          answer(true);
        });
      },
    };
    return { listener, answered, isStill: () => performance.now() - turnedAt >= ASK_STATE_MS };
  }

  async #reconnect(mac: string | undefined): Promise<void> {
    this.#disconnect();
    this.reports.dropped();
    do await sleep(RECONNECT_MS);
    while (!this.#isClosed && (await this.#connect(mac)));
  }
}

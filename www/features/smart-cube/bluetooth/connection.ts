// The connection to one cube. It finds the cube's MAC address, asks for its state while it lies still, and connects
// again after a drop.

import { isLegal } from "../../../effects/cube-solver";
import { sleep } from "../../../effects/sleep";
import { unlessInvalid } from "../../../effects/unless-invalid";
import { solver } from "../../../solver/client";
import { remember, remembered } from "../remembered";
import { Attempt } from "./attempt";
import type { Driver, Listener, OpenDriver } from "./driver";
import type { Make } from "./makes";

/** Some browsers wait without end for a cube that is out of reach. */
const OPEN_WAIT_MS = 20_000;
/** With a wrong address a cube sends noise or nothing, so only a time limit tells. */
const ANSWER_WAIT_MS = 4000;
/** After this long with no turn, the cube is asked for its state, which shows whether a turn was missed. */
const ASK_STATE_MS = 1500;
const RECONNECT_MS = 1000;

export type Failure = "unknown-model" | "out-of-reach" | "silent";

/** `no-address`: the library could not guess the MAC address, and was given none. */
type AttemptFailure = Failure | "no-address";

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
  return facelets && (await isLegal(facelets)) ? facelets : undefined;
}

export class Connection {
  #attempt: Attempt | undefined;
  #isClosed = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly device: BluetoothDevice,
    readonly make: Make,
    readonly openDriver: OpenDriver,
    readonly reports: Reports,
  ) {}

  async open(): Promise<Failure | undefined> {
    let failure: AttemptFailure | undefined;
    for await (const mac of this.#macs()) {
      failure = await this.#connect(mac);
      const mayBeAddress = failure === "silent" || failure === "no-address";
      if (!mayBeAddress || this.#isClosed) break;
    }
    // The addresses run out only for a make that takes none from the user, so trying again would not help.
    return failure === "no-address" ? "unknown-model" : failure;
  }

  close(): void {
    this.#isClosed = true;
    this.#attempt?.end();
  }

  async *#macs(): AsyncIterable<string | undefined> {
    if (!this.make.macs) return yield undefined;
    const { mac } = remembered(this.device);
    if (mac) yield mac;
    yield* this.make.macs(this.device);
    let given: string | undefined;
    while (true) {
      given = await this.reports.askMac(given);
      yield given;
    }
  }

  #enqueue(report: () => unknown): void {
    this.#queue = this.#queue.then(() => this.#isClosed || report()).catch(this.reports.error);
  }

  async #connect(mac: string | undefined): Promise<AttemptFailure | undefined> {
    if (this.#isClosed) return "out-of-reach";
    const attempt = new Attempt(this.device);
    this.#attempt = attempt;
    const failure = await this.#run(attempt, mac);
    if (failure) attempt.end();
    return failure;
  }

  /** An attempt has worked once the cube has told a legal state. */
  async #run(attempt: Attempt, mac: string | undefined): Promise<AttemptFailure | undefined> {
    const { signal } = attempt;
    const { listener, answered, isStill } = this.#listen(signal);
    let driver: Driver | undefined;
    try {
      const opening = this.openDriver(attempt.deviceForLibrary(), listener, mac);
      driver = await Promise.race([opening, sleep(OPEN_WAIT_MS)]);
    } catch (error) {
      if (error instanceof DOMException)
        return error.name === "NotFoundError" ? "unknown-model" : "out-of-reach";
      // A library throws an error of its own before connecting if it has no address, and later if it knows no service.
      return attempt.isConnected ? "unknown-model" : "no-address";
    }
    // A library that guesses the address waits for the cube to answer.
    if (!driver || signal.aborted) return attempt.isConnected && !mac ? "silent" : "out-of-reach";
    // The browser refuses a request while another is under way. The next one will do.
    const askState = (): unknown => isStill() && driver.askState?.().catch(() => {});
    const asking = setInterval(askState, ASK_STATE_MS);
    signal.addEventListener("abort", () => clearInterval(asking));
    askState();
    if (!(await Promise.race([answered, sleep(ANSWER_WAIT_MS)]))) return "silent";
    if (driver.mac) remember(this.device, { mac: driver.mac });
    // Catching up with that state takes a search, which has no time limit.
    await this.#queue;
    if (!attempt.isConnected) return "out-of-reach";
    const reconnect = (): unknown => this.#reconnect(driver.mac);
    (this.device as EventTarget).addEventListener("gattserverdisconnected", reconnect, { signal });
    this.reports.connected();
    return undefined;
  }

  /** The libraries' listeners cannot be removed, so reports are ignored once `signal` has aborted. */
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
          answer(true);
          await this.reports.state(facelets);
        });
      },
    };
    return { listener, answered, isStill: () => performance.now() - turnedAt >= ASK_STATE_MS };
  }

  async #reconnect(mac: string | undefined): Promise<void> {
    this.#attempt?.end();
    this.reports.dropped();
    do await sleep(RECONNECT_MS);
    while (!this.#isClosed && (await this.#connect(mac)));
  }
}

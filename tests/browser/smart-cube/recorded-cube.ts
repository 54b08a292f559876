// Replays the traffic of a real smart cube.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { play } from "../../model";
import { Peripheral } from "./bluetooth";

const FOLDER = "../shared/data/public/smart-cubes";

export const CAPTURES = existsSync(FOLDER)
  ? readdirSync(FOLDER).filter((name) => name.endsWith(".json"))
  : [];

/** A library makes this many requests when it connects, at most. Some answers are themselves acknowledged. */
const GREETING_WRITES = 6;

const inverse = (move: string) => (move.endsWith("'") ? move[0] : `${move}'`);

export class RecordedCube extends Peripheral {
  mac: string | undefined;
  start: string;
  /** For each recorded turn, the notifications up to it and the state after it. */
  turns: { notifications; state: string }[];
  #greeting;
  #value: string | undefined;
  #writes = 0;

  constructor(file: string) {
    const { device, traffic, events } = JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8"));
    const services = {};
    for (const { op, service, characteristic } of traffic)
      if (op === "discover-char") services[service] = [...(services[service] ?? []), characteristic];
    super(device.name, services);
    this.mac = device.mac;
    const ofType = (type) => events.filter(({ event }) => event.type === type);
    const moves = ofType("MOVE");
    const names = moves.map(({ event }) => event.move);
    this.start = play(ofType("FACELETS").at(-1).event.facelets, names.map(inverse).reverse());
    const notifications = traffic.filter(({ op }) => op === "notify");
    // A turn is logged just after the notification that tells of it.
    const ends = moves.map(({ t }) => notifications.findLastIndex((each) => each.t <= t) + 1);
    const connectedAt = traffic.find(({ op }) => op === "marker").t;
    this.#greeting = notifications.filter(({ t }) => t <= Math.min(connectedAt + 700, moves[0].t - 100));
    this.turns = ends.map((end, at) => ({
      notifications: notifications.slice(ends[at - 1] ?? this.#greeting.length, end),
      state: play(this.start, names.slice(0, at + 1)),
    }));
    this.#value = traffic.find(({ op }) => op === "read")?.data;
  }

  async send(notifications) {
    this.#writes = GREETING_WRITES;
    await this.#notifyAll(notifications);
  }

  override async onWrite() {
    if (this.#writes++ < GREETING_WRITES) await this.#notifyAll(this.#greeting);
  }

  override read() {
    return Buffer.from(this.#value, "hex");
  }

  #notifyAll(notifications) {
    return Promise.all(
      notifications.map(({ characteristic, data }) => this.notify(characteristic, Buffer.from(data, "hex"))),
    );
  }
}

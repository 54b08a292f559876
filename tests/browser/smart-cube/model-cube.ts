// A smart cube that a test can turn: the independent model, speaking as a GAN 12 does.

import { createCipheriv, createDecipheriv } from "node:crypto";
import Cube from "cubejs";
import { HOLDINGS, play, SOLVED } from "../../model";
import { advertised, Peripheral } from "./bluetooth";

const [COMMANDS, REPORTS] = ["28be4a4a-cd67-11e9-a32f-2a2ae2dbcce4", "28be4cb6-cd67-11e9-a32f-2a2ae2dbcce4"];
const [KEY, IV] = ["01024228319116072005185442111253", "11033228210176272095781432120243"];
const FACES = "URFDLB";
const QUARTERS = [...FACES].flatMap((face) => [face, `${face}'`]);

const centers = (state: string) => [...FACES].map((_, face) => state[9 * face + 4]).join("");

/** The cube as its own sensors have it, however it is held. */
const sensed = (held: string) =>
  HOLDINGS.map((moves) => play(held, moves)).find((state) => centers(state) === FACES);

/** The fewest quarter turns of faces from one sensed cube to another, which is one move away. */
function quartersBetween(from: string, to: string, move: string): string[] {
  const own = QUARTERS.filter((each) => each.endsWith("'") === move.endsWith("'"));
  const pairs = [...own, ...QUARTERS].flatMap((one) => QUARTERS.map((other) => [one, other]));
  const ways = [[], ...QUARTERS.map((each) => [each]), ...pairs, ...pairs.map((pair) => [...pair, ...pair])];
  return ways.find((way) => play(from, way) === to);
}

export class ModelCube extends Peripheral {
  /** The real cube, as it is held. */
  held: string;
  /** What the cube believes its state to be. */
  believed: string;
  /** Its next reports of turns are lost. */
  losesTurns = 0;
  #history: { move: string; gap: number }[] = [];

  constructor(
    state = SOLVED,
    name = "GAN12ui-test",
    readonly mac = "AB:12:34:5C:0D:EF",
  ) {
    super(name, { "6e400001-b5a3-f393-e0a9-e50e24dc4179": [COMMANDS, REPORTS] });
    [this.held, this.believed] = [state, state];
    this.manufacturerData = { 1: advertised(mac) };
  }

  /** Makes moves of any kind. Its clock puts `gap` milliseconds between moves, and few between a move's turns. */
  async make(moves: string | string[], gap = 250) {
    for (const move of typeof moves === "string" ? moves.split(" ") : moves) {
      const before = sensed(this.held);
      this.held = play(this.held, [move]);
      for (const [at, quarter] of quartersBetween(before, sensed(this.held), move).entries())
        await this.#sense(quarter, at === 0 ? gap : 20);
    }
  }

  override onWrite(bytes: Buffer) {
    const message = this.#crypt(createDecipheriv, [4, 0], bytes);
    if (message.toString("hex") !== "04".padEnd(40, "0")) return undefined;
    const { cp, co, ep, eo } = Cube.fromString(this.believed);
    const pieces = [
      [cp, 3],
      [co, 2],
      [ep, 4],
      [eo, 1],
    ].flatMap(([all, bits]) => all.slice(0, -1).map((each) => [each, bits]));
    return this.#report(4, pieces);
  }

  #sense(move: string, gap: number) {
    this.believed = play(this.believed, [move]);
    this.#history.unshift({ move, gap });
    if (this.losesTurns-- > 0) return undefined;
    const last = Array.from({ length: 7 }, (_, at) => this.#history[at] ?? { move: "U", gap: 0 });
    return this.#report(2, [
      ...last.map((each) => [QUARTERS.indexOf(each.move), 5]),
      ...last.map((each) => [each.gap, 16]),
    ]);
  }

  /** Each field is a value and its number of bits. */
  #report(type: number, fields: number[][]) {
    const bits = [[type, 4], [this.#history.length % 256, 8], ...fields]
      .map(([value, width]) => value.toString(2).padStart(width, "0"))
      .join("");
    const bytes = Buffer.from(
      bits
        .padEnd(160, "0")
        .match(/.{8}/g)
        .map((byte) => Number.parseInt(byte, 2)),
    );
    return this.notify(REPORTS, this.#crypt(createCipheriv, [0, 4], bytes));
  }

  #crypt(create, offsets: number[], bytes: Buffer) {
    const salt = advertised(this.mac).slice(3);
    const [key, iv] = [KEY, IV].map((hex) =>
      Buffer.from(hex, "hex").map((byte, at) => (at < 6 ? (byte + salt[at]) % 255 : byte)),
    );
    for (const at of offsets)
      bytes.set(
        create("aes-128-cbc", key, iv)
          .setAutoPadding(false)
          .update(bytes.subarray(at, at + 16)),
        at,
      );
    return bytes;
  }
}

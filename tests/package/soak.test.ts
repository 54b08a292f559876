// Random cubes through one instance of the wasm module. SOAK_CUBES sets how many, and SOAK_SEED the first one's seed.

import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import Cube from "cubejs";
import init, { random_cube, solve_cube } from "turnwise";
import { expect, test } from "vitest";
import instantiate from "../../pkg/core/turnwise.js";
import { play, SOLVED } from "../model";

const CUBES = Number(process.env.SOAK_CUBES ?? 300);
const SEED = Number(process.env.SOAK_SEED ?? 1);
/** Enough to build the tables and compile the hot code. */
const WARM_UP = 50;
/** The engine's own heap wanders by less than this. Over a long run, it is a few bytes a cube. */
const HEAP_SLACK = 1_000_000;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

test("the sticker model agrees with another library, and with the board's classic sample", () => {
  for (const letter of "URFDLBurfdlbMESxyz") {
    const moves = ["R", "U", "F", letter, "L", `${letter}'`, "D", `${letter}2`];
    expect(play(SOLVED, moves), letter).toBe(new Cube().move(moves.join(" ")).asString());
  }
  expect(play("12345678", [..."BCABCCB"])).toBe("26845731");
});

test(`${CUBES} random cubes are solved rightly, in flat memory`, { timeout: 0 }, async () => {
  await init();
  // A second call hands back the running instance.
  const { memory } = await instantiate();
  const measure = () => {
    collectGarbage();
    return { wasm: memory.buffer.byteLength, heap: process.memoryUsage().heapUsed };
  };
  const lengths: Record<number, number> = {};
  const cutShort = [];
  let warm = measure();
  for (let done = 0; done < CUBES; done++) {
    const cube = random_cube(SEED + done);
    const { moves, states, length, nodes } = solve_cube(cube);
    if (length > 20) {
      // Only the clock may be to blame: the cube is one of the few slow ones, or the machine is busy.
      const untimed = solve_cube(cube, { timeMs: Number.POSITIVE_INFINITY });
      expect([untimed.length <= 20, untimed.nodes > nodes], `seed ${SEED + done}`).toEqual([true, true]);
      cutShort.push({ seed: SEED + done, nodes, needs: untimed.nodes });
    }
    const replayed = [cube];
    for (const move of moves) replayed.push(play(replayed.at(-1), [move]));
    expect({ states, length, end: replayed.at(-1) }, `seed ${SEED + done}`).toEqual({
      states: replayed,
      length: moves.length,
      end: SOLVED,
    });
    lengths[length] = (lengths[length] ?? 0) + 1;
    if (done === WARM_UP) warm = measure();
    // The test runner needs to be heard from.
    await setImmediate();
  }
  const last = measure();
  console.log({ lengths, cutShort, warm, last });
  expect(last.wasm).toBe(warm.wasm);
  expect(last.heap - warm.heap).toBeLessThan(HEAP_SLACK);
});

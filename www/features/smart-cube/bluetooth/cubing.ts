// The adapter of cubing/bluetooth, for GiiKER, GoCube and HEYKUBE. Reading these cubes repeats their last turn, so they
// are asked for their state only once.

import type { Move } from "cubing/alg";
import { connectSmartPuzzle, GiiKERCube, GoCube } from "cubing/bluetooth";
import type { KPattern } from "cubing/kpuzzle";
import { sleep } from "../../../effects/sleep";
import { type OpenDriver, reidString, withDevice } from "./driver";

/** `getPattern` does not decrypt what a newer GiiKER sends, but the library keeps a decrypted first state. */
interface GiikerInsides {
  originalValue: Uint8Array;
  toReid333(value: Uint8Array): KPattern;
}

/** The library does not wait for a HEYKUBE's notifications to start, and the browser may refuse a read until they have. */
const READ_AGAIN_MS = 1000;

export const open: OpenDriver = async (device, listener) => {
  const cube = await withDevice(device, () => connectSmartPuzzle());
  if (cube instanceof GiiKERCube) {
    const insides = cube as unknown as GiikerInsides;
    listener.state(reidString(insides.toReid333(insides.originalValue)));
  } else if (!(cube instanceof GoCube)) {
    const read = (): Promise<KPattern> => cube.getPattern();
    listener.state(reidString(await read().catch(() => sleep(READ_AGAIN_MS).then(read))));
  }
  cube.addAlgLeafListener(({ latestAlgLeaf, pattern }) => {
    const { family, amount } = latestAlgLeaf as Move;
    for (let quarter = 0; quarter < Math.abs(amount); quarter++)
      listener.turn(amount < 0 ? `${family}'` : family);
    if (pattern) listener.state(reidString(pattern));
  });
  return {};
};

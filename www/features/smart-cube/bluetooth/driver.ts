// What each library is adapted to, and the parts that the adapters share.

import type { KPattern } from "cubing/kpuzzle";

/** Faces are named by their centres: `U` is white and `F` is green, however the cube is held. */
export interface Listener {
  /** `clock` is the cube's own time in milliseconds, if it has one. */
  turn(move: string, clock?: number): void;
  /** A text for `read_cube`: the cube after all the turns so far, as the cube itself believes. It may be noise. */
  state(text: string): void;
}

export interface Driver {
  /** The MAC address in use, if it is known. */
  mac?: string;
  /** Asks the cube for its state, which goes to the listener. */
  askState?(): Promise<void>;
}

/** Connects through a library. With no `mac`, the library finds the address itself, or throws. */
export type OpenDriver = (device: BluetoothDevice, listener: Listener, mac?: string) => Promise<Driver>;

/**
 * Each library starts by opening the browser's list, with only its own makes in it. This answers that call with the
 * cube that was already chosen, so one list serves all makes, and connecting again needs no list.
 */
export function withDevice<Result>(device: BluetoothDevice, connect: () => Result): Result {
  const { bluetooth } = navigator;
  const { requestDevice } = bluetooth;
  bluetooth.requestDevice = () => Promise.resolve(device);
  try {
    return connect();
  } finally {
    bluetooth.requestDevice = requestDevice;
  }
}

const REID_NAMES = {
  EDGES: "UF UR UB UL DF DR DB DL FR FL BR BL".split(" "),
  CORNERS: "UFR URB UBL ULF DRF DFL DLB DBR".split(" "),
};

/** cubing.js numbers the pieces in the order of Reid's string, which the core reads. */
export function reidString({ patternData }: Pick<KPattern, "patternData">): string {
  return Object.entries(REID_NAMES)
    .flatMap(([orbit, names]) =>
      patternData[orbit]?.pieces.map((piece, place) => {
        const [name = "?", twist] = [names[piece], patternData[orbit]?.orientation[place]];
        return name.slice(twist) + name.slice(0, twist);
      }),
    )
    .join(" ");
}

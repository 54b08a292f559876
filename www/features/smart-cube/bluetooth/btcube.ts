// The adapter of btcube-web, for MoYu and QiYi.

import { connectSmartCube } from "btcube-web";
import { type OpenDriver, reidString, withDevice } from "./driver";

/** A QiYi's clock ticks this many times in a millisecond. */
const QIYI_TICKS = 1.6;

export const open: OpenDriver = async (device, listener, mac) => {
  // The library refuses MoYu's later names, and takes a given address only if it can guess none from the name.
  const named = mac ? ({ name: "WCU_MY32", gatt: device.gatt } as BluetoothDevice) : device;
  const { events, commands } = await withDevice(named, () =>
    connectSmartCube(() => (mac ? Promise.resolve(mac) : Promise.reject(new Error("No address")))),
  );
  const ticks = device.name?.startsWith("QY") ? QIYI_TICKS : 1;
  events.moves.subscribe(({ move, cubeTimestamp }) =>
    listener.turn(move, cubeTimestamp && cubeTimestamp / ticks),
  );
  events.state.subscribe(({ pattern }) => listener.state(reidString(pattern)));
  return { mac, askState: commands.freshState };
};

// The adapter of btcube-web, for MoYu and QiYi.

import { connectSmartCube } from "btcube-web";
import { type OpenDriver, reidString, withDevice } from "./driver";
import { fromQiYi } from "./qiyi";

export const open: OpenDriver = async (device, listener, mac) => {
  // The library refuses MoYu's later names, and takes a given address only if it can guess none from the name.
  const named = mac ? ({ name: "WCU_MY32", gatt: device.gatt } as BluetoothDevice) : device;
  const { events, commands } = await withDevice(named, () =>
    connectSmartCube(() => (mac ? Promise.resolve(mac) : Promise.reject(new Error("No address")))),
  );
  const target = device.name?.startsWith("QY") ? fromQiYi(listener) : listener;
  events.moves.subscribe(({ move, cubeTimestamp }) => target.turn(move, cubeTimestamp));
  events.state.subscribe(({ pattern }) => target.state(reidString(pattern)));
  return { mac, askState: commands.freshState };
};

// The adapter of gan-web-bluetooth.

import { connectGanCube } from "gan-web-bluetooth";
import { type OpenDriver, withDevice } from "./driver";

/** A state that is ahead of the turns waits this long, since the library may recover the missed turns themselves. */
const RECOVERY_MS = 400;

/** Serial numbers count turns in one byte. */
const turnsBetween = (from: number, to: number): number => ((to - from) << 24) >> 24;

export const open: OpenDriver = async (device, listener, mac) => {
  const cube = await withDevice(device, () => connectGanCube(async () => mac ?? null));
  /** The number of the last turn that the listener knows of. */
  let serial: number | undefined;
  let waiting: ReturnType<typeof setTimeout> | undefined;
  /** The number of the last state, if it was ignored for being behind the turns. */
  let stale: number | undefined;
  cube.events$.subscribe((event) => {
    if (event.type !== "MOVE" && event.type !== "FACELETS") return;
    const ahead = turnsBetween(serial ?? event.serial, event.serial);
    const report = (): void => {
      clearTimeout(waiting);
      [serial, waiting, stale] = [event.serial, undefined, undefined];
      if (event.type === "MOVE") listener.turn(event.move, event.cubeTimestamp ?? undefined);
      else listener.state(event.facelets);
    };
    if (event.type === "MOVE") {
      // A turn that is not ahead was recovered after a state had made up for it.
      if (ahead > 0) report();
    } else if (ahead > 0) waiting ??= setTimeout(report, RECOVERY_MS);
    // A state that stays behind is not late: so many turns were missed that the number has wrapped round.
    else if (ahead === 0 || event.serial === stale) report();
    else stale = event.serial;
  });
  return { mac: cube.deviceMAC, askState: () => cube.sendCubeCommand({ type: "REQUEST_FACELETS" }) };
};

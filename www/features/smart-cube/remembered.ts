// Keeps the record of smart cubes in local storage. It is apart from the work, so no link or file can hold it.

import { warnOnce } from "../../effects/storage";
import { StoredRecord } from "../../effects/stored-record";
import { type KnownCube, type KnownCubes, readRecord, withCube } from "./record";

const format = { read: readRecord, write: JSON.stringify };
const stored = new StoredRecord<KnownCubes>("localStorage", "turnwise.cubes", format, warnOnce);

/** A device's `id` does not last beyond a visit, but its name does. */
export const nameOf = (device: BluetoothDevice): string => device.name?.trim() ?? "";

export function remembered(device: BluetoothDevice): Partial<KnownCube> {
  return stored.read()?.cubes.find(({ name }) => name === nameOf(device)) ?? {};
}

export function remember(device: BluetoothDevice, change: Omit<KnownCube, "name">): void {
  stored.update((record) => withCube(record, { name: nameOf(device), ...change }));
}

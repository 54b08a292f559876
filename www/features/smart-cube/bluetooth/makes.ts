// The makes of smart cube: how the browser finds each, and which library speaks to it.

import { loadCode } from "../../../effects/language";
import type { OpenDriver } from "./driver";
import { advertisedMac, readMac } from "./mac-address";

export interface Make {
  /** How the names of its cubes begin. */
  prefixes: string[];
  /** The services that its library uses. The browser allows only those that were named when the cube was chosen. */
  services: BluetoothServiceUUID[];
  load(): Promise<{ open: OpenDriver }>;
  /** For a make that needs its MAC address: those to try before the user is asked. With `undefined`, the library tries. */
  macs?(device: BluetoothDevice): AsyncIterable<string | undefined> | undefined[];
  /** Its library gives the turns, but never the state. */
  tellsOnlyTurns?: boolean;
}

async function* moyuMacs(device: BluetoothDevice): AsyncIterable<string | undefined> {
  const [, model, end] = /^WCU_MY(3[23])_(\w{4})$/.exec(device.name ?? "") ?? [];
  // The name ends as the address does.
  if (model) yield model === "32" ? undefined : readMac(`CF301602${end}`);
  const advertised = await advertisedMac(device);
  if (advertised) yield advertised;
}

const MAKES: Make[] = [
  {
    prefixes: ["GAN", "MG", "AiCube"],
    services: [
      "6e400001-b5a3-f393-e0a9-e50e24dc4179",
      "8653000a-43e6-47b7-9cb0-5fc21d4ae340",
      "00000010-0000-fff7-fff6-fff5fff4fff0",
    ],
    load: () => loadCode(() => import("./gan")),
    macs: () => [undefined],
  },
  {
    prefixes: ["WCU_MY3"],
    services: ["0783b03e-7735-b5a0-1760-a305d2795cb0"],
    load: () => loadCode(() => import("./btcube")),
    macs: moyuMacs,
  },
  { prefixes: ["QY-QYSC"], services: [0xfff0], load: () => loadCode(() => import("./btcube")) },
  { prefixes: ["Gi", "Mi Smart", "Hi-"], services: [0xaadb], load: () => loadCode(() => import("./cubing")) },
  {
    prefixes: ["GoCube", "Rubik"],
    services: ["6e400001-b5a3-f393-e0a9-e50e24dcca9e"],
    load: () => loadCode(() => import("./cubing")),
    tellsOnlyTurns: true,
  },
  {
    prefixes: ["HEYKUBE"],
    services: ["b46a791a-8273-4fc1-9e67-94d3dc2aac1c"],
    load: () => loadCode(() => import("./cubing")),
  },
];

/** GAN advertises under any company code that ends in the byte 01, and MoYu under one that ends in 00. */
const COMPANY_CODES = Array.from({ length: 256 }, (_, high) => [high << 8, (high << 8) + 1]).flat();

/** Opens the browser's list of cubes. It must follow a press. */
export function chooseDevice(): Promise<BluetoothDevice> {
  return navigator.bluetooth.requestDevice({
    filters: MAKES.flatMap(({ prefixes }) => prefixes.map((namePrefix) => ({ namePrefix }))),
    optionalServices: MAKES.flatMap(({ services }) => services),
    optionalManufacturerData: COMPANY_CODES,
  });
}

export function makeOf({ name }: BluetoothDevice): Make | undefined {
  return MAKES.find(({ prefixes }) => prefixes.some((prefix) => name?.startsWith(prefix)));
}

// A cube's MAC address, which is part of the key to its messages. Web Bluetooth does not give it.

const ADVERTISEMENT_WAIT_MS = 5000;

/** Reads an address as people type or copy it, such as `ab-12-34-00-de-ef`. */
export function readMac(text: string): string | undefined {
  const digits = text.normalize("NFKC").replace(/[\s\p{Pd}\p{Cf}:.]/gu, "");
  return /^[\da-f]{12}$/i.test(digits) ? digits.toUpperCase().match(/../g)?.join(":") : undefined;
}

/** The address at the end of the maker's data in an advertisement, which few browsers let a page hear. */
export async function advertisedMac(device: BluetoothDevice): Promise<string | undefined> {
  if (!device.watchAdvertisements) return undefined;
  const watch = new AbortController();
  const { signal } = watch;
  const data = await new Promise<DataView | undefined>((resolve) => {
    (device as EventTarget).addEventListener(
      "advertisementreceived",
      (event) => resolve([...(event as BluetoothAdvertisingEvent).manufacturerData.values()][0]),
      { signal },
    );
    device.watchAdvertisements({ signal }).catch(() => resolve(undefined));
    setTimeout(resolve, ADVERTISEMENT_WAIT_MS, undefined);
  });
  watch.abort();
  const bytes = data ? [...new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice(-6)] : [];
  return readMac(bytes.reduce((text, byte) => byte.toString(16).padStart(2, "0") + text, ""));
}

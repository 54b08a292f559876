// One attempt to connect to a cube, and the connection that it makes. A library cannot be stopped, and the browser may
// connect long after it was asked to. So an attempt that has ended must neither hold the cube, nor disconnect a later one.

const latest = new WeakMap<BluetoothDevice, Attempt>();

export class Attempt {
  readonly #ended = new AbortController();
  readonly signal: AbortSignal = this.#ended.signal;
  readonly #device: BluetoothDevice;

  constructor(device: BluetoothDevice) {
    this.#device = device;
    latest.set(device, this);
  }

  get isConnected(): boolean {
    return !this.signal.aborted && this.#device.gatt?.connected === true;
  }

  /** The device to give to a library. It connects and disconnects only until the attempt ends. */
  deviceForLibrary(): BluetoothDevice {
    const device = this.#device;
    const attempt = this;
    return {
      name: device.name,
      addEventListener: device.addEventListener.bind(device),
      removeEventListener: device.removeEventListener.bind(device),
      watchAdvertisements: device.watchAdvertisements?.bind(device),
      gatt: {
        connect: () => this.#connect(),
        disconnect: () => this.isConnected && device.gatt?.disconnect(),
        get connected() {
          return attempt.isConnected;
        },
      },
    } as unknown as BluetoothDevice;
  }

  end(): void {
    if (this.signal.aborted) return;
    this.#ended.abort();
    this.#device.gatt?.disconnect();
  }

  async #connect(): Promise<BluetoothRemoteGATTServer | undefined> {
    this.signal.throwIfAborted();
    const server = await this.#device.gatt?.connect();
    if (latest.get(this.#device)?.signal.aborted) server?.disconnect();
    this.signal.throwIfAborted();
    return server;
  }
}

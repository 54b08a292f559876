// A stand-in for `navigator.bluetooth`, after the Web Bluetooth specification. Its devices are `Peripheral`s in the test.

export abstract class Peripheral {
  /** Whether it can be connected to. With a promise, connecting hangs until that is kept. */
  isInReach: boolean | Promise<boolean> = true;
  /** The maker's data in its advertisements, by company code. */
  manufacturerData: Record<number, number[]> = {};
  page;

  /** `services` lists each service's characteristics. */
  constructor(
    readonly name: string,
    readonly services: Record<string, string[]>,
  ) {}

  onWrite(_bytes: Buffer): unknown {
    return undefined;
  }

  read(): Buffer {
    throw new Error("This cube has nothing to read.");
  }

  notify(characteristic: string, bytes: Buffer) {
    return this.page.evaluate((all) => standIn.notify(...all), [this.name, characteristic, [...bytes]]);
  }

  /** Makes connecting hang, until the result is called. */
  hang() {
    let arrive: (isInReach: boolean) => void;
    this.isInReach = new Promise((resolve) => {
      arrive = resolve;
    });
    return () => arrive(true);
  }

  /** Drops the connection, until `isInReach` is set again. */
  leave() {
    this.isInReach = false;
    return this.page.evaluate((name) => standIn.drop(name), this.name);
  }
}

/** Runs in the page. */
function install(hearsAdvertisements) {
  const fail = (name) => Promise.reject(new DOMException("Refused by the stand-in.", name));
  const uuid = (id) =>
    typeof id === "number" ? `${id.toString(16).padStart(8, "0")}-0000-1000-8000-00805f9b34fb` : id;
  const view = (bytes) => new DataView(new Uint8Array(bytes).buffer);
  const devices = new Map();

  class Characteristic extends EventTarget {
    constructor(server, id) {
      super();
      Object.assign(this, { server, uuid: id, connection: server.connection, value: null });
    }
    /** One request at a time, and none on the objects of an earlier connection. */
    async request(work) {
      const { server } = this;
      if (!server.connected) return fail("NetworkError");
      if (server.connection !== this.connection) return fail("InvalidStateError");
      if (this.isBusy) return fail("NetworkError");
      this.isBusy = true;
      try {
        return await work();
      } finally {
        this.isBusy = false;
      }
    }
    change(bytes) {
      this.value = view(bytes);
      this.dispatchEvent(new Event("characteristicvaluechanged"));
      return this.value;
    }
    startNotifications = () =>
      this.request(async () => {
        await new Promise((resolve) => setTimeout(resolve, 10));
        return Object.assign(this, { notifies: true });
      });
    stopNotifications = () => this.request(() => Object.assign(this, { notifies: false }));
    readValue = () =>
      this.request(async () => this.change(await peripheral(this.server.device.name, "read")));
    writeValue = (bytes) => this.request(() => peripheral(this.server.device.name, "write", [...bytes]));
  }

  class Server {
    connected = false;
    constructor(device, services) {
      Object.assign(this, { device, services });
    }
    /** As in older Chromes, `disconnect` does not cancel it. */
    async connect() {
      standIn.attempts++;
      if (!(await peripheral(this.device.name, "reach"))) return fail("NetworkError");
      if (this.connected) return this;
      standIn.connections++;
      return Object.assign(this, { connected: true, connection: new Map() });
    }
    disconnect() {
      if (!this.connected) return;
      this.connected = false;
      this.device.dispatchEvent(new Event("gattserverdisconnected"));
    }
    async getPrimaryService(name) {
      const id = uuid(name);
      if (!this.device.allowed.includes(id)) return fail("SecurityError");
      if (!this.connected) return fail("NetworkError");
      if (!this.services[id]) return fail("NotFoundError");
      const getCharacteristic = async (other) => {
        if (!this.services[id].includes(uuid(other))) return fail("NotFoundError");
        if (!this.connection.has(uuid(other)))
          this.connection.set(uuid(other), new Characteristic(this, uuid(other)));
        return this.connection.get(uuid(other));
      };
      return { uuid: id, getCharacteristic };
    }
    getPrimaryServices() {
      const allowed = Object.keys(this.services).filter((id) => this.device.allowed.includes(id));
      return allowed.length > 0
        ? Promise.all(allowed.map((id) => this.getPrimaryService(id)))
        : fail("NotFoundError");
    }
  }

  function newDevice({ name, services, manufacturerData }) {
    const device = Object.assign(new EventTarget(), { name, id: crypto.randomUUID() });
    device.gatt = new Server(device, services);
    if (hearsAdvertisements)
      device.watchAdvertisements = async () => {
        const data = Object.entries(manufacturerData).filter(([code]) =>
          device.companies.includes(Number(code)),
        );
        const event = new Event("advertisementreceived");
        event.manufacturerData = new Map(data.map(([code, bytes]) => [Number(code), view(bytes)]));
        setTimeout(() => device.dispatchEvent(event), 50);
      };
    return device;
  }

  class Bluetooth extends EventTarget {
    async getAvailability() {
      return true;
    }
    async requestDevice({ filters, optionalServices = [], optionalManufacturerData = [] }) {
      if (!navigator.userActivation.isActive) return fail("SecurityError");
      standIn.lists++;
      const chosen = await peripheral(undefined, "choose");
      if (!filters.some(({ namePrefix }) => chosen?.name.startsWith(namePrefix)))
        return fail("NotFoundError");
      if (!devices.has(chosen.name)) devices.set(chosen.name, newDevice(chosen));
      return Object.assign(devices.get(chosen.name), {
        allowed: optionalServices.map(uuid),
        companies: optionalManufacturerData,
      });
    }
  }

  window.standIn = {
    /** How often the browser's list was opened. */
    lists: 0,
    attempts: 0,
    connections: 0,
    isConnected: (name) => devices.get(name).gatt.connected,
    drop: (name) => devices.get(name).gatt.disconnect(),
    notify(name, id, bytes) {
      const gatt = devices.get(name)?.gatt;
      const characteristic = gatt?.connected && gatt.connection.get(id);
      if (characteristic?.notifies) characteristic.change(bytes);
    },
  };
  Object.defineProperty(navigator, "bluetooth", { value: new Bluetooth() });
}

/** Call it before the page opens. Set the result's `chosen` to what the user picks in the browser's list. */
export async function addBluetooth(page, cubes: Peripheral[], { hearsAdvertisements = false } = {}) {
  const user = { chosen: cubes[0] as Peripheral | undefined };
  for (const cube of cubes) cube.page = page;
  await page.exposeFunction("peripheral", (name, request, bytes) => {
    if (request === "choose") return user.chosen && { ...user.chosen, page: undefined, isInReach: undefined };
    const cube = cubes.find((each) => each.name === name);
    if (request === "reach") return cube.isInReach;
    if (request === "read") return [...cube.read()];
    // An answer comes after the write has been acknowledged. The page may have closed by then.
    setTimeout(() => Promise.resolve(cube.onWrite(Buffer.from(bytes))).catch(() => {}), 20);
    return undefined;
  });
  await page.addInitScript(install, hearsAdvertisements);
  return user;
}

/** GAN and MoYu advertise their address backwards, after three other bytes. */
export const advertised = (mac: string) => [
  0,
  0,
  0,
  ...Buffer.from(mac.replaceAll(":", ""), "hex").reverse(),
];

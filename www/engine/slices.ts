// Long work runs in slices, so that the worker can answer messages, a cancellation among them, in between.

export const SLICE_MS = 20;

/** Lets waiting messages in. A timer would do it too, but hidden tabs throttle timers. */
export function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

// The service worker keeps one whole release. A newer one waits, so a page never runs on files from two.

/** Starts caching for offline use. `offer` is called, with the way to switch, when a newer release is waiting. */
export async function workOffline(offer: (update: () => void) => void): Promise<void> {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    // The old release's files are gone, whichever tab asked for the update.
    if (controller) location.reload();
    controller = workers.controller;
  });
  // Private windows refuse service workers; the page then simply needs the network.
  const registration = await workers.register("./sw.js").catch(() => undefined);
  if (!registration) return;
  const check = (): void => {
    const { waiting, active } = registration;
    if (waiting && active) offer(() => waiting.postMessage({ type: "SKIP_WAITING" }));
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", watch);
  watch();
  check();
}

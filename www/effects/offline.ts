// Registers the service worker, which caches one whole release. A newer release waits until the user updates, so a
// page never mixes the files of two.

/** Starts caching for offline use. When a newer release is ready, `onUpdate` gets a function that switches to it. */
export async function enableOffline(onUpdate: (update: () => void) => void): Promise<void> {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  // Private windows refuse service workers; the page then simply needs the network.
  const registration = await navigator.serviceWorker.register("./sw.js").catch(() => undefined);
  if (!registration) return;
  // Reload only this tab. Watch the worker's state, because after a hard reload no worker controls the page.
  const update = (): void => {
    const { waiting } = registration;
    if (!waiting) location.reload();
    waiting?.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting?.postMessage({ type: "SKIP_WAITING" });
  };
  const check = (): void => {
    if (registration.waiting && registration.active) onUpdate(update);
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", watch);
  watch();
  check();
}

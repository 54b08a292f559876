// The service worker keeps one whole release. A newer one waits, so a page never runs on files from two.

/** Starts caching for offline use. `offer` is called, with the way to switch, when a newer release is there. */
export async function enableOffline(onUpdate: (update: () => void) => void): Promise<void> {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  // Private windows refuse service workers; the page then simply needs the network.
  const registration = await navigator.serviceWorker.register("./sw.js").catch(() => undefined);
  if (!registration) return;
  // Only the tab that asks is reloaded. It watches the worker itself, since after a hard reload none controls it.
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

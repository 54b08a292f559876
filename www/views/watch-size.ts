import type { ReactiveElement } from "lit";

/** Calls `onResize` whenever the element's size changes, for as long as it is in the page. */
export function watchSize(host: ReactiveElement, onResize: () => void): void {
  const observer = new ResizeObserver(onResize);
  host.addController({
    hostConnected: () => observer.observe(host),
    hostDisconnected: () => observer.disconnect(),
  });
}

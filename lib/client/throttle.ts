// Limits progress reports to a rate that a page can draw.

const INTERVAL_MS = 100;

/** Wraps `report` so that it drops each call that comes too soon after the last. */
export function throttle<Value>(report: ((value: Value) => void) | undefined): (value: Value) => void {
  let next = 0;
  return (value) => {
    if (performance.now() < next) return;
    next = performance.now() + INTERVAL_MS;
    report?.(value);
  };
}

// The time of a solve, or of a part of one.

import { t } from "../locales/messages";

/** Cubers cut a time to hundredths, and do not round it. */
export function formatTime(ms: number): string {
  const [minutes, hundredths] = [Math.floor(ms / 60_000), Math.floor(ms / 10) % 6000];
  return t("solve-time", { minutes, seconds: hundredths / 100 });
}

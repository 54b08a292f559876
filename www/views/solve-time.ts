// The time of a solve, or of a part of one.

import { t } from "../locales/messages";

/** Cubers cut a time to hundredths, and do not round it. */
export function formatTime(ms: number): string {
  return t("solve-time", { seconds: Math.floor(ms / 10) / 100 });
}

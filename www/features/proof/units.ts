// Formats the times and memory sizes of proofs and their tables.

import { language } from "../../locales/language";
import { t } from "../../locales/messages";

const SECONDS_IN = [
  ["year", 31_557_600],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** A rough duration in a single unit, such as "3 minutes". */
export function formatDuration(seconds: number): string {
  const [unit, length] = SECONDS_IN.find(([, length]) => seconds >= 1.5 * length) ?? ["second", 1];
  const style = { style: "unit", unit, unitDisplay: "long", maximumSignificantDigits: 2 } as const;
  return new Intl.NumberFormat(language(), style).format(Math.max(1, Math.round(seconds / length)));
}

export function formatMemory(megabytes: number): string {
  return megabytes < 1000
    ? t("proof-megabytes", { size: String(Math.round(megabytes)) })
    : t("proof-gigabytes", { size: String(Math.round(megabytes / 100) / 10) });
}

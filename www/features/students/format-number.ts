// Formats a number that stands outside any message.

import { language } from "../../locales/language";

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(language(), options);
}

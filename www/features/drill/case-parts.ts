// What the list of cases and the result both show of a case.

import { html, type TemplateResult } from "lit";
import type { ListedCase } from "turnwise";
import { t } from "../../locales/messages";
import "../../views/drawing";
import type { Scheme } from "../../views/palette";
import { attemptsAt, usualMs } from "./record";
import { drillRecord } from "./saved-record";

export function casePicture({ set, facelets, mask }: ListedCase, scheme: Scheme): TemplateResult {
  const options = { view: "top", mask, ...(set === "pll" && { arrows: "pieces" }) };
  return html`<tw-drawing .state=${facelets} .scheme=${scheme} .options=${options}></tw-drawing>`;
}

/** Cubers cut a time to hundredths, and do not round it. */
export function formatTime(ms: number): string {
  return t("drill-time", { seconds: Math.floor(ms / 10) / 100 });
}

/** A case's usual time and its misses, each if it has any. */
export function caseRecord(name: string): { usual: string | undefined; misses: string | undefined } {
  const attempts = attemptsAt(drillRecord(), name);
  const [ms, count] = [usualMs(attempts), attempts.filter(({ missed }) => missed).length];
  return {
    usual: ms === undefined ? undefined : formatTime(ms),
    misses: count > 0 ? t("drill-misses", { count }) : undefined,
  };
}

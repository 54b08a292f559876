// A case's record in words, for the list of cases and for a result.

import { t } from "../../locales/messages";
import { formatTime } from "../../views/solve-time";
import { attemptsAt, usualMs } from "./record";
import { drillRecord } from "./saved-record";

/** A case's usual time and its misses, each if it has any. */
export function caseRecord(name: string): { usual: string | undefined; misses: string | undefined } {
  const attempts = attemptsAt(drillRecord(), name);
  const [ms, count] = [usualMs(attempts), attempts.filter(({ missed }) => missed).length];
  return {
    usual: ms === undefined ? undefined : formatTime(ms),
    misses: count > 0 ? t("drill-misses", { count }) : undefined,
  };
}

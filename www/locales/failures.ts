// Turns a failure that is not the input's fault into text. It is part of the first load, since the cause may be that
// nothing more can be fetched.

import { isSolverFailure } from "../solver/errors";
import { t } from "./messages";

export function describeFailure(error: unknown): string {
  if (isSolverFailure(error)) return t(`failure-${error.code}`);
  return t("failure-other", { message: error instanceof Error ? error.message : String(error) });
}

import { hasMessage, t } from "../../locales/messages";

/** A mask that has no name in the catalogue is 54 symbols that the user painted. */
export function maskName(mask = "solved"): string {
  const id = `steps-mask-${mask}` as const;
  return hasMessage(id) ? t(id) : t("steps-painted-goal");
}

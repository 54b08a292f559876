import { hasMessage, t } from "../../locales/messages";
import { schemeOf, swatch } from "../../views/palette";

/** A mask that has no name in the catalogue is 54 symbols that the user painted. */
export function maskName(mask = "solved", isAddition = false): string {
  const id = isAddition ? (`steps-addition-${mask}` as const) : (`steps-mask-${mask}` as const);
  return hasMessage(id) ? t(id) : t("steps-painted-goal");
}

/** An X-cross's pair, which is at the front right, by its two side colours. */
export function pairName({ front, right }: { front: string; right: string }, colors: string): string {
  const name = (letter: string): string => swatch(letter, schemeOf(colors)).name;
  return t("review-pair-colors", { one: name(front), other: name(right) });
}

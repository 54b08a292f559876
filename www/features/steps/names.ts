import { hasMessage, t } from "../../locales/messages";
import { schemeOf, swatch } from "../../views/palette";

/** A mask that has no name in the catalogue is 54 symbols that the user painted. */
export function maskName(mask = "solved", isAddition = false): string {
  const id = isAddition ? (`steps-addition-${mask}` as const) : (`steps-mask-${mask}` as const);
  return hasMessage(id) ? t(id) : t("steps-painted-goal");
}

/** The centres beside an X-cross's pair, which is at the front right. */
interface Slot {
  front: string;
  right: string;
}

/** The order is fixed, so that a pair has one name however the cube is held. */
export function pairLetters({ front, right }: Slot): string[] {
  return [..."RLUDFB"].filter((letter) => letter === front || letter === right);
}

export function pairName(slot: Slot, colors: string): string {
  const [one = "", other = ""] = pairLetters(slot).map((letter) => swatch(letter, schemeOf(colors)).name);
  return t("review-pair-colors", { one, other });
}

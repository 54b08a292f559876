// How to turn a cube without fixed centres from face to face. Any order works. But such faces may fit together in
// several ways, and after these turns the right way is listed first.

import { t } from "../../locales/messages";

/** For each face of `URFDLB`, the slot of its picture: four sides, the top and the bottom, each then upright. */
export const SLOTS_BY_FACE: readonly number[] = [4, 0, 3, 5, 2, 1];

/** The turn that brings the face for this slot to the camera, from the one before. */
export function describeTurnTo(slot: number): string {
  return slot < 4 ? t("scan-turn-side") : slot === 4 ? t("scan-turn-top") : t("scan-turn-bottom");
}

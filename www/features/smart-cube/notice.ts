// `<tw-smart-cube-notice>`: what the user should know about the connected cube. It is empty while all is well.

import { type CSSResultGroup, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import type { Content } from "../../screens/parts/controls";
import { notice, noticeStyles } from "../../screens/parts/notice";
import { isOpen } from "../../state/app-state";
import { TurnwiseElement } from "../../views/element";
import { formatTime } from "../../views/solve-time";
import { canFollow, type Follower } from "./follower";
import { currentSession, currentStatus, disconnect } from "./session";

@customElement("tw-smart-cube-notice")
export class Notice extends TurnwiseElement {
  static override styles: CSSResultGroup = noticeStyles;

  /** The entry for which the user has dismissed the notice that their cube differs. */
  #dismissed: unknown;

  #renderSolve(follower: Follower): Content {
    const { solve } = follower;
    if (!solve) return nothing;
    const dismiss = (): void => {
      follower.solve = undefined;
      store.setTransient({});
    };
    const message = t("smart-cube-solve", { time: formatTime(solve.ms), missed: solve.missed });
    return notice(message, dismiss, t("smart-cube-review"), () => follower.review());
  }

  override render(): Content {
    const session = currentSession();
    const follower = session?.follower;
    if (!follower || isOpen(store.appState, "smart-cube")) return nothing;
    if (currentStatus().is === "dropped")
      return notice(session.droppedText, undefined, t("smart-cube-disconnect"), () => disconnect());
    if (session.beforeCorrection)
      return notice(
        t("smart-cube-corrected"),
        () => session.confirm(),
        t("smart-cube-take-back"),
        () => session.undoCorrection(),
      );
    if (session.isUnsure)
      return notice(
        t("smart-cube-unsure-short"),
        () => session.confirm(),
        t("smart-cube-tell"),
        () => store.open("smart-cube"),
      );
    const { entry } = store.puzzleState.present;
    const dismiss = (): void => {
      this.#dismissed = entry;
      this.requestUpdate();
    };
    const differs = t(follower.followsNextTurn ? "smart-cube-differs-until-turn" : "smart-cube-differs");
    if (follower.isApart && canFollow() && store.cubeSize === 3 && this.#dismissed !== entry)
      return notice(differs, dismiss, t("smart-cube-show"), () => follower.show());
    return isOpen(store.appState, "drill") ? nothing : this.#renderSolve(follower);
  }
}

// Lessons: solves the cube in stages by a human method, and lets the user try each step.

import { html, nothing } from "lit";
import { addFeature } from "../../effects/features";
import { loadCode } from "../../effects/language";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { editExpectedCube } from "../../screens/follow/lost";
import { lazyLoad } from "../../screens/parts/query";
import { unconfirmedMoves } from "../../state/app-state";

/** Makes `state` the entered cube. Solves it at once if it is `certain`; otherwise the user checks it first. */
function leaveLesson({ detail }: CustomEvent<{ state: string; certain: boolean }>): void {
  editExpectedCube((!detail.certain && unconfirmedMoves(store.appState)?.state) || detail.state);
  if (detail.certain) store.solve();
}

addFeature({
  async answerLesson(question) {
    const { lessonTrack } = await loadCode(() => import("./answer"));
    return { track: await lessonTrack(question) };
  },

  belowMoves({ player, question, exportButtons }) {
    if (question.kind !== "lesson") return undefined;
    lazyLoad("tw-lesson", () => import("./panel"));
    return html`<tw-lesson .player=${player} @leave=${leaveLesson}>${player.length > 0 ? exportButtons : nothing}</tw-lesson>`;
  },

  followButton({ player, screen }) {
    const tryStep = (): unknown =>
      screen.shadowRoot?.querySelector("tw-lesson")?.toggleAttribute("trying", true);
    return player.track.lessonGuide && html`<button @click=${tryStep}>${t("along-try-step")}</button>`;
  },

  printedPages(track, scheme) {
    const { lessonGuide } = track;
    return (
      lessonGuide &&
      loadCode(() => import("./pages")).then(({ lessonPages }) => lessonPages(track, lessonGuide, scheme))
    );
  },
});

// Lessons: solves the cube in stages by a human method, and lets the user try each step.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { loadCode } from "../../effects/language";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { solveExample } from "../../screens/enter/welcome";
import { tile } from "../../screens/parts/controls";
import { lazyLoad } from "../../screens/parts/query";
import { hasMethod } from "../../state/question";
import { hasLesson, spanAt } from "../../state/track";
import type { Player } from "../../views/playback/player";

/** Skips the stage that only turns the cube over. After the last move, it goes back to the last step. */
function tryStep(player: Player): void {
  const { track, place, length } = player;
  const stage = spanAt(track.stages ?? [], place);
  player.seek(
    place === length ? (stage?.steps?.at(-1)?.from ?? 0) : stage?.name === "hold" ? stage.to : place,
  );
  store.open("try", player.place);
}

addFeature({
  welcomeTile: () =>
    hasMethod(store.cubeSize, "beginner")
      ? tile("lesson", t("welcome-lesson"), () => solveExample({ method: "beginner" }))
      : undefined,

  async solveLesson(question, { earlier }) {
    const { lessonTrack } = await loadCode(() => import("./answer"));
    return { track: await lessonTrack(question, earlier) };
  },

  panelButton({ question }) {
    if (question.kind !== "lesson") return undefined;
    lazyLoad("tw-lesson", () => import("./panel"));
    return html`<tw-lesson class="grow"></tw-lesson>`;
  },

  followButton: ({ player, question }) =>
    question.kind === "lesson"
      ? html`<button @click=${() => tryStep(player)}>${t("along-try-step")}</button>`
      : undefined,

  attemptStatus(from) {
    if (store.puzzleState.mode !== "follow" || store.question.kind !== "lesson") return undefined;
    lazyLoad("tw-attempt", () => import("./attempt"));
    return html`<tw-attempt class="attempt" .from=${from}></tw-attempt>`;
  },

  printedPages: (track, scheme) =>
    hasLesson(track)
      ? loadCode(() => import("./pages")).then(({ lessonPages }) => lessonPages(track, scheme))
      : undefined,
});

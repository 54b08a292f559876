// What the solution screen says about the path's last leg, and its buttons that change the path.

import { html, nothing, type TemplateResult } from "lit";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { boundToShow, sameMoves } from "../../state/answer";
import { isExampleCube } from "../../state/entry";
import { hasBegun } from "../../state/face-by-face";
import { isSolution, movesOf } from "../../state/leg";
import { canBringBack, isAtGoal, lastLegStart, offerLastLeg } from "../../state/path";
import { hasLesson, type Track } from "../../state/track";
import { icon } from "../../views/icons";
import type { Content } from "../parts/controls";

/** The last leg's track, if that leg is a whole solution. */
function solution(): Track | undefined {
  const { legs, asked } = store.path;
  const last = legs.at(-1);
  return !asked && last && isSolution(last.source) && !last.from ? last.track : undefined;
}

function describeSolution(track: Track, length: number): string | undefined {
  const { bestKnown } = store.answer;
  if (store.question.kind === "written")
    return t(track.missesGoal ? "follow-written-fails" : "follow-written-solves");
  const rotations = hasLesson(track) && track.moves.length - length;
  if (rotations) return t("moves-rotations", { count: rotations });
  if (!bestKnown) return undefined;
  if (bestKnown.optimal && bestKnown.length === length) return t("follow-shortest");
  const moves = boundToShow(bestKnown, store.question.start);
  return moves === undefined ? undefined : t("follow-at-least", { moves });
}

export function isExample(): boolean {
  return store.appState.puzzle === "cube" && isExampleCube(store.puzzleState.present.entry);
}

/** A user who has begun Face by face may think that these moves are for their own cube. */
export function renderExampleWarning(): Content {
  return isExample() && hasBegun(store.guide)
    ? html`<p class="offer small">${t("follow-example-begun")}</p>`
    : nothing;
}

export function renderResult(): TemplateResult {
  const { path, question, answer } = store;
  const last = path.asked ? undefined : path.legs.at(-1);
  const whole = solution();
  const length = whole?.counted ?? movesOf(last ? [last] : []).length;
  const metric = whole && "metric" in question ? question.metric : "htm";
  const found = last?.track && (length > 0 || !last.track.missesGoal);
  const start = lastLegStart(path);
  const details = [
    whole && describeSolution(whole, length),
    found && start > 0 && t("follow-after", { made: start }),
    isExample() && t("follow-example"),
  ];
  return html`<div class="result grow" role="status">
    <h2 class="focus-target" tabindex="-1">${found ? t("page-length", { moves: length, metric }) : last?.track || answer.error ? t("follow-no-solution") : t("enter-searching")}</h2>
    <span class="muted small">${details.filter(Boolean).join(" · ")}</span>
  </div>`;
}

/** Offers a shorter solution. It has not replaced the moves because they are in use or came from a link. */
export function renderShorter(onTaken: () => void): Content {
  const { path } = store;
  const { bestKnown } = store.answer;
  if (!bestKnown || bestKnown.length >= (solution()?.counted ?? 0)) return nothing;
  const take = (): void => {
    store.changePath({ type: "offer", offer: offerLastLeg(path, bestKnown.moves) });
    onTaken();
  };
  const isUnderWay = path.position > lastLegStart(path) && !isAtGoal(path, store.puzzleState.present.entry);
  return html`<div class="row offer">
    <p class="small grow">${t(bestKnown.optimal ? "follow-proved" : "follow-shorter", { moves: bestKnown.length })} ${isUnderWay ? t("follow-takes-back") : nothing}</p>
    <button @click=${take}>${t("follow-use")}</button></div>`;
}

export function renderPathButtons(onPressed: () => void): Content {
  const { legs, replaced, asked, position } = store.path;
  const earlier = movesOf(replaced?.legs ?? []);
  const canRestart = legs.length > (asked ? 0 : 1);
  const earlierPlace =
    position === 0 && replaced && replaced.position < earlier.length ? replaced.position : 0;
  const offersEarlier = canBringBack(store.path) && (earlierPlace > 0 || !sameMoves(movesOf(legs), earlier));
  if (!canRestart && !offersEarlier) return nothing;
  const press = (type: "restart" | "bringBack") => (): void => {
    store.changePath({ type });
    onPressed();
  };
  return html`<div class="row path">
    ${canRestart ? html`<button class="grow" @click=${press("restart")}>${icon("start")}${t("follow-restart")}</button>` : nothing}
    ${offersEarlier ? html`<button class="grow" @click=${press("bringBack")}>${icon("undo")}${earlierPlace > 0 ? t("follow-earlier-place", { made: earlierPlace }) : t("follow-earlier")}</button>` : nothing}
  </div>`;
}

// Keeps the browser's history and address bar in step with the state.
//
// Entering a puzzle and following its path are each a page of the history, and each open screen adds an entry to its
// page, so Back closes the top screen and changes nothing else. `history.state` holds only the page's id and the
// screens, because browsers limit how often it may be written. What the page shows is in visits.ts.

import * as v from "valibot";
import { type AppState, isOpen, type Visit } from "../state/app-state";
import { readLink, writeLink } from "../state/link";
import { OpenScreen } from "../state/open-screen";
import { storedRevision } from "../state/saved-work";
import type { Notice, Store } from "./store";
import type { Visits } from "./visits";

const LINK_NOTICES: (Notice | undefined)[] = [
  "damaged-link",
  "damaged-fields",
  "newer-link",
  "link-size",
  "link-goal",
];

const HistoryState = v.object({ page: v.string(), screens: v.optional(v.array(OpenScreen), []) });
type HistoryState = v.InferOutput<typeof HistoryState>;

/** It is `undefined` for an entry that a link or the address bar has made. */
export function historyState(): HistoryState | undefined {
  const parsed = v.safeParse(HistoryState, history.state);
  return parsed.success ? parsed.output : undefined;
}

function writeHistory(how: "pushState" | "replaceState", state: HistoryState, fragment: string): void {
  try {
    history[how](state, "", fragment || location.pathname + location.search);
  } catch {
    // Safari and Firefox throw when it is written too often. The work is still stored.
  }
}

export function visitOf(appState: Pick<AppState, "puzzle" | "cube" | "board">): Visit {
  const { puzzle } = appState;
  const { mode, side, present } = appState[puzzle];
  return { puzzle, mode, side, present: storedRevision(present) };
}

export function startRouter(store: Store, visits: Visits): void {
  /** What the current history entry shows. It is unset while a link is being opened in it. */
  let shown: { page: string; visit: Visit } | undefined;
  /** Set from a call of `history.go` until the browser has gone there. */
  let isGoingBack = false;
  /** The state when a link could not be opened. The link stays in the address until that changes. */
  let stateAtBadLink: AppState | undefined;

  const sync = (): void => {
    const { appState, puzzleState, path } = store;
    if (isGoingBack || appState === stateAtBadLink) return;
    const { screens } = puzzleState;
    const visit = visitOf(appState);
    // Leave the history alone during a search, so that Back does not return to it.
    const isSearching = visit.mode === "solving" && (!shown || shown.visit.puzzle === visit.puzzle);
    // Solve may be pressed before the entry's text has been read, and Back must not have it read again.
    if (isSearching && shown?.visit.mode === "enter") visits.write(shown.page, { ...visit, mode: "enter" });
    if (isSearching && (!shown || screens.length === 0)) return;
    const isSamePage =
      shown?.visit.puzzle === visit.puzzle &&
      (isSearching || [visit.mode, "solving"].includes(shown.visit.mode));
    const written = historyState()?.screens ?? [];
    const differs = written.findIndex(({ name }, at) => name !== screens[at]?.name || !isSamePage);
    if (differs >= 0) {
      isGoingBack = true;
      history.go(differs - written.length);
      return;
    }
    const hasLink = visit.mode !== "enter" || isOpen(appState, "review");
    const fragment = hasLink ? writeLink(visit.puzzle, puzzleState.present, path.legs, screens) : "";
    const page = shown && isSamePage ? shown.page : Math.random().toString(36).slice(2);
    const state = { page, screens: screens.slice(0, written.length) };
    if (shown && !isSamePage) writeHistory("pushState", state, fragment);
    else if (
      !isSearching &&
      (fragment !== location.hash || JSON.stringify(state) !== JSON.stringify(history.state))
    )
      writeHistory("replaceState", state, fragment);
    for (let count = written.length + 1; count <= screens.length; count++)
      writeHistory("pushState", { page, screens: screens.slice(0, count) }, location.hash);
    if (isSearching) return;
    // If the browser refused a new entry, the old one stands for this page too.
    shown = { page: historyState()?.page ?? page, visit };
    visits.write(shown.page, visit);
  };

  const openLink = (): void => {
    const link = readLink(location.hash);
    shown = undefined;
    const isRead = typeof link === "object";
    if (isRead) store.dispatch({ type: "link", link, metric: store.settings.metric });
    else store.dispatch({ type: "screens", screens: link ? [] : store.puzzleState.screens });
    if (typeof link === "string") {
      stateAtBadLink = store.appState;
      store.setTransient({ notice: link });
    } else if (link?.damaged.length)
      store.setTransient({ notice: "damaged-fields", damagedFields: link.damaged });
  };

  const openHistoryEntry = (): void => {
    const state = historyState();
    const { notice } = store.transient;
    const isSamePage = state && state.page === shown?.page;
    const visit = state && !isSamePage ? visits.read(state.page) : undefined;
    // After its own `history.go`, the router goes on from the state, which may have changed meanwhile.
    const screens = isGoingBack ? store.puzzleState.screens : (state?.screens ?? []);
    isGoingBack = false;
    if (!isSamePage && LINK_NOTICES.includes(notice)) store.setTransient({ notice: undefined });
    if (isSamePage) store.dispatch({ type: "screens", screens });
    else if (state && visit) {
      shown = { page: state.page, visit };
      store.dispatch({ type: "revisit", visit, screens: state.screens });
    } else openLink();
  };

  store.afterChanges(sync);
  // This also fires when the fragment changes, and then `history.state` is empty.
  addEventListener("popstate", openHistoryEntry);
  openHistoryEntry();
}

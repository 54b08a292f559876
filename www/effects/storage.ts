// Storage and the address bar, as projections of the desk.
//
// Tabs share one record in localStorage, to which each writes only what it has changed. Each page of a tab's history
// also has a copy of its own in sessionStorage, under an id in `history.state`: browsers limit how often the history
// itself may be written.

import { type Desk, FIRST_DESK, keyOn } from "../state/app-state";
import { readLink, writeLink } from "../state/link";
import { readWork, type Work, withAnswers, withChanges, workOf } from "../state/saved-work";
import { PUZZLES } from "../state/track";
import { DEFAULT_SETTINGS, readSettings, type Settings } from "./settings";
import type { Notice, Store } from "./store";
import { Shelf } from "./stored-record";

const WORK = "turnwise.work";
const SETTINGS = "turnwise.settings";

function keepSettings(store: Store, warn: (notice: Notice) => void): void {
  const shelf = new Shelf("localStorage", SETTINGS, readSettings, warn);
  store.configure(shelf.read() ?? {});
  store.addEventListener("settings", (event) => {
    const change = (event as CustomEvent<Partial<Settings>>).detail;
    // A whole record has come from the shelf, and need not go back.
    if (!change.version) shelf.update((stored) => ({ ...(stored ?? DEFAULT_SETTINGS), ...change }));
  });
  addEventListener(
    "storage",
    ({ key }) => key === SETTINGS && store.configure(shelf.read() ?? DEFAULT_SETTINGS),
  );
}

function pageShelf(): Shelf<Work> | undefined {
  const page: unknown = history.state?.page;
  return typeof page === "string" ? new Shelf("sessionStorage", `${WORK}.${page}`, readWork) : undefined;
}

function writeHistory(how: "pushState" | "replaceState", fragment: string, page?: unknown): void {
  try {
    history[how](
      { page: page ?? Math.random().toString(36).slice(2) },
      "",
      fragment || location.pathname + location.search,
    );
  } catch {
    // Safari and Firefox throw when it is written too often. The work is still stored.
  }
}

/** Entering, following and Follow along are pages of history, for each puzzle. */
function screenOf(desk: Desk): string {
  const { mode } = desk[desk.puzzle];
  return `${desk.puzzle} ${mode === "try" ? "follow" : mode}`;
}

export function keepWork(store: Store): void {
  const warned = new Set<Notice>();
  const warn = (notice: Notice): void => {
    if (warned.size < warned.add(notice).size) store.tell({ notice });
  };
  keepSettings(store, warn);

  const shelf = new Shelf("localStorage", WORK, readWork, warn);
  const [shared, own] = [shelf.read(), pageShelf()?.read()];
  store.desk = own && shared ? withAnswers(own, shared) : (own ?? shared ?? FIRST_DESK);
  let saved = { desk: undefined as Desk | undefined, work: workOf(store.desk) };
  /** The screen that this page of history stands for; none while the page is being opened. */
  let screen: string | undefined;

  const project = (): void => {
    const { desk, bench } = store;
    if (desk === saved.desk) return;
    const [before, work] = [saved.work, workOf(desk)];
    saved = { desk, work };
    shelf.update((stored) => (stored ? withChanges(stored, before, work) : work));
    // The wait for a solution needs a page only if the one before it shows the other puzzle.
    if (bench.mode === "solving" && (!screen || screen.startsWith(desk.puzzle))) return;
    const fragment = bench.mode === "enter" ? "" : writeLink(desk.puzzle, bench.present);
    const page = history.state?.page;
    const moved = screen !== screenOf(desk);
    // Back should not lead to a wait that is over, or open Follow along again after it has been closed.
    if (moved && screen && !/(solving|along)$/.test(screen)) writeHistory("pushState", fragment);
    else if (moved || (page && fragment !== location.hash)) writeHistory("replaceState", fragment, page);
    screen = screenOf(desk);
    const keys = PUZZLES.map((puzzle) => keyOn(desk, puzzle));
    const answers = Object.fromEntries(Object.entries(work.answers).filter(([key]) => keys.includes(key)));
    pageShelf()?.replace({ ...work, answers });
  };

  const arrive = (visited: Work | undefined): void => {
    const link = visited ? undefined : readLink(location.hash);
    const stale = store.news.notice?.endsWith("Link");
    // A link that could not be opened stays in the address with no id, so that a reload tries it again.
    screen = typeof link === "string" ? screenOf(store.desk) : undefined;
    saved.desk = undefined;
    store.news = { ...store.news, dialog: undefined, notice: stale ? undefined : store.news.notice };
    if (typeof link === "string") store.tell({ notice: link });
    else if (link) store.dispatch({ type: "link", link, metric: store.settings.metric });
    else if (visited && visited !== own)
      store.dispatch({ type: "revisit", puzzle: visited.puzzle, bench: visited[visited.puzzle] });
    else store.tell({});
  };

  store.addEventListener("change", project);
  // A new fragment fires this too, with no state.
  addEventListener("popstate", () => arrive(pageShelf()?.read()));
  arrive(own);
}

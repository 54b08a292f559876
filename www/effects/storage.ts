// Keeps the browser's storage, history and address bar in step with the state.
//
// All tabs share one record in localStorage, and each writes only its own changes to it. Each history entry also has
// its own copy in sessionStorage, and `history.state` holds only that copy's id, because browsers limit how often the
// history may be written.

import { type AppState, currentKey, INITIAL_STATE } from "../state/app-state";
import { readLink, writeLink } from "../state/link";
import {
  mergeAnswers,
  mergeChanges,
  readWork,
  type SavedWork,
  toSavedWork,
  writeWork,
} from "../state/saved-work";
import { PUZZLES } from "../state/track";
import { DEFAULT_SETTINGS, readSettings, type Settings } from "./settings";
import type { Notice, Store } from "./store";
import { type Format, StoredRecord } from "./stored-record";

const WORK = "turnwise.work";
const SETTINGS = "turnwise.settings";
const WORK_FORMAT: Format<SavedWork> = { read: readWork, write: writeWork };
const SETTINGS_FORMAT: Format<Settings> = { read: readSettings, write: JSON.stringify };

function syncSettings(store: Store, warn: (notice: Notice) => void): void {
  const record = new StoredRecord("localStorage", SETTINGS, SETTINGS_FORMAT, warn);
  store.configure(record.read() ?? {});
  store.addEventListener("settings", (event) => {
    const change = (event as CustomEvent<Partial<Settings>>).detail;
    // A change with a `version` was just read from storage, so do not write it back.
    if (!change.version) record.update((stored) => ({ ...(stored ?? DEFAULT_SETTINGS), ...change }));
  });
  addEventListener(
    "storage",
    ({ key }) => key === SETTINGS && store.configure(record.read() ?? DEFAULT_SETTINGS),
  );
}

/** The current history entry's copy of the work. */
function historyRecord(): StoredRecord<SavedWork> | undefined {
  const page: unknown = history.state?.page;
  return typeof page === "string"
    ? new StoredRecord("sessionStorage", `${WORK}.${page}`, WORK_FORMAT)
    : undefined;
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

/**
 * Names the current screen. Each puzzle's screens get separate history entries, but Try it yourself shares that of
 * `follow`.
 */
function screenOf(appState: AppState): string {
  const { mode } = appState[appState.puzzle];
  return `${appState.puzzle} ${mode === "try" ? "follow" : mode}`;
}

export function syncStorage(store: Store): void {
  const warned = new Set<Notice>();
  const warn = (notice: Notice): void => {
    if (warned.size < warned.add(notice).size) store.setTransient({ notice });
  };
  syncSettings(store, warn);

  const record = new StoredRecord("localStorage", WORK, WORK_FORMAT, warn);
  const [shared, ownWork] = [record.read(), historyRecord()?.read()];
  store.appState = ownWork && shared ? mergeAnswers(ownWork, shared) : (ownWork ?? shared ?? INITIAL_STATE);
  let saved = { appState: undefined as AppState | undefined, work: toSavedWork(store.appState) };
  /** The screen of the current history entry. It is unset while that entry is being opened. */
  let screen: string | undefined;

  const save = (): void => {
    const { appState, puzzleState } = store;
    if (appState === saved.appState) return;
    const [before, work] = [saved.work, toSavedWork(appState)];
    saved = { appState, work };
    record.update((stored) => (stored ? mergeChanges(stored, before, work) : work));
    // Leave the history alone during a search, unless the current history entry shows the other puzzle.
    if (puzzleState.mode === "solving" && (!screen || screen.startsWith(appState.puzzle))) return;
    const fragment = puzzleState.mode === "enter" ? "" : writeLink(appState.puzzle, puzzleState.present);
    const page = history.state?.page;
    const screenChanged = screen !== screenOf(appState);
    // Replace the history entries of a search and of Follow along, so that Back does not return to them.
    if (screenChanged && screen && !/(solving|along)$/.test(screen)) writeHistory("pushState", fragment);
    else if (screenChanged || (page && fragment !== location.hash))
      writeHistory("replaceState", fragment, page);
    screen = screenOf(appState);
    const keys = PUZZLES.map((puzzle) => currentKey(appState, puzzle));
    const answers = Object.fromEntries(Object.entries(work.answers).filter(([key]) => keys.includes(key)));
    historyRecord()?.replace({ ...work, answers });
  };

  /** Restores a history entry's saved work. If it has none, opens the link in the address. */
  const openHistoryEntry = (visited: SavedWork | undefined): void => {
    const link = visited ? undefined : readLink(location.hash);
    const isLinkNotice = store.transient.notice?.endsWith("-link");
    // Leave a link that could not be opened in the address, with no id, so that a reload tries it again.
    screen = typeof link === "string" ? screenOf(store.appState) : undefined;
    saved.appState = undefined;
    store.transient = {
      ...store.transient,
      dialog: undefined,
      notice: isLinkNotice ? undefined : store.transient.notice,
    };
    if (typeof link === "string") store.setTransient({ notice: link });
    else if (link) store.dispatch({ type: "link", link, metric: store.settings.metric });
    else if (visited && visited !== ownWork)
      store.dispatch({ type: "revisit", puzzle: visited.puzzle, puzzleState: visited[visited.puzzle] });
    else store.setTransient({});
  };

  store.addEventListener("change", save);
  // This also fires when the fragment changes, and then `history.state` is empty.
  addEventListener("popstate", () => openHistoryEntry(historyRecord()?.read()));
  openHistoryEntry(ownWork);
}

// Keeps the browser's storage in step with the state.
//
// All tabs share one record in localStorage, and each writes only its own changes to it. Each tab also has its own
// record in sessionStorage, so that a reload shows that tab's work.

import { type AppState, INITIAL_STATE, type Visit } from "../state/app-state";
import {
  mergeChanges,
  mergeShared,
  readCurrentWork,
  toSavedWork,
  withSharedPaths,
} from "../state/saved-work";
import type { SavedWork } from "../state/work-schema";
import { loadCode } from "./language";
import { historyState, startRouter, visitOf } from "./router";
import { DEFAULT_SETTINGS, readSettings, type Settings } from "./settings";
import { type Notice, store } from "./store";
import { type Format, StoredRecord } from "./stored-record";
import { Visits } from "./visits";

const WORK = "turnwise.work";
const SETTINGS = "turnwise.settings";
const SETTINGS_FORMAT: Format<Settings> = { read: readSettings, write: JSON.stringify };

const warned = new Set<Notice>();

/** Shows each notice about storage only once, since every later write would bring it back. */
export function warnOnce(notice: Notice): void {
  if (warned.size < warned.add(notice).size) store.setTransient({ notice });
}

function syncSettings(): void {
  const record = new StoredRecord("localStorage", SETTINGS, SETTINGS_FORMAT, warnOnce);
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

/** Version 2 kept a copy of the work for each page of the history. Reading one moves it to the tab's records. */
function takePageCopy(page: string, format: Format<SavedWork>): SavedWork | undefined {
  const record = new StoredRecord("sessionStorage", `${WORK}.${page}`, format);
  const work = record.read();
  if (work) record.remove();
  return work;
}

/** The migrations are fetched only if there is older work. If they do not load, that work is left as it is. */
async function workFormat(): Promise<Format<SavedWork>> {
  const format = { read: readCurrentWork, write: JSON.stringify };
  try {
    const stored = [localStorage, sessionStorage].flatMap((area) => Object.entries<string>(area));
    const hasOlder = stored.some(([key, text]) => key.startsWith(WORK) && format.read(text).loss === "older");
    return hasOlder
      ? { ...format, read: (await loadCode(() => import("../state/migrations"))).readWork }
      : format;
  } catch {
    return format;
  }
}

export async function syncStorage(): Promise<void> {
  syncSettings();
  const format = await workFormat();

  const record = new StoredRecord("localStorage", WORK, format, warnOnce);
  const tabRecord = new StoredRecord("sessionStorage", WORK, format);
  const page = historyState()?.page;
  const pageCopy = page ? takePageCopy(page, format) : undefined;
  const [shared, own] = [record.read(), page ? (tabRecord.read() ?? pageCopy) : undefined];
  store.appState = own && shared ? mergeShared(own, shared) : (own ?? shared ?? INITIAL_STATE);
  let saved = { appState: undefined as AppState | undefined, work: toSavedWork(store.appState) };

  store.addEventListener("change", () => {
    const { appState } = store;
    if (appState === saved.appState) return;
    const [before, work] = [saved.work, toSavedWork(appState)];
    saved = { appState, work };
    record.update((stored) => (stored ? mergeChanges(stored, before, work) : work));
    tabRecord.replace(work);
  });

  addEventListener("storage", ({ key }) => {
    const work = key === WORK && record.read();
    if (!work) return;
    // Nothing shown changes, and nothing must be written back.
    store.appState = withSharedPaths(store.appState, work);
    saved = { appState: store.appState, work: toSavedWork(store.appState) };
  });

  const readUnlisted = (wanted: string): Visit | undefined => {
    const work = wanted === page ? pageCopy : takePageCopy(wanted, format);
    return work && visitOf(work);
  };
  startRouter(store, new Visits(readUnlisted));
}

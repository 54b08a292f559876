// Runs the background jobs. After each change to the store, it starts the jobs that the state needs and aborts the
// others.

import { DEFAULT_SCHEME_INITIALS, type Entry, UNPAINTED } from "../state/entry";
import { hasCenters, sizeOf } from "../state/geometry";
import { sideWithStatus } from "../state/puzzle-events";
import { PUZZLES, type Puzzle } from "../state/track";
import { scrambleScheme } from "./colors";
import { hooksFor } from "./features";
import type { Job } from "./job";
import { pathJob } from "./path-job";
import { PUZZLE_SOLVERS } from "./puzzle-solvers";
import { sleep } from "./sleep";
import type { Store } from "./store";
import { unlessInvalid } from "./unless-invalid";

/** The wait before text is read, so that half-typed text shows no error. */
const TYPING_PAUSE_MS = 350;

function readTextJob(store: Store, puzzle: Puzzle): Job | undefined {
  const { present, mode } = store.appState[puzzle];
  const side = sideWithStatus(present, "waiting");
  const typed = side && present.typed?.[side];
  if (!typed) return undefined;
  const run = async (signal: AbortSignal): Promise<void> => {
    if (mode === "enter") await sleep(TYPING_PAUSE_MS);
    signal.throwIfAborted();
    const edit = await unlessInvalid(
      PUZZLE_SOLVERS[puzzle].read(typed, { entry: present.entry, side, scheme: store.settings.scheme }),
    );
    store.dispatch({ type: "read", puzzle, side, typed, edit, metric: store.settings.metric });
    if (side === "goal" && sizeOf(present.entry.start) !== 3) store.setTransient({ notice: "link-goal" });
  };
  return { inputs: [typed, mode], run };
}

/**
 * Saves the colours of a complete, solvable 3×3×3 as the user's colour scheme. It skips the entry that was restored
 * when the page opened, because that one has been handled before.
 */
function detectSchemeJob(store: Store, initialEntry: Entry): Job | undefined {
  const { entry, colorsChosen } = store.appState.cube.present;
  if (
    !colorsChosen ||
    !hasCenters(store.cubeSize) ||
    entry === initialEntry ||
    entry.start.includes(UNPAINTED)
  )
    return undefined;
  const run = async (signal: AbortSignal): Promise<void> => {
    const scheme = await scrambleScheme(entry.colors);
    if (
      scheme === store.settings.scheme ||
      (await PUZZLE_SOLVERS.cube.impossibleSide({ ...entry, goal: entry.start }))
    )
      return;
    signal.throwIfAborted();
    store.configure({ scheme });
    if (scheme !== DEFAULT_SCHEME_INITIALS) store.setTransient({ notice: "own-scheme" });
  };
  return { inputs: [entry.start, entry.colors], run };
}

export function runJobs(store: Store): void {
  const initialEntry = store.appState.cube.present.entry;
  const jobSources = [
    pathJob,
    ...hooksFor("job"),
    () => detectSchemeJob(store, initialEntry),
    ...PUZZLES.map((each) => () => readTextJob(store, each)),
  ];
  const running: ({ inputs: unknown[]; controller: AbortController } | undefined)[] = [];
  const syncJobs = (): void => {
    for (const [at, source] of jobSources.entries()) {
      const job = source(store);
      const inputs = job ? [...job.inputs, store.transient.retries] : [];
      const old = running[at];
      if (job && old?.inputs.every((each, index) => each === inputs[index])) continue;
      old?.controller.abort();
      const controller = new AbortController();
      running[at] = job && { inputs, controller };
      // Start the job asynchronously: it changes the store, which must not happen during this loop.
      Promise.resolve(controller.signal)
        .then(job?.run)
        .catch((failure: unknown) => controller.signal.aborted || store.setTransient({ failure }));
    }
  };
  store.addEventListener("change", syncJobs);
  syncJobs();
}

// Work for the core follows from the state. After each change the runner starts what is wanted and aborts the rest.

import { solver } from "../solver/client";
import { isInputError } from "../solver/errors";
import { allEvidence, isOpen, type Known } from "../state/answer";
import { answerTo, sideWith } from "../state/app-state";
import { type Entry, UNPAINTED, USUAL_COLORS } from "../state/entry";
import { fewestOf, keyOf, questionOf } from "../state/question";
import { PUZZLES, type Puzzle } from "../state/track";
import { isAnimating } from "../views/playback/player";
import { schemeFor } from "./colors";
import { PUZZLE_SOLVERS } from "./kinds";
import { unlessInvalid } from "./refusals";
import type { ProofStatus, Store } from "./store";

/** A job goes on for as long as one with the same `about` is wanted, and is done once in that time. */
interface Job {
  about: unknown[];
  run(signal: AbortSignal): Promise<void>;
}

/** Long enough not to complain about text that is still being typed. */
const TYPING_PAUSE_MS = 350;
/** A running proof is saved this often. */
const CHECKPOINT_MS = 400;

function reading(store: Store, puzzle: Puzzle): Job | undefined {
  const { present, mode } = store.appState[puzzle];
  const side = sideWith(present, "waiting");
  const typed = side && present.typed?.[side];
  if (!typed) return undefined;
  const run = async (signal: AbortSignal): Promise<void> => {
    if (mode === "enter") await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
    signal.throwIfAborted();
    const edit = await unlessInvalid(
      PUZZLE_SOLVERS[puzzle].read(typed, { entry: present.entry, side, scheme: store.settings.scheme }),
    );
    store.dispatch({ type: "read", puzzle, side, typed, edit });
  };
  return { about: [typed, mode], run };
}

function answering(store: Store): Job | undefined {
  const { puzzle } = store.appState;
  const { puzzleState, answer, key } = store;
  if (puzzleState.mode === "enter" || sideWith(puzzleState.present, "waiting") || !isOpen(answer)) return undefined;
  const question = questionOf(puzzle, puzzleState.present);
  const run = async (signal: AbortSignal): Promise<void> => {
    const side = await PUZZLE_SOLVERS[puzzle].impossibleSide(question);
    if (side) return store.dispatch({ type: "impossible", puzzle, key, side });
    try {
      const found = await PUZZLE_SOLVERS[puzzle].answer(question, answer, signal, puzzleState.present);
      store.dispatch({ type: "reply", key, reply: { to: answer, ...found } });
    } catch (error) {
      if (!isInputError(error)) throw error;
      store.dispatch({ type: "mark", key, marks: { error } });
    }
  };
  return { about: [key, answer.offer, answer.evidence.at(-1)], run };
}

/** It goes on whatever is on show, for as long as the cube and its goal stay the same. */
function proving(store: Store): Job | undefined {
  const question = fewestOf("cube", store.appState.cube.present);
  const key = keyOf(question);
  const answer = answerTo(store.appState, key);
  const { proving } = answer;
  if (!proving || proving.paused) return undefined;
  const run = async (signal: AbortSignal): Promise<void> => {
    let news: ProofStatus = { key, warnings: [] };
    let saved = performance.now();
    const tell = (change: Partial<ProofStatus>): void => {
      news = { ...news, ...change };
      store.notify({ proof: news });
    };
    const save = (found: Known): void => {
      const seconds = (performance.now() - saved) / 1000;
      saved = performance.now();
      store.dispatch({ type: "proved", key, known: found, seconds });
    };
    tell({});
    // Safari deletes the data of a site that has not been used for a week.
    navigator.storage?.persist?.().catch(() => {});
    try {
      const { start, goal, metric } = question;
      const found = await solver.solve_cube(start, {
        ...{ goal, metric, layout: "URFDLB", resume: allEvidence(answer), signal, tables: proving.tables },
        ...{ targetLength: 0, timeMs: Number.POSITIVE_INFINITY, spareCore: isAnimating },
        onTables: (tables) => tell({ tables }),
        onWarning: (warning) => tell({ warnings: [...new Set([...news.warnings, warning])] }),
        onProgress({ solution, progress }) {
          if (news.progress && performance.now() - saved < CHECKPOINT_MS) return;
          save(solution);
          tell({ progress, tables: undefined });
        },
      });
      save(found);
    } catch (error) {
      if (signal.aborted) return;
      tell({ error });
      store.dispatch({ type: "mark", key, marks: { proving: undefined } });
    }
  };
  return { about: [key, proving], run };
}

/** A whole cube in the person's own colours gives their scheme. One that was here before the page opened has done so. */
function learning(store: Store, opened: Entry): Job | undefined {
  const { entry, colorsChosen } = store.appState.cube.present;
  if (!colorsChosen || entry === opened || entry.start.includes(UNPAINTED)) return undefined;
  const run = async (signal: AbortSignal): Promise<void> => {
    const scheme = await schemeFor(entry.colors);
    if (
      scheme === store.settings.scheme ||
      (await PUZZLE_SOLVERS.cube.impossibleSide({ ...entry, goal: entry.start }))
    )
      return;
    signal.throwIfAborted();
    store.configure({ scheme });
    if (scheme !== USUAL_COLORS) store.notify({ notice: "ownScheme" });
  };
  return { about: [entry.start, entry.colors], run };
}

export function runJobs(store: Store): void {
  const opened = store.appState.cube.present.entry;
  const slots = [
    answering,
    proving,
    () => learning(store, opened),
    ...PUZZLES.map((each) => () => reading(store, each)),
  ];
  const running: ({ about: unknown[]; control: AbortController } | undefined)[] = [];
  const catchUp = (): void => {
    for (const [at, slot] of slots.entries()) {
      const job = slot(store);
      const about = job ? [...job.about, store.transient.attempts] : [];
      const old = running[at];
      if (job && old?.about.every((each, index) => each === about[index])) continue;
      old?.control.abort();
      const control = new AbortController();
      running[at] = job && { about, control };
      // A job changes the store, which must not happen in the middle of this loop.
      Promise.resolve(control.signal)
        .then(job?.run)
        .catch((failure: unknown) => control.signal.aborted || store.notify({ failure }));
    }
  };
  store.addEventListener("change", catchUp);
  catchUp();
}

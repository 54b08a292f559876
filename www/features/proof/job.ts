// Runs the proof that the state asks for, and saves its progress.

import { searchEnds } from "../../effects/cube-solver";
import type { Job } from "../../effects/job";
import { type ProofStatus, store } from "../../effects/store";
import { solver } from "../../solver/client";
import { allCheckpoints, type BestKnown } from "../../state/answer";
import { type AppState, answerTo, pathOf } from "../../state/app-state";
import { keyOf, metricOf, type QuestionOf, questionOf } from "../../state/question";
import { isAnimating } from "../../views/playback/player";

/** A running proof is saved this often. */
const CHECKPOINT_MS = 400;

/** The latest proof that is not paused, of the entry or of a position of its path. */
function questionToProve({ cube, answers }: AppState): QuestionOf<"fewest"> | undefined {
  const { entry } = cube.present;
  const { legs } = pathOf(store.appState, entry);
  const method = { kind: "fewest", metric: metricOf("cube", cube.present) } as const;
  const starts = [entry.start, ...legs.flatMap(({ track }) => track?.states[0] ?? [])];
  return starts
    .map((start) => questionOf("cube", { ...entry, start }, method))
    .findLast((question) => {
      const proving = answers[keyOf(question)]?.proving;
      return proving && !proving.paused;
    });
}

/** The proof runs in the background, whichever screen is open. It pauses if the cube or its goal changes. */
export function proofJob(): Job | undefined {
  const question = questionToProve(store.appState);
  if (!question) return undefined;
  const key = keyOf(question);
  const answer = answerTo(store.appState, key);
  const { proving } = answer;
  if (!proving) return undefined;
  const run = async (signal: AbortSignal): Promise<void> => {
    let status: ProofStatus = { key, warnings: [] };
    let savedAt = performance.now();
    const report = (change: Partial<ProofStatus>): void => {
      status = { ...status, ...change };
      store.setTransient({ proof: status });
    };
    const save = (found: BestKnown): void => {
      const seconds = (performance.now() - savedAt) / 1000;
      savedAt = performance.now();
      store.dispatch({ type: "proved", key, bestKnown: found, seconds });
    };
    report({});
    // Ask for persistent storage, because Safari deletes the data of a site that is not used for a week.
    navigator.storage?.persist?.().catch(() => {});
    try {
      const [{ start, goal }, { metric }] = [await searchEnds(question), question];
      const found = await solver.solve_cube(start, {
        ...{ goal, metric, layout: "URFDLB", resume: allCheckpoints(answer), signal, tables: proving.tables },
        ...{ targetLength: 0, timeMs: Number.POSITIVE_INFINITY, spareCore: isAnimating },
        onTables: (tables) => report({ tables }),
        onWarning: (warning) => report({ warnings: [...new Set([...status.warnings, warning])] }),
        onProgress({ solution, progress }) {
          if (status.progress && performance.now() - savedAt < CHECKPOINT_MS) return;
          save(solution);
          report({ progress, tables: undefined });
        },
      });
      save(found);
    } catch (error) {
      if (signal.aborted) return;
      report({ error });
      store.dispatch({ type: "updateAnswer", key, changes: { proving: undefined } });
    }
  };
  return { inputs: [key, proving], run };
}

// Runs a proof, and saves its progress.

import { searchEnds } from "../../effects/cube-solver";
import { type ProofStatus, store } from "../../effects/store";
import { solver } from "../../solver/client";
import { allCheckpoints, type BestKnown } from "../../state/answer";
import { answerTo } from "../../state/app-state";
import { keyOf, type QuestionOf } from "../../state/question";
import { isAnimating } from "../../views/playback/player";

/** A running proof is saved this often. */
const CHECKPOINT_MS = 400;

export async function runProof(question: QuestionOf<"fewest">, signal: AbortSignal): Promise<void> {
  const key = keyOf(question);
  const answer = answerTo(store.appState, key);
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
      ...{
        goal,
        metric,
        layout: "URFDLB",
        resume: allCheckpoints(answer),
        signal,
        tables: answer.proving?.tables,
      },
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
}

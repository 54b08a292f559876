// Runs the proof that the state asks for, and saves its progress.

import type { Job } from "../../effects/job";
import { type ProofStatus, store } from "../../effects/store";
import { solver } from "../../solver/client";
import { allEvidence, type Known } from "../../state/answer";
import { answerTo } from "../../state/app-state";
import { fewestOf, keyOf } from "../../state/question";
import { isAnimating } from "../../views/playback/player";

/** A running proof is saved this often. */
const CHECKPOINT_MS = 400;

/** It goes on whatever is on show, for as long as the cube and its goal stay the same. */
export function proofJob(): Job | undefined {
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
  return { inputs: [key, proving], run };
}

// Picks the proof that should be running.

import type { Job } from "../../effects/job";
import { loadCode } from "../../effects/language";
import { store } from "../../effects/store";
import { type AppState, answerTo, pathOf } from "../../state/app-state";
import { keyOf, metricOf, type QuestionOf, questionOf } from "../../state/question";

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
  return {
    inputs: [key, answerTo(store.appState, key).proving],
    run: async (signal) => (await loadCode(() => import("./run"))).runProof(question, signal),
  };
}

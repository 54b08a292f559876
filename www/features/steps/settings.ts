import { store } from "../../effects/store";
import type { SolveSettings } from "../../state/revision";

/** Changes some of the step's settings. The whole cube is a mask too, so that the page stays on Steps. */
export function setStep(change: SolveSettings): void {
  const { mask = "solved" } = { ...store.appState.cube.present.solveSettings, ...change };
  store.dispatch({
    type: "solveSettings",
    puzzle: "cube",
    solveSettings: { ...change, method: undefined, mask },
  });
}

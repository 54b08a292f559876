import { store } from "../../effects/store";
import type { SolveSettings } from "../../state/revision";

export function setStep(change: SolveSettings): void {
  store.dispatch({ type: "solveSettings", puzzle: "cube", solveSettings: { ...change, method: "step" } });
}

// Changes the step that is asked for. The next step is searched from the position, and keeps what is built there.

import { store } from "../../effects/store";
import { solver } from "../../solver/client";
import { FACE_LETTERS, relabel, SOLVED_CUBE } from "../../state/entry";
import { isPlayed, offerLastLeg, type Path, positionToGoOn, stateAt } from "../../state/path";
import { questionOf } from "../../state/question";
import type { SolveSettings } from "../../state/revision";
import { builtAt, FIRST_PARTS, isAddition, isStepDone, stepStart } from "./built";
import { heldFromStart, layout, rotationTo, type Step } from "./hold";
import { type Holding, holdingsThatKeep, lettersOf, searchEach } from "./holdings";

function setStep(change: SolveSettings): void {
  store.dispatch({ type: "solveSettings", puzzle: "cube", solveSettings: { ...change, method: "step" } });
}

async function settingsFor({
  down,
  front,
  keep,
}: Pick<Holding, "down" | "front" | "keep">): Promise<SolveSettings> {
  return { hold: await rotationTo(SOLVED_CUBE, down, front), keep };
}

/** The path, once the core has played its moves. After a reload, a step can be pressed before that. */
async function playedPath(): Promise<Path> {
  while (!isPlayed(store.path))
    await new Promise((resolve) => store.addEventListener("change", resolve, { once: true }));
  return store.path;
}

/** The steps that would only add to their first part, if they were chosen now. */
export async function additions(): Promise<string[]> {
  const path = await playedPath();
  const { position, step } = stepFromPosition();
  if (position === 0) return [];
  const built = await builtAt(path, position, step);
  const masks = Object.keys(FIRST_PARTS);
  const adds = await Promise.all(masks.map((mask) => isAddition(step.start, mask, built)));
  return masks.filter((_, at) => adds[at]);
}

/** The position that a new step would start at, and the step that the settings ask for from there. */
function stepFromPosition(): { position: number; step: Step } {
  const { entry, solveSettings } = store.appState.cube.present;
  const position = positionToGoOn(store.path, entry);
  const start = stateAt({ ...store.path, position }, entry) ?? entry.start;
  const { metric = "htm", mask, turns } = solveSettings;
  return { position, step: questionOf("cube", { ...entry, start }, { kind: "step", metric, mask, turns }) };
}

/** Asks for the step with this mask, in the best holding that keeps what is built. */
export async function chooseStep(mask: string | undefined, signal: AbortSignal): Promise<void> {
  const path = await playedPath();
  const { present } = store.appState.cube;
  const { first = "w", keep } = present.solveSettings;
  const { position, step: current } = stepFromPosition();
  const step = { ...current, mask };
  const keeping = await holdingsThatKeep(step, path, position);
  // The chosen step is asked again only to add to it, or if it was not keeping what is built.
  const isRepeated = isStepDone(path)
    ? keeping[0]?.adds
    : keeping[0] && !keep && position === stepStart(path);
  if (mask === current.mask && !isRepeated) return;
  const [best] = keeping.length > 1 ? await searchEach(step, keeping, signal) : [];
  const holding = best ?? (keeping[0] && { ...keeping[0], ...lettersOf(step.start, keeping[0]) });
  const held = holding ? await settingsFor(holding) : { hold: undefined, keep: undefined };
  signal.throwIfAborted();
  // The user may have played on, or changed the allowed moves, during the search.
  if (store.path.position !== path.position || store.appState.cube.present !== present)
    return chooseStep(mask, signal);
  setStep({ mask, first, ...held });
}

/** Changes the allowed moves or the painted goal, in the same holding. A step that is done is then kept. */
export async function changeStep(change: Pick<SolveSettings, "mask" | "turns">): Promise<void> {
  const path = await playedPath();
  const { position, step } = stepFromPosition();
  const built = isStepDone(path) ? await builtAt(path, position, step) : {};
  const [same] = built.keep
    ? await solver.next_holdings(step.start, { ...built, mask: step.mask, layout })
    : [];
  setStep({ ...change, ...(same && (await settingsFor({ ...same, ...lettersOf(step.start, same) }))) });
}

/** The listed lengths count from the step's start. So a solution that is known replaces the step's own from there. */
export async function chooseHolding(step: Step, holding: Holding): Promise<void> {
  const { path } = store;
  const { metric, mask, turns, colors } = step;
  const { down, rotation, found } = holding;
  const first = relabel(down, FACE_LETTERS, colors) as SolveSettings["first"];
  const { hold, keep } = await settingsFor(holding);
  const held = await heldFromStart({ ...step, hold, first, keep }, rotation);
  const [best] = found.solutions;
  if (!best || path.asked || (held.hold ?? "") !== rotation.join(" ")) return setStep({ first, hold, keep });
  const method = { kind: "step", metric, mask, turns, hold, first, keep } as const;
  store.changePath({ type: "offer", offer: offerLastLeg(path, [...rotation, ...best], method) });
}

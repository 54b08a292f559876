// Changes the cube's size in every way, in random orders.

import fc from "fast-check";
import { expect, test } from "vitest";
import { play, sizeOf, solvedOf } from "../../tests/model";
import { INITIAL_STATE, reduce } from "./app-state";
import { readLink } from "./link";
import { readCurrentWork, toSavedWork } from "./saved-work";

const size = fc.constantFrom(2, 3, 4);
const cube = fc
  .tuple(size, fc.constantFrom("R", "U", "F2"))
  .map(([each, move]) => play(solvedOf(each), [move]));
const present = (appState) => appState.cube.present;
const event = (fields) => fc.record(fields).map((made) => (appState) => reduce(appState, made));
const is = fc.constant;

function readAs(appState, start) {
  const typed = present(appState).typed.start;
  return reduce(appState, { type: "read", side: "start", typed, metric: "htm", edit: { change: { start } } });
}
function refuseStart(appState) {
  return reduce(appState, {
    type: "read",
    side: "start",
    typed: present(appState).typed.start,
    metric: "htm",
  });
}
function readGoal(appState) {
  const [typed, goal] = [present(appState).typed.goal, play(solvedOf(3), ["D"])];
  return reduce(appState, { type: "read", side: "goal", typed, metric: "htm", edit: { change: { goal } } });
}
const openLink = (appState, link) => reduce(appState, { type: "link", link: readLink(link), metric: "htm" });

const ACTION = fc.oneof(
  event({ type: is("size"), size }),
  event({ type: fc.constantFrom("undo", "redo") }),
  event({ type: is("show"), mode: is("enter") }),
  event({ type: is("paint"), sticker: fc.constantFrom(0, 4, 22), color: fc.constantFrom(..."wb?") }),
  event({ type: is("edit"), side: is("start"), change: fc.record({ start: cube }) }),
  is((appState) =>
    present(appState).entry.start.length === 54
      ? reduce(appState, { type: "edit", side: "goal", change: { goal: play(solvedOf(3), ["D"]) } })
      : appState,
  ),
  cube.map(
    (value) => (appState) => readAs(reduce(appState, { type: "editText", side: "start", value }), value),
  ),
  cube.map((start) => (appState) => readAs(openLink(appState, `#cube=${start}`), start)),
  cube.map((start) => (appState) => readGoal(readAs(openLink(appState, `#cube=${start}&goal=D`), start))),
  cube.map((start) => (appState) => openLink(appState, `#cube=${start}&v=1`)),
  is((appState) => {
    const { value, loss } = readCurrentWork(JSON.stringify(toSavedWork(appState)));
    expect(loss).toBeUndefined();
    return value;
  }),
);

test.each([2, 4])(
  "a link whose cube cannot be read does not give its goal to the cube of size %i",
  (size) => {
    const shown = reduce(INITIAL_STATE, { type: "size", size });
    const appState = readGoal(refuseStart(openLink(shown, "#cube=Q&goal=D")));
    expect(present(appState).entry).toEqual(present(shown).entry);
    expect(readCurrentWork(JSON.stringify(toSavedWork(appState))).loss).toBeUndefined();
  },
);

test("choosing a size brings back the entry that it last had, with no text left to read", () => {
  const property = fc.property(fc.array(ACTION, { maxLength: 25, size: "max" }), (actions) => {
    let appState = INITIAL_STATE;
    const last = new Map([[3, present(appState).entry]]);
    for (const action of actions) {
      appState = action(appState);
      const { entry } = present(appState);
      expect(entry.goal.length).toBe(entry.start.length);
      if (sizeOf(entry.start) !== 3) expect(present(appState).typed?.goal).toBeUndefined();
      last.set(sizeOf(entry.start), entry);
      for (const [size, expected] of last) {
        const chosen = present(reduce(appState, { type: "size", size }));
        expect(chosen.entry).toEqual(expected);
        if (expected !== entry) expect(chosen.typed?.start?.status ?? "taken").toBe("taken");
      }
    }
  });
  fc.assert(property, { numRuns: 300 });
});

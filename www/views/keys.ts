// Space and the arrow keys for playback, wherever they have no other meaning.

import type { Player } from "../playback/player";

const TYPING =
  "input:not([type=range]), textarea, select, [contenteditable], dialog, [role=tab], [role=radio]";
const PRESSABLE = "button, summary, a[href]";

/** Listens on `scope` until `signal` aborts. */
export function listenForKeys(scope: EventTarget, player: () => Player, signal: AbortSignal): void {
  // Someone who clicked a button and then presses Space means playback; someone who tabbed to it means the button.
  let clicked: EventTarget[] = [];

  const press = (event: KeyboardEvent): void => {
    if (event.key === "Tab") clicked = [];
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const path = event.composedPath().filter((each) => each instanceof Element);
    const end = path.indexOf(scope as Element);
    const inside = end < 0 ? path : path.slice(0, end);
    if (player().length === 0 || inside.some((each) => each.matches(TYPING))) return;
    const [target] = path;
    // In the list of moves the focus travels on from the button that was clicked.
    const tabbedTo = target?.matches(PRESSABLE) && !clicked.includes(target.closest("ol") ?? target);
    if (event.key === "ArrowRight") player().next();
    else if (event.key === "ArrowLeft") player().previous();
    else if (event.key !== " " || tabbedTo) return;
    else if (!event.repeat) player().toggle();
    event.preventDefault();
  };
  const point = (event: Event): void => {
    clicked = event.composedPath();
  };
  scope.addEventListener("keydown", press as EventListener, { signal });
  scope.addEventListener("pointerdown", point, { signal, capture: true });
}

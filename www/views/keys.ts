// Keyboard control of playback: Space and the arrow keys, unless a field or dialog needs them. With Shift, the arrows
// skip by a lesson's steps (left, right) and stages (up, down).

import type { ReactiveController, ReactiveControllerHost } from "lit";
import { skipTo } from "../state/track";
import type { Player } from "./playback/player";

const SKIPS: Record<string, ["stage" | "step", 1 | -1]> = {
  ArrowRight: ["step", 1],
  ArrowLeft: ["step", -1],
  ArrowDown: ["stage", 1],
  ArrowUp: ["stage", -1],
};
const TAKES_OWN_KEYS = "input:not([type=range]), textarea, select, [contenteditable], dialog";
const PRESSABLE = "button, summary, a[href]";

/** Whether a key belongs to a field or a dialog inside `scope`. */
export function isTyping(event: Event, scope?: EventTarget): boolean {
  const path = event.composedPath();
  const inside = scope ? path.slice(0, path.indexOf(scope)) : path;
  return inside.some((each) => each instanceof Element && each.matches(TAKES_OWN_KEYS));
}

/** Listens on `scope` while its host is in the page. */
export class PlaybackKeys implements ReactiveController {
  #listeners: AbortController | undefined;
  /** The last click's event path. Space presses a button that was reached by Tab, but toggles playback after a click. */
  #clickedPath: EventTarget[] = [];

  constructor(
    readonly host: ReactiveControllerHost & { readonly player: Player },
    readonly scope: EventTarget,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    const onPointerDown = (event: Event): void => {
      this.#clickedPath = event.composedPath();
    };
    this.scope.addEventListener("keydown", (event) => this.#onKey(event as KeyboardEvent), { signal });
    this.scope.addEventListener("pointerdown", onPointerDown, { signal, capture: true });
  }

  hostDisconnected(): void {
    this.#listeners?.abort();
  }

  #onKey(event: KeyboardEvent): void {
    const { player } = this.host;
    if (event.key === "Tab") this.#clickedPath = [];
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (player.length === 0 || isTyping(event, this.scope)) return;
    const [target] = event.composedPath() as Element[];
    // In the list of moves the focus follows playback, so a click anywhere in the list counts for all its buttons.
    const tabbedTo =
      target?.matches?.(PRESSABLE) && !this.#clickedPath.includes(target.closest("ol") ?? target);
    const skip = player.track.stages?.length && SKIPS[event.key];
    if (event.shiftKey) {
      if (!skip) return;
      player.seek(skipTo(player.track, skip[0], player.place, skip[1]));
    } else if (event.key === "ArrowRight") player.next();
    else if (event.key === "ArrowLeft") player.previous();
    else if (event.key !== " " || tabbedTo) return;
    else if (!event.repeat) player.toggle();
    event.preventDefault();
  }
}

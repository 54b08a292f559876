// Follows one press of a mouse, pen or finger.

import type { Point } from "../state/geometry";

/** Pixels that a press may wander and still be a click. */
const DRAG_THRESHOLD = 8;

export interface DragHandlers {
  /** Gets the way come so far, in pixels. Returning true ends the drag. */
  move(by: Point): boolean | undefined;
  /** Gets nothing if the browser took the gesture over. */
  end?(by: Point | undefined): void;
}

/** Calls the handlers only if the press becomes a drag, and then swallows the click that follows it. */
export function watchDrag(press: PointerEvent, handlers: DragHandlers): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const listeners = new AbortController();
  const { signal } = listeners;
  let phase: "pressed" | "dragging" | "finished" = "pressed";
  const offset = (event: PointerEvent): Point => [
    event.clientX - press.clientX,
    event.clientY - press.clientY,
  ];

  const move = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    if (phase === "pressed" && Math.hypot(...offset(event)) > DRAG_THRESHOLD) phase = "dragging";
    if (phase === "dragging" && handlers.move(offset(event))) phase = "finished";
  };
  const end = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    listeners.abort();
    if (phase === "pressed") return;
    const swallow = (click: Event): void => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    if (phase === "dragging") handlers.end?.(event.type === "pointerup" ? offset(event) : undefined);
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}

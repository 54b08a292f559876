// Detects and follows a drag by a mouse, pen or finger.

import type { Point } from "../state/geometry";

/** A press that moves no more than this many pixels is a click. */
const DRAG_THRESHOLD = 8;

export interface DragHandlers {
  /** Gets the offset from the press, in pixels. Returning true ends the drag. */
  move(by: Point): boolean | undefined;
  /** Gets the final offset, or `undefined` if the browser cancelled the gesture. */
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

// Ignores the second tap of a double tap if the first one removed or covered its control. Otherwise the second tap would
// press whatever is now in that place.

/** The usual limits of a double tap and of a double click. */
const LIMITS = { finger: { ms: 350, pixels: 24 }, mouse: { ms: 500, pixels: 4 } };
const CONTROLS = "button, summary, a[href], dialog, tw-net";

/** Whether a tap at this point would still reach the control. */
function isStillAt(control: Element, { x, y }: MouseEvent): boolean {
  return (
    control.isConnected && control.contains((control.getRootNode() as ShadowRoot).elementFromPoint(x, y))
  );
}

export function guardDoubleTaps(): void {
  let first: { click: MouseEvent; control: Element } | undefined;
  let pointer: "finger" | "mouse" = "mouse";
  const isStray = (event: MouseEvent): boolean =>
    first !== undefined &&
    event.timeStamp - first.click.timeStamp < LIMITS[pointer].ms &&
    Math.hypot(event.x - first.click.x, event.y - first.click.y) < LIMITS[pointer].pixels &&
    !isStillAt(first.control, first.click) &&
    // A list may have scrolled between two taps.
    !event.composedPath().some((each) => each === first?.control.closest("ol, .list"));
  const stop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  let isStrayTouch = false;
  const onTouchStart = (event: Event): unknown => isStrayTouch && stop(event);
  const onClick = (click: MouseEvent): void => {
    const stray = isStray(click);
    if (stray) stop(click);
    const control = click.composedPath().find((each) => each instanceof Element && each.matches(CONTROLS));
    // A click from the keyboard has a `detail` of 0, and cannot start a double tap.
    first = !stray && click.detail > 0 && control instanceof Element ? { click, control } : undefined;
    // A slider moves as soon as it is touched. This listener slows scrolling, so it hears only the next touch.
    addEventListener("touchstart", onTouchStart, { capture: true, passive: false, once: true });
  };
  const onPointerDown = (event: PointerEvent): void => {
    pointer = event.pointerType === "mouse" ? "mouse" : "finger";
    isStrayTouch = isStray(event);
  };
  const forget = (): void => {
    first = undefined;
  };
  addEventListener("pointerdown", onPointerDown, { capture: true });
  for (const type of ["keydown", "input"]) addEventListener(type, forget, { capture: true });
  addEventListener("click", onClick, { capture: true });
  // Sliders, menus and fields react when they are pressed, before any click.
  addEventListener("mousedown", (event) => isStray(event) && stop(event), { capture: true });
}

// Ignores the second tap of a double tap if the first one closed a dialog or removed a control of the class `leaves`.
// Otherwise the second tap would press whatever is now in that place.

const MAX_INTERVAL_MS = 500;
const MAX_DISTANCE_PIXELS = 24;

export function guardDoubleTaps(): void {
  let first: { click: MouseEvent; path: EventTarget[] } | undefined;
  const onClick = (click: MouseEvent): void => {
    const last = first?.click;
    const near = last && Math.hypot(click.x - last.x, click.y - last.y) < MAX_DISTANCE_PIXELS;
    const isGone = (each: EventTarget): boolean =>
      each instanceof HTMLDialogElement
        ? !each.open
        : each instanceof Element && each.matches(".leaves") && !click.composedPath().includes(each);
    if (near && first?.path.some(isGone) && click.timeStamp - last.timeStamp < MAX_INTERVAL_MS) {
      click.preventDefault();
      click.stopImmediatePropagation();
    }
    // A click from the keyboard has a `detail` of 0, and cannot start a double tap.
    first = click.detail > 0 ? { click, path: click.composedPath() } : undefined;
  };
  addEventListener("click", onClick, { capture: true });
}

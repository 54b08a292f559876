// When the first tap of a double tap closes a dialog, or is on a control that then `leaves` its place, the second would
// press whatever has come there.

const WITHIN_MS = 500;
const WITHIN_PIXELS = 24;

export function guardDoubleTaps(): void {
  let first: { click: MouseEvent; path: EventTarget[] } | undefined;
  const onClick = (click: MouseEvent): void => {
    const last = first?.click;
    const near = last && Math.hypot(click.x - last.x, click.y - last.y) < WITHIN_PIXELS;
    const isGone = (each: EventTarget): boolean =>
      each instanceof HTMLDialogElement
        ? !each.open
        : each instanceof Element && each.matches(".leaves") && !click.composedPath().includes(each);
    if (near && first?.path.some(isGone) && click.timeStamp - last.timeStamp < WITHIN_MS) {
      click.preventDefault();
      click.stopImmediatePropagation();
    }
    // A click that comes from the keyboard has no count, and no place.
    first = click.detail > 0 ? { click, path: click.composedPath() } : undefined;
  };
  addEventListener("click", onClick, { capture: true });
}

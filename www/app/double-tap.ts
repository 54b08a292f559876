// When the first tap of a double tap closes a dialog, the second would press whatever lay under it.

const WITHIN_MS = 500;
const WITHIN_PIXELS = 24;

export function ignoreFallThrough(): void {
  let first: { click: MouseEvent; dialog: HTMLDialogElement } | undefined;
  const watch = (click: MouseEvent): void => {
    const dialog = click.composedPath().find((each) => each instanceof HTMLDialogElement);
    const last = first?.click;
    const near = last && Math.hypot(click.x - last.x, click.y - last.y) < WITHIN_PIXELS;
    if (near && !first?.dialog.open && click.timeStamp - last.timeStamp < WITHIN_MS) {
      click.preventDefault();
      click.stopImmediatePropagation();
    }
    // A click that comes from the keyboard has no count, and no place.
    first = dialog && click.detail > 0 ? { click, dialog } : undefined;
  };
  addEventListener("click", watch, { capture: true });
}

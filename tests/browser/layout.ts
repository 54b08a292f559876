/** Runs in the page: the controls that a user can reach now, and that are cut off, covered or too small to touch. */
export function layoutFaults(): string[] {
  const CONTROLS = "button, summary, select, textarea, input, a[href]";
  const LEAST = 44;
  const deep = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) => [
      each,
      ...(each.shadowRoot ? deep(each.shadowRoot) : []),
    ]);
  const parentOf = (element) => element.assignedSlot ?? element.parentElement ?? element.getRootNode().host;
  const within = (element, ancestor) =>
    element && (element === ancestor || within(parentOf(element), ancestor));
  const topAt = (x, y, root = document) => {
    const found = root.elementFromPoint(x, y);
    const inner = found?.shadowRoot && found.shadowRoot !== root && topAt(x, y, found.shadowRoot);
    return inner || found;
  };

  const all = deep(document);
  const dialog = all.findLast((each) => each.matches("dialog:modal"));
  // A sticker or tile is a part of a picture. Where stickers are small, a tap on one opens its face.
  const isPiece = (each) => ["tw-net", "tw-board"].includes(each.getRootNode().host?.localName);
  const controls = all.filter(
    (each) =>
      each.matches(CONTROLS) &&
      each.checkVisibility({ visibilityProperty: true }) &&
      !isPiece(each) &&
      (!dialog || within(each, dialog)),
  );
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  if (dialog && dialog.scrollWidth > dialog.clientWidth + 1) faults.push("the dialog scrolls sideways");
  const scrolled = [...all, document.documentElement].map((each) => [each, each.scrollLeft, each.scrollTop]);
  for (const control of controls) {
    const name = `${control.getRootNode().host?.localName} ${control.localName} "${(control.ariaLabel ?? control.textContent).trim().slice(0, 30)}"`;
    const target = (control.matches("[type=checkbox], [type=radio]") && control.closest("label")) || control;
    const isInView = (block) => {
      target.scrollIntoView({ block, inline: "nearest" });
      const { left, right, top, bottom } = target.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const points = [
        [x, top + 2],
        [x, bottom - 2],
        [left + 2, y],
        [right - 2, y],
      ];
      return points.every((point) => within(topAt(...point), target));
    };
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < LEAST - 0.5)
      faults.push(`${name} is ${Math.round(width)}×${Math.round(height)}`);
    if (!["nearest", "center", "start", "end"].some(isInView)) faults.push(`${name} is cut off or covered`);
    const spills =
      control.scrollWidth > control.clientWidth + 1 || control.scrollHeight > control.clientHeight + 2;
    if (control.matches("button, summary") && spills) faults.push(`${name} does not hold its words`);
  }
  for (const [each, left, top] of scrolled)
    if (each.scrollLeft !== left || each.scrollTop !== top) each.scrollTo(left, top);
  return faults;
}

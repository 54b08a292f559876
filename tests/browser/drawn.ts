// Reads what the page draws from layout boxes, computed colours and transforms, and not from any element's state.

/** Runs in the page, so it uses nothing outside itself. */
export function readPage() {
  const inside = (element, ...path) =>
    path.reduce((parent, selector) => parent?.shadowRoot?.querySelector(selector), element);
  const all = (element, selector) => [...(element?.shadowRoot?.querySelectorAll(selector) ?? [])];
  const showing = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

  /** Each piece's middle, as a share of the picture's width and height. */
  function flat(view) {
    const sheet = inside(view, ".sheet").getBoundingClientRect();
    return all(view, ".face")
      .filter(showing)
      .map((face) => {
        const { x, y, width, height } = face.getBoundingClientRect();
        return {
          at: [(x + width / 2 - sheet.x) / sheet.width, (y + height / 2 - sheet.y) / sheet.height],
          look: view.localName === "tw-board" ? face.textContent : getComputedStyle(face).backgroundColor,
        };
      });
  }

  /** Each sticker's middle, in the space of the sticker model. */
  function solid(view) {
    const transform = (element) => new DOMMatrix(getComputedStyle(element).transform);
    return all(view, ".scene[tabindex] .panel").flatMap((panel) => {
      const placed = transform(panel.parentElement).multiply(transform(panel));
      const { width, height, fontSize } = getComputedStyle(panel);
      const box = panel.querySelector("svg").viewBox.baseVal;
      return [...panel.querySelectorAll("rect[data-sticker]")].filter(showing).map((rect) => {
        const middle = (start, size) =>
          (rect[start].baseVal.value + rect[size].baseVal.value / 2 - box[start]) / box[size];
        const { x, y, z } = placed.transformPoint({
          x: middle("x", "width") * Number.parseFloat(width),
          y: middle("y", "height") * Number.parseFloat(height),
        });
        const at = [x, -y, z].map((pixels) => (2 * pixels) / Number.parseFloat(fontSize));
        return { at, look: getComputedStyle(rect).fill };
      });
    });
  }

  const app = document.querySelector("tw-app");
  const screen = inside(app, "main > *");
  const along = inside(app, "tw-along");
  const time = Number(inside(screen, "tw-controls", "input")?.value ?? 0);
  // A demonstration runs ahead of the timeline, and the picture of how to hold the cube shows no move.
  const followed = along?.demonstration || (time % 1 > 0 && !along?.started) ? undefined : along;
  const views = [inside(screen, "tw-pictures"), followed].flatMap((parent) =>
    all(parent, "tw-net, tw-board, tw-cube3d"),
  );
  return {
    work: JSON.parse(localStorage.getItem("turnwise.work")),
    shades: JSON.parse(localStorage.getItem("turnwise.settings"))?.shades,
    screen: screen?.shadowRoot ? screen.localName : undefined,
    // The move that edits a board has no timeline to read.
    editing: screen?.localName === "tw-enter-board" && !screen.player?.resting,
    // The page catches what goes wrong in the core, and offers to try again.
    failure: all(inside(app, "tw-notices"), ".card")
      .map(({ textContent }) => textContent.trim())
      .find((text) => /Try again|重试/.test(text)),
    moves: all(inside(screen, "tw-move-list"), "li:not([aria-hidden])").map((item) =>
      item.textContent.trim(),
    ),
    time,
    views: views.filter(showing).map((view) => ({
      name: view.localName,
      pieces: (view.localName === "tw-cube3d" ? solid : flat)(view),
    })),
  };
}

// Reads what the page draws from layout boxes, computed colours and transforms, and not from any element's state.

/** Runs in the page, so it uses nothing outside itself. */
export function readPage() {
  const inside = (element, ...path) =>
    path.reduce((parent, selector) => parent?.shadowRoot?.querySelector(selector), element);
  const all = (element, selector) => [...(element?.shadowRoot.querySelectorAll(selector) ?? [])];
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
  const stage = inside(app, "tw-scene", "tw-stage");
  const follow = inside(stage, "tw-track-tools", "tw-follow");
  const time = Number(inside(stage, "tw-controls", "input")?.value);
  // A demonstration runs ahead of the timeline, and the picture of how to hold the cube shows no move.
  const followed = follow?.demonstration || (time % 1 > 0 && !follow?.held) ? undefined : follow;
  const views = [stage, followed].flatMap((parent) => all(parent, "tw-net, tw-board, tw-cube3d"));
  const sides = all(inside(app, "tw-editor"), ".segments button:has(tw-net, tw-board)");
  return {
    work: JSON.parse(localStorage.getItem("turnwise.work")),
    shades: JSON.parse(localStorage.getItem("turnwise.settings"))?.shades,
    side: ["start", "goal"][sides.findIndex((button) => button.ariaPressed === "true")],
    solution: Boolean(inside(stage, "tw-track-tools")),
    // The page catches what goes wrong in the core, and offers to try again.
    failure: inside(app, "tw-answer", "[role=alert]:has(button)")?.textContent.trim(),
    moves: all(inside(stage, "tw-move-list"), "li").map((item) => item.textContent.trim()),
    time,
    views: views.filter(showing).map((view) => ({
      name: view.localName,
      pieces: (view.localName === "tw-cube3d" ? solid : flat)(view),
    })),
  };
}

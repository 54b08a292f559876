// Reads what the page draws from layout boxes, computed colours and shapes, and from an element's state only
// for moves that it does not list.

/** Runs in the page, so it uses nothing outside itself. */
export function readPage() {
  /** A sticker that does not matter is drawn grey, so its own colour is read from the style that it overrides. */
  const colorOf = (element, property) => {
    const style = getComputedStyle(element);
    if (!element.closest(".faded")) return style[property];
    return Object.assign(new Option().style, { color: style.getPropertyValue("--fill") }).color;
  };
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
          look: view.localName === "tw-board" ? face.textContent : colorOf(face, "backgroundColor"),
        };
      });
  }

  /** The stickers in the order that they are painted, each with its middle in the units of the sticker model, y up. */
  function solid(view) {
    return all(view, ".scene[tabindex] .color")
      .filter(showing)
      .map((path) => {
        // The control points of the four curves are the corners of the square.
        const corners = [...path.getAttribute("d").matchAll(/Q(\S+) (\S+)/g)];
        const [x, y] = [1, 2].map((axis) => corners.reduce((sum, corner) => sum + corner[axis] / 4, 0));
        return { at: [2 * x, -2 * y], look: colorOf(path, "fill") };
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
  /** A list shows 200 moves at a time (`PAGE_SIZE` in move-list.ts). Those of its other pages come from its player. */
  function listedMoves(list) {
    const items = all(list, "li:not([aria-hidden])");
    if (items.length === 0) return [];
    const { moves, asWritten = moves } = list.player.track;
    return asWritten.toSpliced(
      items[0].ariaPosInSet - 1,
      200,
      ...items.map((item) => item.textContent.trim()),
    );
  }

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
    moves: listedMoves(inside(screen, "tw-move-list")),
    // A review lists each stage's ways, and not the whole of what it plays.
    watched: screen?.player?.track.moves ?? [],
    time,
    views: views.filter(showing).map((view) => ({
      name: view.localName,
      camera: inside(view, ".scene[tabindex] svg")?.dataset.view.split(" ").map(Number),
      pieces: (view.localName === "tw-cube3d" ? solid : flat)(view),
    })),
  };
}

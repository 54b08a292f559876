// The part of the monkey that lives in the page, as `window.monkey`.

/** Runs before each document's own scripts, so it uses nothing outside itself. */
export function moveIn() {
  const CONTROLS =
    "button, summary, select, textarea, input:not([type=color], [type=file]), .scene[tabindex]";
  // The larger tables take minutes to build.
  const avoided = (control) => control.matches(".size") && !/^\s*(Small|小)/.test(control.textContent);

  const deep = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) => [
      each,
      ...(each.shadowRoot ? deep(each.shadowRoot) : []),
    ]);
  const hostOf = (element) => element.getRootNode().host;
  const parentOf = (element) => element.assignedSlot ?? element.parentElement ?? hostOf(element);
  const within = (element, ancestor) =>
    element && (element === ancestor || within(parentOf(element), ancestor));
  const modal = () => deep(document).findLast((each) => each.matches("dialog:modal"));

  /** The controls that a user could reach now, in groups by the element that owns them. */
  function groups(only = "*") {
    const dialog = modal();
    const reachable = deep(document).filter(
      (each) =>
        each.matches(CONTROLS) &&
        each.matches(only) &&
        !each.disabled &&
        !avoided(each) &&
        each.checkVisibility() &&
        (!dialog || within(each, dialog)),
    );
    return Map.groupBy(reachable, (each) => hostOf(each).localName);
  }

  function choose({ owners, only, dice: [first, second] }) {
    const choices = [...groups(only)].filter(([owner]) => !owners || owners.includes(owner));
    const [, group = []] = choices[Math.floor(first * choices.length)] ?? [];
    return group[Math.floor(second * group.length)];
  }

  const nameOf = (control) =>
    `${hostOf(control).localName} ${control.localName} "${control.ariaLabel ?? control.textContent.trim().slice(0, 40)}"`;

  const monkey = {
    /** From a navigation until the page next stores its work, what is stored is the work of the page before. */
    arriving: true,
    /** The work that a reload should bring back, and the first that was stored after it. */
    left: history.state?.page && localStorage.getItem("turnwise.work"),
    resumed: undefined,
    inDialog: () => Boolean(modal()),

    /** Scrolls to a control, and says where it is. A list is set at once, since its menu is the browser's. */
    aim(wish) {
      const control = choose(wish);
      if (!control) return undefined;
      if (control.localName === "select") {
        control.selectedIndex = Math.floor(wish.dice[2] * control.length);
        control.dispatchEvent(new Event("change", { bubbles: true }));
        return { name: `${nameOf(control)} ${control.value}` };
      }
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      return { name: nameOf(control), at: [x + width * (0.2 + 0.6 * wish.dice[2]), y + height / 2] };
    },

    /** Presses faster than the worker answers. */
    async mash(wishes) {
      const names = [];
      for (const wish of wishes) {
        const control = choose({ ...wish, only: "button" });
        if (control) names.push(nameOf(control));
        control?.click();
        await scheduler.yield();
      }
      return names.join(", ");
    },

    /** A search is often over in milliseconds, so Cancel is pressed before the worker can be heard. */
    async cancel() {
      const last = () => [...groups(".last button").values()][0] ?? [];
      last()[0]?.click();
      for (let turn = 0; turn < 30; turn++) await undefined;
      const cancel = last().find(({ textContent }) => /Cancel|取消/.test(textContent));
      cancel?.click();
      return Boolean(cancel);
    },

    /** Sets a move going, and gives the time once it is under way. */
    async startMove() {
      const [, previous, , next, , timeline] = groups().get("tw-controls") ?? [];
      if (!timeline) return undefined;
      (timeline.value === timeline.max ? previous : next).click();
      for (let frame = 0; frame < 5 && timeline.value % 1 === 0; frame++)
        await new Promise(requestAnimationFrame);
      return timeline.value % 1 > 0 && timeline.value;
    },
  };

  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    setItem.call(this, key, value);
    if (key !== "turnwise.work") return;
    monkey.arriving = false;
    monkey.resumed ??= value;
  };
  addEventListener("popstate", () => Object.assign(monkey, { arriving: true }));
  Object.assign(window, { monkey, print: () => dispatchEvent(new Event("afterprint")) });
}

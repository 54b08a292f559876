// A tab of either engine, used as a person would use it. Its `test` fails on any page error, and leaves a last
// screenshot. An element is named by its label or else its text, and a name matches by its start.

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import type { Driver, Point } from "./driver";
import { firefox } from "./firefox";
import { webkit } from "./webkit";

export { expect };

const PRESSABLE = "button:enabled, summary, a, input:enabled, textarea, select";

/** Runs in the page: the visible elements, in any shadow root, each as `{ element, name }`. */
function search(selector: string, name: string) {
  const deep = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) => [
      each,
      ...(each.shadowRoot ? deep(each.shadowRoot) : []),
    ]);
  const nameOf = (each) =>
    each.ariaLabel ?? (each.labels?.[0] ?? each).textContent.replace(/\s+/g, " ").trim();
  return deep(document)
    .filter((each) => each.matches(selector) && (each.type === "file" || each.checkVisibility()))
    .map((element) => ({ element, name: nameOf(element) }))
    .filter((each) => each.name.startsWith(name));
}

/** Runs in the page: the middle of the first that is uncovered and at rest, with a whole name before a part of one. */
async function reach(found, name: string) {
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  for (const { element } of found.sort((a, b) => (b.name === name) - (a.name === name))) {
    element.scrollIntoView({ block: "nearest", behavior: "instant" });
    const before = middle(element);
    await new Promise((wake) => setTimeout(wake, 30));
    const point = middle(element);
    if (`${point}` === `${before}` && element.contains(element.getRootNode().elementFromPoint?.(...point))) {
      window.aimedAt = element;
      return point;
    }
  }
  return null;
}

/** Runs in the page. It may move between the aim and the click, which must then do nothing. */
function guardClick() {
  window.missed = true;
  const check = (click) => {
    window.missed = !click.composedPath().includes(window.aimedAt);
    if (!window.missed) return;
    click.preventDefault();
    click.stopImmediatePropagation();
  };
  addEventListener("click", check, { capture: true, once: true });
}

const searching = (selector: string, name = "") => `(${search})(...${JSON.stringify([selector, name])})`;

class Tab {
  constructor(
    readonly driver: Driver,
    readonly site: string,
  ) {}

  open(address = "") {
    return this.driver.goto(new URL(address, this.site).href);
  }

  reload() {
    return this.driver.reload();
  }

  evaluate(work, argument?) {
    return this.driver.evaluate(`(${work})(${JSON.stringify(argument)})`);
  }

  /** Runs `work(element, argument)` in the page on each such element. */
  each(selector: string, name: string, work, argument?) {
    return this.driver.evaluate(
      `${searching(selector, name)}.map(({ element }) => (${work})(element, ${JSON.stringify(argument)}))`,
    );
  }

  /** The names of such elements, as they are now. */
  names(selector: string, name = ""): Promise<string[]> {
    return this.driver.evaluate(`${searching(selector, name)}.map(({ name }) => name)`);
  }

  /** Waits until some element's own text holds these words. */
  async see(words: string) {
    const shown = `${searching("*")}.some(({ element }) => element.innerText?.includes(${JSON.stringify(words)}))`;
    await expect.poll(() => this.driver.evaluate(shown), `"${words}" shows`).toBe(true);
  }

  /** Waits until a click can reach such an element, and says where. */
  async find(name: string, selector = PRESSABLE): Promise<Point> {
    let point: Point;
    const reached = async () =>
      (point = await this.driver.evaluate(
        `(${reach})(${searching(selector, name)}, ${JSON.stringify(name)})`,
      ));
    await expect.poll(reached, { message: `"${name}" can be clicked`, intervals: [50] }).toBeTruthy();
    return point;
  }

  async click(name: string, selector?: string) {
    for (let tries = 0; tries < 5; tries++) {
      const point = await this.find(name, selector);
      await this.evaluate(guardClick);
      await this.driver.pointer(point);
      if (!(await this.driver.evaluate("window.missed"))) return;
    }
    throw new Error(`Clicks keep missing "${name}"`);
  }

  async drag(from: string, to: string) {
    await this.driver.pointer(await this.find(from), await this.find(to));
  }

  /** Each argument is a character or a key's name. */
  keys(...keys: string[]) {
    return this.driver.keys(keys.map((key) => (key === "\n" ? "Enter" : key)));
  }

  /** Types over what a field holds. */
  async type(name: string, text: string) {
    await this.click(name, "textarea, input");
    await this.each(":is(textarea, input):focus", "", (field) => field.select());
    await this.keys(...text);
  }

  /** Sets a slider or a list, whose own pop-ups no driver reaches. */
  async set(name: string, value: string | number) {
    await this.find(name, "input, select");
    const change = (field, to) => {
      field.value = to;
      field.dispatchEvent(new Event(field.matches("select") ? "change" : "input"));
    };
    await this.each("input, select", name, change, value);
  }

  /** Gives files to the page's first file input. */
  async upload(...paths: string[]) {
    await expect.poll(() => this.names("input[type=file]")).not.toEqual([]);
    await this.driver.upload(
      `${searching("input[type=file]")}[0].element`,
      paths.map((path) => resolve(path)),
    );
  }

  async screenshot(name: string) {
    writeFileSync(test.info().outputPath(`${name}.png`), await this.driver.screenshot());
  }
}

export const test = base.extend({
  engine: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const engine = await { firefox, webkit }[project.name]();
      await use(engine);
      await engine.close();
    },
    { scope: "worker" },
  ],
  tab: async ({ engine, baseURL }, use) => {
    const tab = new Tab(await engine.open(), baseURL);
    await use(tab);
    await tab.screenshot("last");
    expect(await tab.driver.close()).toEqual([]);
  },
});

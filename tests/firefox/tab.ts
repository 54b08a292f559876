// A tab of Firefox, driven over WebDriver BiDi. Its `test` fails on any page error, and leaves a last screenshot.

import { test as base, expect } from "@playwright/test";
import puppeteer, { type Page } from "puppeteer-core";
import { FIREFOX_PREFS, findFirefox } from "../../scripts/browsers.js";
import { readPage } from "../browser/drawn";
import { differences } from "../browser/faithful";

export { expect };

/** Runs in the page: the visible elements, in any shadow root, whose label or text starts with `name`. */
function search(selector: string, name: string) {
  const deep = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) => [
      each,
      ...(each.shadowRoot ? deep(each.shadowRoot) : []),
    ]);
  const named = (each) => (each.ariaLabel ?? each.textContent.trim()).startsWith(name);
  const shown = (each) => each.type === "file" || each.checkVisibility();
  return deep(document).filter((each) => each.matches(selector) && named(each) && shown(each));
}

class Tab {
  constructor(
    readonly page: Page,
    readonly site: string,
  ) {}

  open(fragment = "") {
    return this.page.goto(this.site + fragment);
  }

  /** Waits for such an element. Of several it takes the last, which is the one in a dialog. */
  find(selector: string, name = "") {
    const found = `(${search})(...${JSON.stringify([selector, name])}).at(-1)`;
    return this.page.waitForFunction(found, { polling: 50 }).catch((cause) => {
      throw new Error(`No ${selector} named "${name}"`, { cause });
    });
  }

  async press(name: string) {
    await (await this.find("button:enabled, summary", name)).click();
  }

  async type(selector: string, text: string) {
    await (await this.find(selector)).click();
    await this.page.keyboard.type(text);
  }

  /** Waits until the values or texts of these elements satisfy the matcher that follows. */
  expectTexts(selector: string) {
    const texts = `(${search})(${JSON.stringify(selector)}, "")
      .map((each) => (each.matches("textarea") ? each.value : each.textContent.replace(/\\s+/g, " ").trim()))`;
    return expect.poll(() => this.page.evaluate(texts));
  }

  read() {
    return this.page.evaluate(readPage);
  }

  async solution(): Promise<string[]> {
    await expect.poll(async () => (await this.read()).solution).toBe(true);
    return (await this.read()).moves;
  }

  /** Waits until the timeline is at `time`, and the puzzle is drawn as the sticker model has it there. */
  async expectAt(time: number) {
    const seen = async () => {
      const page = await this.read();
      return { time: page.time, differences: differences(page) };
    };
    await expect.poll(seen, { intervals: [50] }).toEqual({ time, differences: [] });
  }
}

export const test = base.extend({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const firefox = await puppeteer.launch({
        browser: "firefox",
        executablePath: findFirefox(),
        extraPrefsFirefox: { ...FIREFOX_PREFS, "intl.accept_languages": "en" },
        defaultViewport: { width: 1280, height: 720 },
      });
      await use(firefox);
      await firefox.close();
    },
    { scope: "worker" },
  ],
  tab: async ({ firefox, baseURL }, use, info) => {
    const context = await firefox.createBrowserContext();
    const page = await context.newPage();
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(String(error.stack)));
    await use(new Tab(page, baseURL));
    // These screenshots sort a turning layer's depth wrongly; Firefox's window does not.
    await page.screenshot({ path: info.outputPath("last.png") });
    await context.close();
    expect(problems).toEqual([]);
  },
});

// Firefox, driven by Puppeteer over WebDriver BiDi.

import puppeteer from "puppeteer-core";
import { FIREFOX_PREFS, findFirefox } from "../../scripts/browsers.js";
import { type Engine, VIEWPORT } from "./driver";

export async function firefox(): Promise<Engine> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    extraPrefsFirefox: { ...FIREFOX_PREFS, "intl.accept_languages": "en" },
    defaultViewport: VIEWPORT,
  });
  return {
    close: () => browser.close(),
    async open() {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      const errors: string[] = [];
      page.on("pageerror", (error) => errors.push(String(error.stack)));
      return {
        goto: (address) => page.goto(address),
        reload: () => page.reload(),
        evaluate: (script) => page.evaluate(script),
        async pointer(first, ...rest) {
          await page.mouse.move(...first);
          await page.mouse.down();
          for (const point of rest) await page.mouse.move(...point);
          await page.mouse.up();
        },
        async keys(keys) {
          for (const key of keys) await page.keyboard.press(key);
        },
        upload: async (script, paths) => (await page.evaluateHandle(script)).uploadFile(...paths),
        // These sort a turning layer's depth wrongly; Firefox's window does not.
        screenshot: () => page.screenshot(),
        close: () => context.close().then(() => errors),
      };
    },
  };
}

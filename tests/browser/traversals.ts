// Closing a screen calls `history.go`, which the browser carries out some milliseconds later. That cancels a reload or
// undoes a link that came in between. No person is so quick, but a test is, so its navigations wait.

import type { BrowserContext, Page } from "@playwright/test";

/** Runs in the page, before a test can replace its clock. */
function watchTraversals() {
  const [go, nextFrame] = [history.go.bind(history), requestAnimationFrame.bind(window)];
  let latest: unknown;
  history.go = (delta) => {
    latest = new Promise((arrive) => addEventListener("popstate", arrive, { once: true }));
    go(delta);
  };
  window.awaitTraversals = async () => {
    // A dialog reports in the next frame that it has closed, and the router may answer one traversal with another.
    for (let awaited: unknown = null; awaited !== latest; ) {
      awaited = latest;
      await awaited;
      await new Promise(nextFrame);
    }
  };
}

function delayNavigations(page: Page) {
  for (const name of ["goto", "reload", "goBack", "goForward"]) {
    const navigate = page[name].bind(page);
    page[name] = async (...args) => {
      // A traversal into another document ends this one, and with it the wait.
      await page.evaluate(() => window.awaitTraversals?.()).catch(() => undefined);
      return navigate(...args);
    };
  }
}

export async function navigateAfterTraversals(context: BrowserContext) {
  await context.addInitScript(watchTraversals);
  context.pages().forEach(delayNavigations);
  context.on("page", delayNavigations);
}

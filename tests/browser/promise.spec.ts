// The embedded player's side of the promise that a program written against a release keeps working.

import { basename } from "node:path";
import { fixtures } from "../package/fixtures";
import { hosting } from "./hosting";
import { test } from "./page";

const PAGE = `<!doctype html><script type="importmap">{"imports": {"turnwise/player": "/player.js"}}</script>`;

for (const path of fixtures("player")) {
  test(`${basename(path)} still runs`, async ({ page }) => {
    await hosting("pkg", async (address) => {
      await page.route(address, (route) => route.fulfill({ contentType: "text/html", body: PAGE }));
      await page.route(`${address}fixture.js`, (route) => route.fulfill({ path }));
      await page.goto(address);
      await page.evaluate(`import("/fixture.js")`);
    });
  });
}

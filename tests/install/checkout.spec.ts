// A newcomer with a fresh clone.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, solution } from "../browser/page";
import { clone, run, test } from "./user";

test("npm ci and npm install build nothing", () => {
  const checkout = clone("developer");
  for (const command of ["ci", "install"]) {
    run(checkout, "npm", command, "--no-audit", "--no-fund");
    expect(existsSync(join(checkout.cwd, "node_modules/vite"))).toBe(true);
    expect(existsSync(join(checkout.cwd, "pkg"))).toBe(false);
  }
});

test("npm start alone builds and serves the page", async ({ page, start }) => {
  const address = await start(clone("newcomer"), "npm", "start", "--", "--host", "127.0.0.1", "--port", "0");
  await page.goto(`${address}#cube=R%20U`);
  await expect(solution(page)).toHaveText(["U'", "R'"]);
});

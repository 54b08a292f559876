// The core page: the site built with an empty list of features.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { play } from "../model";
import { hosting } from "./hosting";
import { button, expect, expectBoard, expectCube, moves, SOLVED, shownCube, solution, test } from "./page";

/** Builds the site into a folder, and gives the files of `www/features` that the build read. */
async function buildWithoutFeatures(outDir) {
  const read = [];
  const emptyList = {
    name: "empty-list",
    enforce: "pre",
    load(id) {
      const [, file] = id.split("/www/features/");
      if (file) read.push(file);
      return file === "list.ts" ? "" : null;
    },
  };
  await build({ plugins: [emptyList], build: { outDir, emptyOutDir: true }, logLevel: "error" });
  return read;
}

test.use({ reducedMotion: "reduce" });

test("with no features, the page solves and plays both puzzles @main", async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), "turnwise-core-"));
  expect(await buildWithoutFeatures(folder)).toEqual(["list.ts"]);
  await hosting(folder, async (address) => {
    await page.goto(address);
    await expect(button(page, "Solve")).toBeVisible();
    await expect(page.getByRole("button", { name: /Scan|Face by face|Paste|Try it/ })).toHaveCount(0);
    const start = await shownCube(page);
    await button(page, "Solve").click();
    await expect(solution(page).first()).toBeVisible();
    expect(play(start, await moves(page))).toBe(SOLVED);
    await button(page, "Next step").click();
    await expectCube(page, play(start, (await moves(page)).slice(0, 1)));
    await button(page, "To the end").click();
    await expectCube(page, SOLVED);

    // A link that asks for a lesson gets a plain solution.
    await page.goto(`${address}#cube=R+U&method=cfop`);
    await expect(solution(page)).toHaveText(["U'", "R'"]);

    await page.goto(`${address}#board=26845731`);
    await expect(solution(page)).toHaveText([..."BCABCCB"]);
    await button(page, "Play").click();
    await expectBoard(page, "26845731");
  });
  rmSync(folder, { recursive: true });
});

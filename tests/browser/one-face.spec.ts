// `<tw-scan-face>`, in a build of the site that shows it under the puzzle.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "vite";
import { scene } from "../../bench/scenes.js";
import { cameras, fakeCamera, saveVideo, watchCameras } from "./fake-camera";
import { hosting } from "./hosting";
import { button, expect, expectAccessible, test } from "./page";
import { facePhoto, litFace, photo } from "./pictures";

const [GREEN, BLUE] = ["wrbygoogw", "yyrwbgorb"];
const VIDEO = resolve("test-results/one-face.y4m");

const HOST = `
  import { addFeature, callHooks } from "../effects/features";
  addFeature({ pageSection: () => location.search && callHooks("faceScanner", location.search.slice(1)) });`;

let folder: string;

test.describe.configure({ mode: "default" });
test.use(fakeCamera(VIDEO));

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "turnwise-one-face-"));
  const host = {
    name: "host",
    enforce: "pre",
    transform: (code, id) => (id.endsWith("/www/features/list.ts") ? code + HOST : null),
  };
  await build({ plugins: [host], build: { outDir: folder, emptyOutDir: true }, logLevel: "error" });
  // The camera only ever sees the blue face.
  saveVideo(VIDEO, [scene("black body", 3, { colors: litFace(BLUE) })]);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test.beforeEach(async ({ page }) => {
  await watchCameras(page);
  await page.addInitScript(() => {
    window.faces = [];
    document.addEventListener("face", ({ detail }) => window.faces.push(detail));
  });
});

const scanner = (page) => page.locator("tw-scan-face");
const faces = (page) => page.evaluate(() => window.faces);
const choose = (page, file) => scanner(page).locator("input[type=file]").setInputFiles(file);
const sorted = (colors) => [...colors].sort().join("");

test("a photo gives its face, and a bad one says why not @main", ({ page }) =>
  hosting(folder, async (address) => {
    await page.goto(`${address}?g`);
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Use a photo").click(),
    ]);
    await chooser.setFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("R U") });
    await expect(scanner(page).getByRole("alert")).toContainText("“notes.txt” is not an image");
    await choose(page, await photo(page, litFace(GREEN), { hidden: true }));
    await expect(scanner(page).getByRole("alert")).toContainText("No face was found in “face.jpg”");

    await choose(page, await facePhoto(page, GREEN));
    await expect.poll(() => faces(page)).toEqual([{ colors: GREEN, uncertain: [] }]);
    await expect(scanner(page).getByRole("alert")).toBeEmpty();

    await choose(page, await facePhoto(page, BLUE));
    await expect(scanner(page).getByRole("status")).toContainText("The centre did not look green.");
    expect((await faces(page))[1].uncertain).toContain(4);
    expect(await cameras(page)).toEqual([]);
  }));

test("the camera takes the face that was asked for with no tap, and stops", ({ page }) =>
  hosting(folder, async (address) => {
    await page.goto(`${address}?b`);
    await button(page, "Use the camera").click();
    await expect
      .poll(async () => (await faces(page)).map(({ colors }) => sorted(colors)))
      .toEqual([sorted(BLUE)]);
    await expect(scanner(page)).not.toHaveAttribute("active");
    expect(await cameras(page)).toEqual(["ended"]);
  }));

test("the camera takes another face only on a press, and stops when it is removed", ({ page }) =>
  hosting(folder, async (address) => {
    await page.goto(`${address}?g`);
    await button(page, "Use the camera").click();
    await expect(scanner(page).getByRole("status")).toContainText("This centre does not look green.");
    await expect(scanner(page)).toHaveAttribute("active");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expectAccessible(page);
    expect(await faces(page)).toEqual([]);
    await button(page, "Capture").click();
    await expect.poll(() => faces(page)).toHaveLength(1);

    await button(page, "Use the camera").click();
    await expect.poll(() => cameras(page)).toEqual(["ended", "live"]);
    await button(page, "Stop the camera").click();
    await button(page, "Use the camera").click();
    await expect.poll(() => cameras(page)).toEqual(["ended", "ended", "live"]);
    await scanner(page).evaluate((element) => element.remove());
    await expect.poll(() => cameras(page)).toEqual(["ended", "ended", "ended"]);
  }));

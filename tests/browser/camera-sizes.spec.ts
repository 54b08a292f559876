// The camera on a cube without fixed centres.

import { resolve } from "node:path";
import { photograph, seeded } from "../../bench/lighting.js";
import { scene } from "../../bench/scenes.js";
import { play, solvedOf } from "../model";
import { fakeCamera, saveVideo } from "./fake-camera";
import { button, expect, openEntry, test } from "./page";
import { litFace, photo } from "./pictures";

const CUBE = play(solvedOf(2), "R U2 F' U R2 F U' R".split(" "));
const VIDEO = resolve("test-results/camera-sizes.y4m");

test.describe.configure({ mode: "default" });
test.use(fakeCamera(VIDEO));

test.beforeAll(() => {
  const samples = photograph(CUBE, seeded(1), "classic", { harshness: 0.3, shuffled: false });
  // In the order that the page asks for.
  const faces = [..."RBLFUD"].map((face) => samples.slice(4 * "URFDLB".indexOf(face)).slice(0, 4));
  saveVideo(
    VIDEO,
    faces.map((colors) => scene("black body", 1, { colors, size: 2 })),
  );
});

test("a 2×2×2 is seen by itself, and the page says how to turn it", async ({ page }) => {
  await openEntry(page);
  await button(page, "Scan my cube").click();
  await expect(page.locator("tw-scan").getByRole("status")).toContainText(/Turn the whole cube|Tip /, {
    timeout: 30_000,
  });
  await expect(page.getByRole("img", { name: "The cube that was read" })).toBeVisible({ timeout: 60_000 });
  await button(page, "Use this cube").click();
  await expect(page.getByRole("group", { name: "Cube net" }).getByRole("button")).toHaveCount(24);
});

test("a face of another size is not taken, and the faces so far stay", async ({ page }) => {
  const taken = page.getByRole("button", { name: "check its grid" });
  await openEntry(page);
  const files = await Promise.all(["wrbygoogw", "yyrwbgorb"].map((face) => photo(page, litFace(face))));
  // Without a camera at first, so that the photos come before any capture.
  await page.evaluate(() => {
    const { mediaDevices } = navigator;
    mediaDevices.getUserMedia = () => {
      delete mediaDevices.getUserMedia;
      return Promise.reject(new Error());
    };
  });
  await button(page, "Scan my cube").click();
  await expect(button(page, "Choose photos")).toBeVisible();
  await page.locator("tw-scan input").setInputFiles(files);
  await expect(taken).toHaveCount(2);
  await button(page, "Use the camera").click();
  await expect(page.getByText("This face is 2×2, but the cube’s are 3×3")).toBeVisible({ timeout: 30_000 });
  await expect(taken).toHaveCount(2);
  await button(page, "Start again").click();
  await expect(page.getByText("2 faces cleared")).toBeVisible();
  await expect(taken).not.toHaveCount(0, { timeout: 30_000 });
});

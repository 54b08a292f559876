import { resolve } from "node:path";
import { HAS_PHOTOS, INDEX, realShot } from "../../bench/photos.js";
import { scene, varied } from "../../bench/scenes.js";
import { cameras, fakeCamera, saveVideo, watchCameras } from "./fake-camera";
import { button, expect, expectAccessible, expectCube, openEntry, RANDOM_CUBES, test } from "./page";
import { litFaces } from "./pictures";

const REAL = INDEX.cubes.find(({ name }) => name === "chair");
const CUBE = REAL?.facelets ?? RANDOM_CUBES[1];
const VIDEO = resolve("test-results/camera.y4m");

test.describe.configure({ mode: "default" });
test.use(fakeCamera(VIDEO));

test.beforeAll(() => {
  if (!HAS_PHOTOS) console.warn("skipped: ../shared/data/public/photos is absent, so the video is generated");
  const faces =
    REAL?.files.map((file, seed) => varied(realShot(file), seed)) ??
    litFaces(CUBE, 1).map((colors, seed) => scene("black body", seed, { colors }));
  // Out of order, each at its own tilt, with a 4×4×4 second and one face again.
  const shots = [3, 3, 0, 4, 3, 1, 5, 2].map((face) => faces[face]).toSpliced(2, 0, scene("4×4×4", 0));
  saveVideo(VIDEO, shots);
});

test.beforeEach(({ page }) => watchCameras(page));

test("six faces shown in any order become the cube with no tap, though the preview is mirrored", async ({
  page,
}) => {
  await openEntry(page);
  await button(page, "Scan my cube").click();
  await expect(page.getByRole("img", { name: "The camera's view" })).toHaveCSS(
    "transform",
    "matrix(-1, 0, 0, 1, 0, 0)",
  );
  await expect(page.getByText(/[1-5] faces? still missing/)).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole("img", { name: "The cube that was read" })).toBeVisible({ timeout: 60_000 });
  expect(await cameras(page)).toEqual(["ended"]);
  await button(page, "Use this cube").click();
  await expectCube(page, CUBE);
});

test("the rear camera is asked for, a press captures, and leaving asks and releases the camera", async ({
  page,
}) => {
  await openEntry(page);
  await button(page, "Scan my cube").click();
  await button(page, "Capture").click();
  await expect(button(page, "Face 1: check its grid")).toBeVisible();
  expect(await page.evaluate(() => window.opened[0].constraints.video.facingMode)).toEqual({
    ideal: "environment",
  });
  await button(page, "Face 1: check its grid").click();
  await button(page, "Take again").click();
  await expect.poll(() => cameras(page)).toEqual(["ended", "live"]);

  await page.evaluate(() => window.opened[1].track.dispatchEvent(new Event("ended")));
  await expect(page.getByText("The camera stopped.")).toBeVisible();
  await button(page, "Use the camera").click();
  await expect.poll(() => cameras(page)).toEqual(["ended", "ended", "live"]);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "Discard them").click();
  await expect.poll(() => cameras(page)).toEqual(["ended", "ended", "ended"]);
});

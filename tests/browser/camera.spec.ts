import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { turnedFace } from "../../bench/lighting.js";
import { CHROMIUM_ARGS, findChromium } from "../../scripts/browsers.js";
import { button, expect, expectAccessible, expectCube, RANDOM_CUBES, solution, test } from "./page";
import { litFaces, video } from "./pictures";

const CUBE = RANDOM_CUBES[1];
const VIDEO = resolve("test-results/camera.y4m");

test.describe.configure({ mode: "default" });
test.use({
  permissions: ["camera"],
  launchOptions: {
    executablePath: findChromium(),
    args: [
      ...CHROMIUM_ARGS,
      "--use-fake-device-for-media-stream",
      `--use-file-for-fake-video-capture=${VIDEO}`,
    ],
  },
});

test.beforeAll(() => {
  const faces = litFaces(CUBE, 1);
  mkdirSync("test-results", { recursive: true });
  writeFileSync(VIDEO, video(faces.with(3, turnedFace(faces[3], 1))));
});

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    window.opened = [];
    navigator.mediaDevices.getUserMedia = async (constraints) => {
      const stream = await open(constraints);
      window.opened.push({ constraints, track: stream.getVideoTracks()[0] });
      return stream;
    };
  }),
);

const cameras = (page) => page.evaluate(() => window.opened.map(({ track }) => track.readyState));

test("six faces held still become a solved cube, though one is turned and the preview is mirrored", async ({
  page,
}) => {
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(request.url()));
  await page.goto("./");
  await expect(button(page, "Scan")).toBeVisible();
  expect(scripts.join()).not.toContain("/scan-");
  await button(page, "Scan").click();
  await expect(page.getByRole("img", { name: "The camera's view" })).toHaveCSS(
    "transform",
    "matrix(-1, 0, 0, 1, 0, 0)",
  );
  expect(scripts.join()).toContain("/scan-");

  await expect(page.getByText("Face 4 was shown turned")).toBeVisible({ timeout: 60_000 });
  expect(await cameras(page)).toEqual(["ended"]);
  await expectAccessible(page);
  await button(page, "Use this cube").click();
  await expectCube(page, CUBE);
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible();
});

test("the rear camera is asked for, a press captures, and leaving releases the camera", async ({ page }) => {
  await page.goto("./");
  await button(page, "Scan").click();
  await button(page, "Capture").click();
  await expect(button(page, "Face 1: take again")).toBeVisible();
  expect(await page.evaluate(() => window.opened[0].constraints.video.facingMode)).toEqual({
    ideal: "environment",
  });
  await expectAccessible(page);

  await page.evaluate(() => window.opened[0].track.dispatchEvent(new Event("ended")));
  await expect(page.getByText("The camera stopped.")).toBeVisible();
  await button(page, "Use the camera").click();
  await expect.poll(() => cameras(page)).toEqual(["ended", "live"]);
  await page.keyboard.press("Escape");
  await expect.poll(() => cameras(page)).toEqual(["ended", "ended"]);
});

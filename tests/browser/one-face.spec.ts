// `<tw-scan-face>`, in I am lost.

import { resolve } from "node:path";
import { scene } from "../../bench/scenes.js";
import { cameras, fakeCamera, saveVideo, watchCameras } from "./fake-camera";
import { COLORS } from "./hand";
import { button, expect, expectAccessible, RANDOM_CUBES, test } from "./page";
import { facePhoto, litFace, photo } from "./pictures";

const [GREEN, BLUE] = ["wrbygoogw", "yyrwbgorb"];
const VIDEO = resolve("test-results/one-face.y4m");

test.describe.configure({ mode: "default" });
test.use(fakeCamera(VIDEO));

test.beforeAll(() => {
  // The camera only ever sees the blue face.
  saveVideo(VIDEO, [scene("black body", 3, { colors: litFace(BLUE) })]);
});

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

/** Opens I am lost on a cube whose colours are arranged so that it asks for this one first. */
async function askFor(page, initial: string) {
  const open = async (colors) => {
    await page.goto("./icon.svg");
    await page.goto(`./#cube=${RANDOM_CUBES[0]}&colors=${colors}&at=5&v=1`);
    await button(page, "I am lost").click();
    return /with the (\w)/.exec(await page.getByText("Show the face with").textContent())[1];
  };
  const asked = await open("wrgyob");
  await open([..."wrgyob"].map((each) => ({ [asked]: initial, [initial]: asked })[each] ?? each).join(""));
  await expect(page.getByText(`Show the face with the ${COLORS[initial]} centre`)).toBeVisible();
}

test("a photo gives its face, and a bad one says why not @main", async ({ page }) => {
  await askFor(page, "g");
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
  await expect(button(page, "Row 1, column 2: red")).toBeVisible();
  await expect(scanner(page).getByRole("alert")).toBeEmpty();

  await choose(page, await facePhoto(page, BLUE));
  await expect(scanner(page).getByRole("status")).toContainText("The centre did not look green.");
  expect((await faces(page))[1].uncertain).toContain(4);
  expect(await cameras(page)).toEqual([]);
});

test("the camera takes the face that was asked for with no tap, and stops", async ({ page }) => {
  await askFor(page, "b");
  await button(page, "Use the camera").click();
  await expect
    .poll(async () => (await faces(page)).map(({ colors }) => sorted(colors)))
    .toEqual([sorted(BLUE)]);
  await expect(scanner(page)).not.toHaveAttribute("active");
  expect(await cameras(page)).toEqual(["ended"]);
});

test("the camera takes another face only on a press, and stops when it is removed", async ({ page }) => {
  await askFor(page, "g");
  await button(page, "Use the camera").click();
  await expect(scanner(page).getByRole("status")).toContainText("This centre does not look green.");
  await expect(scanner(page)).toHaveAttribute("active");
  await expectAccessible(page);
  expect(await faces(page)).toEqual([]);
  await button(page, "Capture").click();
  await expect.poll(() => faces(page)).toHaveLength(1);

  await button(page, "Use the camera").click();
  await expect.poll(() => cameras(page)).toEqual(["ended", "live"]);
  await button(page, "Stop the camera").click();
  await button(page, "Use the camera").click();
  await expect.poll(() => cameras(page)).toEqual(["ended", "ended", "live"]);
  await page.goBack();
  await expect.poll(() => cameras(page)).toEqual(["ended", "ended", "ended"]);
});

import {
  button,
  COLOR_OF,
  expect,
  expectAccessible,
  expectCube,
  net,
  PHONE,
  RANDOM_CUBES,
  solution,
  sticker,
  test,
} from "./page";
import { litFaces, photo, seenAt } from "./pictures";

const CUBE = RANDOM_CUBES[2];
const FACES = litFaces(CUBE, 2);
/** The front face, with another colour over its first sticker. */
const COVERED = FACES[0].with(0, FACES[CUBE[18] === "B" ? 1 : 2][4]);

async function open(page) {
  await page.goto("./");
  await button(page, "Scan").click();
  await expect(button(page, "Choose photos")).toBeVisible();
}

async function choose(page, files, name = "Choose photos") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(files);
}

async function use(page, count = 1) {
  for (let used = 0; used < count; used++) await button(page, "Use this photo").click();
}

const photos = (page, faces) => Promise.all(faces.map((face) => photo(page, face)));

test("photos that are sideways, in perspective or of 50 megapixels become a solved cube", async ({
  page,
}) => {
  await open(page);
  const slanted = { yaw: 0.6, size: [900, 600] };
  const shots = [{ sideways: true, size: [600, 800] }, { size: [8660, 5774] }, {}, {}, {}, slanted];
  await choose(page, await Promise.all(FACES.map((face, at) => photo(page, face, shots[at]))));
  await use(page, 5);

  await expect(page.getByRole("img", { name: "Your photo" })).toHaveAttribute("width", "900");
  const box = await page.getByRole("img", { name: "Your photo" }).boundingBox();
  const corners = { "Top right": [3, 0], "Bottom right": [3, 3], "Bottom left": [0, 3], "Top left": [0, 0] };
  for (const [name, [across, down]] of Object.entries(corners)) {
    const [x, y] = seenAt(across, down, slanted);
    await button(page, `${name} corner`).hover();
    await page.mouse.down();
    await page.mouse.move(box.x + x * box.width, box.y + y * box.height, { steps: 2 });
    await page.mouse.up();
  }
  await expectAccessible(page);
  await use(page);

  // Nothing was turned or forced, so the sideways and the slanted photos were both read as they should be.
  await expect(page.locator("tw-scan").getByRole("status")).toHaveText("Every sticker was read clearly.");
  await button(page, "Use this cube").click();
  await expectCube(page, CUBE);
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible();
});

test("photos in any order are put right, and a covered sticker is marked in the editor", async ({ page }) => {
  await open(page);
  await choose(page, await photos(page, [COVERED, FACES[4], FACES[2], FACES[3], FACES[1], FACES[5]]));
  await use(page, 6);
  await expect(page.getByText("Faces 2 and 5 were shown in another order")).toBeVisible();
  await button(page, "Use this cube").click();
  await expectCube(page, CUBE);
  await expect(net(page).getByLabel("Front 1:")).toHaveAccessibleDescription("Uncertain colour");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the enlarged face shows which stickers are uncertain or wrong, beside their symbols", async ({
    page,
  }) => {
    await open(page);
    await choose(page, await photos(page, FACES.with(0, COVERED)));
    await use(page, 6);
    await button(page, "Use this cube").tap();
    await button(page, "Settings").tap();
    await button(page, "Symbols").tap();
    await button(page, "Close").tap();
    await expect(sticker(page, 18)).toHaveText(/^.\?$/);
    await sticker(page, 18).tap();
    const enlarged = page.locator("tw-face-editor");
    await expect(enlarged.getByLabel("Front 1:")).toHaveText(/^.\?$/);
    await expect(enlarged.getByLabel("Front 1:")).toHaveAccessibleDescription("Uncertain colour");
    await enlarged.getByLabel(`Paint ${COLOR_OF[CUBE[7]]}`).tap();
    await enlarged.getByLabel("Front 2:").tap();
    await expect(enlarged.getByLabel("Front 2:")).toHaveText(/^.!$/);
    await expect(enlarged.getByLabel("Front 2:")).toHaveAccessibleDescription("Part of a fault");
    await expectAccessible(page);
  });

  test("a face shown twice is named, and can be taken again", async ({ page }) => {
    await open(page);
    await choose(page, await photos(page, FACES.with(2, FACES[0])));
    const corner = button(page, "Top left corner");
    const before = await corner.boundingBox();
    await corner.press("ArrowRight");
    expect((await corner.boundingBox()).x).toBeGreaterThan(before.x);
    await expect(button(page, "Use this photo")).toBeInViewport({ ratio: 1 });
    await use(page, 6);
    await page.touchscreen.tap(2, 2);
    await expect(page.getByText("Faces 1 and 3 look like the same face.")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Face 3: take again").tap();
    await choose(page, await photo(page, FACES[2]));
    await use(page);
    await button(page, "Use this cube").tap();
    await expectCube(page, CUBE);
  });
});

test("a file that is no image, and photos of no cube, get a message", async ({ page }) => {
  await open(page);
  const grey = await photo(page, Array(9).fill([128, 128, 128]));
  const notes = { name: "<b>notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("not a picture") };
  await choose(page, [notes, ...Array(6).fill(grey)]);
  await expect(page.getByRole("alert").filter({ hasText: "“<b>notes.jpg” is not an image" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Skip this file").click();
  await use(page, 6);
  await expect(page.getByText("do not show six different colours")).toBeVisible();
  await expectAccessible(page);
});

test("without a camera, the page says why and offers photos", async ({ page }) => {
  await open(page);
  for (const [name, message] of Object.entries({
    NotFoundError: "No camera was found.",
    NotAllowedError: "not allowed to use the camera",
    NotReadableError: "The camera would not start.",
    insecure: "only on a secure (https) page",
  })) {
    await page.evaluate((name) => {
      if (name === "insecure") Object.defineProperty(window, "isSecureContext", { value: false });
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
    }, name);
    await button(page, "Use the camera").click();
    await expect(page.getByText(message)).toBeVisible();
    await expect(button(page, "Choose photos")).toBeVisible();
  }
});

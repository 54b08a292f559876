import { readFileSync } from "node:fs";
import { seeded } from "../../bench/lighting.js";
import { HAS_PHOTOS, INDEX, jpegOf, OTHER_SIZES } from "../../bench/photos.js";
import { HOLDINGS, play, solvedOf } from "../model";
import { followCaptions, Hand } from "./hand";
import {
  button,
  expect,
  expectAccessible,
  expectCube,
  net,
  openEntry,
  RANDOM_CUBES,
  SOLVED,
  shownCube,
  test,
} from "./page";
import { litFaces, photo, seenAt, sixPhotos } from "./pictures";

const CUBE = RANDOM_CUBES[2];
const FACES = litFaces(CUBE, 2);

const status = (page) => page.locator("tw-scan").getByRole("status");
const photos = (page, faces) => Promise.all(faces.map((face) => photo(page, face)));

const heldEveryWay = (cube: string) => HOLDINGS.map((moves) => play(cube, moves));

async function open(page) {
  await openEntry(page);
  await button(page, "Scan my cube").click();
  await expect(button(page, "Choose photos")).toBeVisible();
}

async function choose(page, files, name = "Choose photos") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(files);
}

async function drop(page, jpegs: Buffer[]) {
  const dataTransfer = await page.evaluateHandle(
    (texts) => {
      const transfer = new DataTransfer();
      for (const text of texts)
        transfer.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], "face.jpg"));
      return transfer;
    },
    jpegs.map((jpeg) => jpeg.toString("base64")),
  );
  await page.locator("tw-scan").dispatchEvent("drop", { dataTransfer });
}

async function expectInView(page) {
  for (const [width, height] of [
    [360, 740],
    [740, 360],
    [740, 280],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [".stage", ".faces", "[role=status]", ".row"]) {
      await expect(page.locator(`tw-scan ${part}`), `${part} at ${width}×${height}`).toBeInViewport({
        ratio: 0.99,
      });
    }
  }
}

test("six real photos, dropped in any order, become the cube @main", async ({ page }) => {
  test.skip(!HAS_PHOTOS, "../shared/data/public/photos is absent");
  const { files, facelets } = INDEX.cubes.find(({ name }) => name === "pastel-tilted");
  await open(page);
  await drop(
    page,
    [4, 2, 0, 5, 3, 1].map((face) => jpegOf(files[face])),
  );
  await button(page, "Use this cube").click();
  await expectCube(page, facelets);
});

for (const { size, files, facelets } of OTHER_SIZES.photos) {
  test(`real photos of a ${size}×${size}×${size} become that cube: ${files[0]}`, async ({ page }) => {
    const pattern = (letters: string) => [...letters].map((letter) => letters.indexOf(letter));
    await open(page);
    await drop(
      page,
      files.map((file) => jpegOf(`../sizes/${file}`)),
    );
    await expect(page.getByRole("img", { name: "The cube that was read" })).toBeVisible({ timeout: 30_000 });
    await expectInView(page);
    await button(page, "Use this cube").click();
    await expect.poll(async () => pattern(await shownCube(page))).toEqual(pattern(facelets));
  });
}

test("a photo of another size is pointed out and loses nothing, also after a reload", async ({ page }) => {
  const cube = play(solvedOf(4), "Rw U Fw' R D2 Uw L' B Rw2 F".split(" "));
  const faces = litFaces(cube, 1);
  await open(page);
  await choose(page, await photos(page, faces.with(0, FACES[0])));
  await expect(status(page)).toContainText("Picture 1 shows a 3×3 face, but the cube’s are 4×4.", {
    timeout: 30_000,
  });
  await expectInView(page);
  await page.reload();
  await button(page, "Go on with it").click();
  await expect(status(page)).toContainText("Picture 1 shows a 3×3 face");
  await page.locator("tw-scan input").setInputFiles(await photo(page, faces[0]));
  await expect(button(page, "Use this cube")).toBeEnabled({ timeout: 30_000 });

  await button(page, "Face 2: check its grid").click();
  await choose(page, await photo(page, FACES[0]), "Another photo");
  await expect(page.getByText("“face.jpg” was left out: its face is 3×3")).toBeVisible();
  await button(page, "Face 2: check its grid").click();
  await button(page, "Use this grid").click();
  await expect(button(page, "Use this cube")).toBeEnabled({ timeout: 30_000 });
  await button(page, "Use this cube").click();
  await expect.poll(async () => heldEveryWay(cube).includes(await shownCube(page))).toBe(true);
});

test("the grid over a first picture with no face can be given a size", async ({ page }) => {
  await open(page);
  await choose(page, await photo(page, FACES[0], { hidden: true }));
  await page.locator("tw-scan").getByRole("button", { name: "4×4" }).click();
  await expect(page.locator("tw-photo circle")).toHaveCount(16);
  await expectInView(page);
  await expectAccessible(page);
});

test("as a goal, a face of another size is pointed out at the first picture", async ({ page }) => {
  await openEntry(page);
  await button(page, "Change the goal").click();
  await button(page, "Scan my cube").click();
  await choose(page, await photo(page, litFaces(solvedOf(4), 1)[0]));
  await expect(status(page)).toContainText("Picture 1 shows a 4×4 face, but the cube’s are 3×3.", {
    timeout: 30_000,
  });
  await expect(page.locator("tw-scan").getByRole("button", { name: "4×4" })).toHaveCount(0);
});

test("mirrored photos of a 2×2×2 lead to a question about a corner", async ({ page }) => {
  const cube = play(solvedOf(2), "R U2 F' U R2 F U' R".split(" "));
  await open(page);
  await choose(
    page,
    await photos(
      page,
      litFaces(cube, 1).map((face) => [1, 0, 3, 2].map((at) => face[at])),
    ),
  );
  await expect(status(page)).toContainText("corner has white on top and green facing you", {
    timeout: 30_000,
  });
  await expectInView(page);
  await button(page, "red").click();
  await button(page, "Use this cube").click();
  await expect.poll(async () => heldEveryWay(cube).includes(await shownCube(page))).toBe(true);
});

test("photos may be sideways, slanted or of 12 megapixels, and only one with no face asks for help", async ({
  page,
}) => {
  await open(page);
  const hidden = { yaw: 0.3, size: [640, 480], hidden: true };
  const shots = [
    { sideways: true, size: [600, 800] },
    { size: [4000, 3000] },
    hidden,
    {},
    {},
    { yaw: 0.6, size: [900, 600] },
  ];
  await choose(page, await Promise.all(FACES.map((face, at) => photo(page, face, shots[at]))));
  await expect(status(page)).toContainText("No face was found in picture 3.");
  await expectInView(page);
  await expectAccessible(page);

  // With the grid off the face there is no cube, and the picture to blame is named.
  const box = await page.getByRole("group", { name: "Your photo" }).boundingBox();
  const drag = async (name, [x, y]) => {
    await button(page, name).hover();
    await page.mouse.down();
    await page.mouse.move(box.x + x * box.width, box.y + y * box.height, { steps: 2 });
    await page.mouse.up();
  };
  await drag("Whole grid", [0.23, 0.5]);
  await button(page, "Use this grid").click();
  await expect(status(page)).toContainText("Take face 3 again");
  await expect(button(page, "Use this cube")).toHaveCount(0);

  await button(page, "Face 3: check its grid").click();
  const corners = { "Top right": [3, 0], "Bottom right": [3, 3], "Bottom left": [0, 3], "Top left": [0, 0] };
  for (const [name, [across, down]] of Object.entries(corners))
    await drag(`${name} corner`, seenAt(across, down, hidden));
  const before = await button(page, "Top left corner").boundingBox();
  await button(page, "Whole grid").press("ArrowRight");
  expect((await button(page, "Top left corner").boundingBox()).x).toBeGreaterThan(before.x);
  await button(page, "Use this grid").click();
  await expect(status(page)).toHaveText("Every sticker was read clearly.");
  await button(page, "Use this cube").click();
  await expectCube(page, CUBE);
});

test("a face shown twice is taken again, Escape asks first, and a covered sticker is marked", async ({
  page,
}) => {
  await open(page);
  const notes = { name: "<b>notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("not a picture") };
  await choose(page, [notes, ...(await photos(page, FACES.with(2, FACES[0])))]);
  await expect(status(page)).toContainText("faces 1 and 3 look the same");
  await expect(page.getByRole("alert").filter({ hasText: "“<b>notes.jpg” is not an image" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(status(page)).toHaveText("Leave, and lose the faces taken so far?");
  await page.keyboard.press("Enter");

  const covered = FACES[2].with(
    0,
    FACES.map((face) => face[4]).find((color) => Math.abs(color[2] - FACES[2][0][2]) > 80),
  );
  await choose(page, await photo(page, covered), "Take again");
  await expect(status(page)).toContainText("uncertain");
  await expectInView(page);
  await expectAccessible(page);
  await button(page, "Use this cube").click();
  await expectCube(page, CUBE);
  await expect(net(page).getByText("?").first()).toBeVisible();
});

test("a pattern that fits together in two ways is asked about", async ({ page }) => {
  const checkerboard = play(SOLVED, "U2 D2 F2 B2 L2 R2".split(" "));
  await open(page);
  await choose(page, await sixPhotos(page, checkerboard));
  await expect(status(page)).toContainText("fit together in 2 ways");
  await expectInView(page);
  await button(page, "Another way").click();
  await expect(status(page)).toContainText("Does way 2 match");
  await button(page, "Use this cube").click();
  // The mirror image of the usual scheme.
  await expect
    .poll(() => shownCube(page))
    .toBe(checkerboard.replace(/[RL]/g, (face) => (face === "R" ? "L" : "R")));
});

test("mirrored photos lead to one question, and then to the true cube", async ({ page }) => {
  const hand = new Hand("wrgyob", CUBE);
  await open(page);
  await choose(
    page,
    await photos(
      page,
      FACES.map((face) => [2, 1, 0, 5, 4, 3, 8, 7, 6].map((at) => face[at])),
    ),
  );
  await expect(status(page)).toContainText("Which centre is on your right?");
  await expectInView(page);
  await expectAccessible(page);
  hand.takeUp(await status(page).textContent());
  await button(page, hand.center("L")).click();
  await button(page, "Change my answer").click();
  await button(page, hand.center("R")).dblclick({ delay: 60 });
  await expect(button(page, "Change my answer")).toBeVisible();
  await button(page, "Use this cube").click();
  await expectCube(page, CUBE);
});

test("a scan stored in format 1 opens whole", async ({ page }) => {
  await openEntry(page);
  await page.evaluate(
    (scan) => sessionStorage.setItem("turnwise.scan", scan),
    readFileSync("tests/fixtures/scan-v1.json", "utf8"),
  );
  await button(page, "Scan my cube").click();
  await expect(status(page)).toHaveText("You began a scan, and took 1 of its 6 faces.");
  await button(page, "Go on with it").click();
  await expect(page.getByText("2 faces cleared")).toBeVisible();
});

test("the faces outlast Back, leaving the site and Start again, and go once the cube is used", async ({
  page,
}) => {
  const taken = page.getByRole("button", { name: "check its grid" });
  const resume = async (count) => {
    await expect(status(page)).toHaveText(`You began a scan, and took ${count} of its 6 faces.`);
    await button(page, "Go on with it").click();
  };
  await page.goto("./");
  for (const name of ["Solve", "Edit", "Scan my cube"]) await button(page, name).click();
  await choose(page, await photos(page, FACES.slice(0, 2)));
  await expect(taken).toHaveCount(2);
  await page.goBack();
  await expect(page.locator("tw-scan")).toHaveCount(0);
  await page.goForward();
  await resume(2);
  await page.goto("about:blank");
  await page.goBack();
  await resume(2);
  await choose(page, await photos(page, FACES.slice(2)));

  await button(page, "Start again").click();
  await choose(page, await photos(page, FACES.slice(0, 1)));
  await expect(taken).toHaveCount(1);
  await page.locator("tw-scan").getByRole("button", { name: "Undo" }).click();
  await button(page, "Use this cube").click();
  await expectCube(page, CUBE);
  await button(page, "Scan my cube").click();
  await expect(button(page, "Choose photos")).toBeVisible();
  await expect(taken).toHaveCount(0);
});

test("a Japanese cube, held any way, is solved by one who does as the page says @main", async ({ page }) => {
  const hand = new Hand("wrgboy", RANDOM_CUBES[3]).holdAnyWay(seeded(1));
  await open(page);
  await choose(
    page,
    await sixPhotos(
      page,
      hand.stickers.replace(/./g, (color) => "URFDLB"["wrgyob".indexOf(color)]),
    ),
  );
  await button(page, "Use this cube").click();
  await button(page, "Solve").click();
  await followCaptions(page, hand);
  expect(hand.solved).toBe(true);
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
  await page.keyboard.press("Escape");
  await expect(page.locator("tw-scan")).toHaveCount(0);
});

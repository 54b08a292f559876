// A simulated person gets a cube of any scheme, held any way, into the page, and then does only what the words say.

import { seeded } from "../../bench/lighting.js";
import { solvedOf } from "../model";
import { enterFaceByFace, followCaptions, Hand, showFaces, wordsOf } from "./hand";
import {
  button,
  expect,
  mixedCube,
  openEntry,
  PHONE,
  paste,
  RANDOM_CUBES,
  solution,
  sticker,
  test,
} from "./page";

const JAPANESE = "wrgboy";

function someHand(seed: number, size = 3) {
  const random = seeded(seed);
  const scheme = [..."wrgyob"]
    .map((color) => [random(), color])
    .sort(([one], [other]) => one - other)
    .map(([, color]) => color);
  return new Hand(scheme.join(""), mixedCube(size, seed)).holdAnyWay(random);
}

const WAYS = {
  "face by face": async (page, hand) => {
    await button(page, "Face by face").click();
    await enterFaceByFace(page, hand);
  },
  painting: async (page, hand) => {
    await button(page, "Clear").click();
    await sticker(page, 0).focus();
    await page.keyboard.type([..."ULFRBD"].map((face) => hand.face(face)).join(""));
  },
  "pasting its colours": (page, hand) => paste(page, hand.written),
};

async function solveAndFollow(page, hand) {
  await button(page, "Solve").click();
  await followCaptions(page, hand);
  expect(hand.solved).toBe(true);
}

for (const [seed, [name, enter]] of Object.entries(WAYS).entries()) {
  test(`a cube is entered by ${name} and solved, and then a second one`, async ({ page }) => {
    await openEntry(page);
    for (const hand of [someHand(seed + 1), someHand(seed + 11)]) {
      await enter(page, hand);
      await solveAndFollow(page, hand);
      await button(page, "New cube").click();
    }
  });
}

for (const size of [2, 4]) {
  test(`cubes of size ${size} are entered in each way and solved, one after another`, async ({ page }) => {
    await openEntry(page);
    await button(page, `${size}×${size}`).click();
    for (const [seed, enter] of Object.values(WAYS).entries()) {
      const hand = someHand(seed + 1, size);
      await enter(page, hand);
      await solveAndFollow(page, hand.holdAnyWay(seeded(seed)));
      await button(page, "New cube").click();
    }
  });

  test(`Random's scramble makes the cube of size ${size} that is then solved`, async ({ page }) => {
    await openEntry(page);
    for (const name of [`${size}×${size}`, "Random"]) await button(page, name).click();
    const scramble = await page.locator("code").textContent();
    await solveAndFollow(page, new Hand("wrgyob", solvedOf(size)).make(scramble.split(" ")));
  });
}

test("a scramble that moves the centres is solved as the cube then lies, in the person's own scheme", async ({
  page,
}) => {
  await openEntry(page);
  for (const scheme of ["wrgyob", JAPANESE]) {
    if (scheme === JAPANESE) {
      await button(page, "Face by face").click();
      await enterFaceByFace(page, new Hand(JAPANESE, RANDOM_CUBES[4]).make(["x", "y"]));
      await expect(page.getByText("your cube's own colours")).toBeVisible();
    }
    for (const scramble of ["Rw U", "R U M", "R U F y"]) {
      await paste(page, scramble);
      await solveAndFollow(page, new Hand(scheme).make(scramble.split(" ")));
      await button(page, "Edit").click();
    }
  }
  for (const name of ["Settings", "Use the usual colours", "Close"]) await button(page, name).click();
  await solveAndFollow(page, new Hand("wrgyob").make(["R", "U", "F", "y"]));
});

test("colours that were only guessed, or that came in a link, do not become the person's scheme", async ({
  page,
}) => {
  const scheme = () => page.evaluate(() => JSON.parse(localStorage["turnwise.settings"] ?? "{}").scheme);
  const spelt = (letters) => new Hand(letters, RANDOM_CUBES[5]).stickers;
  // Five colours are named, and the sixth would be called yellow.
  await openEntry(page);
  await paste(page, spelt("WRGBOK"));
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible();
  expect(await scheme()).toBeUndefined();

  await page.goto(`./#cube=${RANDOM_CUBES[6]}&colors=${JAPANESE}`);
  for (const name of ["Edit", "Solve"]) await button(page, name).click();
  await expect(solution(page).first()).toBeVisible();
  expect(await scheme()).toBeUndefined();

  await button(page, "Edit").click();
  await paste(page, spelt(JAPANESE.toUpperCase()));
  await expect.poll(scheme).toBe(JAPANESE);
});

test("Random's scramble makes the cube that is then solved @main", async ({ page }) => {
  await openEntry(page);
  await button(page, "Random").click();
  const scramble = await page.locator("code").textContent();
  await solveAndFollow(page, new Hand("wrgyob").make(scramble.split(" ")));
});

for (const [method, size] of [
  ["Beginner", 2],
  ["Beginner", 3],
  ["CFOP", 3],
  ["Roux", 3],
] as const) {
  test(`the method ${method} for size ${size} is followed by its words`, async ({ page }) => {
    const hand = someHand(7, size);
    await openEntry(page);
    await WAYS["pasting its colours"](page, hand);
    await button(page, "Solve").click();
    await button(page, method).click();
    await expect.poll(() => solution(page).count()).toBeGreaterThan(size === 2 ? 11 : 30);
    await followCaptions(page, hand);
    expect(hand.solved).toBe(true);
  });
}

/** A tap that follows another at once, in the same place, would be taken for a double tap. */
async function tapAfterPause(control) {
  await control.page().waitForTimeout(400);
  await control.tap();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a cube is tapped in with a slip, repaired, and followed along through a wrong turn", async ({
    page,
  }) => {
    const hand = new Hand(JAPANESE).make(["R", "U", "F'", "z"]);
    await openEntry(page);
    await button(page, "Face by face").tap();
    const slip = (face, step) => (step === 1 ? (face[0] === "w" ? "r" : "w") + face.slice(1) : face);
    await enterFaceByFace(page, hand, { slip, taps: true });
    const repair = page.getByRole("button", { name: "If your cube agrees" });
    await expect(repair).toBeInViewport({ ratio: 1 });
    expect(await wordsOf(page.locator("tw-enter-cube"))).not.toMatch(/\b(top|back|front|bottom)-/);
    await repair.tap();

    const dialog = page.getByRole("dialog");
    await button(page, "Solve").tap();
    await tapAfterPause(button(page, "Follow along"));
    await expect(dialog).toContainText("Hold the cube");
    hand.takeUp(await wordsOf(dialog));
    await tapAfterPause(button(page, "I am holding it"));
    hand.obey(await wordsOf(dialog));
    await button(page, "Done, next move").dblclick();
    await expect(button(page, "Done, next move")).toBeEnabled();
    await expect(dialog).toContainText("Move 2 of 3");
    hand.make(["D"]);
    await button(page, "I am lost").tap();
    await showFaces(page, hand, seeded(1));
    const onward = dialog.getByRole("button", { name: /^(Done, next move|Finish)$/ });
    for (
      await expect(onward).toBeEnabled();
      (await onward.textContent()) !== "Finish";
      await expect(onward).toBeEnabled()
    ) {
      hand.obey(await wordsOf(dialog));
      await onward.tap();
    }
    expect(hand.solved).toBe(true);
  });
});

import { enterFaceByFace, followCaptions, Hand, wordsOf } from "./hand";
import { button, expect, expectAccessible, expectCube, openEntry, RANDOM_CUBES, test } from "./page";

const cells = (page) => page.getByRole("group", { name: "The face in front of you" }).getByRole("button");
const shown = async (page) =>
  (await cells(page).evaluateAll((all) => all.map((each) => each.ariaLabel.split(": ")[1][0])))
    .join("")
    .replaceAll("u", "?");

async function open(page) {
  await openEntry(page);
  await button(page, "Face by face").click();
  await expect(cells(page)).toHaveCount(9);
}

test("no colour is named before the person has shown it", async ({ page }) => {
  await open(page);
  await expectAccessible(page);
  const named = async () =>
    (await wordsOf(page.locator("tw-face-by-face .layout"))).match(/white|red|green|yellow|orange|blue/g);
  expect(await named()).toBeNull();
  await page.keyboard.type("rrrrbrrrr\n");
  await expect(page.getByText("Face 2 of 6")).toBeVisible();
  expect(await named()).toEqual(["blue"]);
});

test("taps and keys fill a face alike, and overwrite only a sticker that was picked", async ({ page }) => {
  await open(page);
  await cells(page).nth(2).click();
  await button(page, "blue").click();
  await page.keyboard.type("wr");
  for (const color of ["green", "yellow", "orange"]) await button(page, color).click();
  await page.keyboard.type("wwwr");
  await button(page, "red").click();
  await expect(page.getByText("This face is full")).toBeVisible();
  expect(await shown(page)).toBe("wrbgyowww");
  await cells(page).nth(1).click();
  await page.keyboard.type("gyorbwrg");
  await page.keyboard.press("Backspace");
  expect(await shown(page)).toBe("wgyorbwr?");
});

test("a blank or a centre that was seen before holds the person back", async ({ page }) => {
  await open(page);
  await page.keyboard.type("wwwwwwwww\nrrrrw");
  await expect(page.getByText("Face 1 has the white centre already")).toBeVisible();
  await page.keyboard.type("rrrr\n");
  await expect(page.getByText("Face 2 of 6")).toBeVisible();
  await page.keyboard.type("r\ng\n");
  await expect(page.getByText("Some stickers on this face have no colour yet.")).toBeVisible();
  await expectAccessible(page);
});

/** Enters all six faces, turning the cube to the right whenever the page says left. */
async function enterTurningRight(page, hand) {
  await open(page);
  for (const turn of [[], ["y'"], ["y'"], ["x'"], ["y'"], ["y'"]])
    await page.keyboard.type(`${hand.make(turn).face("F")}\n`);
}

test("a scrambled cube that is turned the wrong way is entered as it is @main", async ({ page }) => {
  await enterTurningRight(page, new Hand("wrgyob", RANDOM_CUBES[1]));
  await expectCube(page, RANDOM_CUBES[1]);
});

test("if the faces also fit as they were entered, a question finds the true cube", async ({ page }) => {
  const hand = new Hand("wrgyob").make(["U2", "D2", "F2", "B2", "L2", "R2"]);
  await enterTurningRight(page, hand);
  await expect(page.getByText("Which centre is on your right?")).toBeVisible();
  await expectAccessible(page);
  hand.takeUp(await wordsOf(page.locator("tw-face-by-face .layout")));
  await button(page, hand.center("U")).click();
  await expect(page.getByText("These faces make no cube with white there.")).toBeVisible();
  await button(page, hand.center("R")).click();
  await button(page, "Solve").click();
  await followCaptions(page, hand);
  expect(hand.solved).toBe(true);
});

test("a double tap answers one question, and the faces can be brought back afterwards", async ({ page }) => {
  const hand = new Hand("wrgyob").make(["F", "B'", "U2"]);
  await open(page);
  for (const turn of [[], ["y"], ["y"], ["x'"], ["y"], ["y"]])
    await page.keyboard.type(`${hand.make(turn).face("F")}\n`);
  await expect(page.getByText("Which centre is on your right?")).toBeVisible();
  hand.takeUp(await wordsOf(page.locator("tw-face-by-face .layout")));
  await button(page, hand.center("R")).dblclick({ delay: 60 });
  await expect(page.getByText("question 2")).toBeVisible();
  await expect(page.getByText("These faces make no cube")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await button(page, "Face by face").click();
  await button(page, "Start a new cube").click();
  await enterFaceByFace(page, new Hand("wrgyob", RANDOM_CUBES[0]));
  await button(page, "Face by face").click();
  await page.locator("tw-face-by-face").getByRole("button", { name: "Undo" }).click();
  await expect(page.getByText("Face 6 of 6")).toBeVisible();
});

test("an unfinished cube is offered after a reload, and Start again can be undone", async ({ page }) => {
  await open(page);
  await page.keyboard.type("wwwwwwwww\nrg");
  await page.reload();
  await expect(page.getByText("entered 11 of its 54 stickers")).toBeVisible();
  await button(page, "Go on with it").click();
  await expect.poll(() => shown(page)).toBe("rg???????");
  await button(page, "Start again").click();
  await expect(page.getByText("Face 1 of 6")).toBeVisible();
  await page.locator("tw-face-by-face").getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => shown(page)).toBe("rg???????");
  await page.keyboard.press("Escape");
  await button(page, "Face by face").click();
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await expect(button(page, "Face by face")).toBeFocused();
  await button(page, "Face by face").click();
  await button(page, "Start a new cube").click();
  await enterFaceByFace(page, new Hand("wrgyob", RANDOM_CUBES[0]));
  await expectCube(page, RANDOM_CUBES[0]);
});

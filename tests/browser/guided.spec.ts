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
  test,
} from "./page";
import { asHeld } from "./pictures";

const [CUBE] = RANDOM_CUBES;
const FACES = asHeld([...CUBE]);

const face = (page) => page.getByRole("group", { name: "The face in front of you" }).getByRole("button");
const initials = (letters, colors = COLOR_OF) => letters.map((letter) => colors[letter][0]).join("");

async function open(page) {
  await page.goto("./");
  await button(page, "Guided").click();
  await expect(face(page).first()).toBeFocused();
}

test("a cube is typed a letter a sticker, and solved", async ({ page }) => {
  await open(page);
  await expectAccessible(page);
  await page.keyboard.type(`${initials(FACES[0])}y`);
  await page.keyboard.press("Backspace");
  await expect(page.getByText("The red centre faces you, and the white centre is on top.")).toBeVisible();
  await page.keyboard.type(initials(FACES.slice(1).flat()));
  await page.keyboard.press("Enter");
  await expect(button(page, "Guided")).toBeFocused();
  await expectCube(page, CUBE);
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible();
});

test("any scheme and holding can be entered", async ({ page }) => {
  const colors = { U: "blue", R: "yellow", F: "orange", D: "white", L: "green", B: "red" };
  await open(page);
  await page.keyboard.type(initials(FACES[0].slice(0, 5), colors));
  await expect(page.getByText("This centre was green.")).toBeVisible();
  await page.keyboard.type(initials(FACES.flat().slice(5), colors));
  await button(page, "Finish").click();
  await expectCube(
    page,
    CUBE.replace(/./g, (letter) => Object.keys(COLOR_OF).find((usual) => COLOR_OF[usual] === colors[letter])),
  );
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible();
});

test("an unfinished face holds the user back, and a reload keeps their place", async ({ page }) => {
  await open(page);
  await page.keyboard.type(initials(FACES.flat().slice(0, 11)));
  await button(page, "Next face").click();
  await expect(page.getByText("Some stickers on this face have no colour yet.")).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await button(page, "Guided").click();
  await expect(page.getByText("Face 2 of 6")).toBeVisible();
  await expect(face(page).nth(2)).toBeFocused();
  await button(page, "Start again").click();
  await expect(page.getByText("Face 1 of 6")).toBeVisible();
  await expect(face(page).first()).toHaveAccessibleName("Row 1, column 1: unpainted");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a cube is tapped in, and forced stickers need no tap", async ({ page }) => {
    await open(page);
    const colors = page.getByRole("group", { name: "Colour of the chosen sticker" });
    for (const letters of FACES.slice(0, 5)) {
      for (const letter of letters.toSpliced(4, 1)) await colors.getByLabel(COLOR_OF[letter]).tap();
      await button(page, "Next face").tap();
    }
    await expect(page.getByText("The dashed stickers follow from the rest.")).toBeVisible();
    await expect(button(page, "Finish")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    let taps = 0;
    for (const [place, letter] of FACES[5].entries()) {
      if (!(await face(page).nth(place).getAttribute("aria-label")).endsWith("unpainted")) continue;
      await face(page).nth(place).tap();
      await colors.getByLabel(COLOR_OF[letter]).tap();
      taps++;
    }
    expect(taps).toBeLessThanOrEqual(4);
    await button(page, "Finish").tap();
    await expect(net(page)).toBeVisible();
    await expectCube(page, CUBE);
  });
});

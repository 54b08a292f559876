import { readFileSync } from "node:fs";
import type { Route } from "@playwright/test";
import Cube from "cubejs";
import {
  button,
  expect,
  expectBoard,
  expectCube,
  moves,
  net,
  openEntry,
  openSolved,
  paste,
  RANDOM_CUBES,
  shownCube,
  solution,
  sticker,
  test,
} from "./page";

const fixture = (name: string) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));

async function halfPaint(page) {
  await openEntry(page);
  await button(page, "Clear").or(button(page, "New cube")).click();
  await sticker(page, 0).focus();
  await page.keyboard.type("rgbo");
  return shownCube(page);
}

async function withStored(page, items) {
  await page.goto("./icon.svg");
  await page.evaluate((items) => Object.assign(localStorage, items) && null, items);
  await page.goto("./");
}

test("the entry, the solution and the place in it survive a reload and a new tab @main", async ({
  page,
  context,
}) => {
  await openSolved(page, "cube", RANDOM_CUBES[2]);
  const found = await moves(page);
  await solution(page).nth(5).click();
  const state = await shownCube(page);
  await page.reload();
  await expect(solution(page)).toHaveText(found);
  await expectCube(page, state);
  const other = await context.newPage();
  await other.goto("./");
  await expect(solution(other)).toHaveText(found);
  await expectCube(other, state);
});

test("a share link restores the puzzle, its colours, its goal and the solution @main", async ({
  page,
  browser,
  baseURL,
}) => {
  const { link } = fixture("links-v1").find(({ link }) => link.includes("goal="));
  await page.goto(`./${link}`);
  await expect(solution(page).first()).toBeVisible();
  await button(page, "Share").click();
  const shared = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "Close").click();
  expect(shared).toBe(baseURL + link.replace("&at=1", ""));
  const friend = await browser.newPage({ serviceWorkers: "block" });
  await friend.goto(shared);
  await expect(solution(friend)).toHaveText(await moves(page));
  await friend.close();
});

test("the first format's links still open", async ({ page }) => {
  for (const { link, moves, shown } of ["links-v1", "links-v1-legs", "links-v1-chain"].flatMap((name) =>
    fixture(name),
  )) {
    await page.goto(`./${link}`);
    await expect(solution(page)).toHaveText(moves);
    await (shown.length === 8 ? expectBoard : expectCube)(page, shown);
  }
});

test("the first format's stored work and settings still open @main", async ({ page }) => {
  await withStored(page, {
    "turnwise.work": JSON.stringify(fixture("work-v1")),
    "turnwise.settings": JSON.stringify(fixture("settings-v1")),
  });
  await expect(solution(page)).toHaveText(["U'", "U'", "R'"]);
  await expect(page.getByText("1 / 3")).toBeVisible();
  await expect(sticker(page, 4)).toHaveAccessibleName("Up 5: black");
  await expect(button(page, "Bring it back")).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.getByText("the shortest possible")).toBeVisible();
  await expect(sticker(page, 4).locator(".face")).toHaveCSS("background-color", "rgb(0, 0, 0)");
  await expect(sticker(page, 4)).toHaveText("○");
  await button(page, "Settings").click();
  await expect(button(page, "Quarter turns")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "English")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Close").click();
  await button(page, "Bring it back").click();
  await expect(net(page).getByLabel("unpainted")).toHaveCount(45);
  await button(page, "Board").click();
  await expect(page.getByLabel("type or paste a sequence")).toHaveValue("A");
  await expectBoard(page, "87654321");
  await button(page, "Done").click();
  await expectBoard(page, "26845731");
});

test("Back and Forward move between puzzles and screens", async ({ page }) => {
  await openSolved(page, "cube", "R U");
  await button(page, "Next step").click();
  await page.evaluate(() => location.assign("#board=87654321"));
  await expect(solution(page)).toHaveText(["A"]);
  await button(page, "Edit").click();
  await button(page, "B").click();
  await expect(page).toHaveURL("./");
  await expectBoard(page, "58763214");
  await page.goBack();
  await expect(solution(page)).toHaveText(["A"]);
  await page.goBack();
  await expect(solution(page)).toHaveText(["U'", "R'"]);
  await expectCube(page, new Cube().move("R").asString());
  await page.goForward();
  await page.goForward();
  await expectBoard(page, "58763214");
});

test.describe("while the core is on its way", () => {
  test.use({ serviceWorkers: "block" });

  test("a cube that is being solved is on show after a reload, and Back leaves it", async ({
    page,
    context,
  }) => {
    let arrive = () => {};
    const arrived = new Promise((resolve) => {
      arrive = resolve;
    });
    await context.route("**/*.wasm", (route) => arrived.then(() => route.continue()).catch(() => {}));
    await page.goto("./", { waitUntil: "commit" });
    for (const name of ["Solve", "Board", "Cube"]) await button(page, name).click();
    await page.reload({ waitUntil: "commit" });
    await expect(button(page, "Cube")).toHaveAttribute("aria-pressed", "true");
    arrive();
    await expect(solution(page).first()).toBeVisible();
    await page.goBack();
    await expect(page.locator("tw-board").first()).toBeVisible();
  });
});

test("Back closes a dialog, and then returns to the board", async ({ page }) => {
  await openSolved(page, "board", "87654321");
  await button(page, "Cube").click();
  await sticker(page, 0).press("b");
  await button(page, "Face by face").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button(page, "Face by face")).toBeVisible();
  await page.goBack();
  await expect(solution(page)).toHaveText(["A"]);
});

test("a dialog for the cube that arrives late does not open over the board", async ({ page }) => {
  await openEntry(page);
  const asked = new Promise<Route>((resolve) => page.route("**/face-by-face-*.js", resolve));
  await button(page, "Face by face").click();
  const route = await asked;
  await button(page, "Board").click();
  await route.continue();
  await page.waitForFunction(() => customElements.get("tw-face-by-face"));
  await button(page, "Cube").click({ timeout: 5000 });
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("links never destroy a half-painted cube", async ({ page, context }) => {
  const painted = await halfPaint(page);
  await openSolved(page, "cube", "R");
  await page.goBack();
  await expectCube(page, painted);
  await page.close();
  const later = await context.newPage();
  await openSolved(later, "cube", "U");
  await later.goto("./#cube=F");
  await expect(solution(later)).toHaveText(["F'"]);
  await later.reload();
  await button(later, "Bring it back").click();
  await expectCube(later, painted);
});

test("a damaged link gets a message and changes nothing", async ({ page }) => {
  const painted = await halfPaint(page);
  for (const [link, message] of [
    ["#cube=UUUU&v=1", "54 stickers"],
    ["#cube=R&v=99", "made by a newer Turnwise"],
    ["#cub", "This link is damaged"],
    ["#cube=R%20%E0%A4%A", "is not a move"],
  ]) {
    await page.goto(`./${link}`);
    await expect(page.getByText(message)).toBeVisible();
    expect(await shownCube(page)).toBe(painted);
  }
});

test("a damaged store gets a message, once, and a working page", async ({ page }) => {
  await withStored(page, { "turnwise.work": '{"version":1,"cube":{"ent', "turnwise.settings": "null" });
  await expect(page.getByText("could not be read")).toBeVisible();
  expect(await page.evaluate(() => localStorage["turnwise.work.unread"])).toBe('{"version":1,"cube":{"ent');
  await page.reload();
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible();
  await expect(page.getByText("could not be read")).toHaveCount(0);
});

test("the page works where storage is refused", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Refused", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await openSolved(page, "board", "87654321");
  await expect(page.getByText("not saving your work")).toBeVisible();
});

test("nothing on the screen for following changes the puzzle", async ({ page }) => {
  await openSolved(page, "cube", RANDOM_CUBES[2]);
  const found = await moves(page);
  await solution(page).nth(11).click();
  const expectPlace = async () => {
    await expect(solution(page)).toHaveText(found);
    await expect(page.getByText(`11 / ${found.length}`)).toBeVisible();
  };
  await sticker(page, 0).click();
  await sticker(page, 1).press("w");
  await page.keyboard.press("Control+z");
  await expectPlace();
  await button(page, "Follow along").click();
  await button(page, "Yes, go on from move 12").click();
  await page.reload();
  await button(page, "I am lost").click();
  await page.reload();
  await expect(page.getByText("Show the face with the")).toBeVisible();
  for (const _ of ["I am lost", "Follow along"]) await page.goBack();
  await button(page, "Edit").click();
  await expect(page.getByText("You had made 11 of")).toBeVisible();
  await button(page, "Solve").click();
  await expectPlace();
});

test("a newer release's work is left as it is, and this tab still keeps its own", async ({ page }) => {
  const newer = { "turnwise.work": '{"version":9,"all":"mine"}', "turnwise.settings": '{"version":9}' };
  await withStored(page, newer);
  await expect(page.getByText("A newer Turnwise")).toBeVisible();
  await sticker(page, 0).press("b");
  await button(page, "中文").click();
  await page.reload();
  await expect(sticker(page, 0)).toHaveAccessibleName("Up 1: blue");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(newer);
});

test("two tabs keep each other's settings and work", async ({ page, context }) => {
  const other = await context.newPage();
  await openSolved(other, "cube", "R2 U");
  const painted = await halfPaint(page);
  for (const [tab, name] of [
    [page, "Quarter turns"],
    [other, "Dark"],
  ]) {
    for (const each of ["Settings", name, "Close"]) await button(tab, each).click();
  }
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(solution(other)).toHaveText(["U'", "R2"]);
  await button(other, "Edit").click();
  await button(other, "Random").click();
  await expect(other.locator("code")).toBeVisible();
  await page.reload();
  await expectCube(page, painted);
  await page.close();
  const later = await context.newPage();
  await later.goto("./");
  await button(later, "Bring it back").click();
  await expectCube(later, painted);
  await button(later, "Settings").click();
  for (const name of ["Quarter turns", "Dark"])
    await expect(button(later, name)).toHaveAttribute("aria-pressed", "true");
});

test("Back leaves Follow along, and then the solution, and keeps the place @main", async ({ page }) => {
  await openEntry(page);
  await paste(page, "R U F");
  for (const name of ["Solve", "Follow along", "I am holding it", "Done, next move"])
    await button(page, name).click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByText("1 / 3")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("You had made 1 of 3 moves")).toBeVisible();
  await button(page, "Change the goal").click();
  await expect(button(page, "Done")).toBeVisible();
  await expect(page.getByText("Press Solve")).toHaveCount(0);
  await button(page, "Done").click();
  await button(page, "Solve").click();
  await expect(page.getByText("1 / 3")).toBeVisible();
});

test("the second format's work and a scheme of one's own open whole @main", async ({ page }) => {
  await withStored(page, {
    "turnwise.work": JSON.stringify(fixture("work-v2")),
    "turnwise.settings": JSON.stringify(fixture("settings-v1-scheme")),
  });
  await expect(solution(page)).toHaveCount(16);
  for (const words of ["3 / 16", "needs at least 14", "the shortest solution has length 14"])
    await expect(page.getByText(words)).toBeVisible();
  await button(page, "Bring it back").click();
  await expect(page.getByLabel("Scramble or stickers")).toHaveValue("R U");
  await button(page, "Face by face").click();
  await expect(page.getByText("entered 3 of its 54")).toBeVisible();
  for (const name of ["Close", "Clear"]) await button(page, name).click();
  await expect(sticker(page, 31)).toHaveAccessibleName("Down 5: blue");
  await button(page, "Board").click();
  await expect(page.getByLabel("type or paste a sequence")).toHaveValue("A");
});

test("the third format's work and a tab's history open whole", async ({ page }) => {
  const [work, visits] = [fixture("work-v3"), fixture("visits-v1")];
  await page.goto("./");
  await page.evaluate(
    ([work, visits]) => {
      history.replaceState({ page: visits.current, screens: work.cube.screens }, "");
      Object.assign(sessionStorage, {
        "turnwise.work": JSON.stringify(work),
        "turnwise.visits": JSON.stringify(visits),
      });
    },
    [work, visits],
  );
  await page.reload();
  await expect(page.getByLabel("type or paste a sequence")).toHaveValue("R F Q");
  await expect(page.locator("tw-attempt")).toContainText("1. Cross");
  await expect(page.getByRole("list", { name: "Your moves" }).getByRole("listitem")).toHaveText(
    "R2 B' D2 D U' B z2 R F".split(" "),
  );
});

test("a page of the history that the second format wrote opens, and its copy is removed", async ({
  page,
}) => {
  await page.goto("./icon.svg");
  await page.goto("./");
  await page.evaluate((work) => {
    history.replaceState({ page: "old" }, "");
    for (const storage of [localStorage, sessionStorage]) storage.clear();
    sessionStorage["turnwise.work.old"] = JSON.stringify(work);
  }, fixture("work-v2"));
  for (const _ of [1, 2]) {
    await page.reload();
    await expect(page.getByText("3 / 16")).toBeVisible();
  }
  expect(await page.evaluate(() => "turnwise.work.old" in sessionStorage)).toBe(false);
});

test("a tab that has moved on from a cube takes up another tab's position in it", async ({
  page,
  context,
}) => {
  for (const scramble of ["R U F D", "L"]) await openSolved(page, "cube", scramble);
  await expect(solution(page)).toHaveText(["L'"]);
  const other = await context.newPage();
  await openSolved(other, "cube", "R U F D");
  await solution(other).nth(2).click();
  await expect(other.getByText("2 / 4")).toBeVisible();
  await other.close();
  await page.reload();
  await openSolved(page, "cube", "R U F D");
  await expect(page.getByText("2 / 4")).toBeVisible();
});

test("a link with a typo in its moves, or cut short, says so, and keeps the moves to be mended", async ({
  page,
}) => {
  await page.goto(`./#cube=${new Cube().move("R U F").asString()}&moves=F'+Q'+R'&v=1`);
  await expect(page.getByText("You can mend them in Try it yourself")).toBeVisible();
  await button(page, "Try it yourself").click();
  await expect(page.getByLabel("type or paste a sequence")).toHaveValue("F' Q' R'");
  await expect(page.locator("mark")).toContainText("Q");
  await page.goto("./icon.svg");
  await page.goto(`./${fixture("links-v1-legs")[0].link.slice(0, -40)}`);
  await expect(page.getByText("and was left out: legs")).toBeVisible();
});

test("older work is left as it is if its migration does not load", async ({ page }) => {
  const work = JSON.stringify(fixture("work-v2"));
  await page.route("**/migrations-*.js", (route) => route.abort());
  await withStored(page, { "turnwise.work": work });
  await expect(page.getByText("That part did not load")).toBeVisible();
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible();
  expect(await page.evaluate(() => localStorage["turnwise.work"])).toBe(work);
});

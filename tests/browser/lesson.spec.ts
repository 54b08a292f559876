// Lessons on the page. www/views/lesson/explanation.test.ts checks the words themselves.

import { seeded } from "../../bench/lighting.js";
import { play, solvedOf } from "../model";
import { followCaptions, Hand, showFaces, wordsOf } from "./hand";
import {
  button,
  expect,
  expectAccessible,
  moves,
  openEntry,
  paste,
  RANDOM_CUBES,
  SOLVED,
  solution,
  test,
} from "./page";

const card = (page) => page.locator("tw-follow tw-stages").first();
const stage = (page) => card(page).getByRole("heading");
const scrambled = (text) => play(SOLVED, text.split(" "));
/** With yellow first, all that is left is one corner, for the right hand three times. */
const ONE_CORNER = scrambled("R U R' U' R U R' U' R U R' U'");

async function open(page, cube, more = "", method = "beginner") {
  await page.goto(`./#cube=${cube}&method=${method}${more}&v=1`);
  await expect(stage(page)).toBeVisible();
}

test("a lesson loads when it is chosen, is skipped through, and is kept and shared @main", async ({
  page,
  context,
}) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  const loaded = async () => (await Promise.all(scripts)).some((script) => script.includes(".lineUp"));
  await page.goto(`./#cube=${RANDOM_CUBES[0]}`);
  await expect(solution(page).first()).toBeVisible();
  expect(await loaded()).toBe(false);
  await button(page, "Beginner").click();
  await expect(card(page)).toContainText("The white centre is at the top.");
  expect(await loaded()).toBe(true);

  await page.getByLabel("First colour").selectOption("green");
  await expect(card(page)).toContainText("The green centre is at the front.");
  await button(page, "Next stage").click();
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.press("Shift+ArrowRight");
  await button(page, "Next lesson step").click();
  await button(page, "Previous lesson step").click();
  await expect(card(page)).toContainText(/2\. First layer\s*Step 2 of .*The green, \w+ and \w+ corner/s);
  await expect(card(page).getByRole("img", { name: "Add the four green corners." })).toBeVisible();
  await expectAccessible(page);
  const [words, all] = [await wordsOf(card(page)), await moves(page)];
  await page.reload();
  await expect.poll(() => wordsOf(card(page))).toBe(words);

  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const other = await (await context.browser().newContext({ serviceWorkers: "block" })).newPage();
  await other.goto(link);
  await expect(solution(other)).toHaveText(all);
  await other.getByRole("button", { name: "中文" }).click();
  await expect(card(other)).toContainText("绿色中心块朝前。");
  await other.context().close();
});

test("a cube that is further on with another colour goes on with that one", async ({ page }) => {
  await open(page, scrambled("F U R U' R' F'"));
  await expect(stage(page)).toHaveText("4. Top cross");
  await expect(page.getByLabel("First colour")).toHaveValue("y");
  await page.getByLabel("First colour").selectOption("white");
  await expect(stage(page)).toHaveText("Get ready");
});

test("a step is tried with its moves hidden, and judged", async ({ page }) => {
  await open(page, play(ONE_CORNER, ["U2"]), "&first=y");
  await button(page, "Try this step").click();
  const [said, field] = [page.locator("tw-attempt").getByRole("status"), page.getByLabel("Your moves: type")];
  const turn = (name) => button(page.getByRole("group", { name: "Turns" }), name).click();
  await expect(said).toContainText("First layer");
  await expect(page.locator("tw-try")).not.toContainText("R U");
  await button(page, "Hint").click();
  await expect(page.getByText("U2 · Turn the top (white) face a half turn")).toBeVisible();
  await page.keyboard.type("u");
  await button(page, "Check").click();
  await expect(said).not.toContainText("broke “");
  await turn("U");
  await expect(said).toContainText(/Right so far.*above its home/s);
  await turn("R");
  await button(page, "Check").click();
  await expect(said).toContainText("Right so far");
  await button(page, "Undo").click();
  await turn("F");
  await button(page, "Check").click();
  await expect(said).toContainText(/That broke “Cross”: the (yellow and green|green and yellow) edge is out/);
  await expect(said).toContainText("take the yellow, green and red corner home");
  await expectAccessible(page);
  await button(page, "Hint").click();
  await expect(page.getByText("F' · Turn the front")).toBeVisible();
  await field.fill("U2 Q");
  await expect(page.locator("mark")).toHaveText("Q");

  await field.fill("U2 R U R' U' R U R' U' R U R' U'");
  await expect(said).toContainText("that is the step");
  await expect(said).not.toContainText("corner home");
  const ownWay = "U2 U R U' R' U R U' R' U R U' R' U'";
  await field.fill(ownWay);
  await button(page, "Check").click();
  await expect(said).toContainText("the stage is finished");
  await expect(said).not.toContainText("corner home");
  for (const name of ["Go on", "Done"]) await button(page, name).click();
  await expect(solution(page)).toHaveText([...ownWay.split(" "), "U"]);
});

test("Roux goes on from its blocks while the centres are off: after own moves, a reload and a slip", async ({
  page,
}) => {
  const cube = scrambled("M U M' U2 M U' M U M'");
  await open(page, cube, "", "roux");
  await expect(stage(page)).toHaveText("4. Last six edges");
  await button(page, "Try this step").click();
  const said = page.locator("tw-attempt").getByRole("status");
  await expect(said).toContainText("The outlined stickers face sideways");
  await page.keyboard.type("w");
  await button(page, "Check").click();
  await expect(said).toContainText("That broke “Second block”");
  for (const key of ["Shift+R", "u", "m"]) await page.keyboard.press(key);
  await expect(page.getByLabel("Your moves: type")).toHaveValue("Rw R' U M");
  await button(page, "Done").click();
  await expect(stage(page)).toHaveText("4. Last six edges");
  const all = await moves(page);
  expect(all.slice(4).join("")).toMatch(/^[MU2']+$/);
  await page.reload();
  await expect(solution(page)).toHaveText(all);

  const hand = new Hand("wrgyob", cube).make([...all.slice(0, 3), "M'"]);
  await button(page, "Follow along").click();
  await button(page, "I am lost").click();
  await showFaces(page, hand, seeded(1));
  await expect.poll(async () => new Hand("wrgyob", cube).make(await moves(page)).solved).toBe(true);
  expect((await moves(page)).slice(4).join("")).toMatch(/^[MU2']+$/);
});

test("Follow along reads a step's words once, and the sheet has the steps and the algorithms", async ({
  page,
}) => {
  await page.addInitScript(() => {
    globalThis.spoken = [];
    speechSynthesis.speak = ({ text }) => globalThis.spoken.push(text);
    globalThis.print = () => {};
  });
  await open(page, ONE_CORNER, "&first=y");
  await button(page, "Follow along").click();
  await button(page, "I am holding it").click();
  await button(page, "Read aloud").click();
  const moving = await page.locator("tw-along").evaluate(async (along) => {
    const { shadowRoot } = along;
    const onward = shadowRoot.querySelector(".primary");
    while (onward.ariaDisabled === "true") await new Promise((resolve) => setTimeout(resolve, 50));
    onward.click();
    await along.updateComplete;
    return ["h2", ".words"].map((part) => shadowRoot.querySelector(part).textContent.trim());
  });
  // The move that has been made is no longer asked for while the picture shows it.
  expect(moving).toEqual(["Move 2 of 12", ""]);
  await expect
    .poll(() => page.evaluate("spoken"))
    .toEqual([
      expect.stringMatching(/^First layer.*yellow, green and red corner.*Right hand 1 of 3\. Turn the right/),
      expect.stringMatching(/^Turn the top/),
    ]);
  await button(page, "Close").click();
  await button(page, "Print the steps").click();
  await page.emulateMedia({ media: "print" });
  const sheet = page.locator("tw-sheet");
  await expect(sheet.getByRole("listitem")).toHaveText([/above its home.*\(R U R' U'\) × 3/s]);
  await expect(sheet.getByRole("figure")).toHaveText("R U R' U' ".repeat(3).trim().split(" "));
  await expect(sheet.locator("figure .arrow")).toHaveCount(12);
  await expect(sheet.getByRole("row")).toHaveCount(9);
});

test("a reconstruction's stages have buttons", async ({ page }) => {
  await openEntry(page);
  await paste(page, "Scramble: R U F\nSolution:\nF' // cross\nU' R' // last layer");
  await expect(page.getByText("moves that solve it")).toBeVisible();
  await button(page, "Solve").click();
  await expect(stage(page)).toHaveText("cross");
  await button(page, "Next stage").click();
  await expect(stage(page)).toHaveText("last layer");
});

for (const method of ["beginner", "roux"]) {
  test(`in ${method}, the picture, the words and the button stay in view and in place from case to case`, async ({
    page,
  }) => {
    await open(page, RANDOM_CUBES[2], "", method);
    for (const [width, height] of [
      [1280, 720],
      [360, 740],
      [740, 360],
      [740, 280],
    ]) {
      await page.setViewportSize({ width, height });
      const seen = await page.locator("tw-follow").evaluate(async ({ player, shadowRoot }) => {
        const layouts = new Set();
        // The last step of each case: at its start, lined up, and under way.
        const steps = new Map(
          player.track.stages.flatMap(({ steps }) => steps.map((step) => [step.case, step])),
        );
        const places = [...steps.values()].flatMap(({ from, lineUp }) => [
          from,
          from + lineUp,
          from + lineUp + 1,
        ]);
        for (const place of new Set([...places, player.length])) {
          player.seek(place);
          await new Promise((resolve) => setTimeout(resolve));
          const parts = [
            ...shadowRoot.querySelectorAll("tw-stages, tw-pictures, tw-caption, tw-controls, .actions"),
          ];
          const boxes = parts.map((part) => part.getBoundingClientRect());
          const words = parts[0].shadowRoot.querySelector(".words");
          const cut = words.scrollHeight > words.clientHeight + 1 ? words.textContent : "";
          const out = boxes.some(({ top, bottom }) => top < 0 || bottom > innerHeight);
          layouts.add(
            JSON.stringify({ cut, out, edges: boxes.map(({ top, bottom }) => `${top}-${bottom}`) }),
          );
        }
        return [...layouts].map((each) => JSON.parse(each));
      });
      expect.soft(seen, `${width}×${height}`).toEqual([{ cut: "", out: false, edges: expect.anything() }]);
    }
  });
}

test("a 2×2×2's lesson names no centre, and its words solve the cube", async ({ page }) => {
  const cube = play(solvedOf(2), "R U2 F' R2 U F2 U' R F' U R'".split(" "));
  await open(page, cube);
  await expect(button(page, "CFOP")).toHaveCount(0);
  await expect(card(page)).toContainText(
    /Start from the outlined corner|It belongs by the other white|to start afresh/,
  );
  await expectAccessible(page);
  const hand = new Hand("wrgyob", cube);
  await followCaptions(page, hand);
  expect(hand.solved).toBe(true);
});

test("Try this step judges a 2×2×2", async ({ page }) => {
  await open(page, play(solvedOf(2), "R U2 R' U' R U' R'".split(" ")));
  await expect(stage(page)).toHaveText("2. Top face");
  await button(page, "Try this step").click();
  const [said, field] = [page.locator("tw-attempt").getByRole("status"), page.getByLabel("Your moves: type")];
  await field.fill("R U' R'");
  await button(page, "Check").click();
  await expect(said).toContainText(
    "That broke “First layer”: the yellow, green and red corner is out of place",
  );
  await field.fill("R U R' U R U2 R' U");
  await button(page, "Check").click();
  await expect(said).toContainText("Well done");
});

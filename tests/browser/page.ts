// The steps that browser tests share. Its `test` fails on any page error, policy violation or request to another host.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

import { pick, seeded } from "../../bench/lighting.js";
import { play, SOLVED, sizeOf, solvedOf } from "../model";
import { navigateAfterTraversals } from "./traversals";

export { expect, SOLVED };

export const test = base.extend<{ watchful: undefined }>({
  // Only the offline tests want a service worker; it would answer the requests that others intercept.
  serviceWorkers: "block",
  watchful: [
    async ({ context }, use) => {
      await navigateAfterTraversals(context);
      const problems: string[] = [];
      context.on("weberror", (error) => problems.push(String(error.error().stack)));
      context.on("console", (message) => {
        if (/Content Security Policy/i.test(message.text())) problems.push(message.text());
      });
      context.on("request", (request) => {
        if (!/^(http:\/\/127\.0\.0\.1:|blob:|data:|file:)/.test(request.url())) problems.push(request.url());
      });
      await use(undefined);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const SIZES = [
  [1280, 720],
  [360, 740],
  [740, 360],
  [740, 280],
];

export const RANDOM_CUBES = readFileSync("tests/data/random-cubes.txt", "utf8").trim().split("\n");

/** A well mixed cube of any size. */
export function mixedCube(size: number, seed: number): string {
  if (size === 3) return RANDOM_CUBES[seed];
  const layers = [..."URFDLB"].flatMap((face) => (size === 4 ? [face, `${face}w`] : [face]));
  const random = seeded(seed);
  return play(
    solvedOf(size),
    Array.from({ length: 100 }, () => pick(random, layers) + pick(random, ["", "2", "'"])),
  );
}

/** A link to a cube that needs 14 moves, which its first answer does not prove. */
export const UNPROVED_LINK = `#${new URLSearchParams({ cube: play(SOLVED, "R D2 R' D U' F' B2 R' U' L D' B' D' B".split(" ")), moves: "U U' B' D B D L' U R B2 F U D' R D2 R'", v: "1" })}`;
export const FACE_NAMES = ["Up", "Right", "Front", "Down", "Left", "Back"];
export const COLOR_OF = { U: "white", R: "red", F: "green", D: "yellow", L: "orange", B: "blue" };

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const net = (page: Page) => page.getByRole("group", { name: "Cube net" });
export const board = (page: Page) => page.getByRole("group", { name: "Board" });
export const solution = (page: Page) => page.getByRole("list", { name: "Solution" }).getByRole("listitem");
export const tile = (page: Page, position: number) => board(page).getByLabel(`Position ${position}:`);
export const stickerName = (index: number, size = 3) =>
  `${FACE_NAMES[Math.floor(index / size ** 2)]} ${(index % size ** 2) + 1}:`;
export const sticker = (page: Page, index: number, size = 3) =>
  net(page).getByLabel(stickerName(index, size));

/** Opens the page, and goes on from the first screen to the tools for entering a cube. */
export async function openEntry(page: Page, address = "./") {
  await page.goto(address);
  await page.getByRole("main").getByRole("button").first().waitFor();
  if (await button(page, "Enter my cube").isVisible()) await button(page, "Enter my cube").press("Enter");
}

/** Opens `#cube=` or `#board=`, and waits for the answer. */
export async function openSolved(page: Page, puzzle: "cube" | "board", text: string) {
  await page.goto(`./#${puzzle}=${encodeURIComponent(text)}`);
  await expect(solution(page).first()).toBeVisible();
}

export async function moves(page: Page) {
  return (await solution(page).allTextContents()).map((move) => move.trim());
}

const labels = (group) => group.getByRole("button").evaluateAll((all) => all.map((each) => each.ariaLabel));

/** The net as it is named to a screen reader, in the letters of the usual colours, with `?` for unpainted. */
export async function shownCube(page: Page) {
  const names: string[] = await labels(net(page));
  const letter = (name = "") => Object.keys(COLOR_OF).find((face) => name.endsWith(COLOR_OF[face])) ?? "?";
  return Array.from({ length: names.length }, (_, at) =>
    letter(names.find((name) => name.startsWith(stickerName(at, sizeOf(names))))),
  ).join("");
}

export async function shownBoard(page: Page) {
  return (await labels(board(page)))
    .sort()
    .map((name) => name.at(-1))
    .join("");
}

export const expectCube = (page: Page, facelets: string) => expect.poll(() => shownCube(page)).toBe(facelets);
export const expectBoard = (page: Page, tiles: string) => expect.poll(() => shownBoard(page)).toBe(tiles);

export async function paste(page: Page, text: string) {
  await button(page, "Paste").click();
  await page.getByLabel("Scramble or stickers").fill(text);
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
}

/** Opens a puzzle by a link, and goes to the screen for entering. */
export async function openEntered(page: Page, puzzle: "cube" | "board", text: string) {
  await openSolved(page, puzzle, text);
  await button(page, "Edit").click();
}

export const boardField = (page: Page, side = "Goal") => page.getByLabel(`${side}: tiles clockwise`);

export async function choosePattern(page: Page, name: string) {
  for (const each of ["Change the goal", "Patterns", name, "Done"]) await button(page, each).click();
}

// `<turnwise-player>` on other people's pages, which these tests serve themselves.

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { build } from "vite";
import { test as base, expect, expectAccessible } from "./page";

const TYPES = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".wasm": "application/wasm" };
const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const post = (body, script = "./player.js") => `<!doctype html><html lang="en"><title>A post</title>
  <script type="module" src="${script}"></script><main><h1>A post</h1>${body}</main></html>`;

const test = base.extend({
  /** Serves a folder, with `index` as its first page if given, and returns the address. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const servers = [];
    await use(async (folder, { index, headers } = {}) => {
      const server = createServer(({ url }, response) => {
        const file = url === "/" ? "index.html" : url;
        try {
          const body = (url === "/" && index) || readFileSync(join(folder, file));
          response.writeHead(200, { "content-type": TYPES[extname(file)], ...headers }).end(body);
        } catch {
          response.writeHead(404).end();
        }
      });
      servers.push(server);
      await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
      return `http://127.0.0.1:${server.address().port}/`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
  open: async ({ page, serve }, use) => {
    await use(async (body) => {
      await page.goto(
        await serve("pkg", { index: post(body), headers: { "content-security-policy": STRICT } }),
      );
      return page.locator("turnwise-player");
    });
  },
});

const moves = (player) => player.getByRole("listitem");
const change = (player, name, value) =>
  player.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);

test("several players solve in one worker, each in its own language, under a strict policy", async ({
  page,
  open,
}) => {
  const players = await open(`
    <turnwise-player puzzle="cube" state="R U F"></turnwise-player>
    <turnwise-player puzzle="board" state="2 6 8 4 5 7 3 1" lang="zh-CN"></turnwise-player>
    <turnwise-player puzzle="board" state="87654321" goal="12345678" theme="dark"></turnwise-player>
    <turnwise-player goal="R2" metric="qtm" views="3d"></turnwise-player>
    <turnwise-player state="R" moves="M2 x" colors="yellow orange green white red blue"></turnwise-player>`);
  await expect(moves(players.nth(0))).toHaveText(["F'", "U'", "R'"]);
  await expect(moves(players.nth(1))).toHaveText([..."BCABCCB"]);
  await expect(moves(players.nth(2))).toHaveText(["A"]);
  await expect(moves(players.nth(3))).toHaveText([/R'?/, /R'?/]);
  await expect(moves(players.nth(4))).toHaveText(["M2", "x"]);
  await expect(players.nth(1).getByRole("button", { name: "播放" })).toBeVisible();
  await expect(players.nth(3).getByRole("group", { name: "Cube net" })).toHaveCount(0);
  await expect(players.nth(4).getByRole("button", { name: "Front 3: white" })).toBeVisible();
  expect(page.workers()).toHaveLength(1);

  await players.nth(0).getByRole("button", { name: "Play" }).click();
  await expect(players.nth(0).getByRole("button", { name: /^Front \d: green$/ })).toHaveCount(9);
  expect(await players.evaluateAll((all) => all.slice(1).map(({ index }) => index))).toEqual([0, 0, 0, 0]);
  await expectAccessible(page);
});

test("a method is taught in stages, in the player's own language and colours @main", async ({ open }) => {
  const players = await open(`
    <turnwise-player state="D2 R' B U L2 F" method="beginner" colors="yellow orange green white red blue"></turnwise-player>
    <turnwise-player state="D2 R' B U L2 F" method="cfop" first="F" lang="zh"></turnwise-player>
    <turnwise-player state="R" goal="U" method="cfop"></turnwise-player>
    <turnwise-player state="M' U M U2 M' U M" method="roux" first="D"></turnwise-player>`);
  const [beginner, cfop, mistaken, roux] = [0, 1, 2, 3].map((at) => players.nth(at));
  await expect(beginner).toContainText("The yellow centre is at the top.");
  await beginner.getByRole("button", { name: "Next stage" }).click();
  await expect(beginner.getByRole("heading")).toHaveText("1. Cross");
  await expect(beginner).toContainText(/The yellow and \w+ edge is at/);
  await expect(cfop).toContainText("绿色中心块朝前。");
  await expect(roux.getByRole("heading")).toHaveText("4. Last six edges");
  await expect(mistaken.getByRole("alert")).toContainText("“method” must be left out");
});

test("themes work without light-dark(), which Safari lacks before 17.5", async ({ page, open }) => {
  await page.route("**/player.js", async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/javascript",
      body: script.replaceAll("light-dark(", "unknown("),
    });
  });
  const players = await open(
    ["", "theme=light", "theme=dark"].map((theme) => `<turnwise-player ${theme}></turnwise-player>`).join(""),
  );
  const surfaces = () =>
    players.evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor));
  const [light, dark] = ["rgb(255, 255, 255)", "rgb(31, 33, 36)"];
  await expect.poll(surfaces).toEqual([light, light, dark]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(surfaces).toEqual([dark, light, dark]);
});

test("a browser without wasm SIMD is told so", async ({ context, page, open }) => {
  await context.route("**/player-worker.js", async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/javascript",
      body: `WebAssembly.validate = () => false; ${script}`,
    });
  });
  await open(`<turnwise-player state="R"></turnwise-player>`);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly with SIMD");
});

test("it follows its attributes, shows errors as text, and recovers", async ({ open }) => {
  const player = await open(`<turnwise-player state="R" speed="4" autoplay></turnwise-player>`);
  await expect(player.getByText("1 / 1")).toBeVisible();
  await player.evaluate((element) => {
    window.heard = [];
    element.autoplay = false;
    element.addEventListener("ready", ({ detail }) => window.heard.push(detail.moves.join(" ")));
    element.addEventListener("error", ({ detail }) => window.heard.push(detail.code));
    element.addEventListener("step", ({ detail }) => window.heard.push(detail.index));
  });

  await change(player, "state", "R <b>U</b>");
  await expect(player.getByRole("alert")).toContainText("<");
  await expect(moves(player)).toHaveCount(0);
  await change(player, "puzzle", "pyramid");
  await expect(player.getByRole("alert")).toHaveText("The attribute “puzzle” must be one of: cube, board.");
  await player.evaluate(async (element) => {
    element.puzzle = "cube";
    element.state = "D";
    await Promise.resolve();
    element.state = "U2 F";
  });
  await expect(moves(player)).toHaveText(["F'", "U2"]);
  await expect(player.getByRole("alert")).toHaveCount(0);
  await player.evaluate((element) => element.seek(2));
  await change(player, "lang", "zh");
  await expect(player.getByRole("list", { name: "解法" })).toBeVisible();
  expect(await player.evaluate(() => window.heard)).toEqual([0, "syntax", "invalid-option", "F' U2", 2]);
});

test("it says when the wasm does not load, and tries again", async ({ context, open }) => {
  await context.route("**/*.wasm", (route) => route.abort());
  const player = await open(`<turnwise-player state="R"></turnwise-player>`);
  await expect(player.getByRole("alert")).toBeVisible();
  await context.unrouteAll();
  await player.getByRole("button", { name: "Try again" }).click();
  await expect(moves(player)).toHaveText(["R'"]);
});

test("100,000 moves are listed a page at a time", async ({ open }) => {
  const player = await open(`<turnwise-player moves="(R U)50000"></turnwise-player>`);
  await expect(moves(player)).toHaveCount(200);
  await player.getByRole("button", { name: "Later moves" }).click();
  await expect(player.getByText("200 / 100000")).toBeVisible();
  await player.getByRole("button", { name: "To the end" }).click();
  await expect(moves(player).last()).toHaveAttribute("aria-posinset", "100000");
});

test("it fetches just the files that its documentation says to serve", async ({ context, open }) => {
  const fetched = new Set();
  context.on("request", (request) => fetched.add(new URL(request.url()).pathname.slice(1)));
  const player = await open(`<turnwise-player state="R"></turnwise-player>`);
  await expect(moves(player)).toHaveText(["R'"]);
  const [, listed] = /^Serve (.*) from `pkg/m.exec(readFileSync("docs/player.md", "utf8"));
  expect(fetched).toEqual(new Set(["", ...listed.match(/[\w/-]+\.\w+/g)]));
});

test("it runs from another origin", async ({ page, serve }) => {
  const cdn = await serve("pkg", { headers: { "access-control-allow-origin": "*" } });
  const index = post(`<turnwise-player state="R U F"></turnwise-player>`, `${cdn}player.js`);
  await page.goto(await serve("tests/browser", { index }));
  await expect(moves(page)).toHaveText(["F'", "U'", "R'"]);
});

test("it survives being bundled into a Vite app", async ({ page, serve }) => {
  const root = mkdtempSync(join(tmpdir(), "turnwise-player-"));
  try {
    for (const name of ["package.json", "pkg"]) {
      cpSync(name, join(root, "node_modules/turnwise", name), { recursive: true });
    }
    writeFileSync(join(root, "main.js"), `import "turnwise/player";`);
    writeFileSync(
      join(root, "index.html"),
      post(`<turnwise-player state="R U F"></turnwise-player>`, "./main.js"),
    );
    await build({ root, configFile: false, logLevel: "error" });
    await page.goto(await serve(join(root, "dist")));
    await expect(moves(page)).toHaveText(["F'", "U'", "R'"]);
  } finally {
    rmSync(root, { recursive: true });
  }
});

test("a player takes its size from the attribute or the stickers, and refuses what a size lacks", async ({
  open,
}) => {
  const player = await open(`<turnwise-player size="4" moves="Rw 2U"></turnwise-player>`);
  const stickers = () =>
    player
      .getByRole("group", { name: "Cube net" })
      .getByLabel(/^\w+ \d+:/)
      .count();
  await expect(moves(player)).toHaveText(["Rw", "2U"]);
  expect(await stickers()).toBe(96);
  await change(player, "size", "5");
  await expect(player.getByRole("alert")).toContainText("2, 3, 4");
  for (const [name, value] of Object.entries({ size: "", moves: "", state: "UFUFRRRRFDFDDBDBLLLLUBUB" }))
    await change(player, name, value);
  await expect(moves(player)).toHaveCount(1);
  expect(await stickers()).toBe(24);
  await change(player, "metric", "qtm");
  await expect.poll(() => player.evaluate(({ error }) => error?.code)).toBe("invalid-option");
});

test("in a narrow player the small picture swaps with the large one, in that player only", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const players = await open('<turnwise-player moves="R U"></turnwise-player>'.repeat(2));
  await players.first().getByRole("button", { name: "Enlarge the 3D picture" }).click();
  await expect(players.first().getByRole("button", { name: "Enlarge the flat picture" })).toBeVisible();
  await expect(players.last().getByRole("button", { name: "Enlarge the 3D picture" })).toBeVisible();
});

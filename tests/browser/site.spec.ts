// The built site as files: where it can be served from, its weight, and its life offline.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { firstLoad, WAYS_IN } from "../../bench/first-load.js";
import { button, expect, net, shownCube, solution, test } from "./page";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const FOLDER = "/some/where/";

function builtFiles() {
  const names = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((name) => extname(name));
  return new Map(names.map((name) => [name.replaceAll("\\", "/"), readFileSync(`dist/${name}`)]));
}

/** The same site as a later release: every asset has a new name, and the old names are gone. */
function nextRelease(files: Map<string, Buffer>) {
  const assets = [...files.keys()].filter((name) => name.startsWith("assets/")).map((name) => name.slice(7));
  const renamed = (text: string) =>
    assets.reduce((all, name) => all.replaceAll(name, name.replace(".", "-next.")), text);
  const rewritten = (bytes: Buffer) =>
    renamed(bytes.toString("latin1")).replaceAll('revision:"', 'revision:"next');
  return new Map([...files].map(([name, bytes]) => [renamed(name), Buffer.from(rewritten(bytes), "latin1")]));
}

/** A plain static server with no special headers, which has the site in a folder. */
async function serve() {
  const site = { files: builtFiles(), url: "", stop: () => server.close().closeAllConnections() };
  const server = createServer(({ url = "" }, response) => {
    const name = url.startsWith(FOLDER) ? url.slice(FOLDER.length).split("?")[0] || "index.html" : "";
    const bytes = site.files.get(name);
    response.writeHead(bytes ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  return site;
}

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

for (const { name, maxBytes, open } of WAYS_IN) {
  test(`the first load, up to the solution of ${name}, is at most ${maxBytes / 1000} KB gzipped`, async ({
    page,
  }) => {
    const { paths, bytes } = await firstLoad(page, open);
    expect(paths.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
    expect(bytes).toBeLessThanOrEqual(maxBytes);
  });
}

test("the example is drawn before the wasm arrives, which is asked for before any script runs", async ({
  page,
  context,
}) => {
  const held = [];
  await context.route("**/*.{js,wasm}", (route) => void held.push(route));
  const waiting = (ending: string) => held.filter((route) => route.request().url().endsWith(ending));
  await page.goto("./", { waitUntil: "commit" });
  await expect.poll(() => waiting(".wasm")).toHaveLength(1);
  await context.route("**/*.js", (route) => route.continue());
  for (const route of waiting(".js")) await route.continue();
  await expect(net(page)).toBeVisible();
  expect([...(await shownCube(page))].sort().join("")).toBe(
    [..."BDFLRU"].map((face) => face.repeat(9)).join(""),
  );
  await waiting(".wasm")[0].continue();
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible();
  expect(waiting(".wasm")).toHaveLength(1);
});

test("if only the full module does not load, the page says so and can try again", async ({
  page,
  context,
}) => {
  await page.goto("./");
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible();
  await context.route("**/*.wasm", (route) => route.abort());
  await page.goto("./#cube=(R%20U)");
  await expect(page.getByText("The solver did not load")).toBeVisible();
  await context.unrouteAll();
  await button(page, "Try again").click();
  await expect(solution(page)).toHaveText(["U'", "R'"]);
});

test("Chinese is fetched when it is chosen, and if it does not load the page says so", async ({
  page,
  context,
}) => {
  await context.route("**/zh-Hans-*.js", (route) => route.abort());
  await page.goto("./");
  await expect(button(page, "Solve")).toBeVisible();
  await expect(page.getByText("That part did not load")).toHaveCount(0);
  await button(page, "中文").click();
  await expect(page.getByText("That part did not load")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await context.unrouteAll();
  await page.reload();
  await expect(page.getByText("魔板", { exact: true })).toBeVisible();
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("nothing is drawn in English while the words are on their way", async ({ page, context }) => {
    const words = new Promise((asked) => context.route("**/zh-Hans-*.js", asked));
    await page.goto("./", { waitUntil: "commit" });
    const route = await words;
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(page.locator("tw-app")).toHaveCount(0);
    await route.continue();
    await expect(page.getByText("魔板", { exact: true })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  });
});

test("the policy refuses inline script", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(String(baseURL));
  await expect(page.addScriptTag({ content: "document.title = 'ran'" })).rejects.toThrow(
    /Content Security Policy/,
  );
  await expect(page).toHaveTitle("Turnwise");
  await page.close();
});

test("index.html opened as a file says what to run", async ({ page }) => {
  for (const file of ["index.html", "dist/index.html"]) {
    await page.goto(pathToFileURL(resolve(file)).href);
    await expect(page.getByText("npm start").first()).toBeVisible();
  }
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit to a sub-path, the page works with no server and can be installed", async ({
    page,
    context,
  }) => {
    const site = await serve();
    try {
      await page.goto(site.url);
      await controlled(page);
      const devTools = await context.newCDPSession(page);
      const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
      // Every test runs in a private window.
      expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    } finally {
      site.stop();
    }
    const later = await context.newPage();
    await later.goto(`${site.url}?from=elsewhere#cube=R%20U`);
    await expect(solution(later)).toHaveText(["U'", "R'"]);
    await button(later, "Follow along").click();
    await expect(button(later, "I am lost")).toBeVisible();
  });

  test("an update waits to be let in, and never mixes two releases", async ({ page, context }) => {
    const site = await serve();
    const assets: string[] = [];
    page.on("request", (request) => request.url().includes("/assets/") && assets.push(request.url()));
    const releases = () => new Set(assets.splice(0).map((url) => (url.includes("-next.") ? "new" : "old")));
    try {
      await page.goto(`${site.url}#board=87654321`);
      await controlled(page);
      site.files = nextRelease(site.files);
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await expect(page.getByText("A new version is ready")).toBeVisible();
      await page.reload();
      await expect(solution(page)).toHaveText(["A"]);
      expect(releases()).toEqual(new Set(["old"]));
      const other = await context.newPage();
      await other.goto(site.url);
      await other.evaluate(() => Object.assign(window, { untouched: true }) && null);
      await expect(other.getByText("A new version is ready")).toBeVisible();
      await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
      await expect(solution(page)).toHaveText(["A"]);
      expect(releases()).toEqual(new Set(["new"]));
      expect(await other.evaluate(() => window.untouched)).toBe(true);
      await Promise.all([other.waitForEvent("load"), button(other, "Update").click()]);

      // After a hard reload no worker controls the page.
      site.files = nextRelease(site.files);
      await Promise.all([
        page.waitForEvent("load"),
        (await context.newCDPSession(page)).send("Page.reload", { ignoreCache: true }),
      ]);
      expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
      await expect(solution(page)).toHaveText(["A"]);
      await expect(button(page, "Update")).toHaveCount(0);
    } finally {
      site.stop();
    }
  });
});

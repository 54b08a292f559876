// The package on other people's pages, with and without a bundler.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { hosting } from "../browser/hosting";
import { expect } from "../browser/page";
import { checkReports, EXAMPLES, reporting } from "../package/examples";
import { ESBUILD, withEsbuild } from "./esbuild";
import { inFolder, locked, project, run, tarball, test, WITHOUT_RUST, write } from "./user";

const PLAYER = `<turnwise-player puzzle="cube" state="R U F"></turnwise-player>`;
const FOR_THE_WEB = EXAMPLES.find(({ code }) => code.includes('from "turnwise/solver"')).code;

/** Opens a page that has the player and the reporting form of `code`, and checks both. */
async function visit(page, address: string, code: string) {
  const log: string[] = [];
  page.on("console", (message) => log.push(message.text()));
  await page.goto(address);
  await expect(page.locator("turnwise-player").getByRole("listitem")).toHaveText(["F'", "U'", "R'"]);
  await expect(() => checkReports(code, log)).toPass({ timeout: 30_000 });
}

test("esbuild, run as the docs say, gives a page with the solver and the player", async ({ page }) => {
  const user = withEsbuild("esbuild-page");
  const main = `import "turnwise/player";\n${FOR_THE_WEB}`;
  write(user.cwd, {
    "main.js": reporting(main),
    "out/index.html": `<!doctype html><script type="module" src="main.js"></script>${PLAYER}`,
  });
  run(user, "sh", "-c", `${ESBUILD} player-worker=turnwise/player-worker.js`);
  await hosting(join(user.cwd, "out"), (address) => visit(page, address, main));
});

test("a plain module script runs the docs' example and the player", async ({ page }) => {
  const site = inFolder("plain");
  const installed = join(project("node", WITHOUT_RUST, tarball()).cwd, "node_modules/turnwise");
  cpSync(join(installed, "pkg"), join(site, "turnwise"), { recursive: true });
  const code = EXAMPLES.flatMap((each) => (each.language === "html" ? each.code : [])).join("");
  write(site, {
    "index.html": `<!doctype html>${reporting(code)}<script type="module" src="turnwise/player.js"></script>${PLAYER}`,
  });
  await hosting(site, (address) => visit(page, address, code));
});

test.describe("a Vite app with no settings solves on the page, in a worker and in the player", () => {
  const main = `import "turnwise/player";
    import init, { solve_board } from "turnwise";
    await init();
    solve_board("87654321").moves; // → ["A"]
    ${FOR_THE_WEB}`;

  function app() {
    const user = project("vite", WITHOUT_RUST, tarball(), locked("vite"));
    write(user.cwd, {
      "index.html": `<!doctype html><script type="module" src="/main.js"></script>${PLAYER}`,
      "main.js": reporting(main),
    });
    return user;
  }

  test("on the development server", async ({ page, start }) => {
    await visit(
      page,
      await start(app(), "npx", "--no", "--", "vite", "--host", "127.0.0.1", "--port", "0"),
      main,
    );
  });

  test("when built", async ({ page }) => {
    const user = app();
    run(user, "npx", "--no", "--", "vite", "build");
    await hosting(join(user.cwd, "dist"), (address) => visit(page, address, main));
  });
});

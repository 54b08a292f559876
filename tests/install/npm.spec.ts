// The package in Node, its types, and the page that comes with it.

import { cpSync, readdirSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { hosting } from "../browser/hosting";
import { expect, solution } from "../browser/page";
import { checkReports, checkScript, reporting, SCRIPTS } from "../package/examples";
import { fixtures } from "../package/fixtures";
import { ESBUILD, withEsbuild } from "./esbuild";
import {
  inFolder,
  locked,
  project,
  repository,
  run,
  tarball,
  test,
  WITH_RUST,
  WITHOUT_RUST,
  write,
} from "./user";

const INSTALLS = {
  "the packed file, with no Rust": () => project("node", WITHOUT_RUST, tarball()),
  git: () => project("git", WITH_RUST, `git+${repository()}`),
};

for (const [source, install] of Object.entries(INSTALLS)) {
  test.describe(`installed from ${source}`, () => {
    test("it comes alone, and runs the docs' examples", () => {
      const user = install();
      expect(readdirSync(join(user.cwd, "node_modules")).filter((name) => name[0] !== ".")).toEqual([
        "turnwise",
      ]);
      for (const { code } of SCRIPTS) checkScript(code, user);
    });

    test("turnwise-serve serves the page", async ({ page, start }) => {
      const address = await start(install(), "npx", "--no", "--", "turnwise-serve", "--port", "0");
      await page.goto(`${address}#cube=R%20U`);
      await expect(solution(page)).toHaveText(["U'", "R'"]);
    });
  });
}

const CLIENT_SCRIPTS = SCRIPTS.filter(({ code }) => code.includes('from "turnwise/solver"'));

test("esbuild, run as the docs say, gives a bundle that runs in Node without the package", () => {
  const user = withEsbuild("esbuild-node");
  const [{ code }] = CLIENT_SCRIPTS;
  write(user.cwd, { "main.js": reporting(code) });
  run(user, "sh", "-c", `${ESBUILD} --platform=node`);
  const cwd = inFolder("bundled");
  renameSync(join(user.cwd, "out"), cwd);
  write(cwd, { "package.json": JSON.stringify({ type: "module" }) });
  checkReports(code, run({ ...user, cwd }, "node", "main.js").split("\n"));
});

test.describe("Deno", () => {
  function deno(code: string, ...permissions: string[]): void {
    const user = project("deno", WITHOUT_RUST, tarball(), "deno@2");
    write(user.cwd, { "main.js": reporting(code) });
    checkReports(code, run(user, "npx", "--no", "--", "deno", "run", ...permissions, "main.js").split("\n"));
  }

  test("runs the docs' examples with no permission but to read", () => {
    for (const { code } of SCRIPTS) deno(code, "--allow-read");
  });

  test("shares a proof between workers, and ends while the solver is idle", () => {
    deno(
      `import { createSolver } from "turnwise/solver";
      const [solver, stop] = [createSolver(), new AbortController()];
      const wanted = Math.min(2, navigator.hardwareConcurrency);
      const onProgress = ({ progress }) => progress.workers === wanted && stop.abort("shared");
      const options = { targetLength: 0, timeMs: 30_000, tables: "small", workers: 2, signal: stop.signal, onProgress };
      await solver.solve_cube(await solver.random_cube(1), options).catch(String); // → "shared"`,
      "--allow-read",
    );
  });

  test("stores the tables that it builds", () => {
    deno(
      `import { createSolver } from "turnwise/solver";
      const solver = createSolver();
      await solver.prepare_tables("standard", "qtm");
      (await solver.stored_tables()).some(({ metric }) => metric === "qtm"); // → true`,
      ...["--allow-read", "--allow-write", "--allow-env", "--allow-sys"],
    );
  });
});

function copyFixtures(kind: string, cwd: string): string[] {
  return fixtures(kind).map((file) => {
    cpSync(file, join(cwd, basename(file)));
    return basename(file);
  });
}

test("the programs of earlier releases run", () => {
  const user = project("node", WITHOUT_RUST, tarball());
  for (const file of copyFixtures("program", user.cwd)) run(user, "node", file);
});

const RESOLUTIONS = [
  ["--module", "nodenext"],
  ["--module", "esnext", "--moduleResolution", "bundler"],
];

for (const resolution of RESOLUTIONS) {
  test(`the types pass tsc --strict with ${resolution.at(-1)} resolution`, () => {
    const user = project("typed", WITHOUT_RUST, tarball(), locked("typescript"), locked("@types/node"));
    const tsc = (...args) =>
      run(user, "npx", "--no", "--", "tsc", "--strict", "--noEmit", ...resolution, ...args);
    write(user.cwd, {
      "core.ts": `import init, { CubeSearch } from "turnwise";
        await init();
        const step = new CubeSearch("R", { metric: "qtm" }).step(20);
        // @ts-expect-error A type that fell back to any would allow this.
        step.solution?.moves[0].toFixed();`,
      "page.ts": `import "turnwise/player";
        import { createSolver } from "turnwise/solver";
        // @ts-expect-error
        (await createSolver().read_cube("R", { signal: AbortSignal.abort() })).facelets.toFixed();
        document.createElement("turnwise-player").addEventListener("step", ({ detail }) => detail.index.toFixed());`,
    });
    tsc("core.ts", "page.ts");
    for (const lib of ["es2020", "es2020,dom", "es2020,webworker"]) tsc("--lib", lib, "core.ts");
    tsc("--checkJs", "--lib", "es2022", "--types", "node", ...copyFixtures("program", user.cwd));
    tsc("--checkJs", ...copyFixtures("player", user.cwd));
  });
}

test("dist/ runs from a sub-path of a plain server, and as a file says what to run", async ({ page }) => {
  const dist = join(project("node", WITHOUT_RUST, tarball()).cwd, "node_modules/turnwise/dist");
  cpSync(dist, inFolder("host/some/where"), { recursive: true });
  await hosting(inFolder("host"), async (address) => {
    await page.goto(`${address}some/where/#board=87654321`);
    await expect(solution(page)).toHaveText(["A"]);
    await expect(page.locator("meta[http-equiv]")).toHaveAttribute("content", /^default-src 'self'/);
  });
  await page.goto(pathToFileURL(join(dist, "index.html")).href);
  await expect(page.getByText("npm start").first()).toBeVisible();
});

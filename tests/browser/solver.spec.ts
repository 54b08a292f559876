// `turnwise/solver` on a page with no bundler.

import { hosting } from "./hosting";
import { expect, RANDOM_CUBES, test } from "./page";

async function open(page, address: string) {
  await page.goto(`${address}solver.js`);
  await page.evaluate(async () => {
    window.solver = (await import(location.href)).createSolver();
  });
}

test("a search goes on from its checkpoint when its worker crashes", ({ page }) =>
  hosting("pkg", async (address) => {
    await open(page, address);
    await page.evaluate((cube) => {
      const onProgress = ({ solution }) => {
        window.bound = solution.lowerBound;
        if (window.warning) window.boundAfter ??= window.bound;
      };
      const onWarning = (warning) => Object.assign(window, { warning, boundBefore: window.bound });
      const options = {
        targetLength: 0,
        timeMs: Infinity,
        tables: "small",
        workers: 1,
        onProgress,
        onWarning,
      };
      window.ended = solver.solve_cube(cube, options).catch(({ name }) => name);
    }, RANDOM_CUBES[0]);
    await page.waitForFunction(() => window.bound >= 13);
    await page.workers()[0].evaluate(() => void setTimeout(() => reportError(new Error("crash"))));
    await page.waitForFunction(() => window.boundAfter);
    expect(await page.evaluate(() => [warning, boundAfter >= boundBefore])).toEqual(["restarted", true]);
    expect(await page.evaluate(() => solver.close() ?? ended)).toBe("AbortError");
    await expect.poll(() => page.workers().length).toBe(0);
  }));

test("a missing worker or wasm file is `load-failed`, and the next call tries again", ({ context, page }) =>
  hosting("pkg", async (address) => {
    await open(page, address);
    const ask = () => page.evaluate(() => solver.read_board("2684/1375").catch(({ code }) => code));
    for (const file of ["solver-worker.js", "*.wasm"]) {
      await context.route(`**/${file}`, (route) => route.abort());
      expect(await ask()).toBe("load-failed");
      await context.unrouteAll();
    }
    expect(await ask()).toBe("26845731");
  }));

test("a search on two workers leaves the light module, which cannot share it", ({ context, page }) =>
  hosting("pkg", async (address) => {
    const modules: string[] = [];
    context.on("request", (request) => modules.push(...(request.url().match(/\w+(?=\/\w+\.wasm$)/) ?? [])));
    await page.goto(`${address}solver.js`);
    await page.evaluate(async () => {
      window.solver = (await import(location.href)).createSolver({ light: "light/turnwise_bg.wasm" });
      await solver.solve_cube("R U F");
    });
    expect(modules).toEqual(["light"]);
    await page.evaluate(() => solver.solve_cube("R U F", { workers: 2 }));
    expect(modules).toEqual(["light", "core"]);
  }));

test("tables past the device's budget are neither offered nor built", ({ page }) =>
  hosting("pkg", async (address) => {
    await page.addInitScript(() => delete Navigator.prototype.deviceMemory);
    await open(page, address);
    const choices = await page.evaluate(() => solver.table_choices("htm", 18));
    expect(choices.map(({ size }) => size)).toEqual(["small", "standard"]);
    const refusal = await page.evaluate(() =>
      solver.solve_cube("R", { tables: "large" }).catch(({ code }) => code),
    );
    expect(refusal).toBe("out-of-memory");
  }));

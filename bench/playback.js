// Playback in Chromium while a proof runs: frames a second, and the longest task on the page's main thread.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { CHROMIUM_ARGS, findChromium } from "../scripts/browsers.js";
import { root } from "../scripts/run.js";
import { runAlone } from "./report.js";

const PLAY_MS = 8000;

/** Runs in the page: the times of its frames. @param {number} duration @returns {Promise<number[]>} */
async function frameTimes(duration) {
  const times = [await new Promise(requestAnimationFrame)];
  while (times[times.length - 1] - times[0] < duration) times.push(await new Promise(requestAnimationFrame));
  return times;
}

/** The longest task of any page's main thread in a trace, in milliseconds. @param {Buffer} trace */
function longestTask(trace) {
  /** @type {{ name: string, pid: number, tid: number, dur?: number, args?: { name?: string } }[]} */
  const events = JSON.parse(trace.toString()).traceEvents;
  const mains = new Set(
    events.filter(({ args }) => args?.name === "CrRendererMain").map(({ pid, tid }) => `${pid} ${tid}`),
  );
  const tasks = events.filter(({ name, pid, tid }) => name.endsWith("RunTask") && mains.has(`${pid} ${tid}`));
  if (tasks.length === 0) throw new Error("The trace has no main-thread tasks.");
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}

export async function measure() {
  const cubes = readFileSync(new URL("../tests/data/random-cubes.txt", import.meta.url), "utf8");
  const server = await preview({ root, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } });
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });
    /** @param {string} name */
    const button = (name) => page.getByRole("button", { name, exact: true });
    await page.goto(`${server.resolvedUrls?.local[0]}#cube=${/^[URFDLB]{54}/m.exec(cubes)?.[0]}`);
    await button("Prove the shortest").click();
    await page.getByRole("button", { name: /^Standard/ }).click();
    await page.getByText(/Up to about .* left/).waitFor({ timeout: 300_000 });
    await button("Play").click();
    await browser.startTracing(page, { categories: ["toplevel"] });
    const times = await page.evaluate(frameTimes, PLAY_MS);
    const trace = await browser.stopTracing();
    const stillProving = await page
      .locator("tw-proof")
      .getByRole("button", { name: /Stop|Cancel/ })
      .isVisible();
    if (!stillProving || !(await button("Pause").isVisible())) {
      throw new Error("The proof or the playback ended before the measurement did.");
    }
    const rate = ((times.length - 1) * 1000) / (Math.max(...times) - Math.min(...times));
    const longest = longestTask(trace);
    return [
      {
        measure: "Playback during a proof",
        ours: `${rate.toFixed(1)} frames/s`,
        target: "60",
        met: Math.round(rate) >= 60,
      },
      {
        measure: "Longest main-thread task meanwhile",
        ours: `${longest.toFixed(1)} ms`,
        target: "≤ 50 ms",
        met: longest <= 50,
      },
    ];
  } finally {
    await browser.close();
    await server.close();
  }
}

await runAlone(import.meta.url, measure);

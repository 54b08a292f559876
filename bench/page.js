// The page in Chromium: the bytes of the first load, proofs on one worker and two, stopping, and playback meanwhile.

import { chromium } from "@playwright/test";
import { preview } from "vite";
import { CHROMIUM_ARGS, findChromium } from "../scripts/browsers.js";
import { root } from "../scripts/run.js";
import { duration, RANDOM_CUBES, SUPERFLIP } from "./figures.js";
import { firstLoad, WAYS_IN } from "./first-load.js";
import { comparisonRow, runIfMain } from "./report.js";

const PLAY_MS = 8000;
const LONG_TIMEOUT = { timeout: 900_000 };

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page @param {string} name */
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Runs in the page: the times of its frames. @param {number} duration @returns {Promise<number[]>} */
async function frameTimes(duration) {
  const start = await new Promise(requestAnimationFrame);
  const times = [start];
  for (let now = start; now - start < duration; times.push(now))
    now = await new Promise(requestAnimationFrame);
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

/**
 * Opens a cube, as a device with this many cores would.
 * @param {import("@playwright/test").BrowserContext} context @param {string} cube @param {number} [cores]
 */
async function open(context, cube, cores = 2) {
  const page = await context.newPage();
  await page.addInitScript((value) => {
    localStorage.clear();
    Object.defineProperty(navigator, "hardwareConcurrency", { value });
  }, cores);
  await page.goto(`./#cube=${encodeURIComponent(cube)}`);
  await button(page, "Prove the shortest").waitFor();
  return page;
}

/** Builds and stores the tables, and plays while the proof runs. @param {Page} page */
async function playback(page) {
  await button(page, "Prove the shortest").click();
  await page.getByRole("button", { name: /^Standard/ }).click();
  await page.getByText("for this length").waitFor(LONG_TIMEOUT);
  await button(page, "Play").click();
  const times = await page.evaluate(frameTimes, PLAY_MS);
  // Tracing costs frames, so tasks are measured in a second playback.
  await button(page, "To the start").click();
  await button(page, "Play").click();
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["toplevel"] });
  await page.waitForTimeout(PLAY_MS);
  const longest = longestTask((await browser?.stopTracing()) ?? Buffer.alloc(0));
  if (!(await button(page, "Stop").isVisible()) || !(await button(page, "Pause").isVisible())) {
    throw new Error("The proof or the playback ended before the measurement did.");
  }
  const rate = ((times.length - 1) * 1000) / (Math.max(...times) - Math.min(...times));
  return [
    {
      measure: "Playback during a proof",
      ours: `${rate.toFixed(1)} frames/s`,
      target: "60",
      met: Math.round(rate) >= 60,
    },
    {
      measure: "Longest main-thread task meanwhile",
      ours: duration(longest),
      target: "≤ 50 ms",
      met: longest <= 50,
    },
  ];
}

/** From the press of Stop to the first frame without the proof. @param {Page} page */
async function stopping(page) {
  const ms = await button(page, "Stop").evaluate(async (/** @type {HTMLElement} */ stop) => {
    const started = performance.now();
    stop.click();
    while (stop.isConnected) await new Promise(requestAnimationFrame);
    return performance.now() - started;
  });
  await page.close();
  return { measure: "Stop a proof of the superflip", ours: duration(ms), target: "< 100 ms", met: ms < 100 };
}

/** From the press to the verdict, with loading the stored tables and copying them to the second worker. @param {Page} page */
async function proofTime(page) {
  const started = performance.now();
  await button(page, "Prove the shortest").click();
  await page.getByText(/the shortest (solution has|possible)/).waitFor(LONG_TIMEOUT);
  const ms = performance.now() - started;
  await page.close();
  return ms;
}

/** The bytes of each way in, for a new visitor. @param {import("@playwright/test").Browser} browser @param {string} [baseURL] */
async function firstLoads(browser, baseURL) {
  const rows = [];
  for (const { name, maxBytes, open } of WAYS_IN) {
    const page = await browser.newPage({ baseURL, locale: "en", serviceWorkers: "block" });
    const { bytes } = await firstLoad(page, open);
    await page.close();
    rows.push({
      measure: `First load of ${name}, gzipped`,
      ours: `${(bytes / 1000).toFixed(1)} KB`,
      target: `≤ ${maxBytes / 1000} KB`,
      met: bytes <= maxBytes,
    });
  }
  return rows;
}

export async function measure() {
  const server = await preview({ root, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } });
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
  try {
    const baseURL = server.resolvedUrls?.local[0];
    const context = await browser.newContext({
      baseURL,
      viewport: { width: 1280, height: 720 },
      locale: "en",
    });
    const loads = await firstLoads(browser, baseURL);
    const page = await open(context, SUPERFLIP);
    const rows = [...loads, ...(await playback(page)), await stopping(page)];
    const [cube = ""] = RANDOM_CUBES;
    const [two, one] = [
      await proofTime(await open(context, cube, 2)),
      await proofTime(await open(context, cube, 1)),
    ];
    const speedUp = one / two;
    const shared = comparisonRow("Prove a random cube on two workers", two, "one worker", one);
    return [...rows, { ...shared, ratio: speedUp, target: "≥ 1.7 times as fast", met: speedUp >= 1.7 }];
  } finally {
    await browser.close();
    await server.close();
  }
}

await runIfMain(import.meta.url, measure);

// Finds the browsers that tests and benchmarks drive, and installs one that is missing.

import { existsSync } from "node:fs";
import { attempt, fail, findProgram } from "./run.js";

/** Chromium's path; undefined leaves the choice to Playwright's own download. */
export function findChromium() {
  return process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
}

/** Keeps Chromium from calling home, which stalls it on a closed network. */
export const CHROMIUM_ARGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
];

/** @param {string} name */
function installDebianPackage(name) {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return false;
  process.env.DEBIAN_FRONTEND = "noninteractive";
  return attempt("apt-get", "update", "-qq") && attempt("apt-get", "install", "-y", "-qq", name);
}

export async function ensureChromium() {
  const { chromium } = await import("@playwright/test");
  if (findChromium() || existsSync(chromium.executablePath())) return;
  if (installDebianPackage("chromium") || attempt("playwright", "install", "chromium")) return;
  fail("Chromium is missing. Install it with your package manager, or set CHROMIUM to its path.");
}

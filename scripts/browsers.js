// Finds the browsers that tests and benchmarks drive, and installs one that is missing.

import { existsSync, readdirSync } from "node:fs";
import { attempt, fail, findProgram } from "./run.js";

/** It opens a page in half the time of the whole browser. */
const HEADLESS_SHELL = "chromium-headless-shell";

/** Chromium's path; undefined leaves the choice to Playwright's own download. */
export function findChromium() {
  return process.env.CHROMIUM ?? findProgram(HEADLESS_SHELL, "chromium", "chromium-browser", "google-chrome");
}

/** Keeps Chromium from calling home, which stalls it on a closed network. */
export const CHROMIUM_ARGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
];

/** @param {string[]} names */
function installDebianPackages(...names) {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return false;
  process.env.DEBIAN_FRONTEND = "noninteractive";
  return (
    attempt("apt-get", "update", "-qq") &&
    attempt("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...names)
  );
}

export async function ensureChromium() {
  const { chromium } = await import("@playwright/test");
  if (
    process.env.CHROMIUM ||
    findProgram(HEADLESS_SHELL) ||
    installDebianPackages(HEADLESS_SHELL, "fonts-liberation")
  )
    return;
  if (findChromium() || existsSync(chromium.executablePath()) || attempt("playwright", "install", "chromium"))
    return;
  fail("Chromium is missing. Install it with your package manager, or set CHROMIUM to its path.");
}

/** Where Firefox's own installers put it, which is not on the PATH. */
const FIREFOX_HOMES = [
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
];

export function findFirefox() {
  return process.env.FIREFOX ?? findProgram("firefox-esr", "firefox") ?? FIREFOX_HOMES.find(existsSync);
}

/** Keeps Firefox from calling home. The tests' addresses are numeric, so it needs to look up no name at all. */
export const FIREFOX_PREFS = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
};

/** Installs Firefox where it can. Says what is lacking, if anything is. */
export function provideFirefox() {
  if (findFirefox() || installDebianPackages("firefox-esr")) return undefined;
  return "Install Firefox with your package manager, or set FIREFOX to its path.";
}

/** WebKitGTK's own browser, if the driver and the virtual screen that it needs are there too. */
export function findWebKit() {
  if (!findProgram("WebKitWebDriver") || !findProgram("xvfb-run")) return undefined;
  const folders = ["/usr/libexec", ...readdirSync("/usr/lib").map((name) => `/usr/lib/${name}`)];
  const browsers = ["webkit2gtk-4.1", "webkitgtk-6.0"].flatMap((release) =>
    folders.map((folder) => `${folder}/${release}/MiniBrowser`),
  );
  return browsers.find(existsSync);
}

/** Installs WebKit where it can. Says what is lacking, if anything is. */
export function provideWebKit() {
  const packages = ["webkit2gtk-driver", "xvfb", "xauth"];
  if (findWebKit() || (installDebianPackages(...packages) && findWebKit())) return undefined;
  return `It needs Linux, with these packages of Debian's or their like: ${packages.join(" ")}`;
}

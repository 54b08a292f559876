#!/usr/bin/env node
// `turnwise-serve`: serves the built page to this computer only.

import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const HOST = "127.0.0.1";
/** The port is fixed, since saved work is kept per port. It is not Vite's, or our offline cache would hide Vite apps. */
const DEFAULT_PORT = 5454;

const HELP = `Serves the Turnwise page on ${HOST}, to this computer only.

Usage: turnwise-serve [--port N]

Options:
  -p, --port N  The port; 0 picks a free one [default: ${DEFAULT_PORT}]
  -h, --help    Print this help

Exit status: 1 if the page cannot be served, 2 for bad usage.`;

function fail(status: number, message: string): never {
  console.error(`turnwise-serve: ${message}`);
  process.exit(status);
}

function readOptions() {
  try {
    return parseArgs({
      options: { port: { type: "string", short: "p" }, help: { type: "boolean", short: "h" } },
    }).values;
  } catch (error) {
    fail(2, `${(error as Error).message}\n\n${HELP}`);
  }
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  fail(2, `The port must be a number from 0 to 65535, not "${text}".`);
}

function serve(port: number): void {
  const site = join(fileURLToPath(import.meta.url), "../../dist");
  if (!existsSync(join(site, "index.html"))) fail(1, "The page is not built. Run: npm run build");
  // sirv lists the files once and serves only those, so no path leads out of the folder.
  const files = sirv(site, {
    etag: true,
    setHeaders: (response) => response.setHeader("Cache-Control", "no-cache"),
  });
  const server = createServer((request, response) => {
    // No file needs ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    // Pages on other origins load the embedded player from here.
    if (request.url?.startsWith("/player/")) response.setHeader("Access-Control-Allow-Origin", "*");
    files(request, response);
  });
  server.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    const reason = code === "EADDRINUSE" ? `Port ${port} is in use.` : `Cannot use port ${port}: ${message}.`;
    fail(1, `${reason} Choose another with --port, or --port 0 for any free one.`);
  });
  server.listen(port, HOST, () => {
    console.log(`Turnwise is at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)`);
  });
}

const { help, port = String(DEFAULT_PORT) } = readOptions();
if (help) console.log(HELP);
else serve(readPort(port));

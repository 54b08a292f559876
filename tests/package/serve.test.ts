import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { extname, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { beforeAll, expect, test } from "vitest";

const PROGRAM = resolve("pkg/serve.js");
const TYPES = {
  ".md": "text/markdown",
  ".html": "text/html;charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

let port: string;

beforeAll(async () => {
  const server = spawn(process.execPath, [PROGRAM, "--port", "0"], { cwd: tmpdir() });
  [, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(server.stdout, "data")));
  return () => server.kill();
});

/** Unlike `fetch`, this sends the path as it is written. */
async function ask(path: string, headers = {}) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, headers }), "response");
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

const run = (...words) =>
  spawnSync(process.execPath, [PROGRAM, ...words], { encoding: "utf8", timeout: 20_000 });

test("other origins may load the player, and nothing else", async () => {
  const allowed = async (path) => (await ask(path)).headers["access-control-allow-origin"];
  expect(await allowed("/player/player.js")).toBe("*");
  expect(await allowed("/player/core/turnwise_bg.wasm")).toBe("*");
  expect(await allowed("/index.html")).toBeUndefined();
  expect((await ask("/player/../index.html")).status).toBe(404);
});

test("every file of the site is served whole, with its type", async () => {
  const files = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((name) => extname(name));
  expect(files).toContain("index.html");
  for (const file of files) {
    const { headers, body } = await ask(`/${file.replaceAll("\\", "/")}`);
    expect(headers, file).toMatchObject({
      "content-type": TYPES[extname(file)],
      "cache-control": "no-cache",
    });
    expect(body.equals(readFileSync(`dist/${file}`)), file).toBe(true);
  }
  expect(String((await ask("/?from=elsewhere")).body)).toBe(readFileSync("dist/index.html", "utf8"));
});

test.each([
  "/../package.json",
  "/%2e%2e/package.json",
  "/assets/..%2f..%2fpackage.json",
  "/..\\package.json",
  `/${encodeURI(resolve("package.json"))}`,
  "/assets/",
  "/%",
  "/%00",
])("%s is not found", async (path) => {
  expect((await ask(path)).status).toBe(404);
});

test("a range that runs backwards gets the whole file", async () => {
  expect((await ask("/", { range: "bytes=9-2" })).status).toBe(200);
});

test.runIf(process.platform === "linux")("it listens on loopback only", () => {
  const suffix = `:${Number(port).toString(16).toUpperCase().padStart(4, "0")}`;
  const sockets = readFileSync("/proc/net/tcp", "utf8")
    .split("\n")
    .map((line) => line.trim().split(/ +/));
  const listening = sockets.filter(([, local, , state]) => state === "0A" && local.endsWith(suffix));
  expect(listening.map(([, local]) => local)).toEqual([`0100007F${suffix}`]);
});

test("a taken port and bad usage are explained", () => {
  const refusal = (status, text) => ({ status, stdout: "", stderr: expect.stringContaining(text) });
  expect(run("--port", port)).toMatchObject(refusal(1, `Port ${port} is in use. Choose another with --port`));
  for (const bad of ["65536", "http", "", "80.5"]) {
    expect(run("--port", bad)).toMatchObject(refusal(2, `from 0 to 65535, not "${bad}"`));
  }
  expect(run("--prot", "1")).toMatchObject(refusal(2, "Unknown option '--prot'"));
  expect(run("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--port N") });
});

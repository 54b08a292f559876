// WebKitGTK's MiniBrowser on a virtual screen, driven over classic WebDriver. It has Safari's engine, but not its
// graphics, its codecs or its limits on storage.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { findWebKit } from "../../scripts/browsers.js";
import { type Engine, KEY_CODES, VIEWPORT } from "./driver";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs in the page once it has loaded, which is the soonest that this protocol allows. */
function watchErrors() {
  window.uncaught = [];
  addEventListener("error", ({ message }) => window.uncaught.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.uncaught.push(String(reason)));
}

export async function webkit(): Promise<Engine> {
  const port = await freePort();
  // The driver ends when its input closes, so it cannot outlive the tests, and xvfb-run gets to clear up.
  const driver = ["sh", "-c", `WebKitWebDriver --port=${port} & read _; kill $!`];
  // By default the screen resets when a test's browser closes. The next may then fail to open it, and the driver waits for ever.
  const screen = "--server-args=-screen 0 1400x1000x24 -noreset";
  const server = spawn("xvfb-run", ["--auto-servernum", screen, ...driver], {
    env: { ...process.env, LANGUAGE: "en" },
    stdio: ["pipe", "ignore", "ignore"],
  });

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await expect(() => send("GET", "status")).toPass({ timeout: 30_000 });

  return {
    close: () => once(server.stdin.end() && server, "exit"),
    async open() {
      const options = { binary: findWebKit(), args: ["--automation"] };
      const { sessionId } = await send("POST", "session", {
        capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
      });
      const post = (path: string, body = {}) => send("POST", `session/${sessionId}/${path}`, body);
      const evaluate = (script: string) => post("execute/sync", { script: `return ${script}`, args: [] });
      const act = (type: string, actions: object[]) =>
        post("actions", { actions: [{ type, id: type, actions }] });
      const bars = await evaluate("outerHeight - innerHeight");
      await post("window/rect", { width: VIEWPORT.width, height: VIEWPORT.height + bars });
      const errors: string[] = [];
      const gather = async () => errors.push(...(await evaluate("window.uncaught?.splice(0) ?? []")));
      async function navigate(path: string, body?: object) {
        await gather();
        await post(path, body);
        await evaluate(`(${watchErrors})()`);
      }
      return {
        goto: (url) => navigate("url", { url }),
        reload: () => navigate("refresh"),
        evaluate,
        pointer(...path) {
          const [first, ...rest] = path.map(([x, y]) => ({ type: "pointerMove", x, y }));
          return act("pointer", [
            first,
            { type: "pointerDown", button: 0 },
            ...rest,
            { type: "pointerUp", button: 0 },
          ]);
        },
        keys: (keys) =>
          act(
            "key",
            keys.flatMap((key) =>
              ["keyDown", "keyUp"].map((type) => ({ type, value: KEY_CODES[key] ?? key })),
            ),
          ),
        async upload(script, paths) {
          await post(`element/${Object.values(await evaluate(script))[0]}/value`, { text: paths.join("\n") });
        },
        screenshot: async () => Buffer.from(await send("GET", `session/${sessionId}/screenshot`), "base64"),
        async close() {
          await gather();
          await send("DELETE", `session/${sessionId}`);
          return errors;
        },
      };
    },
  };
}

// Loading the module in Node, and using it too early or too late. Each test has a process of its own.

import { test } from "vitest";
import { checkScript } from "./examples";

const run = (code: string) =>
  checkScript(
    `import init, * as turnwise from "turnwise";
    const codeOf = async (call) => { try { await call(); } catch (error) { return error.code; } };
    ${code}`,
    { cwd: process.cwd() },
  );

test("a call before loading, a file that does not load and a freed object each have a code", () => {
  run(`
    await codeOf(() => turnwise.solve_cube("R")); // → "not-initialized"
    await codeOf(() => new turnwise.CubeSearch("R")); // → "not-initialized"
    await codeOf(() => init("absent.wasm")); // → "load-failed"
    await codeOf(() => init("package.json")); // → "load-failed"
    await init();
    const search = new turnwise.CubeSearch("R");
    search.free();
    search.free();
    await codeOf(() => search.step(1)); // → "freed"
    turnwise.solve_cube("R").length; // → 1`);
});

test.each([
  `"pkg/core/turnwise_bg.wasm"`,
  `import.meta.resolve("turnwise/turnwise.wasm")`,
  `new URL(import.meta.resolve("turnwise/turnwise.wasm"))`,
])("init(%s) reads the file", (source) => {
  run(`await init(${source});\nturnwise.solve_cube("R").length; // → 1`);
});

test("an engine that computes vectors wrongly is refused before it can claim a bound", () => {
  // Every `i8x16.min_u` becomes `i8x16.max_u`.
  run(`
    const bytes = (await import("node:fs")).readFileSync("pkg/core/turnwise_bg.wasm");
    for (let at = bytes.indexOf("fd77", 0, "hex"); at >= 0; at = bytes.indexOf("fd77", at + 1, "hex")) bytes[at + 1] = 0x79;
    await codeOf(() => init(bytes)); // → "unsupported"
    await codeOf(() => turnwise.solve_cube("R")); // → "not-initialized"`);
});

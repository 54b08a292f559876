import { defineConfig } from "vitest/config";

export default defineConfig({
  base: "./",
  publicDir: "www/public",
  worker: { format: "es" },
  server: { watch: { ignored: ["**/target/**"] } },
  test: { include: ["www/**/*.test.ts", "tests/package/**/*.test.ts"], testTimeout: 60_000 },
});

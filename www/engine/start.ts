// How the site starts its worker. The embedded player has its own way: see player.config.ts.

export function startWorker(): Worker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

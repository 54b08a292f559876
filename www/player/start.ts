// How the embedded player starts its worker, wherever its files are served from.

/** Defined by player.config.ts. */
declare const PLAYER_FILES: { worker: URL; wasm: URL };

let script: string | undefined;

export function startWorker(): Worker {
  const { worker, wasm } = PLAYER_FILES;
  // A worker must come from the page's origin, but may import from a CDN.
  script ??=
    worker.origin === origin
      ? worker.href
      : URL.createObjectURL(
          new Blob([`import ${JSON.stringify(worker.href)};`], { type: "text/javascript" }),
        );
  // A bundler may move the worker and the wasm apart, so the worker is told: see core.ts.
  return new Worker(script, { type: "module", name: wasm.href });
}

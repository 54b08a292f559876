// The service worker. It caches every file of one release when it is installed, and answers from that cache.
// It is part of the first load, where Workbox's runtime would take 5 KB more.

interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  message: MessageEvent<{ type?: string } | undefined>;
}

/** TypeScript's own types for workers cannot share a project with those of the DOM. */
declare const self: {
  /** The build puts the release's files here. One whose name holds a hash has no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
  ): void;
};

const { scope } = self.registration;
/** Releases share one cache, so an update fetches only what has changed. Another folder of the origin has its own. */
const CACHE = `turnwise ${scope}`;

/** The key in the cache of each file's address. */
const KEYS = new Map(
  self.__WB_MANIFEST.map(({ url, revision }) => {
    const { href } = new URL(url, scope);
    return [href, revision ? `${href}?${revision}` : href];
  }),
);

/** Fails unless every file is stored, so that a release is never installed in part. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const [url, key] of KEYS) {
    if (await cache.match(key)) continue;
    // The browser's own cache may hold an older file of the same name.
    const response = await fetch(url, { cache: key === url ? "default" : "reload" });
    if (!response.ok) throw new Error(`${url} could not be fetched: ${response.status}`);
    // A browser refuses a redirected response for a page, and some hosts redirect index.html.
    await cache.put(key, new Response(response.body, response));
  }
}

async function removeOlderReleases(): Promise<void> {
  const [cache, keys] = [await caches.open(CACHE), [...KEYS.values()]];
  for (const request of await cache.keys()) if (!keys.includes(request.url)) await cache.delete(request);
  await caches.delete(`workbox-precache-v2-${scope}`);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) =>
  event.waitUntil(removeOlderReleases().then(() => self.clients.claim())),
);
self.addEventListener("message", ({ data }) => data?.type === "SKIP_WAITING" && self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const key = request.method === "GET" && KEYS.get(origin + pathname.replace(/\/$/, "/index.html"));
  if (key)
    event.respondWith(caches.match(key, { cacheName: CACHE }).then((cached) => cached ?? fetch(request)));
});

export {};

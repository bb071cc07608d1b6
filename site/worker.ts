// Keeps one whole release of the site, for use offline.
//
// The network is always asked first, so a new release shows on the next load. The cache is filled
// all at once, so a page is never kept without the files that it names.

/// <reference lib="webworker" />
declare const self: ServiceWorkerGlobalScope;

/** The build fills these in: the site's files, and a checksum of them all. */
declare const FILES: string;
declare const RELEASE: string;

/** After this long without an answer, the kept copy is used. */
const PATIENCE_MILLISECONDS = 3000;

const { scope } = self.registration;
// Copies of the site under other paths share the origin's caches.
const prefix = `mazelab ${scope} `;
const cacheName = prefix + RELEASE;
const files = FILES.split(" ");
const addresses = [scope, ...files.map((name) => scope + name)];

async function keep(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
  // Midway through an upload, a server may pair this worker with another release's page.
  const page = (await (await cache.match(scope))?.text()) ?? "";
  if (!files.every((name) => !name.startsWith("mazelab-web") || page.includes(name))) {
    await caches.delete(cacheName);
    throw new Error("The page is of another release");
  }
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(event: FetchEvent, address: string): Promise<Response> {
  const kept = await caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);
  const fresh = fetch(event.request, { cache: "no-cache" });
  // Something has emptied the cache. If filling it fails, the next load tries again.
  if (!kept && address === scope) event.waitUntil(keep().catch(() => {}));
  if (!kept) return fresh;
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MILLISECONDS, kept);
    fresh.then(
      (response) => resolve(response.status < 400 ? response : kept),
      () => resolve(kept),
    );
  });
}

self.addEventListener("install", (event) => event.waitUntil(keep().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (event.request.method === "GET" && addresses.includes(address)) {
    event.respondWith(answer(event, address));
  }
});

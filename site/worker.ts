// Keeps one whole release of the site, for use offline.
//
// The network is always asked first, so a new release shows on the next load. Only installing
// writes to the cache, so a page is never kept without the files that it names.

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
const addresses = [scope, ...FILES.split(" ").map((name) => scope + name)];

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request, address: string): Promise<Response> {
  const kept = await caches.match(address, { cacheName, ignoreVary: true });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MILLISECONDS, kept);
    fresh.then(
      (response) => resolve(response.status < 400 ? response : kept),
      () => resolve(kept),
    );
  });
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (event.request.method === "GET" && addresses.includes(address)) {
    event.respondWith(answer(event.request, address));
  }
});

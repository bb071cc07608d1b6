// Serves one whole release of the site at a time, with or without a network.
//
// Each load asks the server for the page, which lists its release's files: see `release.ts`. That page
// is kept, and so served, only once all of them have arrived and match their checksums. Until then the
// last whole release is served. Every other file comes from the cache, without asking the server.

/// <reference lib="webworker" />
declare const self: ServiceWorkerGlobalScope;

/** How long a load waits for a new release. One that takes longer shows on the load after. */
const PATIENCE_MILLISECONDS = 2000;

const { scope } = self.registration;
// Copies of the site under other paths share the origin's caches.
const prefix = `mazelab ${scope} `;
const cacheName = `${prefix}files`;

/** The address and the checksum of each file that a page lists. There are none if it is cut short. */
async function filesOf(page: Response | undefined): Promise<Map<string, string>> {
  const text = (await page?.clone().text()) ?? "";
  const list = text.match(/data-files="([^"]+)"[^]*<\/html>/)?.[1];
  const entries = (list?.split(",") ?? []).map((entry) => entry.split(" "));
  return new Map(entries.map(([name, checksum = ""]) => [scope + name, checksum]));
}

/** Fetches the server's release, and makes it the one that is served. */
async function update(): Promise<void> {
  const page = await fetch(scope, { cache: "no-cache" });
  const files = await filesOf(page);
  if (!page.ok || page.redirected || files.size === 0) throw new Error("The page is not whole");
  const cache = await caches.open(cacheName);
  const known = await filesOf(await cache.match(scope, { ignoreVary: true }));
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = [...files].filter(([url, sum]) => !kept.has(url) || known.get(url) !== sum);
  // This keeps all of them or none.
  await cache.addAll(
    wanted.map(([url, integrity]) => new Request(url, { cache: "no-cache", integrity })),
  );
  await cache.put(scope, page);
}

/** A private window may refuse the cache, and then nothing is kept. */
const fromCache = (address: string): Promise<Response | undefined> =>
  caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);

async function answerWithPage(event: FetchEvent): Promise<Response> {
  const isKept = Boolean(await fromCache(scope));
  // If the update fails, the next load tries again.
  const updated = update().catch(() => {});
  event.waitUntil(updated);
  if (!isKept) return fetch(event.request);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  await Promise.race([updated, patience]);
  return (await fromCache(scope)) ?? fetch(event.request);
}

/** Drops the files of earlier releases, once the only page that is open needs none of them. */
async function sweep(folder: string, page: string): Promise<void> {
  const files = await filesOf(await fromCache(scope));
  const isCurrent = files.has(`${scope}${folder}boot.js`);
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  if (!isCurrent || windows.some(({ id, url }) => id !== page && url.startsWith(scope))) return;
  const cache = await caches.open(cacheName);
  const old = (await cache.keys()).filter(({ url }) => url !== scope && !files.has(url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("install", (event) =>
  event.waitUntil(update().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(activate()));
// A page that has started sends the folder of its release.
self.addEventListener("message", (event) =>
  event.waitUntil(sweep(String(event.data), (event.source as Client).id)),
);
self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const address = url.replace(/(index\.html)?([?#].*)?$/, "");
  if (method !== "GET" || !address.startsWith(scope)) return;
  if (address === scope && mode === "navigate") event.respondWith(answerWithPage(event));
  else if (address !== scope) {
    event.respondWith(fromCache(address).then((kept) => kept ?? fetch(event.request)));
  }
});

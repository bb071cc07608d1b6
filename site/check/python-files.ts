// Fetching Pyodide, which the site serves but which is in no release's list of files. Once it has come,
// a cache of its own keeps it for use offline.

import type { PythonFiles } from "./outcome";

/** The build fills this in: each file's address, which names its content, and its size. */
declare const PYTHON_FILES: Record<keyof PythonFiles, [address: string, bytes: number]>;

/** Plain http has no caches, and a private window may refuse them. Python is then fetched each visit. */
async function openCache(): Promise<Cache | undefined> {
  // Copies of the site under other paths share the origin's caches.
  return globalThis.caches
    ?.open(`mazelab-python ${new URL(".", location.href)}`)
    .catch(() => undefined);
}

async function download(address: string, count: (bytes: number) => void): Promise<ArrayBuffer> {
  const counter = new TransformStream<Uint8Array>({
    transform(piece, next) {
      count(piece.length);
      next.enqueue(piece);
    },
  });
  const { body } = await fetch(address);
  return new Response(body?.pipeThrough(counter)).arrayBuffer();
}

/** `show` is told what share of the files has come. */
export async function fetchPython(show: (share: number) => void): Promise<PythonFiles> {
  const cache = await openCache();
  const all = Object.values(PYTHON_FILES);
  const total = all.reduce((sum, [, size]) => sum + size, 0);
  let arrived = 0;
  const count = (bytes: number): void => show((arrived += bytes) / total);
  const get = async (name: keyof PythonFiles): Promise<ArrayBuffer> => {
    const [address, size] = PYTHON_FILES[name];
    const kept = await cache?.match(address);
    if (kept) return kept.arrayBuffer();
    const bytes = await download(address, count);
    // An error page, or a network's own sign-in page, must not be kept in its place.
    if (bytes.byteLength !== size) throw new Error(`${address} is not whole`);
    await cache?.put(address, new Response(bytes)).catch(() => {});
    return bytes;
  };
  const [module, wasm, library] = await Promise.all([get("module"), get("wasm"), get("library")]);
  for (const request of (await cache?.keys()) ?? []) {
    if (!all.some(([address]) => request.url.endsWith(address))) await cache?.delete(request);
  }
  return { module, wasm, library };
}

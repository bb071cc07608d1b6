// A worker's frame keeps it from the network, the page and storage, by its origin and its policy. What
// is taken away here only makes the refusals plain.

const BARRED =
  "fetch XMLHttpRequest WebSocket WebTransport EventSource importScripts Worker BroadcastChannel indexedDB caches postMessage";

function bar(name: string): void {
  for (let owner: object | null = self; owner; owner = Object.getPrototypeOf(owner)) {
    Reflect.deleteProperty(owner, name);
  }
  Object.defineProperty(self, name, {
    configurable: true,
    get() {
      throw new Error(
        `${name} is blocked: code here cannot reach the network, the page or storage`,
      );
    },
  });
}

export function barTheOutside(): void {
  BARRED.split(" ").forEach(bar);
}

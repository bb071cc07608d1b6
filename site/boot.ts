// What the page must do without the app: say why it did not start or has stopped, and install the
// worker that keeps it for use offline.

const notice = document.querySelector<HTMLElement>(".loading");
let hasStarted = false;

function tell(title: string, text: string, remedy?: string): void {
  if (!notice) return;
  const element = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const message = element("div", "");
  message.role = "alert";
  message.append(element("h1", title), element("p", text));
  notice.replaceChildren(message);
  const details = document.body.dataset["panic"];
  if (details) notice.append(element("pre", details));
  if (remedy) {
    const button = element("button", remedy);
    button.className = "primary";
    button.addEventListener("click", () => location.reload());
    notice.append(button);
  }
  document.body.replaceChildren(notice);
}

/** The smallest module that needs SIMD: one type, of a function that returns a vector. */
const PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

function compilesModules(): boolean {
  try {
    return Boolean(new WebAssembly.Module(PROBE));
  } catch {
    return false;
  }
}

function tellOfPolicy(): void {
  tell(
    "Mazelab cannot run on this site",
    "The site's security policy forbids its scripts. Mazelab's manual has the policy that it needs.",
  );
}

function explain(error: unknown): void {
  // The page itself has said that it needs a server.
  if (location.protocol === "file:") return;
  if (typeof WebAssembly === "undefined" || !WebAssembly.validate(PROBE)) {
    tell(
      "Mazelab cannot run in this browser",
      "It needs WebAssembly, which is switched off here or too old. Chrome or Edge 109, Firefox 121, Safari 16.4, or anything later will do.",
    );
  } else if (!hasStarted && !compilesModules()) {
    tellOfPolicy();
  } else if (error instanceof WebAssembly.RuntimeError) {
    tell(
      "Mazelab has crashed",
      "That is a bug or a lack of memory, and not your doing. Your last board is safe.",
      "Reopen the last board",
    );
  } else if (!hasStarted) {
    tell("Mazelab could not be loaded", "Check your connection.", "Try again");
  }
}

// A policy that forbids inline scripts stops the app's own before it can fail.
if (!("runsInline" in document.documentElement.dataset)) tellOfPolicy();
// A script that fails to load reports it to its own element, so that must be captured.
addEventListener("error", (event) => explain(event.error), { capture: true });
addEventListener("unhandledrejection", (event) => explain(event.reason));
addEventListener("TrunkApplicationStarted", () => (hasStarted = true));
// The service worker fetches the whole site, so it waits until the app first has nothing to do.
addEventListener("mazelab-idle", () => {
  // A board in someone else's page keeps nothing.
  if (new URLSearchParams(location.hash.slice(1)).get("embed") === "1") return;
  // Plain http has no workers, and a private window may refuse one. The page works without.
  navigator.serviceWorker?.register("worker.js").catch(() => {});
  const release = document.querySelector<HTMLMetaElement>("meta[name=mazelab-release]");
  // oxlint-disable-next-line require-post-message-target-origin
  navigator.serviceWorker?.controller?.postMessage(release?.content);
});

// The sandbox: a frame with no origin, so it has no storage, and with a policy that allows no request.
// It makes the worker in which the user's code runs, which takes on both, and cannot stall the page.

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src blob: data:";

interface Order {
  /** The worker's script. */
  script: string;
  isModule: boolean;
  /** Its first message. */
  message: unknown;
}

/** The frame's whole script. It is sent as text, so it may use nothing around it. */
function frameScript(): void {
  let worker: Worker | undefined;
  let address: string | undefined;
  addEventListener("message", ({ data, ports, source }: MessageEvent<Order | undefined>) => {
    if (source !== parent) return;
    worker?.terminate();
    if (!data) return;
    // In a frame with no origin, a module starts from a data: address but not from a blob.
    address ??= data.isModule
      ? `data:text/javascript,${encodeURIComponent(data.script)}`
      : URL.createObjectURL(new Blob([data.script]));
    worker = new Worker(address, { type: data.isModule ? "module" : "classic" });
    worker.postMessage(data.message, [...ports]);
  });
}

/** Holds one worker at a time, and always with the same script. */
export class Frame {
  readonly #element = document.createElement("iframe");
  readonly #loaded = new Promise((resolve) => this.#element.addEventListener("load", resolve));

  constructor() {
    this.#element.setAttribute("sandbox", "allow-scripts");
    this.#element.hidden = true;
    this.#element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${frameScript})()</script>`;
    document.documentElement.append(this.#element);
  }

  /** Starts a worker in place of the last, and gives the port that it reports to. */
  start(order: Order): MessagePort {
    const { port1, port2 } = new MessageChannel();
    void this.#loaded.then(() => this.#element.contentWindow?.postMessage(order, "*", [port2]));
    return port1;
  }

  stop(): void {
    void this.#loaded.then(() => this.#element.contentWindow?.postMessage(undefined, "*"));
  }

  remove(): void {
    this.#element.remove();
  }
}

// <mazelab-run>: runs the code in its attributes on one board. It then sets `outcome` and fires
// `change`. Taking it out of the page ends the run.
//
// The code runs in a worker of its own, so it cannot stall the page. That worker is made by a frame
// with no origin, so it has no storage, and takes on the frame's policy, which allows no request.

import { parse } from "acorn";
import type { Job, Outcome, Report } from "./outcome";
import { forbidden } from "./policy";

/** The build fills this in: `cell.ts`, compiled. */
declare const CELL: string;

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
/** How long a worker may take to start, which does not count against the code. */
const PATIENCE_MILLISECONDS = 20_000;

/** The frame's whole script. It is sent as text, so it may use nothing around it. */
function keeper(): void {
  let worker: Worker | undefined;
  let address: string | undefined;
  addEventListener("message", ({ data, ports, source }: MessageEvent<[string, Job]>) => {
    if (source !== parent) return;
    worker?.terminate();
    if (ports.length === 0) return;
    worker = new Worker((address ??= URL.createObjectURL(new Blob([data[0]]))));
    worker.postMessage(data[1], [...ports]);
  });
}

class Frame {
  readonly element = document.createElement("iframe");
  readonly loaded = new Promise((resolve) => this.element.addEventListener("load", resolve));

  constructor() {
    this.element.setAttribute("sandbox", "allow-scripts");
    this.element.hidden = true;
    this.element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${keeper})()</script>`;
    document.documentElement.append(this.element);
  }

  /** Ends the last run. With a job, it begins the next. */
  async send(job?: Job, port?: MessagePort): Promise<void> {
    await this.loaded;
    this.element.contentWindow?.postMessage([CELL, job], "*", port ? [port] : []);
  }
}

let frame: Frame | undefined;
let probe: Promise<string | undefined> | undefined;

/** A browser does not say on which line evaluated code fails to parse. */
function syntaxError(code: string): Outcome | undefined {
  try {
    parse(code, { ecmaVersion: "latest" });
    return undefined;
  } catch (error) {
    const { loc } = error as { loc?: { line: number } };
    const message = String(error).replace(/ \(\d+:\d+\)$/, "");
    return loc && { error: message, line: loc.line, unparsed: true };
  }
}

export class Run extends HTMLElement {
  #port?: MessagePort;
  #timer?: ReturnType<typeof setTimeout>;
  #log: string[] = [];
  #isOver = false;

  connectedCallback(): void {
    const text = (name: string): string => this.getAttribute(name) ?? "";
    const [code, milliseconds] = [text("code"), Number(text("milliseconds"))];
    const refusal = syntaxError(code);
    if (refusal) return this.#endAfter(0, refusal);
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.addEventListener("message", ({ data }: MessageEvent<Report>) => {
      if (data === "begun") this.#endAfter(milliseconds, { milliseconds });
      else if ("log" in data) this.#log.push(data.log);
      else this.#end(data.outcome, true);
    });
    port1.start();
    this.#endAfter(PATIENCE_MILLISECONDS, { refusal: "the browser would not start a sandbox" });
    const job = { code, name: text("function"), input: text("input"), longest: +text("longest") };
    void this.#start(job, port2);
  }

  async #start(job: Job, port: MessagePort): Promise<void> {
    const lacking = await (probe ??= forbidden());
    if (lacking) {
      const refusal = `this site's security policy does not allow ${lacking}, which the sandbox needs`;
      this.#end({ refusal }, true);
    } else if (!this.#isOver) {
      await (frame ??= new Frame()).send(job, port);
    }
  }

  disconnectedCallback(): void {
    this.#stop(true);
  }

  #endAfter(milliseconds: number, outcome: Outcome): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#end(outcome, !this.#port), milliseconds);
  }

  #stop(isFrameSound: boolean): void {
    if (this.#isOver) return;
    this.#isOver = true;
    clearTimeout(this.#timer);
    this.#port?.close();
    if (isFrameSound) return void frame?.send();
    // Code that ran out of memory may have taken the frame with it.
    frame?.element.remove();
    frame = undefined;
  }

  #end(outcome: Outcome, isFrameSound: boolean): void {
    if (this.#isOver) return;
    this.#stop(isFrameSound);
    // Half of a surrogate pair is no text to the app.
    const whole = (_: string, value: unknown): unknown =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
    this.setAttribute("outcome", JSON.stringify({ ...outcome, log: this.#log.join("\n") }, whole));
    this.dispatchEvent(new Event("change"));
  }
}

// Running Python: one worker serves run after run, until one has to be broken off.
//
// <mazelab-python> loads it as soon as the element is in the page, and shows how far that has come.

import { Frame } from "./frame";
import type { PythonFiles, Report } from "./outcome";
import { ensureAllowed } from "./policy";
import { fetchPython } from "./python-files";
import type { Engine } from "./run";

/** The build fills this in: `python-worker.ts`, compiled. */
declare const PYTHON_WORKER: string;

const PATIENCE_MILLISECONDS = 90_000;

let files: PythonFiles | undefined;
let loading: Promise<void> | undefined;
let interpreter: { frame: Frame; port: MessagePort } | undefined;
let listener: ((report: Report) => void) | undefined;
let status: { text: string; share?: number; isBusy?: boolean } | undefined;

function show(next?: typeof status): void {
  status = next;
  for (const element of document.querySelectorAll<PythonStatus>("mazelab-python")) element.draw();
}

function discard(): void {
  interpreter?.port.close();
  interpreter?.frame.remove();
  interpreter = undefined;
  loading = undefined;
}

async function load(): Promise<void> {
  await ensureAllowed("python");
  const fetching = (share: number): void => show({ text: "Loading Python…", share, isBusy: true });
  fetching(0);
  files ??= await fetchPython(fetching).catch(() => {
    throw new Error("Python could not be loaded. Check the connection, and run it again");
  });
  show({ text: "Starting Python…", isBusy: true });
  const frame = new Frame();
  const port = frame.start({ script: PYTHON_WORKER, isModule: true, message: files });
  interpreter = { frame, port };
  const first = await new Promise<Report | undefined>((resolve) => {
    setTimeout(resolve, PATIENCE_MILLISECONDS);
    port.addEventListener("message", ({ data }) => resolve(data), { once: true });
    port.start();
  });
  if (first !== "begun") {
    const refusal = first && "outcome" in first ? first.outcome.refusal : undefined;
    throw new Error(refusal ?? "the browser would not start Python");
  }
  port.addEventListener("message", ({ data }) => listener?.(data));
  show();
}

function prepare(): Promise<void> {
  loading ??= load().catch((error: Error) => {
    discard();
    show({ text: `${error.message.replace(/^./, (first) => first.toUpperCase())}.` });
    throw error;
  });
  return loading;
}

export const python: Engine = {
  // Python interrupts its own run at the limit, which is far quicker than starting it anew.
  graceMilliseconds: 3000,
  prepare,
  start(job, listen) {
    let isIdle = false;
    listener = (report) => {
      isIdle = report !== "begun" && "outcome" in report && !report.fatal;
      listen(report);
    };
    // oxlint-disable-next-line require-post-message-target-origin
    interpreter?.port.postMessage(job);
    return () => {
      listener = undefined;
      if (!isIdle) discard();
    };
  },
};

export class PythonStatus extends HTMLElement {
  connectedCallback(): void {
    this.draw();
    // The element shows any failure.
    prepare().catch(() => {});
  }

  draw(): void {
    if (!status) return this.replaceChildren();
    const text = Object.assign(document.createElement("span"), { textContent: status.text });
    const bar = Object.assign(document.createElement("progress"), { ariaLabel: status.text });
    if (status.share !== undefined) bar.value = status.share;
    this.replaceChildren(text, ...(status.isBusy ? [bar] : []));
  }
}

// The worker in which the user's Python runs. Starting Python takes seconds, so one worker serves run
// after run, and `harness.py` gives each fresh globals.

/// <reference lib="webworker" />
import { barTheOutside } from "./bar";
import type { Job, PythonFiles, Report } from "./outcome";

declare const self: DedicatedWorkerGlobalScope;
/** The build fills this in: the text of `src/check/harness.py`. */
declare const HARNESS: string;

const MOST_BYTES = 512 * 2 ** 20;
const WASM_PAGE = 65_536;
/** Code that catches the interrupt gets another after this long. */
const REPEAT_MILLISECONDS = 100;
const SIGINT = 2;

type Run = (job: string, tell: (report: string) => void) => void;

let deadline = Infinity;

/** Python reads this often, and raises KeyboardInterrupt if it finds a signal. */
const signals = {
  get 0(): number {
    if (performance.now() < deadline) return 0;
    deadline = performance.now() + REPEAT_MILLISECONDS;
    return SIGINT;
  },
  set 0(_) {},
};

/** Python raises MemoryError when its memory cannot grow. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_BYTES) throw new RangeError("No memory");
    return grow.call(this, pages);
  };
}

async function start({ module, wasm, library }: PythonFiles): Promise<Run> {
  // The frame's policy allows no request, so Pyodide is handed what it would fetch.
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "content-type": "application/wasm" } })
      : new Response(library);
  const address = URL.createObjectURL(new Blob([module], { type: "text/javascript" }));
  const { loadPyodide, createPyodideModule, lock }: typeof import("./pyodide") = await import(
    address
  );
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: "https://pyodide.invalid/",
    lockFileContents: JSON.stringify({ ...lock, packages: {} }),
    jsglobals: {},
    env: { PYTHONHASHSEED: "0" },
    stdout() {},
    stderr() {},
  });
  barTheOutside();
  limitMemory();
  python.FS.writeFile("mazelab_harness.py", HARNESS);
  const { run } = python.pyimport("mazelab_harness");
  python.setInterruptBuffer(signals as unknown as Int32Array);
  return run;
}

function serve(run: Run, job: Job, tell: (report: Report) => void): void {
  tell("begun");
  deadline = performance.now() + job.milliseconds;
  try {
    run(JSON.stringify(job), (report) => tell(JSON.parse(report)));
  } catch (error) {
    // The harness catches whatever the code raises, so Python itself has failed.
    const isLate = String(error).includes("KeyboardInterrupt");
    const cause = String(error).trim().split("\n").at(-1) ?? "";
    tell({ outcome: isLate ? {} : { error: cause }, fatal: true });
  }
  deadline = Infinity;
}

self.addEventListener(
  "message",
  async ({ data, ports: [port] }: MessageEvent<PythonFiles>) => {
    if (!port) return;
    // oxlint-disable-next-line require-post-message-target-origin
    const tell = (report: Report): void => port.postMessage(report);
    try {
      const run = await start(data);
      port.addEventListener("message", (event: MessageEvent<Job>) => serve(run, event.data, tell));
      port.start();
      tell("begun");
    } catch (error) {
      tell({ outcome: { refusal: `Python did not start: ${error}` } });
    }
  },
  { once: true },
);

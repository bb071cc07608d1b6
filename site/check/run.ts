// <mazelab-run>: runs the code in its attributes on one board. It then sets `outcome` and fires
// `change`. Taking it out of the page ends the run.

import { javascript } from "./javascript";
import type { Job, Outcome, Report } from "./outcome";
import { python } from "./python";

/** How long a worker may take to begin, which does not count against the code. */
const PATIENCE_MILLISECONDS = 20_000;

/** Runs one language in the sandbox. */
export interface Engine {
  /** How long past its time limit a run is left to end by itself. */
  graceMilliseconds: number;
  /** Finds a syntax error without running the code, if the worker cannot. */
  syntaxError?(code: string): Outcome | undefined;
  /** Fails with the reason, if no code can run. */
  prepare(): Promise<void>;
  /** Begins a run, and gives the function that ends it. `isResponsive` is false after a time-out. */
  start(job: Job, listen: (report: Report) => void): (isResponsive: boolean) => void;
}

export class Run extends HTMLElement {
  #stopWorker?: (isResponsive: boolean) => void;
  #timer?: ReturnType<typeof setTimeout>;
  #log: string[] = [];
  #signature = "board";
  #began = 0;
  #isOver = false;

  connectedCallback(): void {
    const text = (name: string): string => this.getAttribute(name) ?? "";
    const job = {
      code: text("code"),
      solver: text("solver"),
      input: text("input"),
      longest: Number(text("longest")),
      milliseconds: Number(text("milliseconds")),
    };
    void this.#start(text("language") === "python" ? python : javascript, job);
  }

  async #start(engine: Engine, job: Job): Promise<void> {
    const refusal = await engine.prepare().then(
      () => engine.syntaxError?.(job.code),
      (error: Error) => ({ refusal: error.message }),
    );
    if (refusal) return this.#end(refusal, true);
    if (this.#isOver) return;
    this.#endAfter(PATIENCE_MILLISECONDS, { refusal: "the browser would not start a sandbox" });
    this.#stopWorker = engine.start(job, (report) => {
      if (report === "begun") {
        this.#began = performance.now();
        this.#endAfter(job.milliseconds + engine.graceMilliseconds, {});
      } else if ("log" in report) this.#log.push(report.log);
      else if ("signature" in report) this.#signature = report.signature;
      else this.#end(report.outcome, true);
    });
  }

  disconnectedCallback(): void {
    this.#stop(true);
  }

  #endAfter(milliseconds: number, outcome: Outcome): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#end(outcome, false), milliseconds);
  }

  #stop(isResponsive: boolean): void {
    if (this.#isOver) return;
    this.#isOver = true;
    clearTimeout(this.#timer);
    this.#stopWorker?.(isResponsive);
  }

  #end(outcome: Outcome, isResponsive: boolean): void {
    if (this.#isOver) return;
    this.#stop(isResponsive);
    const limit = Number(this.getAttribute("milliseconds"));
    const elapsed = this.#began && performance.now() - this.#began;
    // A run that says nothing of its end has had the whole of its time.
    const milliseconds = Object.keys(outcome).length === 0 ? limit : Math.min(elapsed, limit);
    const reply = {
      ...outcome,
      log: this.#log.join("\n"),
      signature: this.#signature,
      milliseconds,
    };
    // Half of a surrogate pair is no text to the app.
    const whole = (_: string, value: unknown): unknown =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
    this.setAttribute("outcome", JSON.stringify(reply, whole));
    this.dispatchEvent(new Event("change"));
  }
}

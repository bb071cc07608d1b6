// Running JavaScript: each run gets a worker of its own.

import { parse } from "acorn";
import { Frame } from "./frame";
import type { Outcome } from "./outcome";
import { ensureAllowed } from "./policy";
import type { Engine } from "./run";

/** The build fills this in: `javascript-worker.ts`, compiled. */
declare const JAVASCRIPT_WORKER: string;

let frame: Frame | undefined;

/** A browser does not say on which line evaluated code fails to parse. */
function syntaxError(code: string): Outcome | undefined {
  try {
    parse(code, { ecmaVersion: "latest" });
    return undefined;
  } catch (error) {
    const { loc } = error as { loc?: { line: number } };
    const message = String(error).includes("sourceType: module")
      ? "the code is a plain script, so leave out export and import, and write just function search(board)"
      : String(error).replace(/ \(\d+:\d+\)$/, "");
    return loc && { error: message, line: loc.line, unparsed: true };
  }
}

export const javascript: Engine = {
  graceMilliseconds: 0,
  syntaxError,
  prepare: () => ensureAllowed("js"),
  start(job, listen) {
    frame ??= new Frame();
    const port = frame.start({ script: JAVASCRIPT_WORKER, isModule: false, message: job });
    port.addEventListener("message", ({ data }) => listen(data));
    port.start();
    return (isResponsive) => {
      port.close();
      if (isResponsive) return frame?.stop();
      // Code that ran out of memory may have taken the frame with it.
      frame?.remove();
      frame = undefined;
    };
  },
};

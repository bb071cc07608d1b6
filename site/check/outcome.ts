// What the three sides of a run say to each other: the page, a frame, and a worker within that.

export interface Job {
  code: string;
  /** What the code is meant to be. A `heuristic` is a function of that name, and any other a search. */
  solver: string;
  /** The board, as JSON. */
  input: string;
  /** The most characters that an answer may have. */
  longest: number;
  /** The time limit. */
  milliseconds: number;
}

/** With no sign of how the run ended, the time ran out. */
export interface Outcome {
  output?: string;
  error?: string;
  line?: number;
  /** Whether the error is one of syntax, so that the code never ran. */
  unparsed?: boolean;
  /** Why code that ran is not of the form that can be checked. */
  slip?: string;
  flooded?: boolean;
  /** Whether it passed the limit on memory. */
  hoarded?: boolean;
  /** Why no code can run here at all, which is no fault of this code. */
  refusal?: string;
}

/**
 * The worker says that it has begun, then how the code takes its board and each line that is logged,
 * and last how it ended. After an end that is `fatal`, the worker is of no more use.
 */
export type Report =
  "begun" | { signature: string } | { log: string } | { outcome: Outcome; fatal?: boolean };

/** Pyodide's files. */
export interface PythonFiles {
  /** Its loader and its glue, as one module. */
  module: ArrayBuffer;
  wasm: ArrayBuffer;
  library: ArrayBuffer;
}

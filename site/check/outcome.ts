// What the three sides of a run say to each other: the page, a frame, and a worker within that.

export interface Job {
  code: string;
  /** The name of the function to call. */
  name: string;
  /** The board, as JSON. */
  input: string;
  /** The most characters that an answer may have. */
  longest: number;
}

/** With neither an output nor an error, the time ran out. */
export interface Outcome {
  output?: string;
  error?: string;
  line?: number;
  /** Whether the error is one of syntax, so that the code never ran. */
  unparsed?: boolean;
  flooded?: boolean;
  /** Why no code can run here at all, which is no fault of this code. */
  refusal?: string;
  milliseconds?: number;
}

/** The worker says that it has begun, then each line that is logged, and last how it ended. */
export type Report = "begun" | { log: string } | { outcome: Outcome };

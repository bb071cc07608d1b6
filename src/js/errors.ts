// The package's errors, and the checks of its arguments' types.

/** What an error is about. All but `OutOfMemory` are the Rust crate's `ErrorKind`. */
export type ErrorCode =
  "Size" | "Cost" | "OffBoard" | "Setting" | "Unsuited" | "GaveUp" | "Input" | "OutOfMemory";

/** All that the package throws. */
export interface MazelabError extends Error {
  code: ErrorCode;
}

export function refusal(code: ErrorCode, message: string): MazelabError {
  return Object.assign(new Error(message), { code });
}

/** The error for whatever a call of the WebAssembly threw. Only a lack of memory makes that trap. */
export function translated(thrown: unknown): MazelabError {
  const [, code, message] = /^(\w+): (.*)$/s.exec((thrown as Error).message) ?? [];
  return code && message
    ? refusal(code as ErrorCode, message)
    : refusal("OutOfMemory", "mazelab is out of memory: call free() on grids that are done with");
}

export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value !== "object" || value === null) return String(value);
  const kind = (value as { [Symbol.toStringTag]?: string })[Symbol.toStringTag];
  return kind ? `this ${kind}` : "an object";
}

/** Refuses all but a whole number: WebAssembly would silently turn anything into some number. */
export function whole(code: ErrorCode, name: string, value: unknown, most = 2 ** 32 - 1): number {
  if (typeof value === "number" && value >>> 0 === value && value <= most) return value;
  const range = most < 2 ** 32 - 1 ? `from 0 to ${most}` : "from 0 up";
  throw refusal(code, `${name} must be a whole number ${range}, not ${shown(value)}`);
}

/** A whole number that is too small or too large names a point, though one off the grid. */
export function coordinate(name: string, value: unknown): number {
  return whole(Number.isInteger(value) ? "OffBoard" : "Input", name, value);
}

export function checkObject(name: string, value: unknown): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw refusal("Input", `${name} must be an object, not ${shown(value)}`);
  }
}

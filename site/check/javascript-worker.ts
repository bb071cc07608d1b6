// The worker in which the user's JavaScript runs, once.

/// <reference lib="webworker" />
import { barTheOutside } from "./bar";
import type { Job, Outcome, Report } from "./outcome";

declare const self: DedicatedWorkerGlobalScope;

const MOST_LINES = 200;
const LONGEST_LINE = 1000;
const FILE = "your-code.js";
/** A page cannot cap a worker's memory, but the usual way to hoard it is to push without end. */
const LONGEST_LIST = 4_000_000;
const HOARDING = new RangeError("a list has grown too long");

const { stringify, parse } = JSON;

function limitLists(): void {
  const { push } = Array.prototype;
  // oxlint-disable-next-line no-extend-native
  Array.prototype.push = function (...items: unknown[]): number {
    if (this.length > LONGEST_LIST) throw HOARDING;
    return push.apply(this, items);
  };
}

const listed = (_: string, value: unknown): unknown =>
  value instanceof Set || value instanceof Map ? [...value] : value;

/** JSON would show Infinity, which a table of costs often holds, as null. */
const spelled = (key: string, value: unknown): unknown =>
  typeof value === "number" && !Number.isFinite(value) ? String(value) : listed(key, value);

function shown(value: unknown): string {
  try {
    const isData = typeof value === "object" && !(value instanceof Error);
    if (!isData) return String(value);
    return stringify(value, spelled).replace(/"(-?Infinity|NaN)"/g, "$1");
  } catch {
    return "[cannot be shown]";
  }
}

function failure(error: unknown): Outcome {
  if (error === HOARDING) return { hoarded: true };
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const line = stack.split(`${FILE}:`)[1]?.match(/^\d+/)?.[0];
  return { error: shown(error).slice(0, LONGEST_LINE), ...(line ? { line: Number(line) } : {}) };
}

type Point = [number, number];
type Board = { cells: number[][]; goal: Point };
type Work = (...values: unknown[]) => unknown;

function estimates(heuristic: Work, input: string): object {
  // The code may change the board that it is given.
  const [{ cells, goal }, board]: [Board, unknown] = [parse(input), parse(input)];
  const estimate = (at: Point): number | null => {
    const figure = heuristic(at, [...goal], board);
    // JSON has no Infinity.
    return typeof figure === "number" ? Math.max(-1e9, Math.min(figure, 1e9)) : null;
  };
  return { estimates: cells.map((row, y) => row.map((cost, x) => cost && estimate([x, y]))) };
}

async function run({ code, solver, input, longest }: Job): Promise<Outcome> {
  const name = solver === "heuristic" ? solver : "search";
  // Running this code is the worker's whole purpose.
  // oxlint-disable-next-line no-eval
  const work: unknown = (0, eval)(
    `${code}\n;typeof ${name} === "function" && ${name}\n//# sourceURL=${FILE}`,
  );
  if (!work) return { slip: `the code has no function named ${name}` };
  const board: unknown = parse(input);
  const result = name === "search" ? await (work as Work)(board) : estimates(work as Work, input);
  if (result === undefined) {
    return { slip: "search returned nothing. Return the path, or null if there is none" };
  }
  const answer = result === null || Array.isArray(result) ? { path: result } : result;
  const output = stringify(answer, listed) ?? "";
  return output.length > longest ? { flooded: true } : { output };
}

self.addEventListener(
  "message",
  ({ data, ports: [port] }: MessageEvent<Job>) => {
    const tell: (report: Report) => void = port?.postMessage.bind(port) ?? (() => {});
    const end = (outcome: Outcome): void => tell({ outcome });
    let lines = 0;
    const log = (...values: unknown[]): void => {
      if (++lines <= MOST_LINES) tell({ log: values.map(shown).join(" ").slice(0, LONGEST_LINE) });
      else if (lines === MOST_LINES + 1) tell({ log: `… only ${MOST_LINES} lines are shown` });
    };
    const silent = Object.fromEntries(Object.keys(console).map((name) => [name, () => {}]));
    const told = { log, info: log, debug: log, warn: log, error: log, dir: log, table: log };
    Object.assign(console, silent, told);
    barTheOutside();
    limitLists();
    for (const kind of ["error", "unhandledrejection"]) {
      self.addEventListener(kind, (event) => {
        event.preventDefault();
        end(failure(Reflect.get(event, "error") ?? Reflect.get(event, "reason")));
      });
    }
    tell("begun");
    run(data).catch(failure).then(end);
  },
  { once: true },
);

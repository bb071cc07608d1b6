// What the benchmarks that run in the page share: maps, queries and a clock.
import { generate } from "mazelab";

/** Start x and y, goal x and y, and the published cost. */
export type Query = [number, number, number, number, number];

export interface Board {
  width: number;
  height: number;
  cells: Uint8Array;
}

export const WARM_UP_MILLISECONDS = 500;

/** With terrain, costs from 1 to 9 lie over the open cells. */
export function boardOf(map: string, hasTerrain = false): Board {
  const rows = map
    .trim()
    .split(/[\r\n]+/)
    .slice(4);
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const costs = hasTerrain
    ? generate({ maze: "terrain", width, height, seed: "bench" }).grid.cells()
    : [];
  const cells = Uint8Array.from(rows.join(""), (cell, place) =>
    ".GS".includes(cell) ? costs[place] || 1 : 0,
  );
  return { width, height, cells };
}

export function timed<T>(work: () => T): [T, number] {
  const began = performance.now();
  const result = work();
  return [result, performance.now() - began];
}

/** Spends the same time on any side's queries, so that the browser has optimised its code. */
export function warmUp(queries: Query[], answer: (query: Query) => unknown): void {
  const began = performance.now();
  for (let done = 0; performance.now() - began < WARM_UP_MILLISECONDS; done++) {
    answer(queries[(done * 73) % queries.length] as Query);
  }
}

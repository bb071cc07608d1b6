// Our wasm build beside PathFinding.js, in one page, and how our time and memory grow.
import { readFileSync } from "node:fs";
import { test, type Page } from "@playwright/test";
import type * as PathFinding from "pathfinding";
import { serve, type Site } from "../tests/browser/server";

/** Start x and y, goal x and y, and the published cost. */
type Query = [number, number, number, number, number];

interface Bench {
  solve(x0: number, y0: number, x1: number, y1: number): number | undefined;
  free(): void;
}

declare const PF: typeof PathFinding;
declare const wasm_bindgen: {
  (): Promise<{ memory: WebAssembly.Memory }>;
  Bench: new (source: string, solver: string, diagonal: string) => Bench;
};

const folder = process.env["MAZELAB_MAPS"] ?? "../shared/maps";
const set: { maps: string[]; queries: number } = JSON.parse(
  readFileSync("benches/speed-set.json", "utf8"),
);

let site: Site;
test.beforeAll(async () => {
  site = await serve("target/bench");
});
test.afterAll(() => site.close());

async function load(page: Page): Promise<void> {
  await page.goto(site.address);
  await page.addScriptTag({ url: "bench_wasm.js" });
  await page.addScriptTag({ url: "pathfinding.js" });
}

function queriesOf(name: string): Query[] {
  const rows = readFileSync(`${folder}/${name}.map.scen`, "utf8")
    .trim()
    .split(/[\r\n]+/)
    .slice(1);
  return Array.from({ length: set.queries }, (_, number) => {
    const row = rows[Math.floor((number * rows.length) / set.queries)] ?? "";
    return row.trim().split(/\s+/).slice(4).map(Number) as Query;
  });
}

/** Runs in the page. Gives the milliseconds that each side took for all the queries. */
async function race({ map, queries, solver }: { map: string; queries: Query[]; solver: string }) {
  const check = (cost: number | undefined, query: Query): void => {
    if (!(Math.abs((cost ?? NaN) - query[4]) <= 0.0051)) throw new Error(`${cost} for ${query}`);
  };
  await wasm_bindgen();
  const bench = new wasm_bindgen.Bench(map, solver, "no-corners");

  const rows = map
    .trim()
    .split(/[\r\n]+/)
    .slice(4);
  const grid = new PF.Grid(
    rows.map((row) => Array.from(row, (cell) => Number(!".GS".includes(cell)))),
  );
  const options = {
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  };
  const finder = solver === "jps" ? PF.JumpPointFinder(options) : new PF.AStarFinder(options);
  const { pathLength } = PF.Util as unknown as { pathLength: (path: number[][]) => number };

  const timeOurs = (batch: Query[]): number => {
    // One pass may be too short for the clock.
    let [passes, elapsed] = [0, 0];
    for (const began = performance.now(); elapsed < 30; elapsed = performance.now() - began) {
      for (const query of batch) check(bench.solve(query[0], query[1], query[2], query[3]), query);
      passes++;
    }
    return elapsed / passes;
  };
  const timeTheirs = (query: Query): number => {
    const fresh = grid.clone();
    const began = performance.now();
    const path = finder.findPath(query[0], query[1], query[2], query[3], fresh);
    const elapsed = performance.now() - began;
    check(pathLength(path), query);
    return elapsed;
  };

  // The two take turns, so that a busy moment on the machine slows both. The first batch is run
  // twice, once only to warm the compilers up.
  const total = { ours: 0, theirs: 0 };
  for (let turn = -1; turn < 20; turn++) {
    const batch = queries.filter((_, number) => number % 20 === Math.max(turn, 0));
    const [ours, theirs] = [
      timeOurs(batch),
      batch.map(timeTheirs).reduce((sum, time) => sum + time),
    ];
    if (turn >= 0) {
      total.ours += ours;
      total.theirs += theirs;
    }
  }
  bench.free();
  return total;
}

for (const solver of ["astar", "jps"]) {
  test(`${solver} against PathFinding.js`, async ({ page }) => {
    await load(page);
    let product = 1;
    for (const name of set.maps) {
      const map = readFileSync(`${folder}/${name}.map`, "utf8");
      const { ours, theirs } = await page.evaluate(race, { map, queries: queriesOf(name), solver });
      const each = (total: number): string => ((total * 1000) / set.queries).toFixed(0).padStart(8);
      console.log(
        `${name.padEnd(16)}${each(ours)} µs against ${each(theirs)} µs  ${(theirs / ours).toFixed(1)}×`,
      );
      product *= theirs / ours;
    }
    console.log(
      `${solver} in wasm, against PathFinding.js: ${(product ** (1 / set.maps.length)).toFixed(1)}×`,
    );
  });
}

/** Runs in the page. Generates and solves the same twenty seeds' mazes, corner to corner. */
async function grow(side: number) {
  const { memory } = await wasm_bindgen();
  const total = { generate: 0, solve: 0 };
  // The first few only warm the compiler up.
  for (let seed = -4; seed < 20; seed++) {
    const began = performance.now();
    const bench = new wasm_bindgen.Bench(`#size=${side}x${side}&seed=${seed}`, "astar", "never");
    const generated = performance.now();
    if (!bench.solve(1, 1, side - 2, side - 2)) throw new Error("no path");
    if (seed >= 0) {
      total.generate += (generated - began) / 20;
      total.solve += (performance.now() - generated) / 20;
    }
    bench.free();
  }
  return { ...total, memory: memory.buffer.byteLength / 1e6 };
}

test("ten times the cells", async ({ page }) => {
  await load(page);
  const small = await page.evaluate(grow, 649);
  await load(page);
  const large = await page.evaluate(grow, 2049);
  for (const [key, unit] of [
    ["generate", "ms"],
    ["solve", "ms"],
    ["memory", "MB"],
  ] as const) {
    const ratio = (large[key] / small[key]).toFixed(1);
    console.log(
      `${key}: ${large[key].toFixed(1)} against ${small[key].toFixed(1)} ${unit}: ${ratio}×`,
    );
  }
});

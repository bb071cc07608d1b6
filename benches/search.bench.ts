// Our wasm build beside PathFinding.js, in one page, and how our time and memory grow.
import { readFileSync } from "node:fs";
import { test, type Page } from "@playwright/test";
import type * as PathFinding from "pathfinding";
import { serve, type Site } from "../tests/browser/server";

/** Start x and y, goal x and y, and the published cost. */
type Query = [number, number, number, number, number];

interface Bench {
  solve(x0: number, y0: number, x1: number, y1: number): number | undefined;
  solve_own(): number | undefined;
  add_costs(): void;
  free(): void;
}

interface Race {
  name: string;
  solver: "astar" | "jps";
  weight: number;
  hasCosts: boolean;
}

const RACES: Race[] = [
  { name: "A*", solver: "astar", weight: 1, hasCosts: false },
  { name: "A* on a board with costs", solver: "astar", weight: 1, hasCosts: true },
  { name: "A* with weight 1.5", solver: "astar", weight: 1.5, hasCosts: false },
  { name: "jump point search", solver: "jps", weight: 1, hasCosts: false },
];

declare const PF: typeof PathFinding;
declare const wasm_bindgen: {
  (): Promise<{ memory: WebAssembly.Memory }>;
  Bench: new (source: string, pairs: string) => Bench;
};

const folder = process.env["MAZELAB_MAPS"] ?? "../shared/maps";
const set: { maps: string[]; queries: number } = JSON.parse(
  readFileSync("benches/speed-set.json", "utf8"),
);

let site: Site;
test.beforeAll(async () => {
  // An isolated page gets a clock that ticks every 5 µs, and so can time a single query.
  site = await serve("target/bench", {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  });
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
async function race(given: Race & { map: string; queries: Query[] }) {
  const { map, queries, solver, weight, hasCosts } = given;
  if (!crossOriginIsolated) throw new Error("the clock is too coarse");
  await wasm_bindgen();
  const pairs = `solver=${solver}&diagonal=no-corners&weight=${weight}`;
  const bench = new wasm_bindgen.Bench(map, pairs);
  if (hasCosts) bench.add_costs();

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
    weight,
  };
  const finder = solver === "jps" ? PF.JumpPointFinder(options) : new PF.AStarFinder(options);
  const { pathLength } = PF.Util as unknown as { pathLength: (path: number[][]) => number };

  // Each side prepares a query unclocked, and gives the work that answers it.
  const sides = {
    ours:
      ([x0, y0, x1, y1]: Query) =>
      () =>
        bench.solve(x0, y0, x1, y1) ?? NaN,
    theirs: ([x0, y0, x1, y1]: Query) => {
      const fresh = grid.clone();
      return () => pathLength(finder.findPath(x0, y0, x1, y1, fresh));
    },
  };
  const time = (query: Query, answer: () => number): number => {
    const began = performance.now();
    const cost = answer();
    const elapsed = performance.now() - began;
    const isRight = cost >= query[4] - 0.0051 && cost <= weight * query[4] + 0.0051;
    if (!isRight) throw new Error(`${cost} for ${query}`);
    return elapsed;
  };

  // Each side answers each query once. They take turns by ten, so that a busy moment on the machine
  // slows both. The first turns borrow the last ones' queries, only to warm the compilers up.
  const total = { ours: 0, theirs: 0 };
  for (let turn = -4; turn < 20; turn++) {
    const batch = queries.filter((_, number) => number % 20 === (turn + 20) % 20);
    for (const side of ["ours", "theirs"] as const) {
      for (const query of batch) {
        const elapsed = time(query, sides[side](query));
        if (turn >= 0) total[side] += elapsed;
      }
    }
  }
  bench.free();
  return total;
}

for (const kind of RACES) {
  test(`${kind.name} against PathFinding.js`, async ({ page }) => {
    await load(page);
    let product = 1;
    for (const name of set.maps) {
      const map = readFileSync(`${folder}/${name}.map`, "utf8");
      const { ours, theirs } = await page.evaluate(race, {
        ...kind,
        map,
        queries: queriesOf(name),
      });
      const each = (total: number): string => ((total * 1000) / set.queries).toFixed(0).padStart(8);
      console.log(
        `${name.padEnd(16)}${each(ours)} µs against ${each(theirs)} µs  ${(theirs / ours).toFixed(1)}×`,
      );
      product *= theirs / ours;
    }
    console.log(
      `${kind.name} in wasm, against PathFinding.js: ${(product ** (1 / set.maps.length)).toFixed(1)}×`,
    );
  });
}

/** Runs in the page. Generates and solves the same twenty seeds' mazes. */
async function grow(board: string) {
  const { memory } = await wasm_bindgen();
  const total = { generate: 0, solve: 0 };
  // The first few only warm the compiler up.
  for (let seed = -4; seed < 20; seed++) {
    const began = performance.now();
    const bench = new wasm_bindgen.Bench(`#${board}&seed=${seed}`, "");
    const generated = performance.now();
    if (!bench.solve_own()) throw new Error("no path");
    if (seed >= 0) {
      total.generate += (generated - began) / 20;
      total.solve += (performance.now() - generated) / 20;
    }
    bench.free();
  }
  return { ...total, memory: memory.buffer.byteLength / 1e6 };
}

/** A shape, and two sizes of which the second has ten times the cells. */
const SIZES = [
  ["square", "649x649", "2049x2049"],
  ["hex", "158x158", "500x500"],
  ["triangle", "158x158", "500x500"],
  ["circle", "96", "288"],
  ["weave", "158x158", "500x500"],
] as const;

for (const [board, fewer, more] of ["backtracker", "kruskal"].flatMap((maze) =>
  SIZES.map(([shape, ...sizes]) => [`shape=${shape}&maze=${maze}`, ...sizes] as const),
)) {
  test(`ten times the cells, ${board}`, async ({ page }) => {
    await load(page);
    const small = await page.evaluate(grow, `${board}&size=${fewer}`);
    await load(page);
    const large = await page.evaluate(grow, `${board}&size=${more}`);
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
}

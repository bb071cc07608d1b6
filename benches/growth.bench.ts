// How the library's time and memory grow with the board, in wasm.
import { test, type Page } from "@playwright/test";
import { serve, type Site } from "../tests/browser/server";

declare const wasm_bindgen: {
  (): Promise<{ memory: WebAssembly.Memory }>;
  Bench: new (link: string) => { solve(): boolean; free(): void };
};

let site: Site;
test.beforeAll(async () => {
  site = await serve("target/bench");
});
test.afterAll(() => site.close());

async function load(page: Page): Promise<void> {
  await page.goto(site.address);
  await page.addScriptTag({ url: "bench_wasm.js" });
}

/** Runs in the page. Generates and solves the same twenty seeds' mazes. */
async function grow(board: string) {
  const { memory } = await wasm_bindgen();
  const total = { generate: 0, solve: 0 };
  // The first few only warm the compiler up.
  for (let seed = -4; seed < 20; seed++) {
    const began = performance.now();
    const bench = new wasm_bindgen.Bench(`#${board}&seed=${seed}`);
    const generated = performance.now();
    if (!bench.solve()) throw new Error("no path");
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

// The packed npm package beside its peers, on the speed set. in-page.ts is the page's half.
import { readFileSync } from "node:fs";
import { test, type Page } from "@playwright/test";
import config from "./playwright.config";
import { serve, type Site } from "../tests/browser/server";
import type { Query } from "./boards";
import type * as inPage from "./in-page";
import type { Race } from "./races";

declare const races: typeof inPage;

const diagonal = "no-corners";
const RACES: Record<string, Race> = {
  "prepared, no diagonals": {
    peer: "l1-path-finder",
    options: { diagonal: "never", corners: true },
    prepares: true,
  },
  "prepared, no-corners": { peer: "PathFinding.js", options: { diagonal }, prepares: true },
  "unprepared A*": { peer: "PathFinding.js", options: { solver: "astar", diagonal } },
  "unprepared JPS": { peer: "PathFinding.js", options: { solver: "jps", diagonal } },
  "A* with weight 1.5": {
    peer: "PathFinding.js",
    options: { solver: "astar", diagonal, weight: 1.5 },
  },
  "A* on terrain costs": { peer: "easystarjs", options: { solver: "astar" }, hasTerrain: true },
  "prepared, on terrain costs": {
    peer: "easystarjs",
    options: {},
    hasTerrain: true,
    prepares: true,
  },
};

const folder = process.env["MAZELAB_MAPS"] ?? "../shared/maps";
const set: { maps: string[]; queries: number } = JSON.parse(
  readFileSync("benches/speed-set.json", "utf8"),
);

test.use({
  launchOptions: {
    ...config.use?.launchOptions,
    args: ["--disable-quic", "--js-flags=--expose-gc"],
  },
});

let site: Site;
test.beforeAll(async () => {
  // An isolated page gets a clock that ticks every 5 µs, and so can time a single query.
  site = await serve("target/bench", {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  });
});
test.afterAll(() => site.close());

/** Evenly spaced, from a row near the first. */
function queriesOf(name: string, first: number): Query[] {
  const rows = readFileSync(`${folder}/${name}.map.scen`, "utf8")
    .trim()
    .split(/[\r\n]+/)
    .slice(1);
  return Array.from({ length: set.queries }, (_, number) => {
    const row = rows[first + Math.floor((number * rows.length) / set.queries)] ?? "";
    return row.trim().split(/\s+/).slice(4).map(Number) as Query;
  });
}

function report(what: string, figures: number[], unit: string): void {
  const mean = figures.reduce((product, figure) => product * figure) ** (1 / figures.length);
  const each = figures.map((figure) => figure.toPrecision(3).padStart(9));
  console.log(`${what.padEnd(34)}${each.join("")}   mean ${mean.toPrecision(3)}${unit}`);
}

/** A map, its queries, and others to warm up on. */
type Given = [string, Query[], Query[]];

/** Measures on a fresh page for each map, and prints the heads of the maps' columns. */
async function onEachMap<T>(page: Page, measure: (given: Given) => Promise<T>): Promise<T[]> {
  const results = [];
  for (const name of set.maps) {
    await page.goto(site.address);
    await page.addScriptTag({ url: "races.js" });
    const map = readFileSync(`${folder}/${name}.map`, "utf8");
    results.push(await measure([map, queriesOf(name, 0), queriesOf(name, 1)]));
  }
  console.log(" ".repeat(34) + set.maps.map((name) => name.slice(0, 8).padStart(9)).join(""));
  return results;
}

const ratio = ([ours = NaN, theirs = NaN]: number[]): number => theirs / ours;

const CHANGING: Record<string, (given: Given) => Promise<number[]>> = {
  "a flow field": ([map, queries]) => races.flowFields(map, queries, false),
  "a flow field on terrain": ([map, queries]) => races.flowFields(map, queries, true),
  "an edit and a query": (given) => races.editsAndQueries(...given, {}),
  "an edit and a query, prepared": (given) => races.editsAndQueries(...given, { prepares: true }),
  "a new wall and a query, prepared": (given) =>
    races.editsAndQueries(...given, { prepares: true, onlyWalls: true }),
  "prepared terrain": (given) => races.preparedTerrain(...given, 0),
  "prepared terrain, 20 cells dearer": (given) => races.preparedTerrain(...given, 20),
  "prepared terrain, no-corners": (given) =>
    races.preparedTerrain(...given, 0, { diagonal: "no-corners" }),
};

for (const [title, measure] of Object.entries(CHANGING)) {
  test(title, async ({ page }) => {
    const results = await onEachMap(page, (given) => page.evaluate(measure, given));
    report(title, results.map(ratio), "×");
  });
}

for (const [title, kind] of Object.entries(RACES)) {
  test(`${title}, against ${kind.peer}`, async ({ page }) => {
    const results = await onEachMap(page, (given) =>
      page.evaluate((all) => races.race(...all), [kind, ...given] as const),
    );
    report(
      "our query",
      results.map((it) => ((it.inARow[0] ?? NaN) * 1000) / set.queries),
      " µs",
    );
    report(
      "in a row",
      results.map((it) => ratio(it.inARow)),
      "×",
    );
    report(
      "by turns of ten",
      results.map((it) => ratio(it.byTens)),
      "×",
    );
    if (!kind.prepares) return;
    report(
      "our time to prepare",
      results.map((it) => it.preparing[0] ?? NaN),
      " ms",
    );
    report(
      "our memory, at its peak",
      results.map((it) => it.bytesPerCell),
      " bytes a cell",
    );
    if (kind.peer === "l1-path-finder") {
      report(
        "time to prepare, against theirs",
        results.map((it) => 1 / ratio(it.preparing)),
        "×",
      );
    }
  });
}

// The packed npm package beside its peers, on the speed set. races.ts is the page's half.
import { readFileSync } from "node:fs";
import { test } from "@playwright/test";
import config from "./playwright.config";
import { serve, type Site } from "../tests/browser/server";
import type { Query, Race, race } from "./races";

declare const races: { race: typeof race };

const diagonal = "no-corners";
const RACES: Record<string, Race> = {
  "prepared, no diagonals": {
    peer: "l1-path-finder",
    options: { diagonal: "never" },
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

for (const [title, kind] of Object.entries(RACES)) {
  test(`${title}, against ${kind.peer}`, async ({ page }) => {
    const results = [];
    for (const name of set.maps) {
      await page.goto(site.address);
      await page.addScriptTag({ url: "races.js" });
      const given = [
        kind,
        readFileSync(`${folder}/${name}.map`, "utf8"),
        queriesOf(name, 0),
        queriesOf(name, 1),
      ] as const;
      results.push(await page.evaluate((all) => races.race(...all), given));
    }
    const ratio = ([ours = NaN, theirs = NaN]: number[]): number => theirs / ours;
    console.log(" ".repeat(34) + set.maps.map((name) => name.slice(0, 8).padStart(9)).join(""));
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

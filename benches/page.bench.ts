// How smooth the real page is on huge boards, how much memory it takes, and how large it is.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test, type Page } from "@playwright/test";
import { serve, type Site } from "../tests/browser/server";

interface Probe {
  /** The milliseconds between animation frames. */
  frames: number[];
  memory?: WebAssembly.Memory;
}

declare const probe: Probe;

let site: Site;
test.beforeAll(async () => {
  site = await serve("dist");
});
test.afterAll(() => site.close());

/** Runs in the page, before the app. */
function install(): void {
  const installed: Probe = { frames: [] };
  Object.assign(window, { probe: installed });
  let last = performance.now();
  requestAnimationFrame(function frame() {
    const now = performance.now();
    installed.frames.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const result = await instantiate(source, imports);
    installed.memory = result.instance.exports["memory"] as WebAssembly.Memory;
    return result;
  };
}

/** The 95th percentile and the longest of the frame intervals during some work. */
async function during(page: Page, work: () => Promise<unknown>) {
  await page.evaluate(() => probe.frames.splice(0));
  await work();
  const frames = (await page.evaluate(() => probe.frames)).toSorted((a, b) => a - b);
  return { p95: frames[Math.floor(frames.length * 0.95)] ?? NaN, longest: frames.at(-1) ?? NaN };
}

/** Opens a link, and gives the 95th percentile of the idle page's frame intervals. */
async function open(page: Page, link: string): Promise<number> {
  await page.addInitScript(install);
  await page.goto(`${site.address}#${link}`);
  await reach(page, "idle");
  await page.waitForTimeout(1000);
  return (await during(page, () => page.waitForTimeout(2000))).p95;
}

const reach = (page: Page, status: string): Promise<void> =>
  expect(page.getByTestId("status")).toHaveAttribute("data-value", status);

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).last().click();

/** Sweeps the mouse, button down, to and fro across an element. */
async function sweep(page: Page, selector: string, wobble: number): Promise<void> {
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`no ${selector}`);
  for (let move = 0; move <= 180; move++) {
    const x = box.x + box.width * (0.5 + 0.4 * Math.sin(move / 12));
    await page.mouse.move(x, box.y + box.height * (0.5 + wobble * Math.sin(move / 31)));
    if (move === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

function activities(page: Page) {
  return {
    animating: async () => {
      await press(page, "Solve");
      await reach(page, "found");
    },
    scrubbing: () => sweep(page, "input[aria-label=Step]", 0),
    zooming: async () => {
      await press(page, "Skip to the end");
      await page.getByTestId("board").hover();
      for (let turn = 0; turn < 120; turn++) await page.mouse.wheel(0, turn % 60 < 30 ? -60 : 60);
      await press(page, "Fit");
    },
    "painting, solved live": () => sweep(page, "canvas", 0.05),
    painting: async () => {
      await press(page, "Clear");
      await press(page, "Clear the path");
      await sweep(page, "canvas", 0.3);
    },
    generating: async () => {
      await page.getByTestId("recipe").click();
      await press(page, "Depth-first maze");
      await press(page, "New maze");
      await reach(page, "idle");
    },
  };
}

async function reportFrames(
  page: Page,
  idle: number,
  all: Record<string, () => Promise<void>>,
): Promise<void> {
  for (const [name, work] of Object.entries(all)) {
    const { p95 } = await during(page, work);
    console.log(
      `${name}: ${p95.toFixed(1)} against ${idle.toFixed(1)} ms: ${(p95 / idle).toFixed(1)}×`,
    );
  }
}

async function reportStall(
  page: Page,
  name: string,
  idle: number,
  work: () => Promise<void>,
): Promise<void> {
  const { longest } = await during(page, work);
  const megabytes = await page.evaluate(() => (probe.memory?.buffer.byteLength ?? NaN) / 1e6);
  console.log(
    `${name}: ${longest.toFixed(0)} ms: ${(longest / idle).toFixed(1)}×; ${megabytes.toFixed(0)} MB`,
  );
}

for (const board of ["maze=backtracker&loops=20", "maze=empty&solver=dijkstra"]) {
  test(`frames at 1025 × 1025, ${board}`, async ({ page }) => {
    const idle = await open(page, `${board}&size=1025x1025&seed=otter`);
    await reportFrames(page, idle, activities(page));
  });

  test(`stalls and memory at 2049 × 2049, ${board}`, async ({ page }) => {
    const idle = await open(page, `${board}&size=2049x2049&seed=otter`);
    for (const [name, work] of Object.entries(activities(page))) {
      await reportStall(page, name, idle, work);
    }
  });
}

for (const shape of [
  "hex&size=200x200",
  "triangle&size=283x142",
  "circle&size=117",
  "weave&size=200x200",
]) {
  test(`frames at 40,000 rooms, ${shape}`, async ({ page }) => {
    const idle = await open(page, `shape=${shape}&loops=20&seed=otter`);
    await reportFrames(page, idle, activities(page));
  });
}

/** Each size is the smallest at which a cell gets some further detail, so the most are in view. */
for (const [cell, board] of [
  [6, "loops=20&bidirectional=1"],
  [12, "loops=20&thin-walls=1"],
  [22, "maze=terrain"],
  [44, "maze=empty&solver=dijkstra&inspect=1&expansion-order=1"],
] as const) {
  test(`frames zoomed in to ${cell} pixels a cell, ${board}`, async ({ page }) => {
    const idle = await open(page, `${board}&size=257x257&seed=otter&start=129,129`);
    const marker = page.getByTestId("start");
    const size = () =>
      marker.evaluate((at) => parseFloat(getComputedStyle(at).getPropertyValue("--cell")));
    await page.getByTestId("board").hover();
    while ((await size()) < cell) await page.mouse.wheel(0, -20);
    const { animating, scrubbing } = activities(page);
    const using = (tool: string) => async () => {
      await page.getByLabel("Step", { exact: true }).press("End");
      await press(page, tool);
      await sweep(page, "canvas", 0.05);
    };
    await reportFrames(page, idle, {
      animating,
      scrubbing,
      "painting, solved live": using("Wall"),
      panning: using("Pan"),
    });
  });
}

const HUGE = "size=2049x2049&seed=otter";

/** Saves from the Export dialog, and gives the file's path. */
async function exported(page: Page, format: string): Promise<string> {
  await press(page, "Export");
  await page.getByLabel("With the solution").check();
  await page.getByText("Data files and code").click();
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, format)]);
  await press(page, "Close");
  return file.path();
}

/** Opens a file, and waits until it is on the board or refused. */
async function opened(page: Page, path: string): Promise<void> {
  await page.evaluate(() => (location.hash = "size=5x5"));
  await expect(page.getByTestId("recipe")).toContainText("5 × 5");
  await page.getByTestId("file").setInputFiles(path);
  const size = page.locator("canvas[aria-label^='2049']");
  await page.getByRole("alert").or(size).first().waitFor();
}

function junk(bytes: Buffer): string {
  const path = test.info().outputPath("junk");
  writeFileSync(path, bytes);
  return path;
}

/** A link to open, and what to do there. */
const CHORES: Record<string, [string, (page: Page) => Promise<void>]> = {
  "opening 60 MiB that is no board": [
    "seed=otter",
    async (page) => {
      for (const fill of [Buffer.from([0xc3]), "Some words, and more.\n", "x"])
        await opened(page, junk(Buffer.alloc(60 << 20, fill)));
    },
  ],
  "saving and opening files": [
    HUGE,
    async (page) => {
      for (const format of ["Text", "CSV", "JSON", "Tiled", "Link"])
        await opened(page, await exported(page, format));
    },
  ],
  "exporting pictures": [
    HUGE,
    async (page) => {
      for (const format of ["SVG", "PNG", "GIF"]) await exported(page, format);
    },
  ],
  "making pages of 24 mazes of 301 × 301": [
    "size=301x301&seed=otter",
    async (page) => {
      await press(page, "Make");
      await page.getByLabel("How many").selectOption("24");
      await expect(page.locator(".thumbnails button")).toHaveCount(48);
    },
  ],
  "making and saving a book of 200 mazes": [
    "mode=make&make-shape=hex&make-seed=otter&level=all",
    async (page) => {
      await page.getByLabel("How many").selectOption("200");
      await expect(page.locator(".thumbnails button")).toHaveCount(400);
      await Promise.all([page.waitForEvent("download"), press(page, "Save as PDF")]);
    },
  ],
  "autosaving a costly board": [
    `${HUGE}&maze=terrain`,
    async (page) => {
      for (const x of [400, 500, 600]) {
        const before = await page.evaluate(() => history.state);
        await page.getByTestId("board").click({ position: { x, y: 300 } });
        await page.waitForFunction((state) => history.state !== state, before, { polling: 200 });
      }
      await press(page, "Boards");
      await page.locator(".thumbnail canvas").waitFor();
    },
  ],
  "inspecting a deep stack": [
    `${HUGE}&maze=empty&goal=0,1024&solver=dfs&inspect=1`,
    async (page) => {
      await press(page, "Skip to the end");
      await page.getByTestId("why").waitFor();
      await reach(page, "found");
      for (let y = 100; y < 600; y += 10)
        await page.getByTestId("board").hover({ position: { x: 400, y } });
      await press(page, "Step back");
      await page.getByTestId("why").waitFor();
    },
  ],
  "four panes": [
    `${HUGE}&loops=20&mode=compare&b.solver=dijkstra&c.solver=bfs&d.solver=dfs`,
    async (page) => {
      await press(page, "Solve");
      await reach(page, "found");
      await sweep(page, "input[aria-label=Step]", 0);
    },
  ],
};

for (const [name, [link, work]] of Object.entries(CHORES)) {
  test(`stalls and memory: ${name}`, async ({ page }) => {
    await reportStall(page, name, await open(page, link), () => work(page));
  });
}

test("search time beside a pane with another diagonal rule", async ({ page }) => {
  const microseconds = async (other: string): Promise<number> => {
    await page.goto("about:blank");
    const board = "maze=empty&size=1025x1025&goal=9,9&step=end";
    await page.goto(`${site.address}#${board}&mode=compare&b.solver=astar&b.diagonal=${other}`);
    await reach(page, "found");
    const text = await page.getByTestId("comparison").locator("td").nth(3).innerText();
    return parseFloat(text) * (text.endsWith("µs") ? 1 : 1000);
  };
  let [same, differing] = [Infinity, Infinity];
  for (let turn = 0; turn < 5; turn++) {
    same = Math.min(same, await microseconds("never"));
    differing = Math.min(differing, await microseconds("always"));
  }
  console.log(`${differing} against ${same} µs: ${(differing / same).toFixed(1)}×`);
});

test("download", async ({ page }) => {
  const kilobytes = (names: Iterable<string>): string => {
    const sizes = [...names].map((name) => gzipSync(readFileSync(`dist/${name}`)).length);
    return (sizes.reduce((sum, size) => sum + size) / 1000).toFixed(1);
  };
  const asked = new Set<string>();
  page.on("request", (request) => {
    const [name] = request.url().slice(site.address.length).split("#");
    if (request.url().startsWith(site.address)) asked.add(name || "index.html");
  });
  await page.goto(site.address);
  await reach(page, "found");
  const all = readdirSync("dist", { recursive: true, encoding: "utf8" });
  const files = all.filter((name) => statSync(`dist/${name}`).isFile());
  const python = files.filter((name) => name.startsWith("python/"));
  const rest = files.filter((name) => !python.includes(name));
  console.log(
    `gzipped: ${kilobytes(asked)} kB at first; ${kilobytes(rest)} without Python; ${kilobytes(python)} of Python`,
  );
});

// The packed npm package, installed outside the checkout, and the programs that Export copies.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import { nativeFolder } from "./built";
import { expect, test, type Lab } from "./lab";
import { serve } from "./server";

const version = /^version = "(.*)"$/m.exec(readFileSync("Cargo.toml", "utf8"))[1];
const packed = resolve(`target/mazelab-${version}.tgz`);
let project: string;

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "mazelab-"));
  cpSync("tests/package", project, { recursive: true });
  run("npm", "install", "--offline", "--no-audit", "--no-fund", packed);
});
test.afterAll(() => rmSync(project, { recursive: true }));

function run(program: string, ...args: string[]) {
  const env = { ...process.env, FORCE_COLOR: "0" };
  return execFileSync(program, args, { cwd: project, env, encoding: "utf8" });
}

const tool = (name: string) => resolve("node_modules/.bin", name);

function watchForFaults(page: Page) {
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error));
  return faults;
}

function runJavaScript(code: string) {
  writeFileSync(join(project, "program.mjs"), code);
  return run("node", "program.mjs");
}

function runRust(code: string) {
  writeFileSync(join(project, "program.rs"), code);
  run(
    "rustc",
    "--edition=2024",
    "--deny=warnings",
    `--extern=mazelab=${nativeFolder}/libmazelab.rlib`,
    `-L${nativeFolder}/deps`,
    "program.rs",
  );
  return run("./program");
}

test("the package is small, needs nothing else, and keeps its contract in Node", () => {
  const own = JSON.parse(readFileSync(join(project, "node_modules/mazelab/package.json"), "utf8"));
  expect([own.version, own.dependencies]).toEqual([version, undefined]);
  expect(statSync(packed).size).toBeLessThanOrEqual(200_000);
  expect(run("node", "--expose-gc", "--test-reporter=tap", "contract.mjs")).toMatch(
    /# pass [1-9]\d*\n# fail 0/,
  );
});

test("it is frugal with memory, and survives running out", () => {
  expect(run("node", "--wasm-max-mem-pages=2048", "--test-reporter=tap", "memory.mjs")).toMatch(
    /# pass 2\n# fail 0/,
  );
});

test("it runs under Jest and under Vitest, each with jsdom", () => {
  const jsdom = resolve("node_modules/jest-environment-jsdom");
  const reports = [
    run(tool("jest"), "--json", `--env=${jsdom}`, "--testMatch=**/jest.test.cjs"),
    run(
      tool("vitest"),
      "run",
      "--reporter=json",
      "--environment=jsdom",
      "--globals",
      "vitest.test",
    ),
  ];
  expect(reports.map((report) => JSON.parse(report).numPassedTests)).toEqual([1, 1]);
});

test("the example game builds towers, refuses one that seals, and moves its knight", async ({
  page,
}) => {
  const faults = watchForFaults(page);
  cpSync("examples/tower-defence", join(project, "example"), { recursive: true });
  run(tool("vite"), "build", "--base=./", "example");
  const site = await serve(project);
  // The crowd waits at the gate until the towers stand.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(`${site.address}example/dist/`);
  const canvas = page.locator("canvas[width]");
  const cell = (await canvas.boundingBox()).width / 18;
  for (const [x, y, news] of [
    [14, 5, "The knight can reach 34 cells."],
    [13, 8, "That is too far for the knight."],
    [14, 5, "The knight can reach"],
    [13, 3, "The knight rides to 13,3, for 3 of her 4 moves."],
    [17, 4, "The route now takes 19 turns."],
    [16, 5, "The route now takes 19 turns."],
    [17, 6, "A tower there would seal the route."],
    [17, 4, "The route now takes"],
    [17, 6, "The route now takes 21 turns."],
    [9, 4, "There is no room for a tower there."],
  ] as const) {
    await canvas.click({ position: { x: (x + 0.5) * cell, y: (y + 0.5) * cell } });
    await expect(page.getByRole("status")).toContainText(news);
  }
  await page.clock.runFor(8000);
  await expect(page.locator("#score")).toContainText(/Stopped: [1-9]/);
  site.close();
  expect(faults).toEqual([]);
});

test("an error that is not caught is a few lines long", () => {
  const code =
    'import init, { Grid } from "mazelab"; await init(); new Grid(2, 1, Uint8Array.of(1));';
  expect(() => runJavaScript(code)).toThrow(/^.{0,3000}$/s);
});

test("its types fit a strict program, and refuse a wrong one", () => {
  expect(
    run(
      tool("tsc"),
      "--strict",
      "--noEmit",
      "--module",
      "node16",
      "--target",
      "es2022",
      "game.ts",
      "common.cts",
    ),
  ).toBe("");
});

test("it runs in a Vite build, and from a plain module script", async ({ page }) => {
  const faults = watchForFaults(page);
  run(tool("vite"), "build", "--base=./");
  const site = await serve(project);
  for (const path of ["dist/", "plain.html"]) {
    await page.goto(site.address + path);
    await expect(page.locator("body")).toHaveText("cost 5");
  }
  site.close();
  expect(faults).toEqual([]);
});

test("the manual's programs print what they say", () => {
  const blocks = [
    ...readFileSync("docs/libraries.md", "utf8").matchAll(/```(js|rust)\n(.*?)```/gs),
  ];
  expect(blocks.map(([, language]) => language)).toEqual(["js", "rust"]);
  for (const [, language, code] of blocks) {
    const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`);
    expect((language === "js" ? runJavaScript : runRust)(code)).toBe(promised.join(""));
  }
});

async function copied(lab: Lab, language: string) {
  await lab.openDataFiles();
  await lab.press(language);
  await lab.page.getByText("Copied. A program").waitFor();
  await lab.press("Close");
  return lab.page.evaluate(() => navigator.clipboard.readText());
}

for (const link of [
  "maze=terrain&goals=30,20;5,29&heuristic=landmarks&weight=2&diagonal=always&bidirectional=1&ties=oldest&order=ldur",
  "example=nearest&solver=theta&unit=2",
  "example=flow-field",
  "maze=terrain&shape=hex&straight=1&budget=900",
  "example=movement-range&nearest=1&budget=5.5&solver=flow",
  "example=nearest&solver=flow",
  "example=nearest&nearest=0&solver=dead-end-fill",
]) {
  test(`copied code finds what the page did: ${link}`, async ({ lab, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await lab.open(`seed=otter&step=end&${link}`);
    await lab.expectValue("status", /found|nearest|no-path/);
    const cost = await lab.number("cost");
    const wanted = Number.isNaN(cost) ? "no path\n" : `cost ${cost},`;
    for (const output of [
      runJavaScript(await copied(lab, "JavaScript")),
      runRust(await copied(lab, "Rust")),
    ]) {
      expect(output).toContain(wanted);
      // Only a flow field's program prints a first move.
      expect(output.includes(", first ")).toBe(link.includes("flow"));
    }
  });
}

test("code is saved as a file where there is no clipboard, and refused for a search that cannot run", async ({
  lab,
}) => {
  await lab.page.addInitScript(() => Object.defineProperty(navigator, "clipboard", {}));
  await lab.openBoard("S2G");
  expect(runJavaScript((await lab.exported("JavaScript")).toString())).toContain("cost 3,");
  await lab.choose("Algorithm", "jps");
  await lab.openDataFiles();
  await lab.press("Rust");
  await expect(lab.page.getByRole("dialog").getByRole("alert")).toContainText("costly cells");
});

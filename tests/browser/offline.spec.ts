// The site as it is shipped. These tests break the network or the browser on purpose, so they go
// without the `lab` fixture, which would fail them for the errors that follow.
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { launchOptions } from "../../playwright.config";
import { siteFolder } from "./built";
import { expect, Lab, test } from "./lab";
import { serve } from "./server";

// Only a whole browser can install a site.
test.use({ serviceWorkers: "allow", launchOptions: launchOptions("CHROMIUM") });

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function solves(lab: Lab) {
  await lab.open("maze=empty&size=9x7&step=end");
  await lab.expectValue("cost", 10);
}

/** Makes a copy of the site into its next release, in which the wasm has another name. */
function release(folder: string) {
  const wasm = readdirSync(folder).find((name) => /^mazelab-web.*wasm$/.test(name));
  renameSync(`${folder}/${wasm}`, `${folder}/mazelab-web-next.wasm`);
  for (const name of ["index.html", "worker.js"]) {
    const text = readFileSync(`${folder}/${name}`, "utf8").replaceAll(
      wasm,
      "mazelab-web-next.wasm",
    );
    writeFileSync(
      `${folder}/${name}`,
      text.replace("<title>Mazelab", "<title>Next").replace(/"\d+-\d+"/, '"next"'),
    );
  }
}

test("the site can be installed", async ({ lab }) => {
  await lab.open();
  const session = await lab.page.context().newCDPSession(lab.page);
  const { errors, url } = await session.send("Page.getAppManifest");
  expect([errors, url]).toEqual([[], `${lab.site}manifest.json`]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Every test's window is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("after one visit it works with the server gone", async ({ page }) => {
  const site = await serve(siteFolder);
  const lab = new Lab(page, site.address);
  await lab.open();
  await isKept(page);
  site.close();
  await solves(lab);
  await lab.mode("Make");
  await lab.page.getByTestId("page").locator(".maze > svg").waitFor();
  await lab.mode("Check");
  await lab.press("Run on this board");
  await lab.expectValue("cost", 10);
});

test("a cache that was emptied is filled again", async ({ page }) => {
  const site = await serve(siteFolder);
  const lab = new Lab(page, site.address);
  await lab.open();
  await isKept(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await lab.open();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
  site.close();
  await solves(lab);
  await solves(new Lab(page, `${site.address}index.html?from=home`));
});

test("a new release shows on the next load, and is then the one kept", async ({ page }, info) => {
  const folder = info.outputPath("site");
  cpSync(siteFolder, folder, { recursive: true });
  const site = await serve(folder);
  const lab = new Lab(page, site.address);
  await lab.open();
  await isKept(page);
  release(folder);
  await solves(lab);
  await expect(page).toHaveTitle("Next");
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([`mazelab ${site.address} next`]);
  site.close();
  await solves(lab);
  await expect(page).toHaveTitle("Next");
});

test("while it loads the page says so, and then why it could not", async ({ page, site }) => {
  let giveUp;
  const patience = new Promise((resolve) => (giveUp = resolve));
  await page.route("**/*.wasm", (route) =>
    patience.then(() => route.fulfill({ body: "cut short", contentType: "application/wasm" })),
  );
  await page.goto(site.address, { waitUntil: "commit" });
  await expect(page.getByRole("status")).toHaveText("Loading…");
  giveUp();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unroute("**/*.wasm");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByTestId("board")).toBeVisible();
});

test("without WebAssembly the page says what it needs", async ({ page, site }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(site.address);
  await expect(page.getByRole("alert")).toContainText("It needs WebAssembly");
});

for (const file of ["index.html", `${siteFolder}/index.html`]) {
  test(`${file}, opened from disk, says that it needs a server`, async ({ page }) => {
    await page.goto(pathToFileURL(file).href, { waitUntil: "networkidle" });
    await expect(page.getByRole("alert")).toContainText("needs a web server");
    await expect(page.getByText("Loading…")).toBeHidden();
  });
}

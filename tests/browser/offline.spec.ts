// The site as it is shipped. These tests break the network or the browser on purpose, so they go
// without the `lab` fixture, which would fail them for the errors that follow.
import {
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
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

/** Serves a copy of the site, and waits until the browser has kept it. */
async function keptCopy(page, info) {
  const folder = info.outputPath("site");
  cpSync(siteFolder, folder, { recursive: true });
  const site = await serve(folder);
  const lab = new Lab(page, site.address);
  await lab.open();
  await isKept(page);
  return { folder, site, lab };
}

/** Makes a copy of the site into its next release, whose own files lie in `release-next/`. */
function release(folder: string) {
  const old = readdirSync(folder).find((name) => name.startsWith("release-"));
  renameSync(`${folder}/${old}`, `${folder}/release-next`);
  const page = readFileSync(`${folder}/index.html`, "utf8").replaceAll(old, "release-next");
  writeFileSync(`${folder}/index.html`, page.replace("<title>Mazelab", "<title>Next"));
}

const keptFolders = (page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return [...new Set(requests.flatMap(({ url }) => url.match(/release-\w+/) ?? []))];
  });

async function makesPages(lab: Lab) {
  await lab.mode("Make");
  await lab.page.getByTestId("page").locator("svg").waitFor();
  expect(String(await lab.download(() => lab.press("Save as PDF")))).toMatch(/^%PDF/);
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

test("the rest of the site is fetched only once the first maze has played", async ({ lab }) => {
  await lab.page.addInitScript(() => {
    const { serviceWorker } = navigator;
    const register = serviceWorker.register.bind(serviceWorker);
    serviceWorker.register = (address) => {
      const status = document.querySelector("[data-testid=status]")?.getAttribute("data-value");
      document.body.dataset.statusAtInstall = status;
      return register(address);
    };
  });
  await lab.page.emulateMedia({ reducedMotion: "no-preference" });
  await lab.page.goto(lab.site);
  await isKept(lab.page);
  await expect(lab.page.locator("body")).toHaveAttribute("data-status-at-install", "found");
});

test("after one visit it works with the server gone", async ({ page }) => {
  const site = await serve(siteFolder);
  const lab = new Lab(page, site.address);
  await lab.open();
  await isKept(page);
  site.close();
  await solves(lab);
  await makesPages(lab);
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

test("a new release takes over once it has arrived, and an open page keeps its own", async ({
  page,
  context,
}, info) => {
  const { folder, site, lab } = await keptCopy(page, info);
  release(folder);
  const next = new Lab(await context.newPage(), site.address);
  await next.open();
  await expect.poll(() => keptFolders(page)).toHaveLength(2);
  await expect(async () => {
    await next.open();
    expect(await next.page.title()).toBe("Next");
  }).toPass();
  await makesPages(lab);

  await page.close();
  site.close();
  await solves(next);
  await makesPages(next);
  await expect.poll(() => keptFolders(next.page)).toEqual(["release-next"]);
});

test("a release that has only half arrived is not served", async ({ page }, info) => {
  const { folder, site, lab } = await keptCopy(page, info);
  release(folder);
  const reader = `${folder}/release-next/mazelab-reader_bg.wasm`;
  for (const spoil of [() => truncateSync(reader, 1000), () => rmSync(reader)]) {
    spoil();
    await solves(lab);
    await makesPages(lab);
    await expect(page).toHaveTitle("Mazelab");
  }
  site.close();
});

test("a server that hangs is asked for nothing but the page", async ({ page }, info) => {
  const { site, lab } = await keptCopy(page, info);
  const unanswered = site.hang();
  await solves(lab);
  await makesPages(lab);
  // The browser itself looks for a new worker.
  const asked = unanswered.filter((path) => !path.endsWith("/worker.js"));
  expect(asked).toEqual([new URL(site.address).pathname]);
  site.close();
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

test("Python is kept once it has been used, and says so if it cannot be had", async ({
  page,
}, info) => {
  test.slow();
  const { folder, site, lab } = await keptCopy(page, info);
  const run = async () => {
    await lab.open("maze=empty&size=9x7&mode=check&speed=instant");
    await lab.choose("Language", "python");
    await lab.press("Run on this board");
  };
  const isRight = () =>
    expect(lab.status).toContainText("Right on this board", { timeout: 60_000 });
  renameSync(`${folder}/python`, `${folder}/elsewhere`);
  await run();
  await expect(lab.alert).toContainText("Python could not be loaded");
  renameSync(`${folder}/elsewhere`, `${folder}/python`);
  await lab.press("Run on this board");
  await isRight();
  site.close();
  await run();
  await isRight();
});

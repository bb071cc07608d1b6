// The page on a host with a security policy, and in a browser that refuses it things. The browser logs
// what a policy blocks, so those tests go without the `lab` fixture.
import { readFileSync } from "node:fs";
import { siteFolder } from "./built";
import { expect, Lab, test } from "./lab";
import { serve } from "./server";

const manual = readFileSync("docs/hosting.md", "utf8");
const policy = manual
  .match(/Content-Security-Policy: ([^`]+)/)[1]
  .replaceAll(/\s+/g, " ")
  .trim();

async function under(header: string, page, work: (lab: Lab) => Promise<void>) {
  const site = await serve(siteFolder, { "content-security-policy": header });
  await work(new Lab(page, site.address)).finally(site.close);
}

test("the manual's policy allows all that the page does", async ({ page }) => {
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await under(policy, page, async (lab) => {
    await lab.openBoard("S..G", "mode=check&speed=instant");
    await lab.press("Run on this board");
    await lab.expectValue("cost", 3);
    await lab.choose("Language", "python");
    await lab.press("Run on this board");
    await expect(lab.status).toContainText("Right on this board", { timeout: 60_000 });
    expect((await lab.exported("PNG")).length).toBeGreaterThan(0);
    await lab.follow("mode=make&make-shape=hex");
    await page.getByTestId("outline").setInputFiles("assets/icon-192.png");
    await expect(lab.button("Picture")).toHaveAttribute("aria-pressed", "true");
  });
  expect(errors).toEqual([]);
});

for (const [header, cause, language] of [
  [policy.replace("'unsafe-eval'", "'wasm-unsafe-eval'"), "script-src 'unsafe-eval'", "js"],
  [policy.replace("worker-src 'self' blob:", "worker-src 'self'"), "worker-src blob:", "js"],
  [policy.replace(/data:$/, ""), "worker-src data:", "python"],
]) {
  test(`a policy without ${cause} is named, and the code is not blamed`, async ({ page }) => {
    await under(header, page, async (lab) => {
      await lab.open(`seed=otter&mode=check&check-language=${language}`);
      await lab.press("Check it");
      await expect(lab.alert).toContainText(`security policy does not allow ${cause},`);
      await expect(lab.status).toContainText("Ready");
    });
  });
}

for (const source of ["'unsafe-inline'", "'unsafe-eval'"]) {
  test(`a policy that stops the app, for lack of ${source}, is named`, async ({ page }) => {
    await under(policy.replace(source, ""), page, async (lab) => {
      await page.goto(lab.site);
      await expect(lab.alert).toContainText("security policy");
    });
  });
}

test("a picture that the browser cannot encode gets a message", async ({ lab }) => {
  await lab.page.addInitScript(() => {
    HTMLCanvasElement.prototype.toBlob = (done) => void setTimeout(done, 0, null);
  });
  await lab.open("seed=otter");
  await lab.press("Export");
  await lab.press("PNG");
  await expect(lab.alert).toContainText("could not make the picture");
});

test("with all storage blocked, a reload keeps the work and the warning", async ({ lab }) => {
  await lab.page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await lab.open("maze=empty&size=4x1");
  await lab.drag([1, 0]);
  await expect(lab.page).toHaveURL(/cells=/);
  await lab.page.reload();
  await expect(lab.alert).toContainText("not being saved");
  await lab.press("New maze");
  await expect(lab.page).toHaveURL(/backtracker/);
  await lab.page.reload();
  await expect(lab.alert).toContainText("not being saved");
  await lab.press("Boards");
  await lab.press("Drawing · 4 × 1");
  expect(await lab.board()).toBe("S#.G");
});

import { expect, Lab, test } from "./lab";

test("two tabs keep their own boards, and a new tab offers the last", async ({ lab, context }) => {
  const other = new Lab(await context.newPage(), lab.site);
  await lab.openBoard("S..G");
  await other.openBoard("S...G");
  await lab.drag([1, 0]);
  await expect(lab.page).toHaveURL(await lab.link());
  await lab.press("Boards");
  await lab.type("Name", "<b>mine");
  await lab.page.close();
  await other.drag([3, 0]);
  await expect(other.page).toHaveURL(await other.link());
  await other.page.close();

  const later = new Lab(await context.newPage(), lab.site);
  await later.open();
  await later.press("Go on with your last board, 5 × 1");
  expect(await later.board()).toBe("S..#G");
  await later.press("Boards");
  await expect(later.button("Recent work · 4 × 1")).toBeVisible();
  await later.press("<b>mine · 4 × 1");
  expect(await later.board()).toBe("S#.G");
  await later.press("Boards");
  await later.press("Delete <b>mine · 4 × 1");
  await expect(later.button("<b>mine · 4 × 1")).toBeHidden();
});

test("blocked storage gets a notice, and the app goes on", async ({ lab }) => {
  await lab.page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await lab.openBoard("S..G");
  await expect(lab.alert).toContainText("storage is full or blocked");
  await lab.press("Solve");
  await lab.expectValue("cost", 3);
  await lab.press("Share");
  await expect(lab.page.getByLabel("The link as a QR code")).toBeVisible();
});

// Without the `lab` fixture, which would fail this test for the very error that it causes.
test("a panic is owned up to, and the last board comes back", async ({ page, site }) => {
  const lab = new Lab(page, site.address);
  await lab.openBoard("S#.G");
  await expect(page).toHaveURL(/cells=/);
  // A key that arrives while the app is reading the clock makes it borrow its state twice.
  await page.evaluate(() => {
    const now = Performance.prototype.now;
    Performance.prototype.now = function () {
      Performance.prototype.now = now;
      dispatchEvent(new KeyboardEvent("keyup", { key: "w" }));
      return now.call(this);
    };
    dispatchEvent(new KeyboardEvent("keydown", { key: "0" }));
  });
  await expect(lab.alert).toContainText("Mazelab has crashed");
  await expect(page.locator("pre")).toContainText("borrowed");
  await lab.press("Reopen the last board");
  expect(await lab.board()).toBe("S#.G");
});

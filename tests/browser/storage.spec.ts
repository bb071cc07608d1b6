import { readFileSync } from "node:fs";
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
  await expect(later.button("Drawing · 5 × 1")).toBeVisible();
  await later.press("<b>mine · 4 × 1");
  expect(await later.board()).toBe("S#.G");
  await later.press("Boards");
  await later.button("Delete <b>mine · 4 × 1").dblclick();
  await expect(later.button("<b>mine · 4 × 1")).toBeDisabled();
  await expect(later.button("Drawing · 5 × 1")).toBeEnabled();
  await later.press("Undo <b>mine · 4 × 1");
  await expect(later.button("<b>mine · 4 × 1")).toBeEnabled();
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
  await lab.field("Public address").fill("example.org");
  await expect(lab.page.getByLabel("The link as a QR code")).toBeVisible();
});

test("a drawing keeps one row through reloads, and is renamed and updated there", async ({
  lab,
}) => {
  await lab.page.addInitScript(() => {
    if (!isSecureContext) return;
    navigator.storage.persist = async () => {
      document.title = "asked";
      return true;
    };
  });
  await lab.openBoard("S....G");
  for (const x of [1, 2]) {
    await lab.page.reload();
    await lab.drawn();
    await lab.drag([x, 0]);
  }
  await expect(lab.page).toHaveTitle("asked");
  await lab.press("Boards");
  const rows = lab.page.getByRole("dialog").getByRole("listitem");
  await expect(rows).toHaveText([/Drawing6 × 1 · just now/]);
  await expect(rows.locator("canvas")).toBeVisible();
  await lab.press("Rename Drawing · 6 × 1");
  await lab.type("New name", "Corridor");
  await lab.press("Close");
  await lab.drag([3, 0]);
  await lab.press("Boards");
  await expect(rows).toHaveCount(2);
  await lab.press("Update");
  await expect(rows).toHaveText([/Corridor6 × 1 · updated/]);
  await lab.open();
  await lab.press("Go on with your last board, 6 × 1");
  expect(await lab.board()).toBe("S###.G");
});

test("a quick Back loses no edit, and Back returns to a board too large for a link", async ({
  lab,
}) => {
  await lab.open("size=1501x1501&seed=otter");
  await lab.expectValue("status", "idle");
  await lab.drag([300, 300], [900, 900]);
  await expect(lab.page).toHaveURL(lab.site);
  const large = await lab.board();
  await lab.page.goto(`${lab.site}#maze=empty&size=5x1`);
  await lab.expectValue("goal", "4,0");
  await lab.drawn();
  await lab.drag([1, 0]);
  await lab.drag([3, 0]);
  await lab.page.goBack();
  await expect(lab.recipe).toContainText("1501 × 1501");
  await lab.expectValue("status", "idle");
  expect((await lab.board()) === large).toBe(true);
  await lab.page.goForward();
  await lab.expectValue("goal", "4,0");
  expect(await lab.board()).toBe("S#.#G");
});

test("full storage is on show until there is room, and a file carries every board away", async ({
  lab,
  friend,
}) => {
  await lab.openBoard("S..G");
  await lab.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        for (;;) localStorage[`filler ${localStorage.length}`] = "x".repeat(size);
      } catch {
        /* On to smaller pieces. */
      }
    }
  });
  await lab.openFile("next.txt", "S....G");
  await expect(lab.alert).toContainText("not being saved");
  await lab.press("New maze");
  await lab.press("Make room, or save it as a file");
  await expect(lab.button("Opened board · 6 × 1")).toContainText("not saved");
  const file = await lab.download(() => lab.press("Save all as a file"));
  await lab.press("Close");
  await expect(lab.alert).toBeVisible();
  const other = new Lab(await lab.page.context().newPage(), lab.site);
  await other.open();
  await other.page.evaluate(() => localStorage.removeItem("filler 1"));
  await expect(lab.alert).toBeHidden();

  await friend.open();
  await friend.openFile("boards.json", file);
  await expect(friend.page.getByText("Restored 2 boards.")).toBeVisible();
  await friend.press("Opened board · 6 × 1");
  expect(await friend.board()).toBe("S....G");
});

test("what version 1 left in the browser opens whole", async ({ lab }) => {
  const stored = JSON.parse(readFileSync("tests/fixtures/v1/storage.json", "utf8"));
  const { "mazelab.reload": left, ...kept } = stored;
  await lab.page.addInitScript(
    (old) => {
      if (location.protocol !== "http:") return;
      Object.assign(localStorage, old.kept);
      sessionStorage["mazelab.reload"] = old.left;
    },
    { kept, left },
  );
  await lab.open(left.slice(1, left.indexOf("\n")));
  await lab.expectValue("player", "1,0");
  await lab.expectValue("best-time", 614);
  await lab.press("Boards");
  await expect(lab.page.getByRole("dialog").locator("li canvas")).toHaveCount(3);
  await lab.press("my maze · 4 × 2");
  await expect(lab.field("Algorithm")).toHaveValue("dijkstra");
  expect(await lab.board()).toBe("S#5G ....");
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
      dispatchEvent(new KeyboardEvent("keyup", { key: "w", code: "KeyW" }));
      return now.call(this);
    };
    dispatchEvent(new KeyboardEvent("keydown", { key: "0" }));
  });
  await expect(lab.alert).toContainText("Mazelab has crashed");
  await expect(page.locator("pre")).toContainText("borrowed");
  await lab.press("Reopen the last board");
  expect(await lab.board()).toBe("S#.G");
});

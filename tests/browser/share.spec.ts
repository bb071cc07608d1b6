import { readFileSync } from "node:fs";
import { command } from "./built";
import { expect, hasMaps, maps, test } from "./lab";

test("Share copies a link that gives a friend the edits, settings and step", async ({
  lab,
  friend,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await lab.open("loops=40");
  expect((await lab.link()).length).toBeLessThan(150);
  await lab.press("Cost");
  await lab.drag([5, 5], [15, 9]);
  await lab.choose("Algorithm", "dijkstra");
  await lab.press("Step forward");
  await lab.field("Step").fill("30");
  await lab.press("Share");
  await expect(lab.page.getByText("The link is copied")).toBeVisible();
  const link = await lab.page.evaluate(() => navigator.clipboard.readText());
  await lab.press("Close");
  await expect(lab.page).toHaveURL(link);

  await friend.open(link);
  await friend.expectValue("expanded", 30);
  await expect(friend.field("Algorithm")).toHaveValue("dijkstra");
  expect(await friend.board()).toBe(await lab.board());
});

test("what is shared holds nothing of the page's query, and a QR code needs a public address", async ({
  lab,
}) => {
  await lab.open(`${lab.site}?token=secret#seed=otter`);
  await lab.press("Share");
  await expect(lab.field("Link")).toHaveValue(new RegExp(`^${lab.site}#v=1`));
  await expect(lab.field("Code to embed")).toHaveValue(new RegExp(`src="${lab.site}#v=1`));
  await expect(lab.page).toHaveURL(/token=secret#v=1/);
  const code = lab.page.getByLabel("The link as a QR code");
  await expect(code).toHaveCount(0);
  await lab.field("Public address").pressSequentially("https://example.org/?token=secret");
  await expect(code).toBeVisible();
  await lab.page.reload();
  await lab.press("Share");
  await expect(lab.field("Public address")).toHaveValue("https://example.org/");
});

test("without a clipboard the link is offered to copy", async ({ lab }) => {
  await lab.page.addInitScript(() => delete Navigator.prototype.clipboard);
  await lab.open("seed=otter");
  await lab.press("Share");
  await expect(lab.page.getByText("Copy this link")).toBeVisible();
});

test("reloading straight after an edit loses nothing", async ({ lab, friend }) => {
  await lab.openBoard("S...G");
  await lab.drag([1, 0]);
  await lab.drag([3, 0]);
  await lab.page.reload();
  expect(await lab.board()).toBe("S#.#G");
  await friend.open(await lab.link());
  expect(await friend.board()).toBe("S#.#G");
});

test("a board too large for a link stays out of the address, and goes as a file", async ({
  lab,
  friend,
}) => {
  await lab.open("size=1501x1501&seed=otter");
  await lab.expectValue("status", "idle");
  await lab.drag([300, 300], [900, 900]);
  await expect(lab.page).toHaveURL(lab.site);
  const board = await lab.board();
  await lab.page.reload();
  await lab.press("Share");
  const file = await lab.download(() => lab.press("Save as a file"));
  await friend.open();
  await friend.openFile("maze.link.txt", file);
  await expect(friend.recipe).toContainText("1501 × 1501");
  expect((await friend.board()) === board).toBe(true);
});

test("a link pasted into the open tab loads, and a damaged one is explained", async ({ lab }) => {
  await lab.open("v=1&cells=damaged");
  await expect(lab.alert).toContainText("cells is damaged");
  await lab.page.goto(`${lab.site}#size=3x1&maze=empty`);
  await expect(lab.alert).toBeHidden();
  await lab.page.goto(`${lab.site}#solver=<b>bold</b>`);
  await expect(lab.alert).toContainText('solver "<b>bold</b>"');
  expect(await lab.board()).toBe("S.G");
});

test("a dropped file opens, and a broken one leaves the board alone", async ({ lab }) => {
  await lab.open();
  const dataTransfer = await lab.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["S#\n.G\n"], "dropped.txt"));
    return transfer;
  });
  await lab.page.getByTestId("board").dispatchEvent("drop", { dataTransfer });
  await lab.expectValue("goal", "1,1");
  await lab.openFile("broken.txt", "S..\n.G\n");
  await expect(lab.alert).toContainText("broken.txt cannot be opened: line 2");
  expect(await lab.board()).toBe("S# .G");
});

test("a street map animates to the cost that the command gives", async ({ lab }) => {
  test.skip(!hasMaps, `no benchmark maps in ${maps}`);
  test.slow();
  const map = `${maps}/Boston_0_512.map`;
  const expected = JSON.parse(command("solve", map, "--json"));
  await lab.open();
  await lab.openFile("Boston_0_512.map", readFileSync(map));
  await lab.expectValue("start", expected.path[0].join());
  await lab.press("Solve");
  await expect.poll(() => lab.number("expanded")).toBeGreaterThan(0);
  await lab.expectValue("status", "running");
  await lab.expectValue("status", "found");
  expect(await lab.number("cost")).toBe(expected.cost);
  expect(await lab.number("expanded")).toBe(expected.expanded);
  expect(expected.cost).toBeGreaterThan(500);
});

test("a link with a typo stays in the address bar, to be corrected", async ({ lab }) => {
  await lab.page.clock.install();
  await lab.open("seed=otter&solver=dijsktra");
  await expect(lab.alert).toContainText("dijsktra");
  await lab.page.clock.runFor(5000);
  await expect(lab.page).toHaveURL(/dijsktra$/);
  await lab.page.goto(lab.page.url().replace("dijsktra", "dijkstra"));
  await expect(lab.field("Algorithm")).toHaveValue("dijkstra");
});

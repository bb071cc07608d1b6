import { expect, FLOOR, PATH, test } from "./lab";

test("Solve finds a maze's path", async ({ lab }) => {
  await lab.open("seed=otter&loops=40");
  await lab.expectValue("status", "idle");
  await lab.press("Solve");
  await lab.expectValue("status", "found");
  await expect(lab.status).toContainText("Cheapest path, by guarantee");
  expect(await lab.number("cost")).toBe(await lab.number("best-cost"));
  for (const id of ["cost", "moves", "expanded", "frontier", "search-time"]) {
    expect(await lab.number(id), id).toBeGreaterThan(0);
  }
});

test("a search pauses, steps both ways, scrubs, reverses and skips", async ({ lab }) => {
  await lab.open("seed=otter&loops=40&speed=crawl");
  await lab.press("Solve");
  // This lasts one second, which `expectValue` can sleep through. So it is looked for in every frame.
  await lab.page.waitForFunction(() =>
    document.querySelector('[data-testid=expanded][data-value="1"]'),
  );
  await lab.press("Pause");
  await lab.expectValue("status", "paused");
  await lab.field("Step").fill("20");
  const twenty = await lab.pixels();
  await lab.press("Step forward");
  await lab.expectValue("expanded", 21);
  expect(await lab.pixels()).not.toBe(twenty);
  await lab.press("Skip to the end");
  await lab.expectValue("status", "found");
  await lab.field("Step").fill("21");
  await lab.press("Step back");
  expect(await lab.pixels()).toBe(twenty);

  await lab.choose("Speed", "fast");
  await lab.press("Play backwards");
  await lab.expectValue("expanded", 0);
  await lab.choose("Speed", "instant");
  await lab.press("Resume");
  await lab.expectValue("status", "found");
});

test("an edit cancels a running search, and redoes a finished one", async ({ lab }) => {
  await lab.openBoard("S.....G .......", "speed=crawl");
  await lab.press("Solve");
  await lab.drag([3, 1]);
  await lab.expectValue("status", "idle");
  await lab.press("Skip to the end");
  expect(await lab.colour([5, 0])).toBe(PATH);
  await lab.drag([6, 0], [4, 0]);
  await lab.expectValue("cost", 4);
  expect(await lab.colour([5, 0])).toBe(FLOOR);
  await lab.drag([3, 0]);
  await lab.expectValue("status", "no-path");
  await expect(lab.status).toContainText("can reach 6 cells");
  expect(await lab.colour([1, 1], 0.35)).toBe("#fbdc9a");
  expect(await lab.colour([1, 1]), "a sign as well as the colour").not.toBe("#fbdc9a");
  await lab.clear("path");
  expect(await lab.colour([1, 1])).toBe(FLOOR);
});

test("a dearer path is explained, and one click mends it", async ({ lab }) => {
  await lab.openBoard("S9.G ....", "heuristic=manhattan&diagonal=no-corners&weight=50");
  await lab.press("Solve");
  await expect(lab.status).toContainText(/above the cheapest.*Manhattan.*weight of 50/);
  await expect(lab.page.getByLabel("Legend")).toContainText("Cheapest path");
  await lab.press("Use octile and weight 1");
  await expect(lab.status).toContainText("by guarantee");
});

test("only the options that a solver takes are offered", async ({ lab }) => {
  await lab.open("seed=otter&loops=40&step=end");
  await lab.choose("Algorithm", "bfs");
  await expect(lab.field("Heuristic")).toBeHidden();
  await lab.field("Search from both ends").check();
  await expect(lab.page.getByTestId("meeting")).toBeVisible();
  await lab.choose("Algorithm", "dfs");
  await expect(lab.field("Search from both ends")).toBeHidden();
  await expect(lab.page.getByTestId("meeting")).toBeHidden();
});

test("jump point search draws its jumps, and says why costs stop it", async ({ lab }) => {
  await lab.openBoard("S.....G .......", "solver=jps");
  await lab.press("Step forward");
  expect(await lab.colour([3, 0])).toBe("#5b7fc7");
  await lab.press("Cost");
  await lab.drag([3, 1]);
  await expect(lab.alert).toContainText("costly cells");
  await lab.press("Use A*");
  await lab.press("Solve");
  await lab.expectValue("cost", 6);
});

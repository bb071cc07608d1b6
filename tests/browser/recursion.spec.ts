import { expect, FLOOR, test } from "./lab";

const brightness = (hex: string) =>
  Buffer.from(hex.slice(1), "hex").reduce((sum, part) => sum + part);

test("recursion shading appears, darkens and clears", async ({ lab }) => {
  await lab.openBoard("S.#G ..##", "solver=ida&heuristic=zero&diagonal=always");
  await lab.field("Visualise recursion").check();
  await lab.press("Step forward");
  const shades = new Set<number>();
  while (await lab.button("Step forward").isEnabled()) {
    const colour = await lab.colour([0, 1], -0.3);
    // Cleared again after being held thrice.
    if (colour === FLOOR && Math.min(...shades) < 470) break;
    if (colour !== FLOOR) shades.add(brightness(colour));
    await lab.press("Step forward");
  }
  await lab.expectValue("status", "paused");
  expect(Math.max(...shades) - Math.min(...shades)).toBeGreaterThan(80);
  expect(await lab.number("round")).toBeGreaterThan(1);
  expect(await lab.number("threshold")).toBeGreaterThan(1);
  await expect(lab.page.getByLabel("Legend")).toContainText("held by more branches");
});

test("the offered board finishes", async ({ lab }) => {
  await lab.open("solver=ida&recursion=1");
  await lab.press("Try a small open board");
  await lab.choose("Speed", "fast");
  await lab.press("Solve");
  await lab.expectValue("status", "found");
});

test("the time limit leaves the recursion on show, at a step that the link keeps", async ({
  lab,
  friend,
}) => {
  await lab.open("maze=empty&size=24x24&solver=ida&heuristic=zero&speed=instant");
  const blank = await lab.pixels();
  await lab.type("Time limit in seconds", "0.2");
  await lab.press("Solve");
  await lab.expectValue("status", "time-limit");
  await expect(lab.status).toContainText(/time limit.*A path exists/);
  expect(await lab.pixels()).toBe(blank);

  await lab.field("Visualise recursion").check();
  await lab.expectValue("status", "time-limit");
  expect(await lab.pixels()).not.toBe(blank);
  expect(await lab.number("cost")).toBeNaN();
  await friend.open(await lab.link());
  await friend.expectValue("status", "time-limit");
  await friend.expectValue("expanded", await lab.number("expanded"));
});

test("a long search shows progress, and can be cancelled", async ({ lab }) => {
  await lab.open("maze=empty&solver=ida&heuristic=zero&time-limit=600");
  await lab.press("Solve");
  await expect(lab.page.getByText(/Round \d+, threshold/)).toBeVisible();
  await lab.press("Cancel");
  await lab.expectValue("status", "idle");
});

test("a corridor of a million cells overflows no stack", async ({ lab }) => {
  const [width, laps] = [2001, 501];
  const rows = Array.from({ length: 2 * laps - 1 }, (_, y) => {
    const wall = "#".repeat(width - 1);
    return y % 2 === 0 ? ".".repeat(width) : y % 4 === 1 ? `${wall}.` : `.${wall}`;
  });
  await lab.openBoard(`S${rows.join(" ").slice(1, -1)}G`, "time-limit=1");
  await lab.press("Skip to the end");
  for (const solver of ["dfs", "bfs", "dijkstra", "greedy", "jps", "astar"]) {
    await lab.choose("Algorithm", solver);
    await lab.expectValue("cost", laps * (width + 1) - 2);
  }
  await lab.choose("Algorithm", "ida");
  await lab.expectValue("status", "time-limit");
});

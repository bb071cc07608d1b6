import { readFileSync } from "node:fs";
import { expect, FLOOR, test, WALL } from "./lab";

const stored = JSON.parse(readFileSync("tests/fixtures/fingerprints.json", "utf8"));

test("a maze is carved from the start, with its stack shaded, and can be skipped", async ({
  lab,
}) => {
  await lab.open("seed=otter&start=21,15&speed=crawl");
  await lab.inRecipe(() => lab.type("Seed", "heron"));
  await lab.expectValue("status", "running");
  await lab.field("Step").fill("1");
  expect([WALL, FLOOR]).not.toContain(await lab.colour([21, 15]));
  expect(await lab.colour([1, 1])).toBe(WALL);
  await lab.press("Skip to the end");
  await lab.expectValue("status", "idle");
  expect([await lab.colour([21, 15]), await lab.colour([1, 1])]).toEqual([FLOOR, FLOOR]);
  await expect(lab.page).toHaveURL(/seed=heron&origin=21,15/);
});

test("New maze gives another maze, and stops the search", async ({ lab }) => {
  await lab.open("seed=otter&speed=fast");
  const first = await lab.board();
  await lab.press("Solve");
  await lab.press("New maze");
  await lab.expectValue("status", "idle");
  expect(await lab.board()).not.toBe(first);
});

for (const [group, format] of [
  ["boards", "Text"],
  ["shapes", "Graph"],
]) {
  test(`every seed gives what it gives natively: ${group}`, async ({ lab }) => {
    test.slow();
    await lab.open("maze=empty");
    for (const [settings, fingerprint] of Object.entries(stored[group])) {
      await lab.follow(settings);
      await lab.expectValue("status", "idle");
      let hash = 0x811c9dc5;
      for (const byte of await lab.exported(format))
        hash = Math.imul(hash ^ byte, 0x01000193) >>> 0;
      expect(hash.toString(16).padStart(8, "0"), settings).toBe(fingerprint);
    }
  });
}

test("every solver expands the cells that it expands natively", async ({ lab }) => {
  await lab.open("maze=empty");
  for (const [settings, expanded] of Object.entries<number>(stored.expanded)) {
    await lab.follow(`${settings}&step=end`);
    await lab.expectValue("status", "found");
    await lab.expectValue("expanded", expanded);
  }
});

test("thin walls can be drawn and erased, and the board tells its character", async ({ lab }) => {
  await lab.openBoard("##### #S..# #.#.# #..G# #####");
  const more = () => lab.page.getByText("More about the board").click();
  await lab.inRecipe(() => more().then(() => lab.field("Thin walls").check()));
  expect([await lab.colour([2, 2]), await lab.colour([2, 2], 0.3)]).toEqual([WALL, FLOOR]);
  await lab.drag([2, 1]);
  expect(await lab.board()).toBe("##### #S#.# #.#.# #..G# #####");
  await lab.recipe.click();
  await more();
  await lab.expectValue("dead-ends", 2);
  await lab.press("Put S and G farthest apart");
  await lab.expectValue("solution", 6);
  await lab.field("Colour by distance from S").check();
  expect(new Set([FLOOR, await lab.colour([1, 3]), await lab.colour([3, 3])]).size).toBe(3);
});

test("a slow generator on a huge board can be cancelled", async ({ lab }) => {
  await lab.open("maze=aldous-broder&seed=otter");
  await lab.recipe.click();
  await lab.type("Size", "2049");
  await lab.press("Cancel");
  await lab.expectValue("status", "idle");
  await expect(lab.recipe).toContainText("41 × 31");
});

import { expect, test } from "./lab";

test("with no link a maze is carved and solved, and a hint invites a drag", async ({ lab }) => {
  await lab.open();
  await lab.expectValue("status", "found");
  await expect(lab.page).toHaveURL(/thin-walls=1/);
  await expect(lab.page.getByTestId("invitation")).toBeVisible();
  const goal = await lab.page.getByTestId("goal").getAttribute("data-value");
  await lab.drag(goal.split(",").map(Number), [9, 9]);
  await lab.expectValue("goal", "9,9");
  await lab.expectValue("status", "found");
  await expect(lab.page.getByTestId("invitation")).toBeHidden();
  await lab.press("Undo");
  await lab.expectValue("goal", goal);
});

test("any key takes over at once, and reduced motion shows the end", async ({ lab }) => {
  // The clock creeps, so that the opening never ends by itself.
  await lab.page.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() / 100;
  });
  await lab.open();
  await expect(lab.status).toContainText("Making the board");
  await lab.page.keyboard.press("x");
  await lab.expectValue("status", "found");
  await lab.page.emulateMedia({ reducedMotion: "reduce" });
  await lab.open();
  await lab.expectValue("status", "found");
});

test("a blank board is one click away, and kinds and examples are chosen by picture", async ({
  lab,
}) => {
  await lab.open();
  await lab.press("Blank board");
  await lab.drag([4, 4]);
  expect((await lab.board()).replaceAll(/[. ]/g, "")).toBe("S#G");
  const pictures = () =>
    lab.page
      .locator("dialog canvas")
      .evaluateAll((all) => new Set(all.map((canvas) => canvas.toDataURL())).size);
  await lab.press("Examples");
  await expect.poll(pictures).toBe(17);
  await lab.press("Close");
  await lab.recipe.click();
  await expect.poll(pictures).toBe(16);
  await lab.press("Wilson's maze");
  await expect(lab.page).toHaveURL(/maze=wilson.*thin-walls=1/);
});

test("between thin walls a preview shows the wall that a click draws", async ({ lab }) => {
  await lab.openBoard("##### #S..# #.#.# #..G# #####");
  await lab.open(`${await lab.link()}&thin-walls=1`);
  const { x, y, cell } = await lab.place([3, 1]);
  await lab.page.mouse.move(x + 0.1 * cell, y + 0.4 * cell);
  await lab.expectValue("aim", "3,2");
  await lab.page.mouse.down();
  await lab.page.mouse.up();
  expect(await lab.board()).toBe("##### #S..# #.### #..G# #####");
});

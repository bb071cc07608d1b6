import { expect, test } from "./lab";

test("a game is won by keyboard, without scrolling the page", async ({ lab }) => {
  await lab.page.setViewportSize({ width: 500, height: 400 });
  await lab.openBoard("S#G ... .#.");
  await lab.mode("Play");
  for (const key of ["ArrowRight", "ArrowDown", "s", "w", "d", "ArrowRight", "ArrowUp"]) {
    await lab.page.keyboard.press(key);
    expect(await lab.page.evaluate(() => scrollY)).toBe(0);
  }
  await expect(lab.page.getByTestId("game")).toContainText(
    /6 moves in [\d.]+ s\. The best route is 4 moves/,
  );
  await lab.press("Start again");
  await lab.expectValue("player", "0,0");
});

test("the solver finishes from where the player stands, even after a reload", async ({ lab }) => {
  await lab.openBoard("S.... ....G");
  await lab.mode("Play");
  await lab.page.keyboard.press("d");
  await lab.page.keyboard.press("d");
  await lab.page.reload();
  await lab.expectValue("player", "2,0");
  await lab.press("Finish for me");
  await lab.expectValue("cost", 3);
});

test("the game warns when straight moves cannot reach the goal", async ({ lab }) => {
  await lab.openBoard("S# #G", "diagonal=always");
  await lab.mode("Play");
  await expect(lab.page.getByTestId("game")).toContainText("No way to the goal");
});

import { expect, test } from "./lab";

test("goals are added and removed, travel in a link, and the nearest is found", async ({
  lab,
  friend,
}) => {
  await lab.openBoard("S...... ......G");
  await lab.press("Goal");
  await lab.press("Add or remove goals");
  await lab.drag([2, 0]);
  await lab.drag([4, 1]);
  await lab.drag([4, 1]);
  expect(await lab.board()).toBe("S.G.... ......G");
  await lab.press("Skip to the end");
  await lab.expectValue("cost", 2);
  await friend.open(await lab.link());
  await friend.expectValue("cost", 2);
  await expect(friend.page.getByTestId("goal")).toHaveCount(2);
});

test("a game is won at the farther goal too, and judged by the nearer", async ({ lab }) => {
  await lab.openBoard("G..S.G");
  await lab.mode("Play");
  await lab.page.getByTestId("board").focus();
  for (let move = 0; move < 3; move++) await lab.page.keyboard.press("ArrowLeft");
  await expect(lab.page.getByTestId("game")).toContainText("You reached the goal 3 moves");
  await expect(lab.page.getByTestId("game")).toContainText("The best route is 2 moves");
});

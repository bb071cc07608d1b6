import { expect, FLOOR, test } from "./lab";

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

test("Finish for me walks the player home, even after a reload", async ({ lab }) => {
  await lab.openBoard("S.... ....G");
  await lab.mode("Play");
  await lab.page.keyboard.press("d");
  await lab.page.keyboard.press("d");
  await lab.page.reload();
  await lab.expectValue("player", "2,0");
  await lab.press("Finish for me");
  await lab.expectValue("player", "4,1");
  await expect(lab.page.getByTestId("game")).toContainText(/led to the goal 5 moves.*With help/);
});

test("a game goes on after fog, a race and a visit to another mode", async ({ lab }) => {
  await lab.openBoard("S.... ....G");
  await lab.mode("Play");
  await lab.page.keyboard.press("d");
  await lab.field("Fog").check();
  await lab.choose("Race", "easy");
  await expect(lab.field("Heuristic")).toBeHidden();
  await lab.mode("Solve");
  await lab.mode("Play");
  await lab.expectValue("player", "1,0");
});

test("the game warns when straight moves cannot reach the goal", async ({ lab }) => {
  await lab.openBoard("S# #G", "diagonal=always");
  await lab.mode("Play");
  await expect(lab.page.getByTestId("game")).toContainText("No way to the goal");
});

test("a held key walks on, and the best time is there after a reload", async ({ lab }) => {
  await lab.openBoard("S........G");
  await lab.mode("Play");
  await lab.page.keyboard.down("ArrowRight");
  await expect(lab.page.getByTestId("game")).toContainText("No route is better");
  await lab.page.keyboard.up("ArrowRight");
  await expect(lab.page.getByTestId("review")).toContainText(/You910Breadth-first search910A\*910/);
  await expect(lab.page.locator("canvas")).toHaveCount(3);
  await lab.open(await lab.link());
  expect(await lab.number("best-time")).toBeGreaterThan(0);
});

test("a link opens straight into a foggy race, and gives nothing away", async ({ lab }) => {
  await lab.open("maze=empty&size=21x9&mode=play&fog=1&race=hard&step=end&heat=1");
  await lab.expectValue("status", "idle");
  expect([await lab.colour([3, 1]), await lab.colour([12, 1])]).toEqual([FLOOR, "#b9bdc7"]);
  await lab.page.keyboard.press("s");
  await expect(lab.page.getByTestId("game")).toContainText("A* got there first");
  await lab.press("Hint");
  await expect(lab.page.getByLabel("Legend")).toContainText("Hint");
});

test("today's maze comes from the date", async ({ lab }) => {
  await lab.page.clock.setFixedTime(new Date(2031, 3, 9, 12));
  await lab.open("mode=play&fog=1");
  await lab.press("Today's maze");
  await expect(lab.page).toHaveURL(/seed=daily-2031-04-09.*fog=1/);
  await lab.expectValue("player", "1,1");
});

test("after a menu is used the arrow keys walk, and the banner says who won", async ({ lab }) => {
  await lab.openBoard("S.G ...");
  await lab.mode("Play");
  await lab.field("Race").focus();
  await lab.choose("Race", "easy");
  await lab.page.keyboard.press("ArrowDown");
  await lab.expectValue("player", "0,1");
  await expect(lab.field("Race")).toHaveValue("easy");
  await expect(lab.page.getByTestId("game")).toContainText("A* got there first");
  for (const key of "ddw") await lab.page.keyboard.press(key);
  await expect(lab.page.locator(".banner")).toContainText(
    /You did it! 4 moves.*A\* got there first/,
  );
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test("a tap just after a flick counts", async ({ lab }) => {
    await lab.openBoard("S.... ####. G....");
    await lab.mode("Play");
    const { x, y } = await lab.place([1, 1]);
    const session = await lab.page.context().newCDPSession(lab.page);
    for (let move = 0; move <= 7; move++) {
      const type = move === 0 ? "touchStart" : move < 7 ? "touchMove" : "touchEnd";
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: move < 7 ? [{ x, y: y - 30 * move }] : [],
      });
    }
    await lab.button("Hint").tap();
    await expect(lab.page.getByLabel("Legend")).toContainText("Hint");
  });

  test("a game is won by swiping", async ({ lab }) => {
    await lab.openBoard("S..## ##.## ....G");
    await lab.mode("Play");
    const swipeRight = async () => {
      const { x, y } = await lab.place([1, 1]);
      await lab.touch([{ x, y }], [{ x: x + 60, y }]);
    };
    await swipeRight();
    await lab.expectValue("player", "2,2");
    await swipeRight();
    await expect(lab.page.getByText("You did it! 6 moves")).toBeInViewport();
    await lab.press("Next maze");
    await lab.expectValue("player", "1,1");
    await lab.press("Harder");
    await expect(lab.recipe).toContainText("11 × 11");
  });
});

test("on a phone, a harder maze comes into view", async ({ lab }) => {
  await lab.page.setViewportSize({ width: 360, height: 640 });
  await lab.open("seed=otter&size=11&mode=play");
  await expect(lab.page.getByRole("heading", { name: "Game" })).toBeInViewport();
  await lab.press("Harder");
  await expect(lab.page.getByTestId("board")).toBeInViewport({ ratio: 1 });
});

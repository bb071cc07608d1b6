import { expect, FLOOR, test, WALL } from "./lab";

test("walls and costs are drawn, erased, undone and cleared", async ({ lab }) => {
  await lab.openBoard("S.... ..... ....G");
  await lab.drag([1, 0], [3, 2]);
  expect(await lab.colour([2, 1])).toBe(WALL);
  await lab.press("Cost");
  await lab.type("Cost to paint, 1 to 99", "8");
  await lab.drag([4, 0]);
  await lab.press("Erase");
  await lab.drag([2, 1]);
  expect(await lab.colour([2, 1])).toBe(FLOOR);
  const drawn = await lab.board();
  expect(drawn).toMatch(/^S#.?..8 .#?\.\.\. ..##G$/);

  await lab.clear("board");
  expect(await lab.board()).toBe("S.... ..... ....G");
  await lab.press("Undo");
  expect(await lab.board()).toBe(drawn);
  await lab.page.keyboard.press("Control+Shift+Z");
  expect(await lab.board()).toBe("S.... ..... ....G");
});

test("the start and the goal are dragged or placed, and open a wall", async ({ lab }) => {
  await lab.openBoard("S###G");
  await lab.drag([0, 0], [1, 0], [3, 0]);
  await lab.press("Goal");
  await lab.drag([1, 0]);
  expect(await lab.board()).toBe(".G#S.");
});

test("releasing outside the window ends a stroke", async ({ lab }) => {
  await lab.openBoard("S.... ..... ....G");
  const [from, back] = [await lab.place([3, 1]), await lab.place([0, 2])];
  await lab.page.mouse.move(from.x, from.y);
  await lab.page.mouse.down();
  await lab.page.mouse.move(3000, from.y);
  await lab.page.mouse.up();
  await lab.page.mouse.move(back.x, back.y, { steps: 5 });
  expect(await lab.board()).toBe("S.... ...## ....G");
});

test("zoom, pan, fit and resizing the window lose nothing", async ({ lab }) => {
  await lab.open("seed=otter&step=end");
  const [board, pixels, fitted] = [await lab.board(), await lab.pixels(), await lab.place([9, 9])];
  await lab.page.mouse.move(fitted.x, fitted.y);
  await lab.page.mouse.wheel(0, -300);
  await expect.poll(async () => (await lab.place([9, 9])).cell).toBeGreaterThan(fitted.cell * 1.5);
  const zoomed = await lab.place([9, 9]);
  expect(Math.abs(zoomed.x - fitted.x)).toBeLessThan(3);
  await lab.press("Pan");
  await lab.drag([9, 9], [7, 9]);
  expect((await lab.place([9, 9])).x).toBeLessThan(zoomed.x - zoomed.cell);
  await lab.page.setViewportSize({ width: 700, height: 500 });
  await lab.drawn();
  await lab.page.setViewportSize({ width: 1440, height: 900 });
  await lab.press("Fit");
  expect(await lab.pixels()).toBe(pixels);
  expect(await lab.board()).toBe(board);
  await lab.expectValue("status", "found");
});

test("the size can be chosen, and a bad one is refused", async ({ lab }) => {
  await lab.open("seed=otter");
  await lab.pickKind("Empty board");
  await lab.inRecipe(() => lab.type("Size", "3 by 2"));
  expect(await lab.board()).toBe("S.. ..G");
  await lab.recipe.click();
  await lab.type("Size", "9000x9");
  await expect(lab.alert).toContainText("4,096");
  await expect(lab.field("Size")).toHaveValue("9000x9");
  await expect(lab.recipe).toContainText("3 × 2");
});

test("a stroke counts even if it is over before the page can draw again", async ({ lab }) => {
  await lab.openBoard("S...G .....");
  const places = [await lab.place([1, 1]), await lab.place([3, 1])];
  await lab.page.getByTestId("board").evaluate((canvas, [from, to]) => {
    for (const [type, { x, y }, buttons] of [
      ["pointerdown", from, 1],
      ["pointermove", to, 1],
      ["pointerup", to, 0],
    ]) {
      canvas.dispatchEvent(
        new PointerEvent(type, { bubbles: true, clientX: x, clientY: y, buttons }),
      );
    }
  }, places);
  expect(await lab.board()).toBe("S...G .###.");
  await lab.press("Undo");
  expect(await lab.board()).toBe("S...G .....");
});

test("the middle button pans without pasting, Back draws nothing, and a pen's eraser erases", async ({
  lab,
}) => {
  await lab.openBoard("S.#.G");
  const places = [await lab.place([1, 0]), await lab.place([2, 0])];
  const wasAllowed = await lab.page.getByTestId("board").evaluate((canvas, [floor, wall]) => {
    const send = (type: string, { x, y }, button: number, pointerType = "mouse") =>
      canvas.dispatchEvent(
        new PointerEvent(type, {
          bubbles: true,
          cancelable: true,
          clientX: x,
          clientY: y,
          button,
          pointerType,
        }),
      );
    for (const type of ["pointerdown", "pointerup"]) send(type, wall, 5, "pen");
    for (const button of [3, 4])
      for (const type of ["pointerdown", "pointerup"]) send(type, floor, button);
    return [send("mouseup", floor, 1), send("auxclick", floor, 1), send("mouseup", floor, 3)];
  }, places);
  expect(wasAllowed).toEqual([false, false, true]);
  expect(await lab.board()).toBe("S...G");
});

test("Ctrl+Z and W A S D work on a Cyrillic layout", async ({ lab }) => {
  await lab.openBoard("S..G");
  const type = (key: string, code: string, ctrlKey = false) =>
    lab.page.evaluate(
      (init) => {
        for (const name of ["keydown", "keyup"])
          document.body.dispatchEvent(new KeyboardEvent(name, { ...init, bubbles: true }));
      },
      { key, code, ctrlKey },
    );
  await lab.drag([1, 0]);
  await type("я", "KeyZ", true);
  expect(await lab.board()).toBe("S..G");
  await lab.mode("Play");
  await type("в", "KeyD");
  await lab.expectValue("player", "1,0");
});

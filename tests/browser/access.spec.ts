import { expect, test, type Lab } from "./lab";

async function keys(lab: Lab, names: string) {
  for (const name of names.split(" ")) await lab.page.keyboard.press(name);
}

async function tabTo(lab: Lab, target) {
  for (let turn = 0; turn < 60; turn++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await lab.page.keyboard.press("Tab");
  }
  throw new Error("Tab does not reach it");
}

test("a board is drawn and solved by keyboard alone, and each cell is announced", async ({
  lab,
}) => {
  await lab.openBoard("S.... ..... ....G");
  const [place, news] = [lab.page.getByTestId("place"), lab.page.getByTestId("news")];
  await tabTo(lab, lab.page.getByTestId("board"));
  await expect(place).toHaveText("0,0: floor, start");
  await lab.expectValue("cursor", "0,0");
  await keys(lab, "ArrowRight Shift+ArrowDown Shift+ArrowDown Delete");
  await expect(place).toHaveText("1,2: floor");
  await keys(lab, "3 ArrowRight Enter");
  await expect(place).toHaveText("2,2: cost 5");
  await keys(lab, "5 End ArrowUp Enter Space");
  await expect(news).toContainText("Cheapest path, by guarantee: cost 11, 7 moves");
  await expect(place).toHaveText("4,1: floor, goal, on the path");
  await keys(lab, "Tab");
  await expect(lab.page.getByTestId("cursor")).toBeHidden();
  expect(await lab.board()).toBe("S#... .#..G ..5..");
});

test("a game's moves and hints are announced", async ({ lab }) => {
  await lab.openBoard("S.# ..G");
  await lab.mode("Play");
  await keys(lab, "d h");
  await expect(lab.page.getByTestId("place")).toHaveText(
    "You are at 1,0. Open: down, left. Hint: go down.",
  );
});

test("? lists the keys, which leave fields and the browser's own keys alone", async ({ lab }) => {
  await lab.open("seed=otter");
  await lab.moreOptions();
  await lab.field("Heuristic weight").press("End");
  await lab.field("Heuristic weight").pressSequentially("? 2.");
  await expect(lab.field("Heuristic weight")).toHaveValue("1? 2.");
  await expect(lab.button("Wall")).toHaveAttribute("aria-pressed", "true");
  await lab.field("Heuristic weight").fill("1");

  await lab.page.getByTestId("board").focus();
  const areLeftAlone = await lab.page
    .getByTestId("board")
    .evaluate((board) =>
      [
        { key: "0", ctrlKey: true },
        { key: "1", metaKey: true },
        { key: "ArrowLeft", altKey: true },
        { key: "Tab" },
        { key: "F5" },
      ].map((key) =>
        board.dispatchEvent(
          new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }),
        ),
      ),
    );
  expect(areLeftAlone).not.toContain(false);
  await keys(lab, "?");
  await expect(lab.page.getByRole("dialog")).toContainText("Draw while moving");
  await keys(lab, "Escape");
  await expect(lab.page.getByTestId("board")).toBeFocused();
});

test("the focus shows on every control, and comes back from a dialog", async ({ lab }) => {
  await lab.open("seed=otter&step=9&inspect=1");
  const outlines = [];
  await keys(lab, "Tab");
  while (await lab.page.evaluate(() => document.activeElement !== document.body)) {
    outlines.push(
      await lab.page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle),
    );
    await keys(lab, "Tab");
  }
  expect(outlines.length).toBeGreaterThanOrEqual(34);
  expect([...new Set(outlines)]).toEqual(["solid"]);
  await lab.button("Examples").focus();
  await keys(lab, "Enter");
  await lab.button("BFS in mud").focus();
  await keys(lab, "Enter");
  await expect(lab.button("Examples")).toBeFocused();
  await lab.button("Use A*").focus();
  await keys(lab, "Enter");
  await expect(lab.page.getByTestId("board"), "the button has gone").toBeFocused();
});

test("with reduced motion nothing is animated until a speed is picked", async ({ lab }) => {
  await lab.page.emulateMedia({ reducedMotion: "reduce" });
  await lab.open("seed=otter");
  await expect(lab.field("Speed")).toHaveValue("instant");
  await lab.choose("Speed", "normal");
  await lab.press("Solve");
  await expect(lab.button("Pause")).toBeVisible();
});

import { readFileSync } from "node:fs";
import { expect, FLOOR, test, WALL } from "./lab";
import { misfits, screens } from "./screens";

test("neither a long name nor a tool moves the board", async ({ lab }) => {
  for (const width of [1440, 1280]) {
    await lab.page.setViewportSize({ width, height: 900 });
    await lab.open("seed=otter");
    const box = await lab.page.getByTestId("board").boundingBox();
    await lab.open("seed=otter&maze=division&size=101x101");
    await lab.press("Cost");
    expect(await lab.page.getByTestId("board").boundingBox()).toEqual(box);
  }
});

for (const { width, height, isPhone } of Object.values(screens)) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: isPhone });

    test("the first maze fills the screen, and Solve is in view", async ({ lab }) => {
      await lab.page.emulateMedia({ reducedMotion: "reduce" });
      await lab.open();
      await expect(lab.page.getByTestId("board")).toBeInViewport({ ratio: 1 });
      await expect(lab.button("Solve")).toBeInViewport({ ratio: 1 });
      const [columns, rows] = (await lab.recipe.innerText()).match(/\d+/g).map(Number);
      const { cell } = await lab.place([0, 0]);
      const area = (columns - 1) * (rows - 1) * cell * cell;
      const canvas = await lab.page.getByTestId("board").boundingBox();
      expect(area / (canvas.width * canvas.height)).toBeGreaterThan(0.9);
      if (isPhone || width === 1440) expect(area / (width * height)).toBeGreaterThan(0.55);
    });
  });
}

test("the site brings its own font", async ({ lab }) => {
  await lab.open();
  const session = await lab.page.context().newCDPSession(lab.page);
  const { root } = await session.send("DOM.getDocument");
  await session.send("CSS.enable");
  const { nodeId } = await session.send("DOM.querySelector", {
    nodeId: root.nodeId,
    selector: "h1 span",
  });
  const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
  expect(fonts).toMatchObject([
    { familyName: expect.stringMatching(/^Inter/), isCustomFont: true },
  ]);
});

test("on a 4K projector the text and a small board grow with the screen", async ({ lab }) => {
  await lab.page.setViewportSize({ width: 3840, height: 2160 });
  await lab.open("example=bfs-in-mud");
  expect((await lab.button("Share").boundingBox()).height).toBeGreaterThan(64);
  expect((await lab.place([0, 0])).cell).toBeGreaterThan(160);
  expect(await lab.page.evaluate(misfits, 0)).toEqual({ spilling: [], small: [] });
});

test("the board follows the system's theme, and pictures stay light", async ({ lab }) => {
  await lab.openBoard("S#..G");
  const colours = async () => [await lab.colour([1, 0]), await lab.colour([2, 0])];
  await lab.page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(colours).toEqual(["#7c8598", "#181c26"]);
  expect((await lab.exported("SVG")).toString()).toContain(WALL);
  await lab.page.emulateMedia({ colorScheme: "light" });
  await expect.poll(colours).toEqual([WALL, FLOOR]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("one finger draws, and two zoom without drawing", async ({ lab }) => {
    await lab.openBoard("S.... ..... ....G");
    const at = (cell) => lab.place(cell);
    await lab.touch([await at([1, 0])], [await at([1, 1])]);
    const { cell } = await at([0, 0]);
    await lab.touch([await at([2, 1]), await at([3, 1])], [await at([1, 1]), await at([4, 1])]);
    await expect.poll(async () => (await at([0, 0])).cell).toBeGreaterThan(2 * cell);
    await lab.press("Menu");
    expect(await lab.board()).toBe("S#... .#... ....G");
    await expect(lab.button("Export")).toBeHidden();
  });

  test("after a win each board is large, and the next is a swipe away", async ({ lab }) => {
    await lab.open("maze=empty&size=5x5&mode=play&walked=rrdd");
    const boards = lab.page.getByRole("application");
    await expect(boards).toHaveCount(3);
    expect((await boards.first().boundingBox()).width).toBeGreaterThan(300);
    await expect(boards.nth(1)).not.toBeInViewport({ ratio: 0.5 });
    const { y } = await lab.place([2, 2]);
    await lab.touch([{ x: 300, y }], [{ x: 40, y }]);
    await expect(boards.first()).not.toBeInViewport({ ratio: 0.5 });
  });

  test("the Legend's button stays in view on a short screen", async ({ lab }) => {
    await lab.page.setViewportSize({ width: 360, height: 520 });
    await lab.open("seed=otter");
    await lab.openFile("maze.png", readFileSync("tests/fixtures/files/captioned-a.png"));
    await lab.press("Legend");
    await expect(lab.page.getByRole("button", { name: /^Open as/ })).toBeInViewport({ ratio: 1 });
  });
});

import { expect, FLOOR, test, WALL } from "./lab";
import { views } from "./views";

/** Runs in the page. Names whatever sticks out sideways, or is smaller than `least` pixels. */
function misfits(least: number) {
  const root = document.querySelector("dialog") ?? document.body;
  const name = (element: Element) => element.outerHTML.slice(0, 120);
  const shown = (selector: string) =>
    [...root.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && !element.closest(".unseen"),
    );
  const boxes = [
    document.documentElement,
    root,
    ...shown(".panel, .stage, .segments, .transport, button, .rows, .wide-table"),
  ];
  const spilling = boxes.filter(
    (box) =>
      box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).textOverflow !== "ellipsis",
  );
  const small = shown("button, select, summary, input:not([type=checkbox]), label.check").filter(
    (target) => {
      const { width, height } = target.getBoundingClientRect();
      return Math.min(width, height) < least - 0.1;
    },
  );
  return { spilling: spilling.map(name), small: small.map(name) };
}

for (const [width, height, isPhone] of [
  [360, 640, true],
  [640, 360, true],
  [900, 700, false],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: isPhone });

    test("nothing overflows, and a finger can hit every control", async ({ lab }) => {
      test.slow();
      for (const [name, show] of Object.entries(views)) {
        await show(lab);
        expect
          .soft(await lab.page.evaluate(misfits, isPhone ? 44 : 0), name)
          .toEqual({ spilling: [], small: [] });
      }
    });

    test("the board and Solve are on the first screen", async ({ lab }) => {
      await lab.open();
      await expect(lab.page.getByTestId("board")).toBeInViewport({ ratio: 1 });
      await expect(lab.button("Solve")).toBeInViewport({ ratio: 1 });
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

test("a comparison fits a narrow panel without that font too", async ({ lab }) => {
  await lab.page.setViewportSize({ width: 900, height: 700 });
  await views["a comparison and its ranking"](lab);
  for (const family of ["system-ui", "Verdana, 'DejaVu Sans'"]) {
    await lab.page.addStyleTag({ content: `body { font-family: ${family} }` });
    expect(await lab.page.evaluate(misfits, 0), family).toEqual({ spilling: [], small: [] });
  }
});

test("folding a panel gives its room to the board, and the result stays in view", async ({
  lab,
}) => {
  await lab.openBoard("S..G");
  const width = async () => (await lab.page.getByTestId("board").boundingBox()).width;
  const before = await width();
  await lab.fold("Settings");
  await lab.fold("Results");
  expect(await width()).toBeGreaterThan(before + 450);
  await lab.press("Solve");
  await expect(
    lab.page.getByText("Cheapest path, by guarantee: cost 3", { exact: true }),
  ).toBeVisible();
  await lab.fold("Settings");
  await expect(lab.field("Algorithm")).toBeVisible();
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
});

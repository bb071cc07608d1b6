import { expect, FLOOR, test, WALL } from "./lab";
import { views } from "./views";

/** Runs in the page. Names whatever is cut off or sticks out, or is smaller than `least` pixels. */
function misfits(least: number) {
  const root = document.querySelector("dialog") ?? document.body;
  const name = (element: Element) => element.outerHTML.slice(0, 120);
  const shown = (selector: string) =>
    [...root.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && !element.closest(".unseen"),
    );
  const holders = ".panel, .stage, .top, .tray, .toolbar, .card, button, .rows, .wide-table";
  const texts = "h2, h3, p, dd, dt, th, td, label, summary, li, .place, .pane-caption";
  const spilling = [document.documentElement, root, ...shown(`${holders}, ${texts}`)].filter(
    (box) => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1,
  );
  // A menu or a field cuts its text off without a trace, so that is measured. Links and names may be any length.
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const cut = shown("select, .field > input[type=text]").filter((field) => {
    const style = getComputedStyle(field);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    const text = field.selectedOptions?.[0].text ?? field.value;
    return style.opacity !== "0" && pen.measureText(text).width > room + 1;
  });
  const small = shown("button, select, summary, input:not([type=checkbox]), label.check").filter(
    (target) => {
      const { width, height } = target.getBoundingClientRect();
      return Math.min(width, height) < least - 0.1;
    },
  );
  return { spilling: [...spilling, ...cut].map(name), small: small.map(name) };
}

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

for (const [width, height, isPhone] of [
  [360, 740, true],
  [740, 360, true],
  [900, 700, false],
  [1280, 720, false],
  [1440, 900, false],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: isPhone });

    test("no text is cut off, in a wide font either, and a finger can hit every control", async ({
      lab,
    }) => {
      test.slow();
      for (const [name, show] of Object.entries(views)) {
        await show(lab);
        for (const family of ["Inter", "'DejaVu Sans', Verdana"]) {
          await lab.page.addStyleTag({ content: `body { font-family: ${family} }` });
          expect
            .soft(await lab.page.evaluate(misfits, isPhone ? 44 : 0), `${name}, in ${family}`)
            .toEqual({ spilling: [], small: [] });
        }
      }
    });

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
});

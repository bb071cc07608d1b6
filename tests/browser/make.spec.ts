import { command } from "./built";
import { expect, test, type Lab } from "./lab";

const shown = (lab: Lab) => lab.page.getByTestId("page");

/** The width and height of each printed page, in points. */
async function printed(lab: Lab) {
  await lab.drawn();
  const pdf = (await lab.page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const boxes = [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  return boxes.map((box) => box.slice(1).map((side) => Math.round(Number(side))));
}

for (const [paper, size] of [
  ["a4", [595, 842]],
  ["letter", [612, 792]],
] as const) {
  test(`six mazes print on three ${paper} pages, and their answers on three more`, async ({
    lab,
  }) => {
    await lab.open("seed=<i>otter");
    await lab.press("Export");
    await lab.press("Print or cut");
    await lab.choose("How many", "6");
    await lab.choose("Per page", "2");
    await lab.choose("Paper", paper);
    await lab.type("Title", "<i>Tom & Ann");
    await expect(shown(lab).getByText("<i>Tom & Ann")).toBeVisible();
    expect(await printed(lab)).toEqual(Array(6).fill(size));
    const drawings = await lab.page
      .locator(".booklet .maze > svg")
      .evaluateAll((all) => all.map((svg) => svg.outerHTML));
    expect(new Set(drawings).size).toBe(12);
    expect(await shown(lab).locator(".maze").first().innerHTML()).toContain(drawings[0]);
    await lab.field("Answer pages").uncheck();
    expect(await printed(lab)).toHaveLength(3);
  });
}

test("a title too long for one line wraps, whole, and takes no second page", async ({ lab }) => {
  const words = "A title that is much too long for one line of the page";
  await lab.open(`seed=otter&mode=make&answer-pages=0&title=${words}`);
  const hidden = await shown(lab)
    .getByText(words)
    .evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
  expect(Math.max(...hidden)).toBeLessThanOrEqual(1);
  expect(await printed(lab)).toHaveLength(1);
});

test("a booklet rises, is the same for a friend, and its maze can be played", async ({
  lab,
  friend,
}) => {
  await lab.open("seed=otter");
  await lab.mode("Make");
  await lab.press("Round");
  await lab.choose("Level", "easy-to-hard");
  await lab.choose("How many", "3");
  await lab.field("A QR code to play each").check();
  const pages = lab.page.getByRole("navigation", { name: "Pages" }).getByRole("button");
  await expect(pages).toContainText(["Easy", "Medium", "Hard", "Answer 1", "Answer 2", "Answer 3"]);
  const code = shown(lab).getByLabel("A QR code that opens this maze");
  await expect(code).toHaveCount(0);
  await lab.field("Public address").fill("localhost:8080");
  await expect(lab.alert).toContainText("Only this computer");
  await lab.field("Public address").fill("example.org/mazes/");
  await expect(code).toBeVisible();

  await friend.open(await lab.link());
  const maze = (user: Lab) => shown(user).locator(".maze").innerHTML();
  expect(await maze(friend)).toBe(await maze(lab));

  await lab.press("Play this one");
  await expect(lab.recipe).toContainText("rings");
  const rings = async () => parseInt((await lab.recipe.innerText()).match(/\d+ rings/)[0]);
  const easy = await rings();
  await lab.page.goBack();
  await pages.nth(2).click();
  await lab.press("Play this one");
  await expect.poll(rings).toBeGreaterThan(easy);
});

test("Back leaves the preview, and the choices are there on the next visit", async ({ lab }) => {
  await lab.open("seed=otter&step=end");
  await lab.mode("Make");
  await lab.press("Hexagon");
  await lab.choose("Paper", "letter");
  await lab.field("A line for a name").check();
  await lab.page.goBack();
  await lab.expectValue("status", "found");
  await expect(lab.page).toHaveURL(/seed=otter/);

  await lab.open();
  await lab.mode("Make");
  await expect(lab.button("Hexagon")).toHaveAttribute("aria-pressed", "true");
  await expect(lab.field("Paper")).toHaveValue("letter");
  await expect(shown(lab).getByText("Name")).toBeVisible();
});

test("an edited board prints as it is, and is cut as the command cuts it", async ({ lab }) => {
  await lab.openBoard("##### #S..# #.#.# #..G# #####");
  await lab.drag([2, 1]);
  const link = await lab.link();
  await lab.mode("Make");
  await expect(lab.button("My board")).toHaveAttribute("aria-pressed", "true");
  await expect(lab.field("Level")).toHaveCount(0);
  expect(await printed(lab)).toHaveLength(2);

  await lab.press("For cutting");
  await lab.type("Wall width, mm", "9");
  await lab.press("Save as SVG");
  await expect(lab.alert).toContainText("the most is 5 mm");
  await lab.type("Wall width, mm", "2");
  await expect(lab.page.getByRole("dialog")).toContainText("about 20 × 20 mm");
  const file = await lab.download(() => lab.press("Save as SVG"));
  expect(file.toString()).toBe(command("convert", link, "--format", "cut", "--wall-width", "2"));
});

test("a theme that changes during Make is there on the board afterwards", async ({ lab }) => {
  await lab.open("maze=empty&size=9x7");
  const light = await lab.colour([3, 3]);
  await lab.mode("Make");
  await lab.drawn();
  await lab.page.emulateMedia({ colorScheme: "dark" });
  await lab.drawn();
  await lab.mode("Solve");
  expect(await lab.colour([3, 3])).not.toBe(light);
});

test("on a phone, the maze to play is in view", async ({ lab }) => {
  await lab.page.setViewportSize({ width: 375, height: 700 });
  await lab.open("mode=make&make-shape=circle");
  await lab.press("Play this one");
  await expect(lab.page.getByTestId("board")).toBeInViewport({ ratio: 1 });
});

test("a word takes effect as it is typed, and is still a word after a reload", async ({ lab }) => {
  await lab.open("mode=make&make-shape=square&make-seed=otter");
  await lab.press("Word");
  await lab.drawn();
  const before = await shown(lab).innerHTML();
  await lab.field("Word").clear();
  await lab.field("Word").pressSequentially("Leo");
  await expect.poll(() => shown(lab).innerHTML()).not.toBe(before);
  await expect(lab.alert).toHaveCount(0);
  await lab.drawn();
  await lab.page.reload();
  await expect(lab.field("Word")).toHaveValue("Leo");
});

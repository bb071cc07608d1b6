import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { command } from "./built";
import { expect, test, type Lab } from "./lab";

const shown = (lab: Lab) => lab.page.getByTestId("page");

/** What Poppler reads on each page of a PDF: its size in points, and its words with their places. */
function read(pdf: Buffer) {
  const text = execFileSync("pdftotext", ["-bbox", "-", "-"], { input: pdf, encoding: "utf8" });
  return text
    .split("<page ")
    .slice(1)
    .map((page) => ({
      size: page
        .match(/[\d.]+/g)
        .slice(0, 2)
        .map((side) => Math.round(Number(side))),
      words: [
        ...page.matchAll(/<word xMin="([\d.]+)" yMin="([\d.]+)".*yMax="([\d.]+)">([^<]*)/g),
      ].map(([, x, top, bottom, word]) => ({ word, x: Number(x), y: (+top + +bottom) / 2 })),
    }));
}

/** The pages that the browser's own Print gives. */
async function printed(lab: Lab) {
  await lab.drawn();
  return read(await lab.page.pdf({ preferCSSPageSize: true }));
}

test("a book is the same on screen, printed, saved, and from the command", async ({
  lab,
}, info) => {
  await lab.open("seed=<i>otter");
  await lab.press("Export");
  await lab.press("Print or cut");
  await lab.choose("How many", "6");
  await lab.choose("Per page", "2");
  await lab.choose("Paper", "152.4x228.6");
  await lab.type("Title", "<i>Tom & Ann");
  await lab.page.getByText("For a book").click();
  await lab.type("Inside margin, mm", "20");
  await lab.choose("Ink", "black");
  await lab.choose("Answers per page", "6");
  await expect(shown(lab).getByText("<i>Tom & Ann")).toBeVisible();

  const file = await lab.download(() => lab.press("Save as PDF"));
  const out = info.outputPath("book.pdf");
  command("make", await lab.link(), "--out", out);
  expect(file.equals(readFileSync(out))).toBe(true);

  const [saved, fromPrint] = [read(file), await printed(lab)];
  expect(saved.map((page) => page.size)).toEqual(Array.from({ length: 4 }, () => [432, 648]));
  expect(fromPrint.map((page) => page.size)).toEqual(saved.map((page) => page.size));
  for (const [number, { words }] of saved.entries()) {
    expect(fromPrint[number].words).toHaveLength(words.length);
    for (const { word, x, y } of words) {
      const isSame = (other) => other.word === word && Math.hypot(other.x - x, other.y - y) < 2;
      expect(fromPrint[number].words.some(isSame), `${word} on page ${number + 1}`).toBe(true);
    }
  }
  expect(await lab.page.locator(".booklet > svg").first().innerHTML()).toBe(
    await shown(lab).locator("svg").innerHTML(),
  );
});

test("a wide maze under a title that our font lacks prints upright from the page", async ({
  lab,
}) => {
  await lab.page.addInitScript(() => (window.print = () => (document.title = "printed")));
  await lab.open("size=61x21&seed=otter&mode=make&answer-pages=0&title=Лабиринт");
  await expect(lab.page.getByText('Our PDF font has no "Л"')).toBeVisible();
  await lab.press("Save as PDF");
  await expect(lab.page).toHaveTitle("printed");
  const [page, ...more] = await printed(lab);
  expect([page.size, more]).toEqual([[595, 842], []]);
  expect(page.words.map(({ word }) => word)).toContain("Лабиринт");
});

test("a teacher gets a class set for their own rules, and opens one of it", async ({ lab }) => {
  await lab.open("seed=otter&solver=jps&mode=make");
  await lab.press("Exercise");
  await lab.press("Use plain A*");
  await lab.choose("Algorithm", "bfs");
  await lab.page.getByText("Rules", { exact: true }).click();
  await lab.type("Neighbour order", "rdlu");
  await lab.choose("How many", "3");
  await expect(shown(lab)).toContainText("right, down, left, up");
  expect(read(await lab.download(() => lab.press("Save as PDF")))).toHaveLength(6);
  await lab.press("Open this search");
  await expect(lab.page).toHaveURL(/solver=bfs&order=rdlu.*inspect=1/);
});

test("clip art gives its figure, which can be inverted and exported", async ({ lab }) => {
  await lab.open("mode=make&make-shape=weave&make-seed=otter&level=hard");
  await lab.page.getByTestId("outline").setInputFiles({
    name: "moon.svg",
    mimeType: "image/svg+xml",
    buffer: Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="80" height="80">
      <path d="M0 0h80v80H0z" fill="navy"/><circle cx="40" cy="40" r="30" fill="gold"/></svg>`),
  });
  await expect(lab.button("Invert")).toBeVisible();
  const hasCorner = async () => {
    await lab.drawn();
    return (await lab.graph()).nodes.some(({ at }) => at[0] + at[1] === 0);
  };
  expect(await hasCorner()).toBe(false);
  await lab.press("Invert");
  expect(await hasCorner()).toBe(true);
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
  const code = shown(lab).locator('path[fill="#000000"]');
  await lab.drawn();
  await expect(code).toHaveCount(0);
  await lab.field("Public address").fill("localhost:8080");
  await expect(lab.alert).toContainText("Only this computer");
  await lab.field("Public address").fill("example.org/mazes/");
  await expect(code).toBeVisible();

  await friend.open(await lab.link());
  await friend.field("Public address").fill("example.org/mazes/");
  await friend.drawn();
  const maze = (user: Lab) => shown(user).innerHTML();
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
  await expect(lab.page.getByText("This cannot be cut")).toBeVisible();
  await lab.press("Save as SVG");
  await expect(lab.alert).toContainText("the most is 5 mm");
  await lab.type("Wall width, mm", "2");
  await expect(lab.page.getByTestId("cut-size")).toContainText("22 × 22 mm");
  await lab.type("Finished width, mm", "150");
  await lab.type("Kerf, mm", "0.2");
  await expect(lab.field("Room width, mm")).toHaveValue("74");
  const file = await lab.download(() => lab.press("Save as SVG"));
  const measures = ["--wall-width", "2", "--cut-width", "150", "--kerf", "0.2"];
  expect(file.toString()).toBe(command("convert", link, "--format", "cut", ...measures));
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

test("a field keeps the keyboard when the pages arrive", async ({ lab }) => {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await lab.page.context().route("**/reader.js", async (route) => {
    await released;
    await route.continue();
  });
  await lab.open("seed=otter");
  await lab.mode("Make");
  await lab.press("Square");
  await lab.press("Word");
  await lab.field("Word").focus();
  await expect(lab.field("Pictures")).toHaveCount(0);
  release();
  await expect(lab.field("Pictures")).toBeVisible();
  await expect(lab.field("Word")).toBeFocused();
});

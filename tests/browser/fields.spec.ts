// Every text field counts as it is typed: no test here presses Enter, and each press is as slow as a hand's.
import { expect, test, type Lab } from "./lab";

async function write(lab: Lab, label: string, text: string) {
  await lab.field(label).selectText();
  await lab.field(label).pressSequentially(text);
}

/** Presses where a button is now, so the press is lost if the button moves or is disabled. */
async function pressSlowly(lab: Lab, name: string) {
  await lab.button(name).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await lab.button(name).boundingBox();
  await lab.page.mouse.click(x + width / 2, y + height / 2, { delay: 120 });
}

test("a cost is painted as typed, and one that is too high paints nothing", async ({ lab }) => {
  await lab.open("maze=empty&size=9x5&start=0,2&goal=8,2&step=end");
  await lab.press("Cost");
  await write(lab, "Cost to paint, 1 to 99", "50");
  await lab.drag([4, 0], [4, 4]);
  await lab.expectValue("cost", 57);
  await write(lab, "Cost to paint, 1 to 99", "100");
  await lab.drag([5, 0], [5, 4]);
  await expect(lab.alert).toContainText("from 1 to 99");
  await expect(lab.field("Cost to paint, 1 to 99")).toHaveValue("100");
  await lab.expectValue("cost", 57);
});

test("a weight moves no button, and a refused one leaves the weight before", async ({ lab }) => {
  await lab.open("seed=otter&loops=40");
  await lab.moreOptions();
  await write(lab, "Heuristic weight", "2.5");
  await pressSlowly(lab, "Find a counterexample");
  await expect(lab.page.getByTestId("remark")).toContainText("Found after");
  await lab.moreOptions();
  await write(lab, "Heuristic weight", "150");
  await lab.drag([0, 0]);
  await expect(lab.alert).toContainText('Heuristic weight "150" must be');
  await expect(lab.page).toHaveURL(/weight=2.5&/);

  await lab.follow("seed=otter&mode=compare");
  await lab.moreOptions();
  await write(lab, "Heuristic weight", "3");
  await pressSlowly(lab, "Add a solver");
  await expect(lab.page).toHaveURL(/weight=3&.*c\.solver/);
  await expect(lab.alert).toHaveCount(0);
});

test("a time limit and an order of neighbours count for the next press", async ({ lab }) => {
  await lab.open("maze=empty&solver=ida&heuristic=zero");
  await write(lab, "Time limit in seconds", "0");
  await expect(lab.alert).toContainText('Time limit in seconds "0" must be');
  await write(lab, "Time limit in seconds", "0.05");
  await pressSlowly(lab, "Solve");
  await lab.expectValue("status", "time-limit");

  await lab.follow("maze=empty&size=3x3&start=0,0&goal=0,2&solver=dfs&speed=instant");
  await lab.moreOptions();
  await write(lab, "Neighbour order", "dlur");
  await pressSlowly(lab, "Solve");
  await lab.expectValue("cost", 2);
});

test("a size and a seed are one change each, and a refused size changes nothing", async ({
  lab,
}) => {
  await lab.open("size=9x7&seed=otter&speed=instant");
  await lab.drag([2, 2]);
  await lab.drag([1, 2], [3, 2]);
  const drawn = await lab.board();
  await lab.recipe.click();
  await write(lab, "Size", "5000");
  await expect(lab.alert).toContainText("4,096");
  await pressSlowly(lab, "Close");
  expect(await lab.board()).toBe(drawn);

  await lab.recipe.click();
  await write(lab, "Size", "21x15");
  await write(lab, "Seed", "heron");
  await pressSlowly(lab, "Close");
  await expect(lab.page).toHaveURL(/size=21x15&seed=heron/);
  await lab.press("Undo");
  await expect(lab.page).toHaveURL(/size=21x15&seed=otter/);
  await lab.press("Undo");
  expect(await lab.board()).toBe(drawn);
});

test("Make prints a word and a title on the first press, and cuts to the widths", async ({
  lab,
}) => {
  await lab.page.addInitScript(() => {
    window.print = () => {
      const isBusy = document.querySelector("main").ariaBusy;
      document.title = `${document.querySelector(".leaf text")?.textContent} ${isBusy}`;
    };
  });
  await lab.open("mode=make&make-shape=square&make-seed=otter&mazes=6");
  await lab.press("Word");
  await write(lab, "Title", "For Emma");
  await write(lab, "Word", "Emma");
  await pressSlowly(lab, "Print");
  await expect(lab.page).toHaveTitle("For Emma false");

  await lab.press("For cutting");
  await write(lab, "Room width, mm", "12");
  await write(lab, "Wall width, mm", "2");
  const file = await lab.download(() => pressSlowly(lab, "Save as SVG"));
  await expect(lab.page).toHaveURL(/room-width=12&wall-width=2/);
  expect(file.toString()).toContain("Z");
});

test("a legend's cost and a scenario's query count for the next press", async ({ lab }) => {
  await lab.open("seed=otter");
  await lab.openFile("odd.txt", "S?.G\n####");
  await lab.choose("Meaning of ?", "5");
  await write(lab, "Cost of ?", "15");
  await pressSlowly(lab, await lab.page.getByRole("button", { name: /^Open as/ }).innerText());
  await expect(lab.page.getByRole("dialog")).toHaveCount(0);
  await lab.openFile("a.scen", "version 1\n0 a.map 4 2 0 0 3 0 17\n0 a.map 4 2 0 0 1 0 15");
  await lab.expectValue("cost", 17);
  await write(lab, "Query, 1 to 2", "2");
  await pressSlowly(lab, "Run every query");
  await lab.expectValue("cost", 15);
  await expect(lab.page.getByTestId("scenario")).toContainText("2 of 2 match");
});

// What games ask for, in the page: the nearest cell, larger units, Theta*, flow fields, landmarks.
import { expect, FLOOR, PATH, test } from "./lab";

const TIGHT = "#cfd3dc";

test("a sealed goal offers the nearest cell, which follows edits, undo and a link", async ({
  lab,
  friend,
}) => {
  await lab.openBoard("S...#.. ....#.G ....#..", "speed=instant");
  await lab.press("Solve");
  await lab.expectValue("status", "no-path");
  await lab.press("Get as near as possible");
  await lab.expectValue("status", "nearest");
  await lab.expectValue("nearest", "3,1");
  await lab.expectValue("cost", 4);

  await lab.press("Erase");
  await lab.drag([4, 1]);
  await lab.expectValue("status", "found");
  await expect(lab.page.getByTestId("nearest")).toHaveCount(0);
  await lab.press("Undo");
  await lab.expectValue("status", "nearest");

  const link = await lab.link();
  expect(link).toMatch(/#v=2&.*nearest=1/);
  await friend.open(link);
  await friend.expectValue("nearest", "3,1");
  await expect(friend.status).toContainText("3,1 is closest in a straight line");
});

test("a larger unit shows where it fits before any search, and goes round", async ({ lab }) => {
  await lab.openBoard("S..#.G. ....... ...#... ....... .......", "speed=instant");
  await expect(lab.field("Unit size in cells")).toBeHidden();
  await lab.moreOptions();
  await lab.choose("Unit size in cells", "2");
  expect([await lab.colour([2, 1]), await lab.colour([1, 3])]).toEqual([TIGHT, FLOOR]);
  await lab.drag([0, 4]);
  expect(await lab.colour([0, 3])).toBe(TIGHT);
  await lab.press("Solve");
  await lab.expectValue("cost", 11);

  await lab.page.reload();
  await lab.expectValue("cost", 11);
  await lab.mode("Play");
  expect(await lab.colour([2, 1])).toBe(FLOOR);
  await lab.mode("Solve");
  await lab.moreOptions();
  await lab.choose("Unit size in cells", "4");
  await lab.press("Solve");
  await expect(lab.status).toContainText("no room at the start");
  await lab.press("Use a unit of one cell");
  await lab.expectValue("cost", 7);
});

test("Theta* draws a straight line beside the grid's cheapest, and refuses costs", async ({
  lab,
}) => {
  await lab.openBoard("S........ ......... ......... ......... ........G", "speed=instant");
  await lab.choose("Algorithm", "theta");
  await expect(lab.field("Diagonals")).toHaveCount(0);
  await lab.press("Solve");
  await lab.expectValue("cost", Math.sqrt(80));
  expect(await lab.number("best-cost")).toBeCloseTo(4 + 4 * Math.SQRT2, 9);
  await expect(lab.status).toContainText("7.4% shorter than the grid's cheapest");
  expect(await lab.colour([4, 2])).toBe(PATH);
  expect((await lab.exported("Path")).toString()).toBe("x,y\n0,0\n8,4\n");

  await lab.press("Cost");
  await lab.drag([0, 4]);
  await expect(lab.alert).toContainText("Theta* cannot run on a board with costly cells");
});

test("a flow field spreads from the goal, and writes each cell's distance", async ({ lab }) => {
  await lab.openBoard("S.#.. ..7.G", "speed=instant");
  await lab.choose("Algorithm", "flow");
  await lab.press("Solve");
  await lab.expectValue("cost", 11);
  await lab.expectValue("expanded", 9);
  const figures = async () => {
    const [board] = (await lab.exported("SVG")).toString().split(">Start<");
    return [...board.matchAll(/>(\d+)<\/text>/g)].map((it) => Number(it[1]));
  };
  expect((await figures()).toSorted((a, b) => a - b)).toEqual([1, 1, 2, 2, 7, 9, 10, 10]);
  await lab.page.getByRole("slider").fill("3");
  await lab.expectValue("expanded", 3);
  expect((await figures()).toSorted()).toEqual([1, 1, 7]);
});

test("landmarks are marked, and spare cells on any shape", async ({ lab }) => {
  for (const shape of ["square", "circle"]) {
    await lab.open(`shape=${shape}&seed=otter&step=end`);
    await lab.expectValue("status", "found");
    const [cost, expanded] = [await lab.number("cost"), await lab.number("expanded")];
    await lab.choose("Heuristic", "landmarks");
    await expect(lab.page.getByTestId("landmark")).toHaveCount(8);
    await lab.expectValue("cost", cost);
    expect(await lab.number("expanded")).toBeLessThan(expanded);
  }
});

test("measuring landmarks on a large board shows progress, and can be cancelled", async ({
  lab,
}) => {
  await lab.open("maze=empty&size=2049x2049&heuristic=landmarks&diagonal=always");
  await expect(lab.recipe).toContainText("2049");
  await lab.press("Solve");
  await lab.page.getByText("Measuring the board").waitFor();
  await lab.press("Cancel");
  await lab.expectValue("status", "idle");
});

test("a budget shows the range as it is typed, and travels in a link", async ({ lab, friend }) => {
  await lab.openBoard("S..3... ....... ......G", "speed=instant&solver=dijkstra");
  await lab.press("Solve");
  await lab.moreOptions();
  await lab.field("Budget").fill("3");
  await expect(lab.status).toContainText("For a cost of 3 or less, the start can reach 8 cells.");
  expect(await lab.colour([3, 1])).toBe(FLOOR);
  expect(await lab.colour([2, 1])).not.toBe(FLOOR);

  const link = await lab.link();
  expect(link).toMatch(/#v=3&.*budget=3/);
  await friend.open(link);
  await friend.press("Lift the budget");
  await friend.expectValue("cost", 8);
});

test("the fewest turns are offered only where the path is sure to be the cheapest", async ({
  lab,
}) => {
  await lab.open("example=fewest-turns&mode=solve&speed=instant&step=end");
  await lab.moreOptions();
  await lab.field("Fewest turns").check();
  await expect(lab.status).toContainText("It has 1 turn, and none as cheap has fewer.");
  await lab.page.reload();
  await expect(lab.status).toContainText("It has 1 turn");
  await lab.choose("Algorithm", "greedy");
  await expect(lab.field("Fewest turns")).toHaveCount(0);
});

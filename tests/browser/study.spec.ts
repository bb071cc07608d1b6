import { command } from "./built";
import { expect, test, type Lab } from "./lab";

const text = (lab: Lab, id: string) => lab.page.getByTestId(id);

test("the inspector says why, steps into an expansion, and travels in a link", async ({
  lab,
  friend,
}) => {
  await lab.openBoard("S2.. ...G");
  await lab.field("Look inside the search").check();
  await lab.press("Step forward");
  await expect(text(lab, "queue").locator("tbody tr")).toHaveText(["0,1134", "1,0235"]);
  await lab.press("Step into");
  await expect(text(lab, "why")).toContainText("0,1 had the lowest, f = 1 + 3 = 4");
  await lab.press("Step into");
  await lab.press("Step into");
  await expect(lab.page.locator("[aria-current=step]")).toContainText("queue it");
  await lab.drag([1, 0]);
  await expect(text(lab, "cell")).toContainText("g 2, h 3, f = 2 + 3 = 5. Parent 0,0");

  await friend.open(await lab.link());
  await expect(text(friend, "why")).toHaveText("1,1 is new, so it is queued with g = 2.");
  await expect(text(friend, "cell")).toContainText("Cell 1,0");
  await friend.press("Jump to its expansion");
  await expect(text(friend, "remark")).toContainText("never expands 1,0");
  await friend.drag([2, 1]);
  await friend.press("Jump to its expansion");
  await friend.expectValue("expanded", 4);
});

test("from both ends the inspector keeps the sides apart, and steps through to the end", async ({
  lab,
}) => {
  await lab.open(
    "v=1&cells=eJxjY2BhsDO1twMAAqMA-w&start=0,1&goal=5,1&bidirectional=1&inspect=1&step=10",
  );
  await expect(text(lab, "why")).toContainText("G's turn: 2,0 had the lowest, f = 4 + 3 = 7");
  await expect(text(lab, "cell").locator("p")).toContainText([
    "Waiting on S's side: g 5, h 4, f = 5 + 4 = 9. Parent 2,1",
    "Expanded on G's side: g 4, h 3, f = 4 + 3 = 7. Parent 3,0",
  ]);
  await expect(lab.page.getByRole("heading", { name: "S's queue, served next" })).toBeVisible();
  await expect(text(lab, "goal-queue").locator("tbody tr").first()).toHaveText("1,0527");

  const line = lab.page.locator("[aria-current=step]");
  for (const wanted of ["take the one", "if met", "queue it", "skip it", "lowest f ≥ best"]) {
    await lab.expectValue("status", "paused");
    await lab.press("Step into");
    await expect(line).toContainText(wanted);
  }
  await expect(text(lab, "why")).toContainText("stops with the path of cost 7 through 4,2");
  await lab.expectValue("status", "found");
  await expect(lab.button("Step into")).toBeDisabled();
});

test("depth-first search begins on its first line, and says how to match a course", async ({
  lab,
}) => {
  await lab.open("size=9x9&seed=otter&solver=dfs&inspect=1&step=1");
  await expect(lab.page.locator("[aria-current=step]")).toHaveText("push the start");
  await lab.moreOptions();
  await expect(lab.page.getByText("reverse its order")).toBeVisible();
  await lab.press("Skip to the end");
  await expect(lab.status).toContainText("Cheapest path, the only one");
});

test("Use A* leaves nothing behind that would make the path dearer", async ({ lab }) => {
  await lab.open("example=island&heuristic=manhattan&diagonal=always&weight=9");
  await lab.expectValue("status", "gave-up");
  const cheapest = await lab.number("best-cost");
  await lab.press("Use A*");
  await expect(lab.status).toContainText("Cheapest path, by guarantee");
  await lab.expectValue("cost", cheapest);
});

test("a comparison points out differing rules, and a solver that could not run", async ({
  lab,
}) => {
  await lab.openBoard("S2G ...", "mode=compare&b.solver=jps&b.diagonal=always");
  await expect(text(lab, "rules")).toContainText("A: never. B: always");
  await lab.press("Skip to the end");
  await lab.press("Jump to where they differ");
  await expect(text(lab, "remark")).toContainText("B cannot run on this board");
  await lab.field("Diagonals").last().selectOption("never");
  await expect(text(lab, "rules")).toBeHidden();
});

test("the quiz names the side, and a double click is one answer", async ({ lab }) => {
  await lab.open("maze=empty&size=15x11&start=3,5&goal=11,5&mode=quiz&bidirectional=1");
  await expect(lab.page.getByText("It is S's turn")).toBeVisible();
  const { x, y } = await lab.place([2, 5]);
  await lab.page.mouse.dblclick(x, y);
  await expect(lab.page.getByText("Question 2 of")).toBeVisible();
  await expect(lab.page.getByText("It is G's turn")).toBeVisible();
  await expect(text(lab, "remark")).toBeHidden();

  // The table moves as feedback comes, so the second click is aimed at a row outright.
  const row = text(lab, "choices").getByRole("button").first();
  await row.dblclick();
  await row.dispatchEvent("click", { detail: 2 });
  await lab.drawn();
  await expect(lab.page.getByText("Question 3 of")).toBeVisible();
});

test("the overlay shows where the estimate is too high", async ({ lab }) => {
  await lab.openBoard("S.. .G. ...", "heuristic=manhattan&diagonal=always&inspect=1");
  await lab.field("Show where h is too high").check();
  await expect(lab.page.getByText("above the true cost in 4 cells")).toBeVisible();
  expect([await lab.colour([2, 2], 0.35), await lab.colour([2, 1])]).toEqual([
    "#fbdc9a",
    "#ffffff",
  ]);
});

test("the page's trace is the command's, with the textbook's ties and order", async ({ lab }) => {
  await lab.open("size=11x9&seed=otter&loops=60&inspect=1&step=end");
  await lab.moreOptions();
  await lab.choose("Ties go to", "oldest");
  await lab.type("Neighbour order", "drul");
  const trace = (await lab.download(() => lab.press("Save the trace as CSV"))).toString();
  expect(await lab.link()).toContain("ties=oldest&order=drul");
  expect(trace).toBe(command("solve", await lab.link(), "--trace"));
});

test("a comparison shares its edits and timeline, finds a difference, and ranks", async ({
  lab,
  friend,
}) => {
  await lab.openBoard(".S...G ......");
  await lab.mode("Compare");
  await lab.press("Add a solver");
  await lab.field("Algorithm").last().selectOption("greedy");
  await expect(lab.page.locator("canvas")).toHaveCount(3);
  await lab.press("Step forward");
  await lab.drag([3, 0]);
  await expect(text(lab, "comparison").locator("td:nth-child(2)")).toHaveText(["6", "6", "6"]);
  await lab.press("Jump to where they differ");
  await expect(lab.field("Step")).toHaveValue("2");
  await lab.press("Rank every solver");

  await friend.open(await lab.link());
  await expect(friend.page.locator(".pane h2")).toHaveText([
    "A · A*",
    "B · Dijkstra",
    "C · Greedy best-first",
  ]);
  await expect(friend.field("Step")).toHaveValue("2");
  await expect(text(friend, "ranking").locator("tbody tr")).toHaveCount(12);
});

test("a counterexample is found, or said not to exist", async ({ lab, friend }) => {
  await lab.open("diagonal=always");
  await lab.moreOptions();
  await lab.press("Find a counterexample");
  await expect(text(lab, "remark")).toContainText("No counterexample exists");
  await lab.choose("Heuristic", "manhattan");
  await lab.press("Find a counterexample");
  await expect(text(lab, "remark")).toContainText(/shrunk to [2-6] × [2-6]/);
  await friend.open(await lab.link());
  await expect(friend.status).toContainText("above the cheapest");
});

test("the quiz explains a miss, can be handed out, and ends with a score", async ({
  lab,
  friend,
}) => {
  await lab.openBoard(".S..G");
  await lab.mode("Quiz");
  await friend.open(await lab.link());
  await friend.drag([0, 0]);
  await expect(friend.status).toContainText("0,0 waits at f = 1 + 4 = 5, but 2,0 has the lowest");
  await friend.drag([3, 0]);
  await expect(friend.status).toContainText("Right");
  await friend.press("4,0");
  await expect(friend.page.getByRole("heading", { name: "You scored 2 of 3" })).toBeVisible();
});

test("an embedded quiz, which has no panel, gives the reason for a miss", async ({ lab }) => {
  await lab.open("maze=empty&size=5x5&start=1,0&goal=4,0&mode=quiz&embed=1");
  await lab.drag([0, 0]);
  await expect(lab.status).toContainText("Not that one. 0,0 waits at f = 1 + 4 = 5, but 2,0");
});

test("an example opens with its caption, which goes when the board changes", async ({
  lab,
  friend,
}) => {
  await lab.open();
  await lab.press("Examples");
  await lab.press("Circling an island");
  await lab.expectValue("status", "gave-up");
  await friend.open(await lab.link());
  await expect(text(friend, "caption")).toContainText("gives up");
  await friend.drag([7, 2], [9, 2]);
  await expect(text(friend, "caption")).toBeHidden();
  await friend.expectValue("status", "found");
});

test("an embedded quiz is answered from its buttons, and can be tried again", async ({ lab }) => {
  await lab.page.setViewportSize({ width: 360, height: 480 });
  await lab.open("size=21x15&seed=otter&loops=90&mode=quiz&embed=1&answers=111111111&step=9");
  const choices = lab.page.getByTestId("choices").getByRole("button");
  await expect(lab.status).toContainText("Question 10");
  const sums = (await choices.allInnerTexts()).map((text) => {
    const [, g, h] = /g (\d+), h (\d+)/.exec(text).map(Number);
    return g + h;
  });
  await choices.nth(sums.indexOf(Math.min(...sums))).click();
  await expect(lab.status).toContainText("You scored 10 of 10");
  await lab.press("Start again");
  await expect(lab.status).toContainText("Question 1:");
});

test("on a laptop the answer is in view, above or over the settings", async ({ lab }) => {
  await lab.page.setViewportSize({ width: 1280, height: 800 });
  await lab.open("size=21x15&seed=otter&maze=terrain");
  await lab.moreOptions();
  await lab.type("Heuristic weight", "9");
  await lab.press("Skip to the end");
  await expect(lab.status).toBeInViewport({ ratio: 1 });
  await lab.press("Find a counterexample");
  await expect(lab.page.getByTestId("remark")).toContainText("shrunk");
  await expect(lab.button("Use weight 1")).toBeInViewport({ ratio: 1 });
  await lab.follow("size=21x15&seed=otter&loops=60&inspect=1&step=20");
  for (const id of ["why", "cell", "queue"]) {
    await expect(lab.page.getByTestId(id)).toBeInViewport({ ratio: 1 });
  }
});

import { command } from "./built";
import { expect, test, type Lab } from "./lab";

const KEYS = ["ArrowRight", "c", "ArrowDown", "z", "ArrowLeft", "q", "ArrowUp", "e"];

const named = (graph, at: string) => graph.nodes.findIndex((node) => node.at.join() === at);

/** For each node, the next on the way to the goal. */
function onward(graph) {
  const next = new Map([[graph.goals[0], null]]);
  for (const node of next.keys()) {
    for (const [a, b] of graph.edges) {
      const other = a === node ? b : b === node ? a : node;
      if (!next.has(other)) next.set(other, node);
    }
  }
  return next;
}

/** How far right and down one node lies from another. */
const offset = (graph, from: number, to: number) =>
  [0, 1].map((axis) => graph.nodes[to].centre[axis] - graph.nodes[from].centre[axis]);

/** Presses whichever key points at the next room, until the goal. Gives the lengths walked. */
async function walkHome(lab: Lab, graph) {
  const [next, player, lengths] = [onward(graph), lab.page.getByTestId("player").first(), []];
  for (let node = graph.start; node !== graph.goals[0];) {
    const [right, down] = offset(graph, node, next.get(node));
    await lab.page.keyboard.press(KEYS.at(Math.round(Math.atan2(down, right) / (Math.PI / 4))));
    lengths.push(Math.hypot(right, down));
    await expect(player).not.toHaveAttribute("data-value", graph.nodes[node].at.join());
    node = named(graph, await player.getAttribute("data-value"));
    expect(lengths.length).toBeLessThan(2 * graph.nodes.length);
  }
  return lengths;
}

for (const board of [
  "shape=circle&size=5&openings=1",
  "shape=weave&size=9x7&maze=kruskal&openings=1",
  "shape=hex&size=6x5",
  "shape=triangle&size=9x5",
]) {
  test(`a game is won by the keys that point the way: ${board}`, async ({ lab }) => {
    const graph = JSON.parse(command("convert", `#${board}&seed=otter`, "--format", "graph"));
    await lab.open(`${board}&seed=otter&mode=play`);
    const lengths = await walkHome(lab, graph);
    await expect(lab.page.getByTestId("game")).toContainText("You reached the goal");
    if (board.includes("weave")) expect(lengths, "it passed under a bridge").toContain(2);
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } });

  test("a swipe takes the door that it points at", async ({ lab }) => {
    await lab.open("shape=hex&maze=empty&size=7x7&start=3,3&goal=5,0&mode=play");
    const box = await lab.page.getByTestId("board").boundingBox();
    const from = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await lab.touch([from], [{ x: from.x + 40, y: from.y - 70 }]);
    await lab.expectValue("player", /^(4,2|4,1|5,0)$/);
  });
});

test("a wall is drawn on a round maze, undone, and sent in a link", async ({ lab, friend }) => {
  await lab.open("shape=circle&size=5&seed=otter&step=end");
  const graph = await lab.graph();
  const middle = async (id: string) => {
    const box = await lab.page.getByTestId(id).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [start, goal, next] = [await middle("start"), await middle("goal"), onward(graph)];
  const scale =
    Math.hypot(start[0] - goal[0], start[1] - goal[1]) /
    Math.hypot(...offset(graph, graph.goals[0], graph.start));
  const first = next.get(next.get(graph.start));
  const [from, to] = [first, next.get(first)].map((node) => offset(graph, graph.goals[0], node));
  const [x, y] = [0, 1].map((axis) => goal[axis] + (0.6 * from[axis] + 0.4 * to[axis]) * scale);
  await lab.page.mouse.click(x, y);
  await lab.expectValue("status", "no-path");

  await friend.open(await lab.link());
  expect((await friend.graph()).edges).toHaveLength(graph.edges.length - 1);
  await lab.page.reload();
  await lab.expectValue("status", "no-path");
  await lab.press("Erase");
  await lab.page.mouse.click(x, y);
  await lab.expectValue("status", "found");
  await lab.press("Undo");
  await lab.expectValue("status", "no-path");
});

test("a shape hides the generators and the solver that it cannot have", async ({ lab }) => {
  await lab.open("seed=otter&maze=eller&solver=jps&speed=instant");
  await lab.recipe.click();
  await lab.press("Triangle");
  await expect(lab.recipe).toContainText("Depth-first maze");
  await expect(lab.page.getByRole("button", { name: /Eller|Caves/ })).toHaveCount(0);
  await lab.press("Close");
  await expect(lab.page.locator("option[value=jps]")).toHaveCount(0);
  await expect(lab.field("Diagonals")).toHaveCount(0);
  await lab.page.locator(".transport .primary").click();
  await lab.expectValue("status", "found");
});

test("a word becomes a maze, which a friend gets from the link alone", async ({ lab, friend }) => {
  await lab.open("seed=otter&shape=hex&speed=instant");
  await lab.recipe.click();
  await lab.press("Word");
  const before = await lab.recipe.innerText();
  await lab.type("Word", "Жук");
  await expect(lab.recipe).not.toHaveText(before, { useInnerText: true });
  await expect(lab.page.getByText('the block letters have no "Ж"')).toBeVisible();
  await lab.type("Word", " ");
  await expect(lab.alert).toContainText("Type a word");
  await lab.press("Close");

  const [link, graph] = [await lab.link(), await lab.graph()];
  expect(link).toMatch(/&mask=/);
  expect(graph.edges).toHaveLength(graph.nodes.length - 1);
  await friend.open(link);
  expect(await friend.graph()).toEqual(graph);
  expect(JSON.parse(command("convert", link, "--format", "graph"))).toEqual(graph);
});

test("a picture gives the outline, and a blank one is refused", async ({ lab }) => {
  const pick = (shapes: string) =>
    lab.page.getByTestId("outline").setInputFiles({
      name: "figure.svg",
      mimeType: "image/svg+xml",
      buffer: Buffer.from(
        `<svg xmlns="http://www.w3.org/2000/svg" width="80" height="80">${shapes}</svg>`,
      ),
    });
  await lab.open("seed=otter&shape=weave&size=20x20&speed=instant");
  await lab.recipe.click();
  await pick("");
  await expect(lab.alert).toContainText("figure.svg cannot be the outline: it is blank");
  await pick('<path d="M0 0h40v40h40v40H0z"/>');
  await expect(lab.button("Picture")).toHaveAttribute("aria-pressed", "true");
  await expect(lab.page.getByRole("img", { name: "The outline" })).toBeVisible();
  await lab.press("Close");
  const rooms = (await lab.graph()).nodes.map(({ at }) => at);
  expect([rooms.length, rooms.some(([x, y]) => x >= 10 && y < 10)]).toEqual([300, false]);
});

test("a hexagonal Tiled map opens as hexagons", async ({ lab }) => {
  await lab.open("seed=otter");
  await lab.openFile(
    "level.tmx",
    `<map orientation="hexagonal" width="3" height="3" tilewidth="32" tileheight="32" hexsidelength="16" staggeraxis="y" staggerindex="odd">
    <layer name="walls" width="3" height="3"><data encoding="csv">0,1,0,0,1,0,0,0,0</data></layer>
    <objectgroup><object name="start" x="16" y="16"/><object name="goal" x="48" y="64"/></objectgroup></map>`,
  );
  await expect(lab.recipe).toContainText("3 × 3");
  await lab.press("Skip to the end");
  await lab.expectValue("cost", 2);
});

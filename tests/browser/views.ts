// Every mode and dialog, for the checks that must hold in all of them.
import { readFileSync } from "node:fs";
import { packed, type Lab } from "./lab";

async function fromMenu(lab: Lab, name: string) {
  if (await lab.button("Menu").isVisible()) await lab.press("Menu");
  await lab.press(name);
}

const dialog = (name: string) => async (lab: Lab) => {
  await lab.open("seed=otter&step=end");
  await fromMenu(lab, name);
  await lab.page.getByRole("dialog").waitFor();
};

const link = (fragment: string) => (lab: Lab) => lab.open(`seed=otter&${fragment}`);

export const views: Record<string, (lab: Lab) => Promise<unknown>> = {
  "the first page": async (lab) => {
    await lab.open();
    await lab.page.getByTestId("invitation").waitFor();
  },
  "the board's kinds and settings": async (lab) => {
    await lab.open("maze=growing-tree&seed=daily-2031-04-09&size=1001x1001");
    await lab.recipe.click();
    await lab.page.getByText("More about the board").click();
  },
  "every option, and a dearer path": async (lab) => {
    await lab.open(
      "seed=otter&maze=terrain&weight=9&ties=oldest&inspect=1&overestimates=1&step=end",
    );
    await lab.moreOptions();
    await lab.press("Cost");
    await lab.page.getByText("Use weight 1").waitFor();
  },
  "the inspector, inside a step": link("maze=empty&diagonal=always&inspect=1&step=5&part=3"),
  "the inspector, from both ends": link("loops=50&bidirectional=1&inspect=1&step=end"),
  "every option of IDA*, on the longest name": link(
    "maze=division&size=101x101&solver=ida&heuristic=euclidean&diagonal=one-corner&time-limit=0.01&recursion=1&speed=walk&step=end",
  ),
  "a larger unit that gets as near as it can, by landmarks": async (lab) => {
    await lab.open("example=nearest&unit=2&heuristic=landmarks");
    await lab.moreOptions();
    await lab.page.getByText("as near as possible", { exact: false }).last().waitFor();
  },
  "a path at any angle": link("example=any-angle"),
  "a flow field": link("example=flow-field"),
  "a recursion": link("example=ida-repeats&step=40"),
  "an error, and a solver that cannot run": async (lab) => {
    await lab.open("seed=otter&maze=terrain&solver=jps");
    await lab.openFile("broken.txt", "S..\n.G");
    await lab.page.getByText("cannot be opened").waitFor();
  },
  "a comparison and its ranking": async (lab) => {
    await lab.open(
      "seed=otter&mode=compare&b.solver=bfs&c.solver=dfs&c.diagonal=always&d.solver=jps&step=end&rank=1",
    );
    await lab.page.getByTestId("ranking").getByText("Dead-end filling").waitFor();
  },
  "a game": link("mode=play&fog=1&race=easy"),
  "a game that is won": link("maze=empty&size=5x5&mode=play&walked=rrdd"),
  "a quiz": link("mode=quiz&loops=90&answers=10&step=9"),
  "code from a link": async (lab) => {
    await lab.open(`seed=otter&mode=check&code=${packed("// theirs")}`);
    await lab.field("Code").waitFor();
  },
  "a search that is wrong": async (lab) => {
    await lab.openBoard("S9G ...", "mode=check&speed=instant");
    await lab.choose("Meant to be", "astar");
    await lab.press("Run on this board");
    await lab.expectValue("status", "found");
  },
  "code that logs and crashes": async (lab) => {
    await lab.open("seed=otter&mode=check");
    await lab
      .field("Code")
      .fill('console.log("x".repeat(300), 1);\nconst search = () => "a".b.c; // why');
    await lab.press("Run on this board");
    await lab.page.getByTestId("log").waitFor();
  },
  "a heuristic that is too high": async (lab) => {
    await lab.open("seed=otter&maze=caves&mode=check&speed=instant");
    await lab.press("Heuristic");
    await lab.field("Code").fill("const heuristic = ([x], [to]) => 2 * Math.abs(x - to);");
    await lab.press("Run on this board");
    await lab.expectValue("status", "found");
  },
  "an answer from a file, in a comparison": async (lab) => {
    await lab.openBoard("S#G ...", "speed=instant");
    await lab.openFile("answer.json", '{"path": [[0,0],[1,0],[2,0]]}');
    await lab.press("Compare with ours");
    await lab.page.getByTestId("yours").waitFor();
  },
  "a scenario": async (lab) => {
    await lab.openBoard("S..G");
    await lab.openFile("a.scen", "version 1\n0 a.map 4 1 0 0 3 0 3");
    await lab.press("Run every query");
  },
  "an embedded board": link("embed=1&step=end"),
  "an embedded quiz": link("embed=1&mode=quiz&loops=90"),
  "an embedded game": link("embed=1&mode=play"),
  examples: dialog("Examples"),
  boards: async (lab) => {
    await lab.openBoard("S#.G");
    await lab.press("New maze");
    await fromMenu(lab, "Boards");
    await lab.type("Name", "A very long name for a board, which must not push anything out");
  },
  "earlier code": async (lab) => {
    await lab.open("seed=otter&mode=check");
    await lab.field("Code").fill(`// ${"A first line that is long. ".repeat(9)}`);
    await lab.press("BFS");
    await lab.press("Your earlier code");
  },
  "a field that is refused": async (lab) => {
    await lab.open("seed=otter");
    await lab.press("Cost");
    await lab.field("Cost to paint, 1 to 99").fill("100");
    await lab.alert.waitFor();
  },
  export: async (lab) => {
    await dialog("Export")(lab);
    await lab.page.getByText("Data files and code").click();
  },
  share: dialog("Share"),
  keys: dialog("Keys and gestures"),
  clear: async (lab) => {
    await lab.open("seed=otter");
    await lab.press("Clear");
  },
  "a round game": link("shape=circle&openings=1&mode=play"),
  "the shapes, and a word to fill": async (lab) => {
    await lab.open("seed=otter&shape=hex&speed=instant");
    await lab.recipe.click();
    await lab.press("Word");
    await lab.field("Word").waitFor();
  },
  "pages of one's own board": link("mode=make"),
  "pages with every option": async (lab) => {
    await lab.open(
      "mode=make&make-shape=weave&make-seed=otter&level=first&mazes=6&per-page=4&qr-codes=1&name-line=1&title=Class 3",
    );
    await lab.press("Star");
    await lab.page.getByText("The outline needs many rooms").waitFor();
    await lab.moreOptions();
    await lab.page.getByText("For a book").click();
  },
  exercises: link("mode=make&exercise=1&make-seed=otter&mazes=2"),
  "pages that cannot be made": link("mode=make&size=401x401"),
  "for cutting": async (lab) => {
    await lab.open("seed=otter&mode=make");
    await lab.press("For cutting");
  },
  "an unclear file": async (lab) => {
    await lab.open();
    await lab.openFile("table.csv", "0,1\n1,0");
    await lab.page.getByRole("dialog").waitFor();
  },
  "the legend of a map, with a cost": async (lab) => {
    await lab.open();
    await lab.openFile("level.tmx", readFileSync("tests/fixtures/tiled/layers.tmx"));
    await lab.field("all/gzip").check();
    await lab.choose("Meaning of 0", "5");
    await lab.field("Cost of 0").waitFor();
  },
  "notes on a file": async (lab) => {
    await lab.open();
    await lab.openFile(
      "a long name for a picture of a maze.png",
      readFileSync("tests/fixtures/files/captioned-a.png"),
    );
    await lab.notes.waitFor();
  },
  "a picture": async (lab) => {
    await lab.open();
    await lab.openFile("maze.png", readFileSync("tests/fixtures/files/captioned-a.png"));
    await lab.press("Legend");
    await lab.page.getByRole("dialog").waitFor();
  },
};

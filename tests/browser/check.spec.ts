// Check mode: the user's own JavaScript, and answers from elsewhere.
import { execFileSync, spawnSync } from "node:child_process";
import { createServer } from "node:http";
import { commandPath } from "./built";
import { expect, Lab, packed, test } from "./lab";

async function run(lab: Lab, code: string) {
  await lab.field("Code").fill(code);
  await lab.press("Run on this board");
}

const open = (lab: Lab, rows = "S9.G ....") => lab.openBoard(rows, "mode=check&speed=instant");
const slowly = { timeout: 70_000 };

test("the editor loads on demand, and the starter plays on the timeline and in Compare", async ({
  lab,
  friend,
}) => {
  await lab.openBoard("S9.G ....");
  expect(await lab.page.evaluate(() => Boolean(customElements.get("mazelab-editor")))).toBe(false);
  await lab.mode("Check");
  await expect(lab.field("Code")).toContainText("function search");
  await lab.press("Run");
  await lab.expectValue("cost", 11);
  await expect(lab.status).toContainText("fewest moves");
  await lab.press("Step back");
  await lab.expectValue("status", "paused");
  await lab.press("Skip to the end");
  await lab.drag([1, 0]);
  await lab.expectValue("cost", 5);

  await lab.press("Compare with ours");
  await lab.expectValue("status", "found");
  await friend.open(await lab.link());
  await expect(friend.page.getByText("A · Your search")).toBeVisible();
  await expect(friend.page.getByTestId("comparison").getByRole("row").nth(1)).toContainText("5");
  await friend.press("Take your search out");
  await expect(friend.page.getByText("A · A*")).toBeVisible();
});

test("every template passes a check", async ({ lab }) => {
  test.slow();
  await open(lab);
  await lab.choose("Diagonals", "no-corners");
  for (const template of ["A*", "Heuristic", "BFS"]) {
    await lab.press(template);
    await expect(lab.status).toContainText("Ready");
    await lab.press("Check it");
    await expect(lab.status).toContainText("Passed all 80 boards", slowly);
  }
});

test("a check lands on the first wrong step of a small board, and names the mistake", async ({
  lab,
}) => {
  test.slow();
  await open(lab);
  await lab.press("A*");
  await lab.field("Code").getByText("closed[next] ||").click();
  await lab.page.keyboard.press("End");
  await lab.page.keyboard.type(" if (next in g) continue;");
  await lab.press("Check it");
  await expect(lab.page.getByTestId("mistake")).toContainText("never improving", slowly);
  const step = (await lab.status.textContent()).match(/At step (\d+)/)[1];
  await expect(lab.field("Step")).toHaveValue(step);
  expect((await lab.graph()).nodes.length).toBeLessThanOrEqual(36);

  await lab.page.reload();
  await expect(lab.page.getByTestId("mistake")).toContainText("never improving");
  await lab.press("A*");
  await lab.press("Run on this board");
  await expect(lab.status).toContainText("Right on this board");
});

test("a heuristic shows where it is too high, and what it saves", async ({ lab }) => {
  await open(lab, "..S.G .....");
  await lab.press("Heuristic");
  await lab.press("Run on this board");
  await expect(lab.page.getByTestId("saving")).toContainText("saves 3 of the 6 expansions");
  const plain = await lab.colour([0, 1]);
  await run(lab, "const heuristic = ([x, y]) => (x === 0 && y === 1 ? 9 : 0);");
  await expect(lab.status).toContainText("At 0,1 it gives 9, but the true cost to the goal is 5.");
  await lab.expectValue("too-high", 1);
  await lab.expectValue("inconsistent", 1);
  expect(await lab.colour([0, 1])).not.toBe(plain);
  await lab.choose("Colour the cells", "nothing");
  expect(await lab.colour([0, 1])).toBe(plain);
});

test("errors point to their line, and the console is text, within limits", async ({ lab }) => {
  await open(lab);
  await run(lab, "function search() {\n  let a = 1;\n  let b = ;\n}");
  await expect(lab.status).toContainText("It cannot run, because of line 3: SyntaxError");
  await expect(lab.page.locator(".at-fault")).toHaveText("let b = ;");
  await run(lab, 'function search(b) {\n  console.log("<b>x</b>", [1 / 0]);\n  b.cells[9][0];\n}');
  await expect(lab.status).toContainText("on line 3: TypeError");
  await expect(lab.page.getByTestId("log")).toHaveText("<b>x</b> [Infinity]");
  for (const [code, words] of [
    ["function find() {}", "no function named search"],
    ["function search() {}", "search returned nothing"],
    ["export function search() {}", "leave out export"],
    ["function search() { for (const path = []; ; ) path.push(0); }", "limit on memory"],
    ["const search = () => ({ path: 'x'.repeat(2e7) });", "limit of 16 MiB"],
    ["const search = () => search();", "RangeError"],
  ]) {
    await run(lab, code);
    await expect(lab.status).toContainText(words);
  }
});

test("an endless loop is stopped, and leaves the page usable", async ({ lab }) => {
  // A large board gets ten seconds, which is time enough to use the page meanwhile.
  await lab.open("seed=otter&size=121x121&mode=check&speed=instant");
  await run(lab, "function search() { for (let n = 0; ; n++) console.log(n); }");
  await lab.press("Keys and gestures");
  await lab.press("Close");
  await lab.press("Cancel");
  await lab.expectValue("status", "idle");

  await lab.openFile("board.txt", "S.G");
  await lab.press("Run on this board");
  await expect(lab.status).toContainText("no answer within 2 s");
  await expect(lab.page.getByTestId("log")).toContainText(/^0\s1\s.*only 200 lines are shown$/s);
  await lab.press("BFS");
  await lab.press("Run on this board");
  await lab.expectValue("cost", 2);
});

// The browser logs what its policy blocks, so this goes without the `lab` fixture.
test("code reaches neither the network, the page nor its storage", async ({ page, site }) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, {
      "access-control-allow-origin": "*",
      "content-type": "text/javascript",
    });
    response.end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    const [lab, address] = [
      new Lab(page, site.address),
      `http://127.0.0.1:${server.address().port}`,
    ];
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await open(lab);
    await page.evaluate((url) => fetch(url), `${address}/page`);
    for (const [attempt, words] of [
      [`await fetch("${address}/fetch")`, "fetch is blocked"],
      [`await import("${address}/import")`, "Failed to fetch"],
      [`await new FontFace("f", "url(${address}/font)").load()`, "NetworkError"],
      ["document.title", "document is not defined"],
      ["localStorage.length", "localStorage is not defined"],
      ["indexedDB.open('a')", "indexedDB is blocked"],
      ["throw origin", "It crashed: null"],
    ]) {
      await run(lab, `async function search() { ${attempt}; }`);
      await expect(lab.status).toContainText(words);
    }
    expect(requests).toEqual(["/page"]);
    expect(errors.filter((text) => !text.includes("Content Security Policy"))).toEqual([]);
  } finally {
    server.close().closeAllConnections();
  }
});

test("code is saved as it is typed, and a link's code runs only on a click", async ({ lab }) => {
  await open(lab);
  await lab.field("Code").fill("");
  // These keys are shortcuts outside the editor.
  await lab.field("Code").pressSequentially("// mine? 1, 2.");
  await lab.open("mode=check");
  await expect(lab.field("Code")).toHaveText("// mine? 1, 2.");

  const theirs = "function search() { console.log('ran'); return null; }";
  await lab.open(`maze=empty&size=9x7&mode=check&step=end&code=${packed(theirs)}`);
  await expect(lab.field("Code")).toHaveText(theirs);
  await lab.page.getByTestId("board").press("Space");
  await lab.drag([3, 3]);
  await lab.drawn();
  await lab.expectValue("status", "idle");
  await expect(lab.page.locator("iframe")).toHaveCount(0);
  await lab.press("Run on this board");
  await expect(lab.page.getByTestId("log")).toHaveText("ran");
  await lab.press("Back to your own");
  await expect(lab.field("Code")).toHaveText("// mine? 1, 2.");

  await lab.field("Code").fill("function search() { return null; }");
  await lab.press("Your earlier code");
  await lab.page.getByRole("dialog").getByText("// mine?").click();
  await expect(lab.field("Code")).toHaveText("// mine? 1, 2.");
});

test("an answer in a link is what the link says until it is run, and a crash goes in the link", async ({
  lab,
  friend,
}) => {
  const code = packed('function search() { throw new Error("never"); }');
  const output = packed('{"path": [[0,0],[1,0]]}');
  await lab.open(`maze=empty&size=2x1&mode=check&step=end&code=${code}&output=${output}`);
  await expect(lab.status).toContainText("The code has not been run here");
  await expect(lab.status).not.toContainText("Right on this board");
  await lab.press("Run");
  await expect(lab.status).toContainText("Error: never");
  await friend.open(await lab.link());
  await expect(friend.status).toContainText(/No answer, says the link.*Error: never/);
});

test("a Python program's answer is judged from a file, and replayed from the command's link", async ({
  lab,
}) => {
  // The interpreter itself, since a version manager's stand-in is slow to start.
  const python = execFileSync("python3", ["-c", "import sys; print(sys.executable)"])
    .toString()
    .trim();
  await open(lab);
  await lab.choose("Meant to be", "astar");
  await lab.page.getByText("A program in another language").click();
  const input = await lab.download(() => lab.press("Save the input"));
  await lab.openFile("out.txt", spawnSync(python, ["docs/astar.py"], { input }).stdout);
  await expect(lab.status).toContainText("Right on this board");
  await lab.expectValue("cost", 5);

  const flags = ["--json", "--time-limit", "60"];
  const checked = spawnSync(commandPath, [
    "check",
    ...flags,
    "--",
    python,
    "tests/searches/flood.py",
  ]);
  const { fault } = JSON.parse(checked.stdout.toString());
  await lab.open(fault.link.slice(1));
  const [facts, mistake] = fault.message.split("\n");
  for (const line of [facts, mistake]) await expect(lab.status).toContainText(line);
  await expect(lab.field("Step")).toHaveValue(String(fault.step));
  await lab.press("Write code here instead");
  await expect(lab.field("Code")).toContainText("function search");
});

// Python in Check. Starting it takes seconds, so each test goes through a whole flow.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, Lab, test } from "./lab";

const slowly = { timeout: 90_000 };
const PYTHON = "mode=check&speed=instant&check-language=python";

async function run(lab: Lab, code: string, words: string) {
  await lab.field("Code").fill(code);
  await lab.press("Run on this board");
  await expect(lab.status).toContainText(words, slowly);
}

test.beforeEach(() => test.slow());

test("Python loads only when it is chosen, and its templates run and pass", async ({ lab }) => {
  const asked = [];
  lab.page.on("request", (request) => request.url().includes("/python/") && asked.push(request));
  await lab.openBoard("S9.G ....", "mode=check&speed=instant");
  await lab.press("Run on this board");
  await lab.expectValue("cost", 11);
  expect(asked).toEqual([]);

  await lab.choose("Language", "python");
  await expect(lab.page.getByRole("progressbar", { name: /Python/ })).toBeVisible();
  await expect(lab.page.locator(".tok-keyword", { hasText: "def" }).first()).toBeVisible();
  await lab.press("A*");
  await lab.press("Check it");
  await expect(lab.status).toContainText("Passed all 80 boards", slowly);
  await lab.expectValue("score", 1);
  await lab.press("Heuristic");
  await lab.press("Run on this board");
  await expect(lab.status).toContainText("Never too high");
  await lab.press("Starter");
  await lab.press("Check it");
  await expect(lab.status).toContainText("still to be written", slowly);
  await lab.expectValue("score", 0);
});

test("a tutorial's function is pasted, and each of its mistakes is shown on a board", async ({
  lab,
  friend,
}) => {
  await lab.openBoard("S..G ....", "mode=check&speed=instant&diagonal=always");
  await lab.choose("Meant to be", "astar");
  await lab.field("Code").fill(readFileSync("tests/searches/tutorial.py", "utf8"));
  await lab.press("Switch to Python");
  await lab.press("Check it");
  const mistakes = lab.page.getByTestId("mistake");
  await expect(mistakes).toBeVisible(slowly);
  for (const words of ["never ending", "too high", "a diagonal move as 1"]) {
    await expect(mistakes).toContainText(words);
  }
  await mistakes.locator("span", { hasText: "too high" }).getByRole("button").click();
  await expect(lab.status).toContainText(/in \(row, column\)\. Its path costs.*must never exceed/);
  await friend.open(await lab.link());
  await expect(friend.status).toContainText(/says the link.*in \(row, column\).*must never exceed/);
  await expect(friend.field("Language")).toHaveValue("python");
  await lab.press("Undo");
  expect(await lab.board()).toBe("S..G ....");
});

test("errors have their line, print is shown, and a run that goes on for ever is stopped", async ({
  lab,
}) => {
  await lab.openBoard("S..G", PYTHON);
  await run(lab, "def search(board):\n    x = = 1", "because of line 2: SyntaxError");
  const crash = "def search(board):\n    print('<b>é</b>', 1)\n    return board['cells'][9]";
  await run(lab, crash, "on line 3: IndexError");
  await expect(lab.page.locator(".at-fault")).toContainText("[9]");
  await expect(lab.page.getByTestId("log")).toContainText("<b>é</b> 1");
  await run(lab, "import numpy", "only Python's standard library");
  await run(lab, "def search(board):\n    while True: pass", "no answer within 2 s");
  await expect(lab.page.getByTestId("log")).toContainText("line 2");
  await run(lab, "x = []\nwhile True: x.append(bytearray(2**26))", "limit on memory");
  // Python cannot interrupt this one, so it is started anew.
  await run(lab, "import itertools\nsum(itertools.repeat(0))", "no answer within 2 s");
  await run(lab, "seen = 1\nraise ValueError('first')", "first");
  await run(lab, "seen", "NameError");
  await run(lab, readFileSync("docs/astar.py", "utf8"), "Right on this board");
});

// The browser logs what its policy blocks, so this goes without the `lab` fixture.
test("Python reaches neither the network, the page nor its storage", async ({ page, site }) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*" }).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    const address = `http://127.0.0.1:${server.address().port}`;
    const lab = new Lab(page, site.address);
    await lab.openBoard("S..G", PYTHON);
    const attempt = (script: string, words: string) =>
      run(
        lab,
        `import js\nprint(js.constructor.constructor(${JSON.stringify(script)})())\n1 / 0`,
        words,
      );
    await attempt(`fetch("${address}/fetch")`, "fetch is blocked");
    await attempt(`import("${address}/import").catch(() => {})`, "ZeroDivisionError");
    await attempt(
      `new FontFace("f", "url(${address}/font)").load().catch(() => {})`,
      "ZeroDivisionError",
    );
    await attempt("localStorage", "localStorage is not defined");
    await attempt("return origin", "ZeroDivisionError");
    await expect(page.getByTestId("log")).toContainText(/^null/);
    await page.evaluate((url) => fetch(url), `${address}/page`);
    expect(requests).toEqual(["/page"]);
  } finally {
    server.close().closeAllConnections();
  }
});

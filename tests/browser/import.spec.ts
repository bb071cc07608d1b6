import { readFileSync } from "node:fs";
import { expect, test, type Lab } from "./lab";

const fixture = (path: string) => readFileSync(`tests/fixtures/${path}`);

/** Pastes text, perhaps with a picture, and says whether the page left it to the browser. */
function paste(lab: Lab, text: string, picture?: Buffer) {
  return lab.page.evaluate(
    (copied) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", copied.text);
      if (copied.bytes)
        clipboardData.items.add(new File([new Uint8Array(copied.bytes)], "image.png"));
      const options = { clipboardData, bubbles: true, cancelable: true };
      return document.activeElement.dispatchEvent(new ClipboardEvent("paste", options));
    },
    { text, bytes: picture && [...picture] },
  );
}

test("cells from a spreadsheet win over their picture, and 0 is asked about", async ({ lab }) => {
  await lab.open();
  await paste(lab, "S\t0\t5\n0\t1\tG\n", fixture("files/pixel-png-a.png"));
  await expect(lab.page.getByRole("dialog")).toContainText("0 could mean floor or wall");
  await lab.choose("Numbers", "open");
  await lab.accept();
  expect(await lab.board()).toBe("S.# .#G");
});

test("a web address leaves the board alone, and so does a paste into a field", async ({ lab }) => {
  await lab.openBoard("S#G");
  await paste(lab, "https://example.com/?x=5");
  await expect(lab.alert).toContainText("not a link to a Mazelab board");
  await lab.recipe.click();
  await lab.field("Size").focus();
  expect(await paste(lab, "S..G", fixture("files/pixel-png-a.png"))).toBe(true);
  await lab.press("Close");
  expect(await lab.board()).toBe("S#G");
});

test("the legend has a live preview, reopens, and its board survives undo and reload", async ({
  lab,
}) => {
  await lab.openBoard("S.G");
  await lab.openFile("<b>.txt", "S~~\n*.G");
  const dialog = lab.page.getByRole("dialog");
  await expect(dialog.getByRole("listitem").first()).toContainText("~2 cells a guess");
  const preview = () =>
    dialog.locator("canvas").evaluate((it: HTMLCanvasElement) => it.toDataURL());
  const before = await preview();
  await lab.choose("Meaning of ~", "start");
  await expect(lab.alert).toContainText("a board has one start");
  await lab.choose("Meaning of ~", "5");
  await lab.type("Cost of ~", "7");
  await lab.choose("Meaning of *", "wall");
  await expect.poll(preview).not.toBe(before);
  await lab.accept();
  await expect(lab.notes).toContainText("<b>.txt");
  expect(await lab.board()).toBe("S77 #.G");

  await lab.press("Hide the notes");
  await lab.recipe.click();
  await lab.press("Legend of <b>.txt");
  await lab.choose("Meaning of *", "goal");
  await lab.accept();
  expect(await lab.board()).toBe("S77 G.G");
  await lab.press("Undo");
  await expect(lab.page.getByTestId("goal")).toHaveCount(1);
  await lab.page.reload();
  expect(await lab.board()).toBe("S77 #.G");
});

test("every kind of picture opens as the command opens it", async ({ lab }) => {
  const cases = JSON.parse(fixture("files/expected.json").toString());
  await lab.open("step=end");
  for (const { file, width, height, cost, flags } of cases) {
    if (!/\.(png|gif|bmp|pgm)$/.test(file)) continue;
    await lab.openFile(file, fixture(`files/${file}`));
    await expect(lab.notes).toContainText(file);
    // A robot's map opens with its unexplored margin.
    if (file === "ros-grey-a.png") {
      await expect(lab.recipe).toContainText("19 × 17");
      await lab.press("Legend");
      await lab.field("Keep the margin").uncheck();
      await lab.accept();
    }
    await expect(lab.recipe).toContainText(`${width} × ${height}`);
    if (flags.length > 0) continue;
    await lab.press("Skip to the end");
    await lab.expectValue("cost", cost);
  }
});

test("our own PNG opens as the board that it shows", async ({ lab }) => {
  await lab.open("maze=terrain&size=15x9&seed=otter&goals=3,3;14,8&step=end");
  const [board, picture] = [await lab.exported("JSON"), await lab.exported("PNG")];
  await lab.openBoard("S.G");
  await lab.openFile("picture", picture);
  await expect(lab.recipe).toContainText("15 × 9");
  expect(await lab.exported("JSON")).toEqual(board);
});

test("a map comes with its template, and with a picture that is only its tiles", async ({
  lab,
}) => {
  await lab.open();
  const names = ["tiles.png", "start.tx", "object-template.tmx"];
  await lab.openFiles(Object.fromEntries(names.map((name) => [name, fixture(`tiled/${name}`)])));
  await lab.expectValue("start", "1,2");
  await lab.openFile("alone.tmx", fixture("tiled/object-template.tmx"));
  await expect(lab.notes).toContainText("start.tx");
});

test("the Tiled export loads in Phaser, with its walls and ends", async ({ lab }) => {
  await lab.openBoard("S#. .#G");
  const json = JSON.parse((await lab.exported("Tiled")).toString());
  await lab.page.goto("about:blank");
  await lab.page.addScriptTag({ path: "node_modules/phaser/dist/phaser.min.js" });
  const loaded = await lab.page.evaluate(
    (data) =>
      new Promise((resolve) => {
        const scene = {
          preload() {
            this.load.tilemapTiledJSON("map", data);
            this.load.image("walls", data.tilesets[0].image);
          },
          create() {
            const map = this.make.tilemap({ key: "map" });
            const layer = map.createLayer("walls", map.addTilesetImage("walls"));
            const walls = layer
              .setCollisionByProperty({ collides: true })
              .filterTiles((tile) => tile.collides);
            const goal = map.findObject("ends", ({ name }) => name === "goal");
            resolve([...walls, layer.worldToTileXY(goal.x, goal.y)].map(({ x, y }) => `${x},${y}`));
          },
        };
        return new Phaser.Game({ type: Phaser.CANVAS, audio: { noAudio: true }, scene });
      }),
    json,
  );
  expect(loaded).toEqual(["1,0", "1,1", "2,1"]);
});

test("a Tiled map asks which layer blocks, and every format comes back in", async ({ lab }) => {
  await lab.open();
  await lab.openFile("level.tmx", fixture("tiled/layers.tmx"));
  await lab.field("all/gzip").check();
  await lab.accept();
  for (const format of ["CSV", "JSON", "Tiled", "Link"]) {
    const file = await lab.exported(format);
    await lab.clear("board");
    await lab.openFile("no-telling-name", file);
    await expect.poll(() => lab.board(), { message: format }).toBe("S#.G .#.#");
  }
  await lab.openFile("line.txt", "S.G");
  await lab.expectValue("goal", "2,0");
  await lab.press("Skip to the end");
  expect((await lab.exported("Path")).toString()).toBe("x,y\n0,0\n1,0\n2,0\n");
});

for (const type of ["png", "jpeg", "webp"]) {
  test(`a ${type} of a maze finds its grid, and can be traced at another size`, async ({ lab }) => {
    await lab.open();
    const rows = ["#######", "#.....#", "#####.#", "#.....#", "#######"];
    const address = await lab.page.evaluate(
      (picture) => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 90, height: 70 });
        const pen = canvas.getContext("2d");
        pen.fillStyle = "#eed";
        pen.fillRect(0, 0, 90, 70);
        pen.fillStyle = "#223";
        for (const [y, row] of picture.rows.entries()) {
          for (const wall of row.matchAll(/#/g))
            pen.fillRect(9 + wall.index * 10, 7 + y * 10, 10, 10);
        }
        return canvas.toDataURL(`image/${picture.type}`);
      },
      { rows, type },
    );
    await lab.openFile("scan", Buffer.from(address.split(",")[1], "base64"));
    await expect(lab.recipe).toContainText("7 × 5");
    await expect(lab.notes).toContainText("they were guessed");
    await lab.press("Legend");
    await lab.field("Pixels to a cell").fill("5");
    await expect(lab.button("Open as 14 × 10")).toBeVisible();
    await lab.press("Close");
    expect(await lab.board()).toBe("####### #S....# #####.# #G....# #######");
  });
}

test("a robot's map opens together with its YAML, and not without its picture", async ({ lab }) => {
  await lab.open();
  const yaml = fixture("doubts/ros-scale-a.yaml");
  await lab.openFile("map.yaml", yaml);
  await expect(lab.alert).toContainText('"ros-scale-a.png", which must come with it');
  await lab.openFiles({ "ros-scale-a.png": fixture("doubts/ros-scale-a.png"), "map.yaml": yaml });
  await expect(lab.recipe).toContainText("20 × 12");
  await expect(lab.notes).toContainText("does not know is wall");
  expect((await lab.board()).split(" ")[9]).toBe("#........###.......#");
});

test("a picture is turned as it says, and a workbook is told what to do", async ({ lab }) => {
  await lab.open();
  await lab.openFile("photo.webp", fixture("doubts/turned-a.webp"));
  await expect(lab.recipe).toContainText("7 × 5");
  await lab.openFile("maze.xlsx", fixture("doubts/workbook-a.xlsx"));
  await expect(lab.alert).toContainText("save the sheet as CSV");
  expect(await lab.board()).toBe("####### #S....# #####.# #G....# #######");
});

test("a scenario's queries are picked, or all run and saved", async ({ lab }) => {
  const scenario =
    "version 1\n0 m 3 2 0 0 2 0 2\n0 m 3 2 0 0 1 1 1.41421\n0 m 3 2 0 0 0 1 7\n0 m 3 2 2 1 0 0 3\n";
  await lab.open();
  await lab.openFile("m.scen", scenario);
  await expect(lab.alert).toContainText("Open it together with its map");
  await lab.openFiles({
    "m.scen": scenario,
    "m.map": "type octile\nheight 2\nwidth 3\nmap\n...\n..W\n",
  });
  await expect(lab.page.getByText("Skipped 1 query")).toBeVisible();
  await lab.expectValue("cost", 2);
  await lab.type("Query, 1 to 3", "2");
  await lab.expectValue("goal", "1,1");
  await lab.press("Run every query");
  await expect(lab.page.getByTestId("scenario")).toContainText("2 of 3 match");
  const results = await lab.download(() => lab.press("Save the results as CSV"));
  expect(results.toString()).toContain("\n4,0,0,0,1,7,found,1,false,");
  await lab.press("Undo");
  await expect(lab.field("Query, 1 to 3")).toHaveValue("1");
});

test("UTF-16 opens in either byte order, and what is not text is refused", async ({ lab }) => {
  await lab.open();
  const wide = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
  await lab.openFile("notepad.txt", wide("S█\r\n.G"));
  await lab.expectValue("goal", "1,1");
  await lab.openFile("big-endian.txt", wide("S█G").swap16());
  await lab.expectValue("goal", "2,0");
  await lab.openFile("film.bin", Buffer.alloc(1 << 20, 0xc3));
  await expect(lab.alert).toContainText("film.bin cannot be opened: the file is not text");
  expect(await lab.board()).toBe("S#G");
});

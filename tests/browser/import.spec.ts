import { readFileSync } from "node:fs";
import { expect, test } from "./lab";

test("a pasted table with zeros shows both readings, and asks", async ({ lab }) => {
  await lab.open();
  await lab.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "S\t0\t5\n0\t1\tG\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(lab.page.getByRole("dialog").locator("canvas")).toHaveCount(2);
  await lab.press("0 is floor, other numbers are walls");
  expect(await lab.board()).toBe("S.# .#G");
});

test("a Tiled map asks which layer blocks, and every format comes back in", async ({ lab }) => {
  await lab.open();
  await lab.openFile("level.tmx", readFileSync("tests/fixtures/tiled/layers.tmx"));
  await lab.press("all/gzip");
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

for (const type of ["png", "jpeg"]) {
  test(`a ${type} of a maze is traced on a live preview`, async ({ lab }) => {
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
    await expect(lab.button("Open as 7 × 5")).toBeVisible();
    await lab.field("Cell size").fill("5");
    await expect(lab.button("Open as 14 × 10")).toBeVisible();
    await lab.field("Threshold").fill("0");
    await expect(lab.page.getByText("has no walls")).toBeVisible();
    await lab.field("Threshold").fill("128");
    await lab.field("Cell size").fill("10");
    await lab.press("Open as 7 × 5");
    expect(await lab.board()).toBe("####### #S....# #####.# #G....# #######");
  });
}

test("a scenario's queries are picked, or all run and saved", async ({ lab }) => {
  const scenario = "version 1\n0 m 3 2 0 0 2 0 2\n0 m 3 2 0 0 1 1 1.41421\n0 m 3 2 0 0 0 1 7\n";
  await lab.open();
  await lab.openFile("m.scen", scenario);
  await expect(lab.alert).toContainText("Open its map first");
  await lab.openFile("m.map", "type octile\nheight 2\nwidth 3\nmap\n...\n..@\n");
  await expect(lab.recipe).toContainText("3 × 2");
  await lab.openFile("m.scen", scenario);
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

import { expect, test } from "./lab";

test("pictures are saved with or without the solution and the search", async ({ lab }) => {
  await lab.open("seed=otter&step=end");
  await lab.press("Export");
  const save = (format: string) => lab.download(() => lab.press(format));
  const [plainSvg, plainPng] = [(await save("SVG")).toString(), await save("PNG")];
  expect(plainSvg).not.toContain("polyline");
  expect(plainPng.subarray(1, 4).toString()).toBe("PNG");

  await lab.field("With the solution").check();
  await lab.field("With the search").check();
  const fullSvg = (await save("SVG")).toString();
  expect(fullSvg).toContain("polyline");
  expect(fullSvg.split("<path").length).toBeGreaterThan(plainSvg.split("<path").length);
  expect((await save("PNG")).equals(plainPng)).toBe(false);
});

for (const [paper, size] of [
  ["a4", [595, 842]],
  ["letter", [612, 792]],
] as const) {
  test(`six mazes print on three ${paper} pages, and their answers on three more`, async ({
    lab,
  }) => {
    await lab.open("seed=<i>otter&thin-walls=1");
    await lab.press("Export");
    await lab.press("Print");
    await lab.choose("Mazes", "6");
    await lab.choose("On each page", "2");
    await lab.choose("Paper", paper);
    await expect(lab.page.getByText("Answer 6 · Depth-first maze · <i>otter-6")).toBeVisible();
    const pdf = (await lab.page.pdf({ preferCSSPageSize: true })).toString("latin1");
    const pages = [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
    expect(pages.map((box) => box.slice(1).map((side) => Math.round(Number(side))))).toEqual(
      Array(6).fill(size),
    );
    await lab.press("Back");
    await lab.expectValue("status", "idle");
  });
}

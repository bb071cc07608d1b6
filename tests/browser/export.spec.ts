import { readFileSync } from "node:fs";
import { expect, PATH, test } from "./lab";

test("a picture keeps what is on screen, at the size chosen", async ({ lab }) => {
  await lab.open("maze=empty&size=5x3&inspect=1&step=3");
  await lab.field("Number the expansions").check();
  await lab.press("Export");
  await lab.choose("Longer side", "600");
  const [file] = await Promise.all([lab.page.waitForEvent("download"), lab.press("PNG")]);
  expect(file.suggestedFilename()).toBe("mazelab-empty-5x3-astar-step-3.png");
  expect(readFileSync(await file.path()).readUInt32BE(16)).toBe(600);
  const save = async () => (await lab.download(() => lab.press("SVG"))).toString();
  const shown = await save();
  expect(shown).toMatch(/>A\*<[^]*>Step 3 of [^]*>#3<[^]*>Order of expansion</);
  await lab.field("With a caption and a key").uncheck();
  expect(await save()).not.toMatch(/A\*|Order of expansion/);
  await expect(lab.button("CSV")).toBeHidden();
  await lab.field("With the search").uncheck();
  await lab.field("With the solution").check();
  const solved = await save();
  expect([solved.includes(">#3<"), solved.includes(PATH)]).toEqual([false, true]);
});

test("SVG and PNG show the same picture", async ({ lab }) => {
  await lab.open("size=21x15&seed=otter&thin-walls=1&mode=compare&b.solver=dfs&step=end");
  const [svg, png] = [await lab.exported("SVG"), await lab.exported("PNG")];
  const share = await lab.page.evaluate(
    async (files) => {
      const [first, second] = await Promise.all(
        files.map(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
          pen.drawImage(image, 0, 0);
          // The boards, without the words: an SVG sets those in a font of the system.
          return pen.getImageData(0, 100, 1990, 700).data;
        }),
      );
      return first.filter((part, at) => Math.abs(part - second[at]) > 60).length / first.length;
    },
    [
      `data:image/svg+xml;base64,${svg.toString("base64")}`,
      `data:image/png;base64,${png.toString("base64")}`,
    ],
  );
  expect(share).toBeLessThan(0.02);
});

test("a run is saved as a GIF that the browser plays", async ({ lab }) => {
  await lab.open("size=15x11&seed=otter&thin-walls=1");
  const gif = await lab.exported("GIF");
  const [frames, width] = await lab.page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
      const { image } = await decoder.decode();
      return [decoder.tracks.selectedTrack.frameCount, image.displayWidth];
    },
    [...gif],
  );
  expect([frames > 20, width]).toEqual([true, 1000]);
  await lab.expectValue("status", "idle");
});

test("the browser's own Print prints the maze alone, on one page", async ({ lab }) => {
  for (const size of ["21x15", "15x41", "501x501"]) {
    await lab.open(`size=${size}&seed=otter&thin-walls=1`);
    await lab.expectValue("status", "idle");
    const pdf = (await lab.page.pdf()).toString("latin1");
    expect(pdf.match(/MediaBox/g), size).toHaveLength(1);
    await lab.page.emulateMedia({ media: "print" });
    await expect(lab.page.locator(".printout > *")).toBeVisible();
    await expect(lab.page.getByRole("button")).toHaveCount(0);
    await lab.page.emulateMedia({ media: null });
  }
});

test.describe("where the site could keep itself offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("Share's frame shows the board alone, lets its host scroll, and saves nothing", async ({
    lab,
    friend,
  }) => {
    await lab.openBoard("S.#.G .....");
    await lab.press("Share");
    const code = await lab.field("Code to embed").inputValue();
    const host = `${friend.site}lesson.html`;
    await friend.page.route(host, (route) =>
      route.fulfill({
        contentType: "text/html",
        body: `<link rel="icon" href="icon.svg">${code}<p style="height:3000px">`,
      }),
    );
    await friend.page.goto(host);
    const frame = friend.page.frameLocator("iframe");
    await frame.getByRole("button", { name: "Solve" }).click();
    await expect(frame.getByTestId("status")).toContainText("cost 6");
    await expect(frame.getByRole("heading", { name: "A*" })).toBeVisible();
    await expect(frame.getByRole("list", { name: "Legend" })).toContainText("Waiting");
    await expect(frame.getByRole("button", { name: /Share|Wall/ })).toHaveCount(0);
    await expect(frame.getByRole("link")).toHaveAttribute("href", /#v=1&start.*cells=/);
    await frame.getByTestId("board").hover();
    await friend.page.mouse.wheel(0, 200);
    await expect.poll(() => friend.page.evaluate(() => scrollY)).toBeGreaterThan(100);
    await friend.page.reload();
    await frame.getByTestId("board").waitFor();
    expect(
      await friend.page.evaluate(async () => [
        localStorage.length,
        sessionStorage.length,
        await caches.keys(),
      ]),
    ).toEqual([0, 0, []]);
  });
});

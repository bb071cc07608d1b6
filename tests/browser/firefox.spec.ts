// The main flow in the Firefox that people have. Playwright drives only its own patched build, so
// this one test goes through Puppeteer.
import { launch } from "puppeteer-core";
import { command } from "./built";
import { expect, test } from "./lab";

test("in Firefox a board is drawn on, solved, shared, played, put on a page and searched by code in both languages", async ({
  site,
}) => {
  test.skip(!process.env.FIREFOX, "FIREFOX does not name a browser; scripts/test finds one");
  test.slow();
  const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const faults = [];
    const open = async (link: string) => {
      const page = await browser.newPage();
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(String(error)));
      await page.setViewport({ width: 1280, height: 800 });
      await page.goto(link);
      await page.waitForSelector("[data-testid=board]");
      const value = (id: string) =>
        page.evaluate(
          (name) => document.querySelector(`[data-testid=${name}]`)?.getAttribute("data-value"),
          id,
        );
      return {
        page,
        press: (selector: string) => page.locator(selector).click(),
        expectValue: (id: string, wanted: string) => expect.poll(() => value(id)).toBe(wanted),
      };
    };

    const { page, press, expectValue } = await open(`${site.address}#maze=empty&size=9x7`);
    const place = (x: number, y: number) =>
      page.$eval(
        "[data-testid=start]",
        (marker, right, down) => {
          const box = marker.getBoundingClientRect();
          const cell = parseFloat(getComputedStyle(marker).getPropertyValue("--cell"));
          return [box.x + box.width / 2 + right * cell, box.y + box.height / 2 + down * cell];
        },
        x - 1,
        y - 1,
      );
    await expect
      .poll(async () => (await place(2, 1))[0] - (await place(1, 1))[0])
      .toBeGreaterThan(20);
    for (const [x, from, to] of [
      [3, 0, 4],
      [5, 6, 2],
    ]) {
      await page.mouse.move(...(await place(x, from)));
      await page.mouse.down();
      await page.mouse.move(...(await place(x, to)));
      await page.mouse.up();
    }
    await press(".transport .primary");
    await expectValue("status", "found");
    await expectValue("cost", "18");
    await expect
      .poll(
        () =>
          page.$eval("canvas", (canvas) => {
            const { data } = canvas
              .getContext("2d")
              .getImageData(0, 0, canvas.width, canvas.height);
            return new Uint32Array(data.buffer).includes(0xff0c59e8);
          }),
        "the path is drawn",
      )
      .toBe(true);

    await press("button::-p-text(Share)");
    const link = await page
      .locator("input[aria-label=Link]")
      .map((input) => input.value)
      .wait();
    expect(JSON.parse(command("solve", link, "--json")).cost).toBe(18);
    const friend = await open(link);
    await friend.expectValue("cost", "18");

    await friend.press("button::-p-text(Play)");
    await friend.expectValue("player", "1,1");
    for (const key of "ssssdddwwwwdddssss") await friend.page.keyboard.press(key);
    await friend.page.waitForSelector("::-p-text(You reached the goal)");

    await friend.press("button::-p-text(Make)");
    await friend.page.waitForSelector("[data-testid=page] svg");

    await friend.press("button::-p-text(Check)");
    await friend.press("button::-p-text(Run on this board)");
    await friend.expectValue("cost", "18");
    await friend.press(".cm-line");
    await friend.page.keyboard.press("End");
    await friend.page.keyboard.type("\nfetch;");
    await friend.press("button::-p-text(Run on this board)");
    await friend.page.waitForSelector("::-p-text(It crashed on line 2: Error: fetch is blocked)");
    await friend.page.select("select[aria-label=Language]", "python");
    await friend.press("button::-p-text(A*)");
    await friend.press("button::-p-text(Check it)");
    await friend.page.waitForSelector("::-p-text(Passed all 80 boards)", { timeout: 120_000 });
    await friend.press(".cm-line");
    await friend.page.keyboard.press("End");
    await friend.page.keyboard.type("\nwhile True: pass");
    await friend.press("button::-p-text(Run on this board)");
    await friend.page.waitForSelector("::-p-text(no answer within 2 s)");
    await friend.press("button::-p-text(BFS)");
    await friend.press("button::-p-text(Run on this board)");
    await friend.expectValue("cost", "18");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});

test("a Firefox that resists fingerprinting opens a picture, and says why it draws no word", async ({
  site,
}) => {
  test.skip(!process.env.FIREFOX, "FIREFOX does not name a browser; scripts/test finds one");
  test.slow();
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    extraPrefsFirefox: { "privacy.resistFingerprinting": true },
  });
  try {
    const faults = [];
    const page = await browser.newPage();
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(String(error)));
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(`${site.address}#maze=empty&size=9x7`);
    const picker = await page.waitForSelector("input[data-testid=file]");
    await picker.uploadFile("tests/fixtures/files/line-png-a.png");
    await page.waitForSelector("::-p-text(the two gaps in the border)");
    await page.locator("button::-p-text(Make)").click();
    await page.locator("button::-p-text(Square)").click();
    await page.locator("button::-p-text(Word)").click();
    await page.locator("input[aria-label=Word]").fill("Жук");
    await page.waitForSelector("::-p-text(This browser scrambles)");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});

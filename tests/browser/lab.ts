// The page as a user works it. Every test fails on a console error or a request to another host.
import { existsSync, readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import { siteFolder } from "./built";
import { serve, type Site } from "./server";

export { expect };
export type Cell = [number, number];

type Place = { x: number; y: number };

export const maps = process.env.MAZELAB_MAPS ?? "../shared/maps";
export const hasMaps = existsSync(maps);

/** Text as a link carries it. */
export const packed = (text: string) => deflateSync(text).toString("base64url");

export class Lab {
  constructor(
    readonly page: Page,
    readonly site: string,
  ) {}

  /** Loads the page afresh, on a fragment or a whole link. Without either, it opens in motion. */
  async open(link = "") {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(link.startsWith("http") ? link : this.site + (link && `#${link}`));
    await this.drawn();
  }

  /** Follows a link to another board in the page that is open, which is much quicker than a load. */
  async follow(fragment: string) {
    await this.page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          addEventListener("hashchange", () => resolve(undefined), { once: true });
          location.hash = hash;
        }),
      fragment,
    );
    await this.drawn();
  }

  /** Opens a text board, with spaces between its rows. */
  async openBoard(rows: string, settings = "") {
    await this.open(`seed=otter&${settings}`);
    await this.openFile("board.txt", rows.replaceAll(" ", "\n"));
    await expect(this.button("Undo")).toBeEnabled();
    await this.drawn();
  }

  openFile(name: string, content: string | Buffer) {
    return this.openFiles({ [name]: content });
  }

  /** Picks files together, and waits until they have been read. */
  async openFiles(contents: Record<string, string | Buffer>) {
    const files = Object.entries(contents).map(([name, content]) => {
      return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
    });
    await this.page.getByTestId("file").setInputFiles(files);
    await expect(this.page.getByText("Reading the file")).toHaveCount(0);
  }

  /** Takes the board that the legend shows. */
  async accept() {
    await this.page.getByRole("button", { name: /^Open as/ }).click();
    await expect(this.page.getByRole("dialog")).toHaveCount(0);
  }

  get notes() {
    return this.page.getByTestId("notes");
  }

  /** Waits until what has happened so far is on the canvas, or on Make's pages. */
  async drawn() {
    await this.page.locator("[data-testid=board], main[aria-busy=false]").waitFor();
    await this.page.evaluate(async () => {
      await document.fonts.ready;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  press(name: string) {
    return this.button(name).click();
  }

  mode(name: string) {
    return this.page.getByRole("group", { name: "Mode" }).getByRole("button", { name }).click();
  }

  /** Does something in the board's dialog. */
  async inRecipe(work: () => Promise<unknown>) {
    await this.recipe.click();
    await work();
    await this.press("Close");
  }

  async pickKind(name: string) {
    await this.recipe.click();
    await this.press(name);
  }

  /** The button that names the board's kind and size. */
  get recipe() {
    return this.page.getByTestId("recipe");
  }

  moreOptions() {
    return this.page.getByText("More options").first().click();
  }

  async clear(what: "path" | "board") {
    await this.press("Clear");
    await this.press(`Clear the ${what}`);
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  choose(label: string, value: string) {
    return this.field(label).selectOption(value);
  }

  async type(label: string, text: string) {
    await this.field(label).fill(text);
    await this.field(label).press("Enter");
  }

  expectValue(id: string, value: string | number | RegExp) {
    const wanted = typeof value === "number" ? String(value) : value;
    return expect(this.page.getByTestId(id)).toHaveAttribute("data-value", wanted);
  }

  async number(id: string) {
    return Number((await this.page.getByTestId(id).getAttribute("data-value")) ?? NaN);
  }

  get status() {
    return this.page.getByTestId("status");
  }

  get alert() {
    return this.page.getByRole("alert");
  }

  /** The middle of a cell on the page, reckoned from the start's marker. */
  place([x, y]: Cell) {
    return this.page
      .getByTestId("start")
      .first()
      .evaluate(
        (marker, to) => {
          const box = marker.getBoundingClientRect();
          const cell = parseFloat(getComputedStyle(marker).getPropertyValue("--cell"));
          const [column, row] = marker.dataset.value.split(",").map(Number);
          return {
            x: box.x + box.width / 2 + (to.x - column) * cell,
            y: box.y + box.height / 2 + (to.y - row) * cell,
            cell,
          };
        },
        { x, y },
      );
  }

  /** Drags through cells in single leaps, or clicks if there is only one. */
  async drag(...cells: Cell[]) {
    const places = await Promise.all(cells.map((cell) => this.place(cell)));
    await this.page.mouse.move(places[0].x, places[0].y);
    await this.page.mouse.down();
    for (const { x, y } of places.slice(1)) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  /** Puts fingers down, moves them, and lifts them. */
  async touch(from: Place[], to: Place[]) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [type, places] of [
      ["touchStart", from],
      ["touchMove", to],
      ["touchEnd", []],
    ] as const) {
      const touchPoints = places.map(({ x, y }, id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }

  /** The colour on the canvas at a cell, `offset` cells right of and half as far above its middle. */
  async colour(cell: Cell, offset = 0) {
    await this.drawn();
    const place = await this.place(cell);
    return this.page.getByTestId("board").evaluate(
      (canvas: HTMLCanvasElement, { x, y }) => {
        const box = canvas.getBoundingClientRect();
        const ratio = canvas.width / box.width;
        const copy = new OffscreenCanvas(1, 1).getContext("2d");
        copy.drawImage(canvas, -Math.floor((x - box.x) * ratio), -Math.floor((y - box.y) * ratio));
        const [red, green, blue] = copy.getImageData(0, 0, 1, 1).data;
        return `#${[red, green, blue].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
      },
      { x: place.x + offset * place.cell, y: place.y - (offset * place.cell) / 2 },
    );
  }

  async pixels() {
    await this.drawn();
    return this.page
      .getByTestId("board")
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }

  async download(click: () => Promise<void>) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), click()]);
    return readFileSync(await file.path());
  }

  /** Opens Export, and in it the files that are for programs. */
  async openDataFiles() {
    await this.press("Export");
    await this.page.getByText("Data files and code").click();
  }

  async exported(format: string) {
    await (["PNG", "SVG", "GIF"].includes(format) ? this.press("Export") : this.openDataFiles());
    const file = await this.download(() => this.press(format));
    await this.press("Close");
    return file;
  }

  /** The board as text, with spaces between its rows. */
  async board() {
    return (await this.exported("Text")).toString().trim().replaceAll("\n", " ");
  }

  async graph() {
    return JSON.parse((await this.exported("Graph")).toString());
  }

  async link() {
    await this.press("Share");
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    await this.press("Close");
    return link;
  }
}

function watch(context: BrowserContext, site: string) {
  const faults: string[] = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !url.startsWith(site)) faults.push(url);
  });
  return faults;
}

export const test = base.extend<{ lab: Lab; friend: Lab }, { site: Site }>({
  site: [
    // Playwright reads a fixture's needs from this pattern, so it must be one even when empty.
    // oxlint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const site = await serve(siteFolder);
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  lab: async ({ page, site }, use) => {
    const faults = watch(page.context(), site.address);
    await use(new Lab(page, site.address));
    expect(faults).toEqual([]);
  },
  /** Someone else, in a browser that shares nothing with the first. */
  friend: async ({ browser, site }, use) => {
    const context = await browser.newContext();
    const faults = watch(context, site.address);
    await use(new Lab(await context.newPage(), site.address));
    await context.close();
    expect(faults).toEqual([]);
  },
});

export const FLOOR = "#ffffff";
export const WALL = "#2b3140";
export const PATH = "#e8590c";

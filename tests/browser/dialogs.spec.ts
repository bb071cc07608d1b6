// Closing a dialog. Each race is run within one task, so that the page cannot draw in between.
import { expect, test } from "./lab";

for (const way of ["its button", "the backdrop", "Escape"]) {
  test(`a key counts at once after a dialog is closed by ${way}`, async ({ lab }) => {
    await lab.openBoard("S..G");
    await lab.drag([1, 0]);
    await lab.press("Export");
    await lab.page.getByRole("dialog").evaluate((dialog: HTMLDialogElement, by) => {
      if (by === "its button") dialog.querySelector<HTMLElement>("[aria-label=Close]").click();
      else if (by === "Escape") dialog.requestClose();
      else dialog.dispatchEvent(new MouseEvent("mousedown", { bubbles: true }));
      const undo = { key: "z", code: "KeyZ", ctrlKey: true, bubbles: true };
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", undo));
    }, way);
    expect(await lab.board()).toBe("S..G");
  });
}

test("a key counts at once after a choice that closes a dialog", async ({ lab }) => {
  await lab.openBoard("S#.G");
  await lab.press("Clear");
  await lab.button("Clear the board").evaluate((button) => {
    button.focus();
    button.click();
    const undo = { key: "z", code: "KeyZ", ctrlKey: true, bubbles: true };
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", undo));
  });
  expect(await lab.board()).toBe("S#.G");
});

test("a dialog that is closed and opened again at once is open", async ({ lab }) => {
  await lab.openBoard("S#.G");
  await lab.press("Clear");
  await lab.button("Close").evaluate(
    (close, opener) => {
      // Without its `close` event, as when that comes and goes before the page is drawn.
      addEventListener("close", (event) => event.stopPropagation(), { capture: true });
      close.click();
      opener.click();
    },
    await lab.button("Clear").elementHandle(),
  );
  await lab.press("Clear the board");
  expect(await lab.board()).toBe("S..G");
});

test("Escape keeps what was typed, and giving up on a file keeps the dialog", async ({ lab }) => {
  await lab.open("maze=empty&size=9x7");
  await lab.recipe.click();
  await lab.field("Size").fill("3x2");
  await lab.page.keyboard.press("Escape");
  await expect(lab.page.getByRole("dialog")).toHaveCount(0);
  await expect(lab.recipe).toContainText("3 × 2");

  await lab.press("Boards");
  await lab.page.locator("dialog [type=file]").dispatchEvent("cancel", { bubbles: true });
  await lab.drawn();
  await expect(lab.page.getByRole("dialog")).toBeVisible();
});

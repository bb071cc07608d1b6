// A seeded user who presses whatever is there. The reducer has a much longer test of this kind.
import { expect, test, type Lab } from "./lab";

/** Each call gives a number below `limit`. */
function dice(seed: number) {
  let state = seed;
  return (limit: number) => (state = (state * 48_271) % 2_147_483_647) % limit;
}

const KEYS = [
  "ArrowRight",
  "ArrowDown",
  "Shift+ArrowDown",
  "Enter",
  "Delete",
  "Control+z",
  ".",
  ",",
  "Space",
  "+",
  "3",
  "5",
];

async function meddle(lab: Lab, roll) {
  const [deed, first, second] = [roll(8), roll(1000), roll(1000)];
  const board = lab.page.getByTestId("board");
  // Make shows pages in its place.
  const hasBoard = await board.isVisible();
  if (deed === 0 && hasBoard) {
    await board.press(KEYS[first % KEYS.length]);
  } else if (deed === 1 && hasBoard) {
    const { x, y, width, height } = await board.boundingBox();
    await lab.page.mouse.move(x + (width * first) / 1000, y + (height * second) / 1000);
    await lab.page.mouse.down();
    await lab.page.mouse.move(x + (width * second) / 1000, y + height / 2);
    await lab.page.mouse.up();
  } else {
    // Chosen and used in one go, since a running animation may take a control away at any moment.
    await lab.page.evaluate(
      ([which, option]) => {
        const all = document.querySelectorAll(
          ":is(.tabs, .stage, .panel) :is(button, select, [type=checkbox]):enabled",
        );
        const controls = [...all].filter(
          (control) =>
            !/counterexample|trace|Today|Rank|Clear|Harder|Choose|Print|cutting|Picture|Open an/.test(
              control.title + control.textContent,
            ),
        );
        const control = controls[which % controls.length];
        if (control instanceof HTMLSelectElement) {
          control.selectedIndex = option % control.length;
          control.dispatchEvent(new Event("change", { bubbles: true }));
        } else {
          control.click();
        }
      },
      [first, second],
    );
  }
}

for (const [seed, board] of [
  [20_261, "loops=50"],
  [77_003, "maze=caves&unit=2&nearest=1&goals=3,3;11,7"],
  [4_507, "shape=hex&loops=50&goals=3,3;11,7"],
  [91_129, "shape=weave&openings=1"],
] as const) {
  test(`random actions from seed ${seed} end in a screen that the link reproduces`, async ({
    lab,
    friend,
  }) => {
    test.slow();
    const roll = dice(seed);
    await friend.page.setViewportSize(lab.page.viewportSize());
    await lab.open(`seed=otter&size=15x11&time-limit=0.05&${board}`);
    for (let round = 0; round < 4; round++) {
      for (let turn = 0; turn < 40; turn++) await meddle(lab, roll);
      // A link holds no game in progress, no zoom and no half-made board.
      await lab.mode(round % 2 ? "Compare" : "Play");
      await lab.mode(round % 2 ? "Solve" : "Compare");
      await lab.press("Fit");
      await lab.page.getByTestId("board").focus();
      for (let step = roll(9); step >= 0; step--) await lab.page.keyboard.press(".");
      await friend.open(await lab.link());
      await lab.page.mouse.move(0, 0);
      await expect
        .poll(async () => (await friend.pixels()) === (await lab.pixels()), `round ${round}`)
        .toBe(true);
    }
  });
}

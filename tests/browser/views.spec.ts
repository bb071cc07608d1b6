// What must hold in every mode and dialog. Reaching a view is the slow part, so all the checks for one
// device share it, and a computer's window changes size and theme around it.
import { readFileSync } from "node:fs";
import { expect, test, type Lab } from "./lab";
import { misfits, screens } from "./screens";
import { views } from "./views";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
const FINGER_PIXELS = 44;

/** No text is cut off, in a wide font either, and on a phone a finger can hit every control. */
async function expectToFit(lab: Lab, { width, height, isPhone }) {
  await lab.page.setViewportSize({ width, height });
  await lab.drawn();
  for (const family of ["'DejaVu Sans', Verdana", ""]) {
    await lab.page.evaluate((it) => (document.body.style.fontFamily = it), family);
    const found = await lab.page.evaluate(misfits, isPhone ? FINGER_PIXELS : 0);
    expect
      .soft(found, `at ${width} × ${height}, in ${family || "its own font"}`)
      .toEqual({ spilling: [], small: [] });
  }
}

/** axe finds no violation. */
async function expectToBeAccessible(lab: Lab, colorScheme: "light" | "dark") {
  await lab.page.emulateMedia({ colorScheme });
  await lab.drawn();
  if (await lab.page.evaluate(() => !("axe" in window))) await lab.page.evaluate(AXE);
  const found = await lab.page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`),
    );
  });
  expect.soft(found, `in the ${colorScheme} theme`).toEqual([]);
}

test.describe("on a phone", () => {
  test.use({ viewport: screens.phone, hasTouch: true });

  for (const [name, show] of Object.entries(views)) {
    test(`fits, and is accessible: ${name}`, async ({ lab }) => {
      await show(lab);
      await expectToFit(lab, screens.phone);
      await expectToBeAccessible(lab, "light");
    });
  }
});

test.describe("on a turned phone", () => {
  test.use({ viewport: screens.turnedPhone, hasTouch: true });

  for (const [name, show] of Object.entries(views)) {
    test(`fits: ${name}`, async ({ lab }) => {
      await show(lab);
      await expectToFit(lab, screens.turnedPhone);
    });
  }
});

test.describe("on a computer", () => {
  test.use({ viewport: screens.smallWindow });

  for (const [name, show] of Object.entries(views)) {
    test(`fits, and is accessible: ${name}`, async ({ lab }) => {
      await show(lab);
      await expectToFit(lab, screens.smallWindow);
      await expectToFit(lab, screens.laptop);
      await expectToFit(lab, screens.desktop);
      await expectToBeAccessible(lab, "light");
      await expectToBeAccessible(lab, "dark");
    });
  }
});

import init, { Grid } from "mazelab";

test("it finds a path under Vitest with jsdom", async () => {
  await init();
  expect(new Grid(3, 1, Uint8Array.of(1, 4, 1)).findPath([0, 0], [2, 0]).cost).toBe(5);
});

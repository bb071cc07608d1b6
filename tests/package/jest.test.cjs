// Jest as it comes, with jsdom: CommonJS, and few of the browser's globals.
const { default: init, generate, Grid } = require("mazelab");

test("it finds a path, takes any seed, and names what it refuses", async () => {
  await init();
  expect(new Grid(3, 1, Uint8Array.of(1, 4, 1)).findPath([0, 0], [2, 0]).cost).toBe(5);
  expect(generate({ width: 9, height: 9, seed: "é😀" }).goal).toEqual([7, 7]);
  expect(() => new Grid(0, 1, new Uint8Array())).toThrow("size 0 × 1 is too small");
});

// Run in Node against the installed package. The Rust tests hold the searches to their oracles.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { generate, Grid } from "mazelab";
import { initAndGetMemory } from "./watched-init.mjs";

assert.throws(() => new Grid(1, 1, Uint8Array.of(1)), /await init\(\) first/);
const memory = await initAndGetMemory();

function grid(text) {
  const rows = text.split(" ");
  const cells = Uint8Array.from(rows.join(""), (cell) => ({ "#": 0, ".": 1 })[cell] ?? cell);
  return new Grid(rows[0].length, rows.length, cells);
}

test("a route has its cost and every cell, and outlives later queries and edits", () => {
  const room = grid("... .#. ..2");
  room.prepare();
  const route = room.findPath([0, 0], [2, 1]);
  room.set(1, 0, 0);
  assert.equal(room.findPath([0, 0], [2, 1]).cost, 6);
  assert.deepEqual(route, {
    cost: 3,
    points: Uint16Array.of(0, 0, 1, 0, 2, 0, 2, 1),
    reachesGoal: true,
  });
  assert.deepEqual([room.get(1, 0), room.get(2, 2), room.get(-1, 0), room.get(0, 3)], [0, 2, 0, 0]);
  assert.equal(
    room.findPath(
      [0, 0],
      [
        [2, 1],
        [0, 2],
      ],
    ).cost,
    2,
  );
});

test("no wall is opened for an end, and nearest stops short of one", () => {
  const room = grid("#..#");
  assert.deepEqual([room.findPath([0, 0], [1, 0]), room.findPath([1, 0], [3, 0])], [null, null]);
  const route = room.findPath([1, 0], [3, 0], { nearest: true });
  assert.deepEqual(
    [route.cost, route.reachesGoal, room.cells()],
    [1, false, Uint8Array.of(0, 1, 1, 0)],
  );
});

test("options hold for one call, even when the same object changes", () => {
  const [room, options] = [grid(".... ...."), { solver: "theta" }];
  assert.deepEqual([...room.findPath([0, 0], [3, 1], options).points], [0, 0, 3, 1]);
  options.solver = undefined;
  assert.equal(room.findPath([0, 0], [3, 1], options).cost, 4);
  assert.equal(room.findPath([0, 0], [3, 1], { unit: 2 }), null);
  assert.equal(room.findPath([0, 0], [3, 1]).cost, 4);
});

test("a flow field gives each cell its distance and its direction", () => {
  assert.deepEqual(grid("3. .#").flowField([1, 0]), {
    distances: Float64Array.of(1, 0, 4, Infinity),
    directions: Int8Array.of(1, 0, 0, 0, 0, -1, 0, 0),
  });
});

test("blocked cells are walls for one query, but not under its start", () => {
  const room = grid("... ...");
  const blocked = [
    [0, 0],
    [1, 0],
  ];
  assert.equal(room.findPath([0, 0], [2, 0], { blocked }).cost, 4);
  assert.equal(room.findPath([0, 0], [2, 0]).cost, 2);
  assert.equal(room.findPath([2, 0], [1, 0], { blocked }), null);
  const beside = room.findPath([2, 1], [0, 0], { blocked, nearest: true });
  assert.deepEqual([...beside.points, beside.reachesGoal], [2, 1, 1, 1, 0, 1, false]);
  assert.deepEqual(
    [...room.flowField([2, 0], { blocked }).distances],
    [Infinity, Infinity, 0, 3, 2, 1],
  );
});

test("a budget, the fewest turns and corners", () => {
  const room = grid("... ... #..");
  const route = room.findPath([0, 0], [2, 2], { budget: 4, straight: true, corners: true });
  assert.deepEqual([...route.points], [0, 0, 2, 0, 2, 2]);
  assert.equal(room.findPath([0, 0], [2, 2], { budget: 3.99 }), null);
  assert.ok(room.findPath([0, 0], [2, 2], { budget: 2 * Math.SQRT2, diagonal: "always" }));
  assert.ok(room.findPath([0, 0], [2, 2], { budget: Infinity }));
});

test("a range counts costs from its start, and outlives its grid", () => {
  const room = grid("9.2. ####");
  const range = room.reach([0, 0], 3);
  assert.equal(room.reach([0, 1], 3).pathTo([0, 1]), null);
  room[Symbol.dispose]();
  assert.throws(() => room.get(0, 0), /has been freed/);
  assert.deepEqual([...range.points, ...range.costs], [0, 0, 1, 0, 2, 0, 0, 1, 3]);
  assert.deepEqual(range.pathTo([2, 0]), {
    cost: 3,
    points: Uint16Array.of(0, 0, 1, 0, 2, 0),
    reachesGoal: true,
  });
  assert.deepEqual([...range.pathTo([0, 0]).points], [0, 0]);
  assert.deepEqual([range.pathTo([3, 0]), range.pathTo([-1, 0])], [null, null]);
});

test("each layout of hexagons has its own neighbours", () => {
  for (const [shape, corners] of [
    ["hex", "2,0 2,2"],
    ["hex-even-rows", "0,0 0,2"],
    ["hex-odd-columns", "0,2 2,2"],
    ["hex-even-columns", "0,0 2,0"],
  ]) {
    const range = new Grid(3, 3, new Uint8Array(9).fill(1), { shape }).reach([1, 1], 1);
    const inRange = ["0,0", "0,2", "2,0", "2,2"].filter((at) =>
      range.pathTo(at.split(",").map(Number)),
    );
    assert.deepEqual([range.costs.length, inRange.join(" ")], [7, corners]);
  }
});

test("a seed always gives the same maze, and its ends are joined", () => {
  const recipe = { maze: "prim", width: 21, height: 11, loops: 30 };
  const first = generate(recipe);
  assert.deepEqual(generate({ ...recipe, seed: first.seed }).grid.cells(), first.grid.cells());
  assert.deepEqual(
    [first.start, first.goal],
    [
      [1, 1],
      [19, 9],
    ],
  );
  assert.ok(first.grid.findPath(first.start, first.goal).cost >= 26);
  // Half an emoji is sent as the replacement character, as by the browser's own encoder.
  const cells = (seed) => generate({ ...recipe, seed }).grid.cells();
  assert.deepEqual(cells("%é\ud83d"), cells("%é\ufffd"));
  assert.throws(() => generate({ ...recipe, maze: "%é😀\n" }), /maze "%é😀\\n" is not/);
});

test("the types name just the values that the library takes", () => {
  const types = readFileSync("node_modules/mazelab/index.d.ts", "utf8");
  for (const key of ["solver", "heuristic", "diagonal", "ties", "maze"]) {
    const named = new RegExp(`${key}\\?:([^;]*);`).exec(types)[1].match(/[\w-]+/g);
    const wrong = { [key]: "?" };
    const call = () =>
      key === "maze" ? generate({ ...wrong, width: 9, height: 9 }) : grid(".").prepare(wrong);
    assert.throws(call, { message: `${key} "?" is not one of: ${named.join(", ")}` });
  }
});

test("bad arguments throw an Error that names the cause, and leave the grid usable", () => {
  const [room, corner] = [grid(".2."), [0, 0]];
  for (const [call, message, code] of [
    [() => new Grid(2, 2, Uint8Array.of(1)), /has 4 cells, not 1/, "Size"],
    [() => new Grid(1, 1, [1]), /cells must be a Uint8Array/, "Input"],
    [() => new Grid(1, 1, Uint8Array.of(200)), /cost 200 is too high/, "Cost"],
    [() => new Grid(5000, 1, new Uint8Array(5000)), /4,096 cells a side/, "Size"],
    [() => new Grid(1.5, 1, Uint8Array.of(1)), /width must be a whole number/, "Size"],
    [() => room.set(0, 0, 256), /cost must be a whole number from 0 to 99, not 256/, "Cost"],
    [() => room.set(3, 0, 1), /cell 3,0 is outside/, "OffBoard"],
    [() => room.findPath([-1, 0], corner), /the start's x .* not -1/, "OffBoard"],
    [() => room.findPath([2 ** 32, 0], corner), /the start's x/, "OffBoard"],
    [() => room.findPath(corner, [NaN, 0]), /the goal's x .* not NaN/, "Input"],
    [() => room.findPath(corner, [0, "0"]), /the goal's y .* not "0"/, "Input"],
    [() => room.findPath({ x: 0, y: 0 }, corner), /the start must be \[x, y\]/, "Input"],
    [() => room.findPath(corner), /the goal must be \[x, y\], not undefined/, "Input"],
    [() => room.findPath(corner, []), /from 1 to 1,000 goals/, "Input"],
    [() => room.findPath(corner, [9, 0]), /goal 9,0 is outside/, "OffBoard"],
    [() => room.findPath(corner, corner, "never"), /options must be an object/, "Input"],
    [
      () => room.findPath(corner, corner, { diagonals: "always" }),
      /no setting "diagonals"/,
      "Setting",
    ],
    [
      () => room.findPath(corner, corner, { nearest: "no" }),
      /nearest must be true or false/,
      "Setting",
    ],
    [() => room.findPath(corner, corner, { solver: "jps" }), /costly cells/, "Unsuited"],
    [() => room.findPath(corner, corner, { unit: 2, weight: 0 }), /weight "0"/, "Setting"],
    [() => room.findPath(corner, corner, { "time-limit": 1 }), /no clock/, "Setting"],
    [() => room.findPath(corner, corner, { budget: "3" }), /budget must be a number/, "Setting"],
    [() => room.reach(corner, NaN), /budget must be a number from 0 up/, "Setting"],
    [() => room.reach(corner, 1, { blocked: [[3, 0]] }), /blocked cell 3,0 is outside/, "OffBoard"],
    [() => room.flowField(corner, { blocked: [1, 0] }), /a blocked cell must be \[x, y\]/, "Input"],
    [
      () => room.findPath(corner, corner, { straight: true, solver: "bfs" }),
      /bfs may miss/,
      "Setting",
    ],
    [() => new Grid(1, 1, Uint8Array.of(1), { shape: "hexagon" }), /not one of: hex, /, "Setting"],
    [() => new Grid(501, 500, new Uint8Array(250_500), { shape: "hex" }), /250,000/, "Size"],
    [() => generate({ width: 3, height: 3 }), /too small/, "Size"],
    [() => generate({ width: 9, height: 9, kind: "prim" }), /a recipe has no "kind"/, "Setting"],
  ]) {
    assert.throws(call, { name: "Error", message, code });
    assert.equal(room.findPath(corner, [2, 0]).cost, 3);
  }
  room.free();
  room.free();
  assert.throws(() => room.get(0, 0), /has been freed/);
});

test("grids that are dropped give their memory back", async () => {
  const [cells, before] = [new Uint8Array(512 * 512).fill(1), memory.buffer.byteLength];
  // Each takes over 3 MB.
  for (let turn = 0; turn < 100; turn++) {
    new Grid(512, 512, cells).findPath([0, 0], [511, 511]);
    globalThis.gc();
    await setImmediate();
  }
  assert.ok(memory.buffer.byteLength - before < 30e6);
});

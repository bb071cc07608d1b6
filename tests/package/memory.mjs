// Run in Node with a cap on the WebAssembly's memory.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid } from "mazelab";
import { initAndGetMemory } from "./watched-init.mjs";

const memory = await initAndGetMemory();

const floor = (side) => new Grid(side, side, new Uint8Array(side * side).fill(1));

test("a searched chunk of 64 × 64 takes under 100 kB", () => {
  const before = memory.buffer.byteLength;
  const chunks = Array.from({ length: 300 }, () => floor(64));
  for (const chunk of chunks) {
    chunk.findPath([0, 0], [63, 60]);
    chunk.findPath([0, 0], [63, 60], { solver: "astar" });
    chunk.reach([9, 9], 6);
  }
  assert.ok((memory.buffer.byteLength - before) / chunks.length < 100_000);
  for (const chunk of chunks) chunk.free();
});

test("running out of memory is an error with a code, and all goes on once grids are freed", () => {
  const grids = [];
  const hoard = () => {
    for (;;) {
      grids.push(floor(1000));
      grids.at(-1).findPath([0, 0], [999, 999]);
    }
  };
  for (let round = 0; round < 3; round++) {
    assert.throws(hoard, { name: "Error", code: "OutOfMemory", message: /call free\(\)/ });
    const last = grids.pop();
    for (const grid of grids.splice(0)) grid.free();
    last.set(0, 1, 0);
    assert.equal(last.findPath([0, 0], [0, 2]).cost, 4);
    last.free();
  }
});

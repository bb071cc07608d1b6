import init, { Grid, type MazelabError, type Route } from "mazelab";

await init();
const grid = new Grid(3, 1, Uint8Array.of(1, 4, 1));
const route: Route | null = grid.findPath([0, 0], [2, 0], { diagonal: "never" });
document.body.textContent = `cost ${route?.cost}`;

export function isOffGrid(): boolean {
  using hexagons = new Grid(1, 1, Uint8Array.of(1), { shape: "hex" });
  try {
    return hexagons.reach([5, 5], 2, { blocked: [[0, 0]] }).pathTo([0, 0]) === null;
  } catch (error) {
    return (error as MazelabError).code === "OffBoard";
  }
}

// @ts-expect-error There is no such rule.
export const wrong = () => grid.prepare({ diagonal: "sometimes" });

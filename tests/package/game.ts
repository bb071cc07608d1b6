import init, { Grid, type Route } from "mazelab";

await init();
const grid = new Grid(3, 1, Uint8Array.of(1, 4, 1));
const route: Route | null = grid.findPath([0, 0], [2, 0], { diagonal: "never" });
document.body.textContent = `cost ${route?.cost}`;

// @ts-expect-error There is no such rule.
export const wrong = () => grid.prepare({ diagonal: "sometimes" });

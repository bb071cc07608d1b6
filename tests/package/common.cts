import init, { Grid } from "mazelab";

export const cost = init().then(() => new Grid(1, 1, Uint8Array.of(1)).get(0, 0));

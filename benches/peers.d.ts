// The peers that bring no types.

declare module "ndarray" {
  export default function ndarray(data: Uint8Array, shape: number[], stride: number[]): unknown;
}

declare module "l1-path-finder" {
  export default function createPlanner(walls: unknown): {
    search(x0: number, y0: number, x1: number, y1: number, corners: number[]): number;
  };
}

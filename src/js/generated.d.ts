// What `scripts/package` makes of bindings.rs.

declare module "#bindings" {
  export default function load(source: { module_or_path: Uint8Array }): Promise<unknown>;

  export class Engine {
    constructor(width: number, height: number, cells: Uint8Array, shape: string);
    static generate(
      kind: string,
      width: number,
      height: number,
      seed: string,
      loops: number,
    ): Engine;
    ends(): Uint16Array;
    cells(): Uint8Array;
    get(x: number, y: number): number;
    set(x: number, y: number, cost: number): void;
    reset_options(): void;
    set_option(key: string, value: string): void;
    block(cells: ArrayLike<number>): void;
    prepare(): void;
    route(x: number, y: number, goals: ArrayLike<number>): number;
    reaches_goal(): boolean;
    take_points(): Uint16Array;
    flow_field(goals: ArrayLike<number>): Float64Array;
    take_directions(): Int8Array;
    reach(x: number, y: number, budget: number): Float64Array;
    take_previous(): Uint16Array;
    clear(): void;
    free(): void;
  }
}

declare module "#wasm" {
  const gzippedInBase64: string;
  export default gzippedInBase64;
}

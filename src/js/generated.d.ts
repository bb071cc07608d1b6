// What `scripts/package` makes of bindings.rs.

declare module "#bindings" {
  export default function load(source: { module_or_path: ArrayBuffer }): Promise<unknown>;

  export class Engine {
    constructor(width: number, height: number, cells: Uint8Array);
    static generate(
      kind: string,
      width: number,
      height: number,
      seed: string,
      loops: number,
    ): Engine;
    ends(): Uint32Array;
    cells(): Uint8Array;
    get(x: number, y: number): number;
    set(x: number, y: number, cost: number): void;
    reset_options(): void;
    set_option(key: string, value: string): void;
    prepare(): void;
    route(x: number, y: number, goals: ArrayLike<number>): number;
    reaches_goal(): boolean;
    take_points(): Uint16Array;
    flow_field(goals: ArrayLike<number>): Float64Array;
    take_directions(): Int8Array;
    free(): void;
  }
}

declare module "#wasm" {
  const gzippedInBase64: string;
  export default gzippedInBase64;
}

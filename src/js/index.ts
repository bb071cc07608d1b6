/// <reference lib="esnext.disposable" preserve="true" />
// The npm package. It checks the types of its arguments, and leaves all else to the Rust library.
import load, { Engine } from "#bindings";
import wasm from "#wasm";
import { gunzipSync } from "fflate/browser";
import { checkObject, coordinate, refusal, shown, translated, whole } from "./errors.js";

export type { ErrorCode, MazelabError } from "./errors.js";

/** A cell's column and row, from 0 at the top left. */
export type Point = readonly [x: number, y: number];

export interface GridOptions {
  /**
   * The default is `square`. With `hex`, odd rows sit half a cell to the right; with
   * `hex-odd-columns`, odd columns sit half a cell lower.
   */
  shape?: "square" | "hex" | "hex-even-rows" | "hex-odd-columns" | "hex-even-columns";
}

/** What decides the moves that are legal. On hexagons, `diagonal` and `unit` have no effect. */
export interface Movement {
  /** When a diagonal move is legal. The default is `never`. */
  diagonal?: "never" | "no-corners" | "one-corner" | "always";
  /** The side of the square that moves, from 1 to 8. A point names its top left cell. */
  unit?: number;
  /** Cells that are walls for this query alone, except those under its start. */
  blocked?: readonly Point[];
}

/** An option that the solver does not take has no effect. */
export interface Options extends Movement {
  /** Without one, the quickest that finds the cheapest path is used. */
  solver?:
    | "astar"
    | "dijkstra"
    | "bfs"
    | "dfs"
    | "greedy"
    | "ida"
    | "jps"
    | "theta"
    | "flow"
    | "wall-follower"
    | "tremaux"
    | "dead-end-fill";
  /** With no path, go to the reachable cell that is closest to a goal in a straight line. */
  nearest?: boolean;
  /** The most that a path may cost. With `nearest`, the path goes as near as that allows. */
  budget?: number;
  /** Of all the cheapest paths, take one with the fewest turns. */
  straight?: boolean;
  /** List only the path's ends, and the cells where it turns. */
  corners?: boolean;
  heuristic?: "auto" | "manhattan" | "euclidean" | "octile" | "chebyshev" | "zero" | "landmarks";
  /** What A* multiplies its estimate by, from 1 to 100. Above 1 it may miss the cheapest path. */
  weight?: number;
  /** Search from both ends. */
  bidirectional?: boolean;
  /** Which of equal cells goes first. */
  ties?: "larger-g" | "oldest" | "newest";
  /** The order in which neighbours are tried, such as `rdlu`. */
  order?: string;
}

export interface Route {
  /** A straight move onto a cell costs that cell's value, and a diagonal one √2 times as much. */
  cost: number;
  /** The x and y of every cell from the start on, or with `corners` or `theta` of every corner. */
  points: Uint16Array;
  /** False if `nearest` has ended it short of the goal. */
  reachesGoal: boolean;
}

/** Every cell's path to the cheapest goal, in reading order. */
export interface FlowField {
  /** The cost of each cell's path, or `Infinity` if there is none. */
  distances: Float64Array;
  /** The dx and dy of each path's first move: two numbers a cell, both 0 if there is no move. */
  directions: Int8Array;
}

/** Every cell that a unit can reach for its budget, beginning with the start. */
export interface MovementRange {
  /** The x and y of each cell. From a wall there are none. */
  points: Uint16Array;
  /** The cost of the cheapest path to each cell. */
  costs: Float64Array;
  /** The cheapest path to a point, or null if that is not in the range. */
  pathTo(point: Point): Route | null;
}

export interface Recipe {
  /** The default is `backtracker`. */
  maze?:
    | "backtracker"
    | "prim"
    | "kruskal"
    | "wilson"
    | "aldous-broder"
    | "eller"
    | "hunt-and-kill"
    | "growing-tree"
    | "sidewinder"
    | "binary-tree"
    | "division"
    | "caves"
    | "dungeon"
    | "scatter"
    | "terrain"
    | "empty";
  /** In cells, walls included. */
  width: number;
  height: number;
  /** The same seed always gives the same board. The default is a random one. */
  seed?: string;
  /** The percentage of a maze's dead ends to open. */
  loops?: number;
}

let loading: Promise<void> | undefined;
let isLoaded = false;

/** Must be awaited once before anything else. It fetches nothing. */
export default function init(): Promise<void> {
  loading ??= (async () => {
    const packed = Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0));
    await load({ module_or_path: gunzipSync(packed) });
    isLoaded = true;
  })();
  return loading;
}

function checkLoaded(): void {
  if (!isLoaded) throw refusal("Input", "mazelab is not ready: await init() first");
}

function checkPoint(name: string, point: Point): Point {
  if (point?.length !== 2) throw refusal("Input", `${name} must be [x, y], not ${shown(point)}`);
  const [x, y] = [point[0], point[1]];
  const isPlain = typeof x === "number" && typeof y === "number" && x >>> 0 === x && y >>> 0 === y;
  return isPlain ? [x, y] : [coordinate(`${name}'s x`, x), coordinate(`${name}'s y`, y)];
}

function flatPoints(name: string, points: readonly Point[]): number[] {
  const numbers = [];
  for (const point of points) numbers.push(...checkPoint(name, point));
  return numbers;
}

function flatGoals(goals: Point | readonly Point[]): readonly number[] {
  const isList = Array.isArray(goals) && (goals.length === 0 || typeof goals[0] === "object");
  return isList ? flatPoints("a goal", goals as Point[]) : checkPoint("the goal", goals as Point);
}

const SWITCHES = new Set(["nearest", "bidirectional", "straight", "corners"]);

/** An option's value as a link would write it. */
function written(key: string, value: unknown): string {
  if (SWITCHES.has(key) && typeof value !== "boolean") {
    throw refusal("Setting", `${key} must be true or false, not ${shown(value)}`);
  }
  if (key === "budget") checkBudget(value);
  return String(SWITCHES.has(key) ? Number(value) : value);
}

/** Whether two sets of options differ in nothing but their blocked cells. */
function areSame(first: Options, second: Options): boolean {
  let key: keyof Options;
  for (key in first) if (key !== "blocked" && first[key] !== second[key]) return false;
  for (key in second) if (key !== "blocked" && first[key] !== second[key]) return false;
  return true;
}

function checkBudget(budget: unknown): void {
  if (typeof budget !== "number") {
    throw refusal("Setting", `budget must be a number, not ${shown(budget)}`);
  }
}

/** Calls the WebAssembly, and gives any error its code. */
function call<T>(work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw translated(thrown);
  }
}

/** `previous` has the point before each of `points` on its path. It lives on without the grid. */
function rangeOf(points: Uint16Array, costs: Float64Array, previous: Uint16Array): MovementRange {
  const key = (pairs: ArrayLike<number>, place: number): string =>
    `${pairs[2 * place]},${pairs[2 * place + 1]}`;
  let places: Map<string, number> | undefined;
  const pathTo = (point: Point): Route | null => {
    // A pointer beside the grid is in no range.
    const isBeside = point?.length === 2 && point.every(Number.isInteger);
    places ??= new Map(Array.from(costs, (_, place) => [key(points, place), place]));
    const end = places.get(key(isBeside ? point : checkPoint("the point", point), 0));
    if (end === undefined) return null;
    const backwards = [end];
    for (let place = end; place > 0; backwards.push(place)) {
      place = places.get(key(previous, place)) ?? 0;
    }
    const pairs = backwards
      .reverse()
      .flatMap((place) => [...points.subarray(2 * place, 2 * place + 2)]);
    return { cost: costs[end] ?? 0, points: Uint16Array.from(pairs), reachesGoal: true };
  };
  return { points, costs, pathTo };
}

/**
 * Cells that are walls or have a cost, and all that searching them needs. Its memory is given back
 * some time after it is dropped, or at once by {@link Grid.free} or `using`.
 */
export class Grid {
  readonly width: number;
  readonly height: number;
  #engine: Engine | undefined;
  /** The options that the engine has, unless the last were refused. */
  #options: Options | undefined = {};

  /** The same as {@link Grid.free}. */
  declare [Symbol.dispose]: () => void;
  static {
    // Where the symbol is missing, this is what compilers look for instead.
    const dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");
    Object.assign(this.prototype, { [dispose]: this.prototype.free });
  }

  /** `cells` are copied. They are in reading order: 0 a wall, else the cost of entering, to 99. */
  constructor(width: number, height: number, cells: Uint8Array, options: GridOptions = {}) {
    checkLoaded();
    // Unlike `instanceof`, this knows an array from another frame or a test runner's sandbox.
    if (!ArrayBuffer.isView(cells) || cells[Symbol.toStringTag] !== "Uint8Array") {
      throw refusal("Input", `cells must be a Uint8Array, not ${shown(cells)}`);
    }
    checkObject("options", options);
    const { shape = "square", ...rest } = options;
    for (const key of Object.keys(rest)) throw refusal("Setting", `a grid has no ${shown(key)}`);
    this.width = whole("Size", "width", width);
    this.height = whole("Size", "height", height);
    this.#engine = call(() => new Engine(width, height, cells, String(shape)));
  }

  /** A cell's cost, or 0 for a wall or a point off the grid. */
  get(x: number, y: number): number {
    const engine = this.#liveEngine();
    if (Number.isInteger(x) && Number.isInteger(y) && (x < 0 || y < 0)) return 0;
    coordinate("x", x);
    coordinate("y", y);
    return call(() => engine.get(x, y));
  }

  /** Changes a cell. The next query mends only what that touches, and keeps what is prepared. */
  set(x: number, y: number, cost: number): void {
    const engine = this.#liveEngine();
    coordinate("x", x);
    coordinate("y", y);
    whole("Cost", "cost", cost, 99);
    call(() => engine.set(x, y, cost));
  }

  /** A copy of the cells, in reading order. */
  cells(): Uint8Array {
    const engine = this.#liveEngine();
    return call(() => engine.cells());
  }

  /** Makes later queries with this diagonal rule and unit quicker. Their costs stay the same. */
  prepare(options: Options = {}): void {
    const engine = this.#engineWith(options);
    call(() => engine.prepare());
  }

  /** A path to the goal, or to the cheapest of several. Null if there is none, as from a wall. */
  findPath(start: Point, goals: Point | readonly Point[], options: Options = {}): Route | null {
    const [x, y] = checkPoint("the start", start);
    const ends = flatGoals(goals);
    return this.#query(options, (engine) => {
      const cost = engine.route(x, y, ends);
      if (cost < 0) return null;
      return {
        cost,
        points: engine.take_points(),
        reachesGoal: !options.nearest || engine.reaches_goal(),
      };
    });
  }

  /** One search from the goals, which any number of units can then follow. */
  flowField(
    goals: Point | readonly Point[],
    options: Movement & Pick<Options, "budget"> = {},
  ): FlowField {
    const ends = flatGoals(goals);
    return this.#query(options, (engine) => ({
      distances: engine.flow_field(ends),
      directions: engine.take_directions(),
    }));
  }

  /** Every cell whose cheapest path from `start` costs no more than `budget`. */
  reach(start: Point, budget: number, options: Movement = {}): MovementRange {
    const [x, y] = checkPoint("the start", start);
    checkBudget(budget);
    return this.#query(options, (engine) => {
      const costs = engine.reach(x, y, budget);
      return rangeOf(engine.take_points(), costs, engine.take_previous());
    });
  }

  /** Gives back the memory now. The grid cannot be used again. */
  free(): void {
    const engine = this.#engine;
    this.#engine = undefined;
    engine?.clear();
    try {
      engine?.free();
    } catch {
      // A call that ran out of memory still holds the engine, which is now only a few bytes.
    }
  }

  #liveEngine(): Engine {
    if (!this.#engine) throw refusal("Input", "this grid has been freed");
    return this.#engine;
  }

  #query<T>(options: Options, ask: (engine: Engine) => T): T {
    const engine = this.#engineWith(options);
    const { blocked } = options;
    if (blocked !== undefined && !Array.isArray(blocked)) {
      throw refusal("Input", `blocked must be an array of points, not ${shown(blocked)}`);
    }
    const walls = blocked && flatPoints("a blocked cell", blocked);
    return call(() => {
      if (walls) engine.block(walls);
      return ask(engine);
    });
  }

  /** The engine, with these options. Text is slow to pass, so unchanged ones are not sent again. */
  #engineWith(options: Options): Engine {
    checkObject("options", options);
    const engine = this.#liveEngine();
    if (this.#options && areSame(options, this.#options)) return engine;
    const given = { ...options, blocked: undefined };
    this.#options = undefined;
    engine.reset_options();
    for (const [key, value] of Object.entries(given)) {
      if (value === undefined) continue;
      const text = written(key, value);
      call(() => engine.set_option(key, text));
    }
    this.#options = given;
    return engine;
  }
}

/** Makes a maze or another kind of board, with a start and a goal that are joined. */
export function generate(recipe: Recipe): { grid: Grid; start: Point; goal: Point; seed: string } {
  checkLoaded();
  checkObject("the recipe", recipe);
  const {
    maze = "backtracker",
    width,
    height,
    seed = Math.random().toString(36).slice(2),
    loops = 0,
    ...rest
  } = recipe;
  for (const key of Object.keys(rest)) throw refusal("Setting", `a recipe has no ${shown(key)}`);
  whole("Size", "width", width);
  whole("Size", "height", height);
  whole("Setting", "loops", loops, 100);
  const [cells, [x0 = 0, y0 = 0, x1 = 0, y1 = 0]] = call(() => {
    const engine = Engine.generate(String(maze), width, height, String(seed), loops);
    const made = [engine.cells(), engine.ends()] as const;
    engine.free();
    return made;
  });
  return {
    grid: new Grid(width, height, cells),
    start: [x0, y0],
    goal: [x1, y1],
    seed: String(seed),
  };
}

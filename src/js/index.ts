// The npm package. It checks the types of its arguments, and leaves all else to the Rust library.
import load, { Engine } from "#bindings";
import wasm from "#wasm";

/** A cell's column and row, from 0 at the top left. */
export type Point = readonly [x: number, y: number];

/** What decides the moves that are legal. */
export interface Movement {
  /** When a diagonal move is legal. The default is `never`. */
  diagonal?: "never" | "no-corners" | "one-corner" | "always";
  /** The side of the square that moves, from 1 to 8. A point names its top left cell. */
  unit?: number;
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
  /** The x and y of every cell from the start on, or for `theta` of every corner. */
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
    const packed = new Blob([Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0))]);
    const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
    await load({ module_or_path: await unpacked.arrayBuffer() });
    isLoaded = true;
  })();
  return loading;
}

function checkLoaded(): void {
  if (!isLoaded) throw new Error("mazelab is not ready: await init() first");
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Refuses all but a whole number: WebAssembly would silently turn anything into some number. */
function whole(name: string, value: unknown, most = 2 ** 32 - 1): number {
  if (typeof value === "number" && value >>> 0 === value && value <= most) return value;
  const range = most < 2 ** 32 - 1 ? `from 0 to ${most}` : "from 0 up";
  throw new Error(`${name} must be a whole number ${range}, not ${shown(value)}`);
}

function checkPoint(name: string, point: Point): Point {
  if (point?.length !== 2) throw new Error(`${name} must be [x, y], not ${shown(point)}`);
  return [whole(`${name}'s x`, point[0]), whole(`${name}'s y`, point[1])];
}

function flatGoals(goals: Point | readonly Point[]): readonly number[] {
  const isList = Array.isArray(goals) && (goals.length === 0 || typeof goals[0] === "object");
  if (!isList) return checkPoint("the goal", goals as Point);
  return Array.from(goals as Point[], (goal) => checkPoint("a goal", goal)).flat();
}

function checkObject(name: string, value: unknown): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new Error(`${name} must be an object, not ${shown(value)}`);
  }
}

/**
 * Cells that are walls or have a cost, and all that searching them needs. Its memory is given back
 * some time after it is dropped, or at once by {@link Grid.free}.
 */
export class Grid {
  readonly width: number;
  readonly height: number;
  #engine: Engine | undefined;
  /** The options that the engine has, unless the last were refused. */
  #options: [string, unknown][] | undefined = [];

  /** `cells` are copied. They are in reading order: 0 a wall, else the cost of entering, to 99. */
  constructor(width: number, height: number, cells: Uint8Array) {
    checkLoaded();
    // Unlike `instanceof`, this knows an array from another frame or a test runner's sandbox.
    if (!ArrayBuffer.isView(cells) || cells[Symbol.toStringTag] !== "Uint8Array") {
      throw new Error(`cells must be a Uint8Array, not ${shown(cells)}`);
    }
    this.#engine = new Engine(whole("width", width), whole("height", height), cells);
    this.width = width;
    this.height = height;
  }

  /** A cell's cost, or 0 for a wall or a point off the grid. */
  get(x: number, y: number): number {
    if (Number.isInteger(x) && Number.isInteger(y) && (x < 0 || y < 0)) return 0;
    return this.#liveEngine().get(whole("x", x), whole("y", y));
  }

  /** Changes a cell. Until the next {@link Grid.prepare}, queries then search as if unprepared. */
  set(x: number, y: number, cost: number): void {
    this.#liveEngine().set(whole("x", x), whole("y", y), whole("cost", cost, 99));
  }

  /** A copy of the cells, in reading order. */
  cells(): Uint8Array {
    return this.#liveEngine().cells();
  }

  /** Makes later queries with this diagonal rule and unit quicker. Their costs stay the same. */
  prepare(options: Options = {}): void {
    this.#engineWith(options).prepare();
  }

  /** A path to the goal, or to the cheapest of several. Null if there is none, as from a wall. */
  findPath(start: Point, goals: Point | readonly Point[], options: Options = {}): Route | null {
    const [x, y] = checkPoint("the start", start);
    const engine = this.#engineWith(options);
    const cost = engine.route(x, y, flatGoals(goals));
    if (cost < 0) return null;
    const reachesGoal = engine.reaches_goal();
    return { cost, points: engine.take_points(), reachesGoal };
  }

  /** One search from the goals, which any number of units can then follow. */
  flowField(goals: Point | readonly Point[], options: Movement = {}): FlowField {
    const engine = this.#engineWith(options);
    return { distances: engine.flow_field(flatGoals(goals)), directions: engine.take_directions() };
  }

  /** Gives back the memory now. The grid cannot be used again. */
  free(): void {
    this.#engine?.free();
    this.#engine = undefined;
  }

  #liveEngine(): Engine {
    if (!this.#engine) throw new Error("this grid has been freed");
    return this.#engine;
  }

  /** The engine, with these options. Text is slow to pass, so unchanged ones are not sent again. */
  #engineWith(options: Options): Engine {
    checkObject("options", options);
    const engine = this.#liveEngine();
    const known = this.#options;
    const given = Object.entries(options);
    const isKnown = ([key, value]: [string, unknown], index: number): boolean =>
      known?.[index]?.[0] === key && known[index][1] === value;
    if (known?.length === given.length && given.every(isKnown)) return engine;
    this.#options = undefined;
    engine.reset_options();
    for (const [key, value] of given.filter((option) => option[1] !== undefined)) {
      const isSwitch = key === "nearest" || key === "bidirectional";
      if (isSwitch && typeof value !== "boolean") {
        throw new Error(`${key} must be true or false, not ${shown(value)}`);
      }
      engine.set_option(key, String(isSwitch ? Number(value) : value));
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
  for (const key of Object.keys(rest)) throw new Error(`a recipe has no ${shown(key)}`);
  const engine = Engine.generate(
    String(maze),
    whole("width", width),
    whole("height", height),
    String(seed),
    whole("loops", loops, 100),
  );
  const cells = engine.cells();
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = engine.ends();
  engine.free();
  return {
    grid: new Grid(width, height, cells),
    start: [x0, y0],
    goal: [x1, y1],
    seed: String(seed),
  };
}

// Runs in the page: the packed npm package and one of its peers answer the same queries.
import EasyStar from "easystarjs";
import createPlanner from "l1-path-finder";
import init, { Grid, type Options } from "mazelab";
import ndarray from "ndarray";
import PF from "pathfinding";
import { boardOf, timed, WARM_UP_MILLISECONDS, type Board, type Query } from "./boards";

export interface Race {
  peer: keyof typeof PEERS;
  options: Options;
  prepares?: boolean;
  /** Lays costs from 1 to 9 over the open cells. */
  hasTerrain?: boolean;
}

/** Gets ready for a query unclocked. What it gives is clocked, and gives a way to the path's points. */
type Side = (query: Query) => () => () => ArrayLike<number>;

function rowsOf({ width, height, cells }: Board): number[][] {
  return Array.from({ length: height }, (_, y) => [...cells.subarray(y * width, (y + 1) * width)]);
}

/** Each takes the board in its own form unclocked, and gives the work of preparing. */
const PEERS = {
  "l1-path-finder": ({ width, height, cells }: Board): (() => Side) => {
    const walls = ndarray(
      cells.map((cell) => Number(cell === 0)),
      [width, height],
      [1, width],
    );
    return () => {
      const planner = createPlanner(walls);
      return ([x0, y0, x1, y1]) =>
        () => {
          const corners: number[] = [];
          planner.search(x0, y0, x1, y1, corners);
          return () => corners;
        };
    };
  },
  "PathFinding.js": (board: Board, { solver, weight = 1 }: Options): (() => Side) => {
    const grid = new PF.Grid(rowsOf(board).map((row) => row.map((cell) => Number(cell === 0))));
    const options = {
      diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
      heuristic: PF.Heuristic.octile,
      weight,
    };
    const finder = solver === "astar" ? new PF.AStarFinder(options) : PF.JumpPointFinder(options);
    return () =>
      ([x0, y0, x1, y1]) => {
        const fresh = grid.clone();
        return () => {
          const path = finder.findPath(x0, y0, x1, y1, fresh);
          return () => path.flat();
        };
      };
  },
  easystarjs: (board: Board): (() => Side) => {
    const [finder, costs] = [new EasyStar.js(), [1, 2, 3, 4, 5, 6, 7, 8, 9]];
    finder.setGrid(rowsOf(board));
    finder.setAcceptableTiles(costs);
    for (const cost of costs) finder.setTileCost(cost, cost);
    finder.enableSync();
    return () =>
      ([x0, y0, x1, y1]) =>
      () => {
        let path: { x: number; y: number }[] = [];
        finder.findPath(x0, y0, x1, y1, (found) => (path = found));
        finder.calculate();
        return () => path.flatMap(({ x, y }) => [x, y]);
      };
  },
};

/** Walks a path cell by cell, and adds up its cost. It must join the query's ends by legal moves. */
function costOf({ width, cells }: Board, points: ArrayLike<number>, query: Query): number {
  let [x, y, cost] = [query[0], query[1], 0];
  for (let place = 0; place < points.length; place += 2) {
    const [toX = NaN, toY = NaN] = [points[place], points[place + 1]];
    while (x !== toX || y !== toY) {
      const [nextX, nextY] = [x + Math.sign(toX - x), y + Math.sign(toY - y)];
      const entered = cells[nextY * width + nextX];
      if (!entered || !cells[y * width + nextX] || !cells[nextY * width + x]) {
        throw new Error(`the path for ${query} meets a wall`);
      }
      cost += Math.hypot(nextX - x, nextY - y) * entered;
      [x, y] = [nextX, nextY];
    }
  }
  if (x !== query[2] || y !== query[3]) throw new Error(`the path for ${query} ends at ${x},${y}`);
  return cost;
}

/** Loads the package, and gives its memory. */
async function load(): Promise<WebAssembly.Memory> {
  const { instantiate } = WebAssembly;
  let memory = new WebAssembly.Memory({ initial: 0 });
  WebAssembly.instantiate = (async (bytes: BufferSource, imports?: WebAssembly.Imports) => {
    const made = await instantiate(bytes, imports);
    memory = made.instance.exports["memory"] as WebAssembly.Memory;
    return made;
  }) as typeof instantiate;
  await init();
  return memory;
}

/** Gives each side's milliseconds, ours first. Our memory is right only on a fresh page. */
export async function race(
  { peer, options, prepares, hasTerrain }: Race,
  map: string,
  queries: Query[],
  others: Query[],
) {
  if (!crossOriginIsolated) throw new Error("the clock is too coarse");
  const memory = await load();
  const [board, before] = [boardOf(map, hasTerrain), memory.buffer.byteLength];
  let grid: Grid | undefined;
  const ours = (): Side => {
    grid?.free();
    const own = (grid = new Grid(board.width, board.height, board.cells));
    if (prepares) own.prepare(options);
    return ([x0, y0, x1, y1]) =>
      () => {
        const route = own.findPath([x0, y0], [x1, y1], options);
        return () => route?.points ?? [];
      };
  };
  // Each prepares twice, and the first time only warms its compiler up.
  const makers = [ours, PEERS[peer](board, options)];
  for (const make of makers) make();
  const bytesPerCell = (memory.buffer.byteLength - before) / board.cells.length;
  const made = makers.map(timed);

  // Each gets the same time on other queries, so that the browser has optimised its code.
  for (const [side] of made) {
    for (let [done, spent] = [0, 0]; spent < WARM_UP_MILLISECONDS; done++) {
      spent += timed(side(others[(done * 73) % others.length] as Query))[1];
    }
  }

  const sides = made.map(([side]) => side);
  return {
    preparing: made.map(([, time]) => time),
    inARow: answer(sides, [queries], board, options),
    // Each then finds the processor's caches filled by the other.
    byTens: answer(
      sides,
      Array.from({ length: 20 }, (_, turn) =>
        queries.filter((_query, number) => number % 20 === turn),
      ),
      board,
      options,
    ),
    bytesPerCell,
  };
}

/** The sides take turns to answer each batch. Gives their milliseconds, once every path is checked. */
function answer(sides: Side[], batches: Query[][], board: Board, options: Options): number[] {
  const totals = sides.map(() => 0);
  for (const batch of batches) {
    const costs = sides.map((side, place) => {
      // Otherwise one side would pay for collecting the other's garbage.
      gc?.();
      const answers = batch.map((query) => [query, ...timed(side(query))] as const);
      totals[place] = answers.reduce((sum, [, , time]) => sum + time, totals[place] ?? 0);
      return answers.map(([query, points]) => costOf(board, points(), query));
    });
    // The published costs are for `no-corners`. Under another rule the two sides must agree.
    for (const [place, query] of batch.entries()) {
      const best = options.diagonal === "no-corners" ? query[4] : (costs[1]?.[place] ?? NaN);
      const isRight = (cost = NaN): boolean =>
        cost >= best - 0.0051 && cost <= (options.weight ?? 1) * best + 0.0051;
      if (!costs.every((side) => isRight(side[place])))
        throw new Error(`a wrong cost for ${query}`);
    }
  }
  return totals;
}

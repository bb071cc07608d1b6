// Runs in the page: what a game with a changing map asks of the packed npm package. Each function
// gives our milliseconds, and then those of what we are measured against.
import init, { Grid, type FlowField, type Options } from "mazelab";
import { boardOf, timed, warmUp, type Board, type Query } from "./boards";

const gridOf = ({ width, height, cells }: Board): Grid => new Grid(width, height, cells);

const costOf = (grid: Grid, [x0, y0, x1, y1]: Query, options: Options): number | undefined =>
  grid.findPath([x0, y0], [x1, y1], options)?.cost;

/** The same cells on every run, anywhere on the board. */
function* randomCells({ width, height }: Board): Generator<[number, number], never> {
  for (let state = 1; ;) {
    state = (state * 48271) % 2147483647;
    yield [state % width, Math.floor(state / width) % height];
  }
}

/** Dial's algorithm without diagonals, as a game might write it for itself. */
function plainFlowField({ width, height, cells }: Board, goal: number): FlowField {
  const distances = new Float64Array(cells.length).fill(Infinity);
  const directions = new Int8Array(2 * cells.length);
  // Ten buckets, as no cell costs more than 9.
  const buckets = Array.from({ length: 10 }, () => new Int32Array(16 * (width + height)));
  const lengths = new Int32Array(10);
  let waiting = 0;
  const offer = (cell: number, distance: number, dx: number, dy: number): void => {
    if (cells[cell] === 0 || distances[cell]! <= distance) return;
    distances[cell] = distance;
    directions[2 * cell] = dx;
    directions[2 * cell + 1] = dy;
    buckets[distance % 10]![lengths[distance % 10]!++] = cell;
    waiting++;
  };
  offer(goal, 0, 0, 0);
  for (let distance = 0; waiting > 0; distance++) {
    const bucket = buckets[distance % 10]!;
    const length = lengths[distance % 10]!;
    for (let place = 0; place < length; place++) {
      const cell = bucket[place]!;
      const x = cell % width;
      const onward = distance + cells[cell]!;
      if (cell >= width) offer(cell - width, onward, 0, 1);
      if (x + 1 < width) offer(cell + 1, onward, -1, 0);
      if (cell + width < cells.length) offer(cell + width, onward, 0, -1);
      if (x > 0) offer(cell - 1, onward, 1, 0);
    }
    lengths[distance % 10] = 0;
    waiting -= length;
  }
  return { distances, directions };
}

/** A field to every fifth query's goal, against plain JavaScript. */
export async function flowFields(map: string, queries: Query[], hasTerrain: boolean) {
  await init();
  const board = boardOf(map, hasTerrain);
  const grid = gridOf(board);
  const sides = [
    ([, , x, y]: Query) => grid.flowField([x, y]),
    ([, , x, y]: Query) => plainFlowField(board, y * board.width + x),
  ] as const;
  for (const side of sides) warmUp(queries, side);
  let [ourTime, theirTime] = [0, 0];
  for (const query of queries.filter((_, number) => number % 5 === 0)) {
    const [ours, ourPart] = timed(() => sides[0](query));
    const [theirs, theirPart] = timed(() => sides[1](query));
    if (ours.distances.some((distance, cell) => distance !== theirs.distances[cell])) {
      throw new Error(`a wrong field for ${query}`);
    }
    ourTime += ourPart;
    theirTime += theirPart;
  }
  return [ourTime, theirTime];
}

function check(found: (number | undefined)[], right: (number | undefined)[]): void {
  const isWrong = (cost = -1, place: number): boolean =>
    Math.abs(cost - (right[place] ?? -1)) > 1e-6;
  if (found.some(isWrong)) throw new Error("a wrong cost");
}

/**
 * Before each query a cell turns from floor to wall, or perhaps from wall to floor, and stays so. That is
 * against the same queries, unprepared, on a still map that has the first half of those edits.
 */
export async function editsAndQueries(
  map: string,
  queries: Query[],
  others: Query[],
  { prepares = false, onlyWalls = false },
) {
  await init();
  const board = boardOf(map);
  const player = (grid: Grid, options: Options) => {
    const cells = randomCells(board);
    return (query: Query): number | undefined => {
      let [x, y] = cells.next().value;
      while (onlyWalls && grid.get(x, y) === 0) [x, y] = cells.next().value;
      grid.set(x, y, Number(grid.get(x, y) === 0));
      return costOf(grid, query, options);
    };
  };
  const right = queries.map(player(gridOf(board), { solver: "astar" }));
  const still = gridOf(board);
  others.slice(others.length / 2).forEach(player(still, {}));
  warmUp(others, (query) => costOf(still, query, {}));

  // A round is short, so it is played several times from the start, and the middle ratio counts.
  const rounds = Array.from({ length: 7 }, () => {
    const changing = gridOf(board);
    if (prepares) changing.prepare();
    for (const query of others) costOf(changing, query, {});
    const [found, ourTime] = timed(() => queries.map(player(changing, {})));
    const [, stillTime] = timed(() => queries.map((query) => costOf(still, query, {})));
    check(found, right);
    changing.free();
    return [ourTime, stillTime] as const;
  });
  return [...rounds.toSorted((a, b) => a[0] / a[1] - b[0] / b[1])[3]!];
}

/** Terrain that is prepared before some cells get dearer, against our own A* unprepared. */
export async function preparedTerrain(
  map: string,
  queries: Query[],
  others: Query[],
  dearer: number,
  options: Options = {},
) {
  await init();
  const board = boardOf(map, true);
  const [prepared, plain] = [gridOf(board), gridOf(board)];
  prepared.prepare(options);
  const cells = randomCells(board);
  for (let left = dearer; left > 0;) {
    const [x, y] = cells.next().value;
    const cost = plain.get(x, y);
    if (cost === 0) continue;
    for (const grid of [prepared, plain]) grid.set(x, y, cost + 20);
    left--;
  }
  const ours = (query: Query) => costOf(prepared, query, options);
  const astar = (query: Query) => costOf(plain, query, { ...options, solver: "astar" });
  for (const side of [ours, astar]) warmUp(others, side);
  const [found, ourTime] = timed(() => queries.map(ours));
  const [right, astarTime] = timed(() => queries.map(astar));
  check(found, right);
  return [ourTime, astarTime];
}

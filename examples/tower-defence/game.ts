// The rules. Every question about paths goes to one Mazelab grid, which is edited as towers come and go.
import { Grid, type FlowField, type MovementRange, type Point, type Route } from "mazelab";

/** `#` is rock, and `~` is mud. */
const MAP = [
  "......#...........",
  "......#....~~~....",
  "..~~.......~~~....",
  "..~~~.............",
  "...~~....##.......",
  ".........##.......",
  "..................",
  ".....#......~~....",
  ".....#.....~~~.#..",
  ".....#.....~~..#..",
  "...............#..",
];
const COSTS: Record<string, number> = { "#": 0, ".": 1, "~": 3 };

export const WIDTH = 18;
export const HEIGHT = MAP.length;
export const GATE: Point = [0, 5];
export const FLAG: Point = [17, 5];
const KNIGHTS_MOVEMENT = 4;

export interface Raider {
  at: Point;
  /** The cell that it is leaving, and how many turns of the move from there are left. */
  from: Point;
  turnsLeft: number;
  health: number;
}

export const isSame = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];
export const groundAt = ([x, y]: Point): number => COSTS[MAP[y]?.[x] ?? "#"] ?? 0;

export class Game {
  readonly #grid: Grid;
  #field: FlowField;
  #turn = 0;
  towers: Point[] = [];
  raiders: Raider[] = [];
  knight: Point = [14, 5];
  /** Where the knight can go, while she is chosen. */
  range: MovementRange | undefined;
  stopped = 0;
  escaped = 0;

  constructor() {
    const cells = Uint8Array.from(MAP.join(""), (symbol) => COSTS[symbol] ?? 0);
    this.#grid = new Grid(WIDTH, HEIGHT, cells);
    this.#field = this.#grid.flowField(FLAG);
  }

  /** Does what a click on a cell means, and says what came of it. */
  choose(cell: Point): string {
    if (this.range) return this.#ride(this.range.pathTo(cell), cell);
    if (isSame(cell, this.knight)) return `The knight can reach ${this.#findRange()} cells.`;
    return this.towers.some((tower) => isSame(tower, cell)) ? this.#sell(cell) : this.#build(cell);
  }

  /** The crowd stands in her way, but only for this one question. */
  #findRange(): number {
    const blocked = this.raiders.map((raider) => raider.at);
    this.range = this.#grid.reach(this.knight, KNIGHTS_MOVEMENT, { blocked });
    return this.range.costs.length;
  }

  #ride(route: Route | null, cell: Point): string {
    this.range = undefined;
    if (!route) return "That is too far for the knight.";
    this.knight = cell;
    return `The knight rides to ${cell}, for ${route.cost} of her ${KNIGHTS_MOVEMENT} moves.`;
  }

  #build(cell: Point): string {
    const walkers = [GATE, ...this.raiders.map((raider) => raider.at)];
    const isTaken = [FLAG, ...walkers].some((other) => isSame(other, cell));
    if (isTaken || groundAt(cell) === 0) return "There is no room for a tower there.";
    // `blocked` tries the tower out, and leaves the grid as it is.
    const isSealed = (at: Point): boolean => !this.#grid.findPath(at, FLAG, { blocked: [cell] });
    if (walkers.some(isSealed)) return "A tower there would seal the route.";
    this.towers.push(cell);
    return this.#edit(cell, 0);
  }

  #sell(cell: Point): string {
    this.towers = this.towers.filter((tower) => !isSame(tower, cell));
    return this.#edit(cell, groundAt(cell));
  }

  #edit([x, y]: Point, cost: number): string {
    this.#grid.set(x, y, cost);
    this.#field = this.#grid.flowField(FLAG);
    return `The route now takes ${this.#field.distances[GATE[1] * WIDTH + GATE[0]]} turns.`;
  }

  /** Moves the crowd by the one field that all of it shares. It waits while the knight is chosen. */
  playTurn(): void {
    if (this.range) return;
    for (const raider of this.raiders) {
      if (--raider.turnsLeft > 0) continue;
      const [x, y] = raider.at;
      const [dx = 0, dy = 0] = this.#field.directions.subarray(2 * (y * WIDTH + x));
      raider.from = raider.at;
      raider.at = [x + dx, y + dy];
      raider.turnsLeft = groundAt(raider.at);
    }
    for (const [x, y] of [this.knight, ...this.towers]) {
      const target = this.raiders.find(({ at }) => Math.hypot(at[0] - x, at[1] - y) < 2);
      if (target) target.health--;
    }
    const living = this.raiders.filter((raider) => raider.health > 0);
    this.stopped += this.raiders.length - living.length;
    this.raiders = living.filter((raider) => !isSame(raider.from, FLAG));
    this.escaped += living.length - this.raiders.length;
    if (this.#turn++ % 2 === 0) {
      this.raiders.push({ at: GATE, from: GATE, turnsLeft: 1, health: 2 + this.#turn / 40 });
    }
  }
}

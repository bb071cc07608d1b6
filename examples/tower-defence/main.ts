// The canvas, the pointer and the keys. game.ts has the rules, and all the path-finding.
import init, { type Point } from "mazelab";
import { FLAG, GATE, Game, groundAt, HEIGHT, WIDTH } from "./game";

const CELL = 100;
const TURN_MILLISECONDS = 250;
const GROUND: Record<number, string> = { 0: "#57534e", 1: "#ecf4e0", 3: "#d6bf94" };
const ARROWS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

await init();
const game = new Game();
const canvas = document.querySelector("canvas")!;
const pen = canvas.getContext("2d")!;
canvas.width = WIDTH * CELL;
canvas.height = HEIGHT * CELL;
let cursor: Point = game.knight;
let lastTurn = 0;

function square([x, y]: Point, colour: string, margin = 1): void {
  pen.fillStyle = colour;
  pen.fillRect(x * CELL + margin, y * CELL + margin, CELL - 2 * margin, CELL - 2 * margin);
}

function disc([x, y]: Point, colour: string, radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc((x + 0.5) * CELL, (y + 0.5) * CELL, radius, 0, 2 * Math.PI);
  pen.fill();
}

function* pointsOf(pairs: Uint16Array = new Uint16Array()): Generator<Point> {
  for (let place = 0; place < pairs.length; place += 2) yield [pairs[place]!, pairs[place + 1]!];
}

function drawFlag([x, y]: Point): void {
  pen.fillStyle = "#15803d";
  pen.fill(new Path2D(`M${x * CELL + 28} ${y * CELL + 85}v-70l52 20-44 18v32z`));
}

/** `share` is how much of the present turn has gone by. */
function draw(share: number): void {
  pen.clearRect(0, 0, canvas.width, canvas.height);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) square([x, y], GROUND[groundAt([x, y])] ?? "");
  }
  square(GATE, "#fecaca");
  for (const cell of pointsOf(game.range?.points)) square(cell, "#3b82f655");
  for (const cell of pointsOf(game.range?.pathTo(cursor)?.points)) disc(cell, "#1d4ed8", 10);
  for (const tower of game.towers) square(tower, "#7c3aed", 14);
  drawFlag(FLAG);
  for (const { at, from, turnsLeft, health } of game.raiders) {
    const behind = (turnsLeft - share) / groundAt(at);
    const along = (axis: 0 | 1): number => at[axis] + behind * (from[axis] - at[axis]);
    disc([along(0), along(1)], "#dc2626", Math.min(34, 12 + 3 * health));
  }
  disc(game.knight, "#1d4ed8", 34);
  pen.lineWidth = 4;
  pen.strokeRect(cursor[0] * CELL + 2, cursor[1] * CELL + 2, CELL - 4, CELL - 4);
}

function frame(now: number): void {
  if (now - lastTurn >= TURN_MILLISECONDS) {
    lastTurn = now;
    game.playTurn();
    const score = `Stopped: ${game.stopped}. Got through: ${game.escaped}.`;
    document.querySelector("#score")!.textContent = score;
  }
  draw(game.range ? 1 : (now - lastTurn) / TURN_MILLISECONDS);
  requestAnimationFrame(frame);
}

function moveCursor(x: number, y: number): void {
  const within = (at: number, end: number): number =>
    Math.max(0, Math.min(end - 1, Math.floor(at)));
  cursor = [within(x, WIDTH), within(y, HEIGHT)];
}

function follow({ offsetX, offsetY }: MouseEvent): void {
  moveCursor((offsetX / canvas.clientWidth) * WIDTH, (offsetY / canvas.clientHeight) * HEIGHT);
}

function choose(): void {
  document.querySelector("#news")!.textContent = game.choose(cursor);
}

canvas.addEventListener("pointermove", follow);
canvas.addEventListener("click", (event) => {
  follow(event);
  choose();
});
canvas.addEventListener("keydown", (event) => {
  const arrow = ARROWS[event.key];
  if (event.key === "Enter") choose();
  if (!arrow) return;
  event.preventDefault();
  moveCursor(cursor[0] + arrow[0], cursor[1] + arrow[1]);
});
requestAnimationFrame(frame);

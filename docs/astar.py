import heapq
import json
import math
import sys

Cell = tuple[int, int]

board = json.loads(sys.stdin.readline())
cells, rule = board["cells"], board["diagonal"]
start: Cell = (board["start"][0], board["start"][1])
goal: Cell = (board["goal"][0], board["goal"][1])


def is_open(x: int, y: int) -> bool:
    return 0 <= y < len(cells) and 0 <= x < len(cells[0]) and cells[y][x] > 0


def moves(x: int, y: int) -> list[tuple[Cell, float]]:
    """Each neighbour, with the cost of moving there."""
    needed = {"never": 3, "no-corners": 2, "one-corner": 1, "always": 0}[rule]
    ways = [(0, -1), (1, 0), (0, 1), (-1, 0)]
    for dx, dy in [(1, -1), (1, 1), (-1, 1), (-1, -1)]:
        if is_open(x + dx, y) + is_open(x, y + dy) >= needed:
            ways.append((dx, dy))
    return [
        ((x + dx, y + dy), math.hypot(dx, dy) * cells[y + dy][x + dx])
        for dx, dy in ways
        if is_open(x + dx, y + dy)
    ]


def estimate(x: int, y: int) -> float:
    dx, dy = abs(x - goal[0]), abs(y - goal[1])
    return dx + dy if rule == "never" else max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy)


cost = {start: 0.0}
parent: dict[Cell, Cell] = {}
queue = [(estimate(*start), start)]
expanded: list[Cell] = []
closed: set[Cell] = set()
while queue and goal not in closed:
    _, cell = heapq.heappop(queue)
    if cell in closed:
        continue
    closed.add(cell)
    expanded.append(cell)
    for neighbour, step in moves(*cell):
        if neighbour not in closed and cost[cell] + step < cost.get(neighbour, math.inf):
            cost[neighbour] = cost[cell] + step
            parent[neighbour] = cell
            heapq.heappush(queue, (cost[neighbour] + estimate(*neighbour), neighbour))

path = [goal] if goal in cost else []
while path and path[-1] in parent:
    path.append(parent[path[-1]])
print(json.dumps({"path": path[::-1], "expanded": expanded}))

import heapq
import math
from typing import Any

Point = tuple[int, int]


def search(board: dict[str, Any]) -> dict[str, Any]:
    # A point is (x, y). cells[y][x] is a cost; 0 is a wall.
    start = tuple(board["start"])
    goal = tuple(board["goal"])
    g = {start: 0.0}
    parent: dict[Point, Point] = {}
    queue = [(0.0, start)]
    closed = set()
    expanded = []
    while queue:
        _, cell = heapq.heappop(queue)
        if cell in closed:
            continue
        closed.add(cell)
        expanded.append(cell)
        if cell == goal:
            path = path_to(goal, parent)
            return {"path": path, "expanded": expanded}
        for neighbour, step in neighbours(board, cell):
            if neighbour in closed:
                continue
            if g[cell] + step < g.get(neighbour, math.inf):
                g[neighbour] = g[cell] + step
                parent[neighbour] = cell
                h = estimate(
                    neighbour, goal, board["diagonal"]
                )
                f = g[neighbour] + h
                heapq.heappush(queue, (f, neighbour))
    return {"path": None, "expanded": expanded}


def estimate(
    cell: Point, goal: Point, diagonal: str
) -> float:
    dx = abs(cell[0] - goal[0])
    dy = abs(cell[1] - goal[1])
    if diagonal == "never":
        return dx + dy
    return max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy)


def neighbours(
    board: dict[str, Any], cell: Point
) -> list[tuple[Point, float]]:
    """The cells that one move reaches, each with its cost."""
    cells = board["cells"]

    def cost(x: int, y: int) -> int:
        if 0 <= y < len(cells) and 0 <= x < len(cells[0]):
            return int(cells[y][x])
        return 0

    # How many of the 2 cells beside a diagonal must be open.
    rules = {"never": 3, "no-corners": 2, "one-corner": 1}
    needed = rules.get(board["diagonal"], 0)
    x, y = cell
    found = []
    for dx in (-1, 0, 1):
        for dy in (-1, 0, 1):
            beside = [cost(x + dx, y), cost(x, y + dy)]
            if dx and dy and 2 - beside.count(0) < needed:
                continue
            step = math.hypot(dx, dy) * cost(x + dx, y + dy)
            if step > 0:
                found.append(((x + dx, y + dy), step))
    return found


def path_to(
    cell: Point, parent: dict[Point, Point]
) -> list[Point]:
    path = [cell]
    while path[-1] in parent:
        path.append(parent[path[-1]])
    return path[::-1]

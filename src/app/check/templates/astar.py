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

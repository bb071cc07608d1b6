import math
from collections import deque
from typing import Any

Point = tuple[int, int]


def search(board: dict[str, Any]) -> dict[str, Any]:
    # A point is (x, y). cells[y][x] is a cost; 0 is a wall.
    start = tuple(board["start"])
    goal = tuple(board["goal"])
    parent: dict[Point, Point] = {}
    queue = deque([start])
    expanded = []
    while queue:
        cell = queue.popleft()
        expanded.append(cell)
        if cell == goal:
            path = path_to(goal, parent)
            return {"path": path, "expanded": expanded}
        for neighbour, _ in neighbours(board, cell):
            if neighbour != start and neighbour not in parent:
                parent[neighbour] = cell
                queue.append(neighbour)
    return {"path": None, "expanded": expanded}

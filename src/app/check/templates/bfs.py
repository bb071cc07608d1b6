import math
from collections import deque
from typing import Any

Point = tuple[int, int]


def search(board: dict[str, Any]) -> dict[str, Any]:
    # A point is (x, y). cells[y][x] is 0 for a wall, or a cost.
    start = tuple(board["start"])
    goal = tuple(board["goal"])
    parent: dict[Point, Point] = {}
    queue = deque([start])
    expanded = []
    while queue:
        cell = queue.popleft()
        expanded.append(cell)
        if cell == goal:
            return {"path": path_to(goal, parent), "expanded": expanded}
        for neighbour, _ in neighbours(board, cell):
            if neighbour != start and neighbour not in parent:
                parent[neighbour] = cell
                queue.append(neighbour)
    return {"path": None, "expanded": expanded}


def neighbours(
    board: dict[str, Any], cell: Point
) -> list[tuple[Point, float]]:
    """The cells that one move reaches, each with its cost."""
    cells = board["cells"]

    def cost(x: int, y: int) -> int:
        is_inside = 0 <= y < len(cells) and 0 <= x < len(cells[0])
        return int(cells[y][x]) if is_inside else 0

    # How many of the two cells beside a diagonal must be open.
    needed = {"never": 3, "no-corners": 2, "one-corner": 1}
    x, y = cell
    found = []
    for dx in (-1, 0, 1):
        for dy in (-1, 0, 1):
            beside = (cost(x + dx, y) > 0) + (cost(x, y + dy) > 0)
            if dx and dy and beside < needed.get(board["diagonal"], 0):
                continue
            step = math.hypot(dx, dy) * cost(x + dx, y + dy)
            if step > 0:
                found.append(((x + dx, y + dy), step))
    return found


def path_to(cell: Point, parent: dict[Point, Point]) -> list[Point]:
    path = [cell]
    while path[-1] in parent:
        path.append(parent[path[-1]])
    return path[::-1]

import math
from typing import Any

Point = tuple[int, int]


def search(board: dict[str, Any]) -> dict[str, Any]:
    # A point is (x, y). cells[y][x] is 0 for a wall, or a cost.
    start = tuple(board["start"])
    goal = tuple(board["goal"])
    expanded: list[Point] = []  # each cell, as it leaves the queue
    if start == goal:
        return {"path": [start], "expanded": expanded}

    # Write your search here. The two functions below may help.
    # Or paste a search(maze, start, goal) over all of this.

    return {"path": None, "expanded": expanded}  # there is no path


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

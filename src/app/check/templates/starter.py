import math
from typing import Any

Point = tuple[int, int]


def search(board: dict[str, Any]) -> dict[str, Any]:
    # A point is (x, y). cells[y][x] is a cost; 0 is a wall.
    start = tuple(board["start"])
    goal = tuple(board["goal"])
    expanded: list[Point] = []  # cells as they are taken
    if start == goal:
        return {"path": [start], "expanded": expanded}

    # Write your search here. The functions below may help.
    # Or paste a search(maze, start, goal) over all of this.

    return {"path": None, "expanded": expanded}  # no path

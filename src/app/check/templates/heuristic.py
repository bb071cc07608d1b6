import math
from typing import Any

Point = tuple[int, int]


def heuristic(
    cell: Point, goal: Point, board: dict[str, Any]
) -> float:
    """Estimate the cost to the goal, and A* runs on it."""
    # The board has "cells", "start", "goal" and "diagonal".
    dx = abs(cell[0] - goal[0])
    dy = abs(cell[1] - goal[1])
    if board["diagonal"] == "never":
        return dx + dy
    return math.hypot(dx, dy)

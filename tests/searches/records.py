"""A* on rows and columns in four directions, with a data class in a heap. It gives its cost too."""

from __future__ import annotations

import heapq
from dataclasses import dataclass, field


@dataclass(order=True)
class Entry:
    f: float
    g: int = field(compare=False)
    trail: list = field(compare=False)


def free_around(grid, row, column):
    for r, c in ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and not grid[r][c]:
            yield r, c


def show(grid, path, title):
    print(title, len(grid), path)


def a_star_search(grid, source, target):
    heap = [Entry(0, 0, [source])]
    settled = set()
    while heap:
        entry = heapq.heappop(heap)
        cell = entry.trail[-1]
        if cell == target:
            return entry.trail, entry.g
        if cell in settled:
            continue
        settled.add(cell)
        for other in free_around(grid, *cell):
            h = abs(other[0] - target[0]) + abs(other[1] - target[1])
            heapq.heappush(heap, Entry(entry.g + 1 + h, entry.g + 1, entry.trail + [other]))
    return None, float("inf")


show([[0]], a_star_search([[0]], (0, 0), (0, 0)), "A first try")

"""Breadth-first search in four directions, which carries whole paths and stops at first sight."""

import json
import sys
from collections import deque

maze = json.load(sys.stdin)
rows = maze["cells"]
height, width = len(rows), len(rows[0])
order = []


def solve(start, goal):
    if start == goal:
        return [start]
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.popleft()
        x, y = path[-1]
        order.append((x, y))
        for nx, ny in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if 0 <= nx < width and 0 <= ny < height and rows[ny][nx] and (nx, ny) not in seen:
                if (nx, ny) == goal:
                    return path + [goal]
                seen.add((nx, ny))
                queue.append(path + [(nx, ny)])
    return []


found = solve(tuple(maze["start"]), tuple(maze["goal"]))
print(json.dumps({"path": found, "expanded": order}))

"""Three searches in one file, on rows and columns, with tables that outlive a call."""

from collections import deque

SEEN = set()


def exits(maze, cell):
    row, column = cell
    near = [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]
    inside = [(r, c) for r, c in near if r in range(len(maze)) and c in range(len(maze[0]))]
    return [(r, c) for r, c in inside if maze[r][c] == 0]


def dfs(maze, start, goal):
    SEEN.add(start)
    if start == goal:
        return [goal]
    for cell in exits(maze, start):
        rest = cell not in SEEN and dfs(maze, cell, goal)
        if rest:
            return [start, *rest]
    return False


def bfs(maze, start, goal):
    queue, parent, visited = deque([start]), {start: None}, []
    while queue:
        cell = queue.popleft()
        visited.append(cell)
        if cell == goal:
            path = deque()
            while cell:
                path.appendleft(cell)
                cell = parent[cell]
            return path
        for other in exits(maze, cell):
            if other not in parent:
                parent[other] = cell
                queue.append(other)
    return []


def relax_until_still(maze, start, goal):
    best, changed = {start: [start]}, True
    while changed:
        changed = False
        for cell, path in list(best.items()):
            for other in exits(maze, cell):
                if other not in best or len(best[other]) > len(path) + 1:
                    best[other], changed = path + [other], True
    return best.get(goal)

"""A* with node objects in an open list. It does not list its expansions."""

import json
import math

data = json.loads(input())
grid = data["cells"]
start, end = tuple(data["start"]), tuple(data["goal"])
diagonals = data["diagonal"] != "never"


class Node:
    def __init__(self, position, parent, g):
        self.position, self.parent, self.g = position, parent, g
        self.h = math.dist(position, end)


def walkable(x, y):
    if x < 0 or y < 0 or y >= len(grid) or x >= len(grid[0]):
        return False
    return grid[y][x] != 0


def children(node):
    x, y = node.position
    for dx in (-1, 0, 1):
        for dy in (-1, 0, 1):
            if (dx, dy) == (0, 0) or not walkable(x + dx, y + dy):
                continue
            if dx and dy and not diagonals:
                continue
            if dx and dy and not (walkable(x + dx, y) and walkable(x, y + dy)):
                continue
            length = math.sqrt(2) if dx and dy else 1
            yield Node((x + dx, y + dy), node, node.g + length * grid[y + dy][x + dx])


def route(node):
    return route(node.parent) + [node.position] if node else []


def astar():
    open_list, closed = [Node(start, None, 0)], []
    while open_list:
        current = min(open_list, key=lambda node: node.g + node.h)
        open_list.remove(current)
        closed.append(current.position)
        if current.position == end:
            return route(current)
        for child in children(current):
            if child.position in closed:
                continue
            twins = [node for node in open_list if node.position == child.position]
            if twins and twins[0].g <= child.g:
                continue
            open_list = [node for node in open_list if node not in twins] + [child]
    return None


print("searching from", start)
print(json.dumps({"path": astar()}))

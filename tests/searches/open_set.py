"""A* with a priority queue and a set of what is in it. With no closed set, it reopens cells."""

from collections import defaultdict
from itertools import count
from math import hypot, inf
from queue import PriorityQueue


def search(board):
    cells, rule = board["cells"], board["diagonal"]
    start, goal = tuple(board["start"]), tuple(board["goal"])
    price = {(x, y): cost for y, row in enumerate(cells) for x, cost in enumerate(row) if cost}

    def h(cell):
        dx, dy = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
        return dx + dy if rule == "never" else hypot(dx, dy)

    def around(x, y):
        yield from [(x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)]
        for nx, ny in [(x + 1, y + 1), (x - 1, y + 1), (x + 1, y - 1), (x - 1, y - 1)]:
            sides = [(nx, y) in price, (x, ny) in price]
            if {"no-corners": all(sides), "one-corner": any(sides), "always": True}.get(rule):
                yield nx, ny

    g = defaultdict(lambda: inf, {start: 0})
    came_from, order, ticket = {}, [], count()
    frontier, inside = PriorityQueue(), {start}
    frontier.put((0, next(ticket), start))
    while not frontier.empty():
        current = frontier.get()[2]
        inside.discard(current)
        order.append(current)
        if current == goal:
            path = [goal]
            while path[0] in came_from:
                path.insert(0, came_from[path[0]])
            return {"path": path, "expanded": order}
        for other in filter(price.get, around(*current)):
            new_g = g[current] + price[other] * hypot(other[0] - current[0], other[1] - current[1])
            if new_g < g[other] - 1e-9:
                came_from[other] = current
                g[other] = new_g
                if True:
                    frontier.put((new_g + h(other), next(ticket), other))
                    inside.add(other)
    return None

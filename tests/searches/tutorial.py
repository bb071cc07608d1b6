"""A* as tutorials teach it, on rows and columns, with their three usual mistakes.

The estimate is a squared distance, a diagonal move costs 1, and the closed list does nothing.
"""

STEPS = [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)]


class Spot:
    def __init__(self, where, before=None):
        self.where = where
        self.before = before
        self.g = self.f = 0


def trace(spot):
    trail = []
    while spot is not None:
        trail.append(spot.where)
        spot = spot.before
    return trail[::-1]


def astar(maze, start, end):
    waiting = [Spot(start)]
    done = []
    while waiting:
        here = min(waiting, key=lambda spot: spot.f)
        waiting.remove(here)
        done.append(here)
        if here.where == end:
            return trace(here)
        for down, across in STEPS:
            row, column = here.where[0] + down, here.where[1] + across
            if not (0 <= row < len(maze) and 0 <= column < len(maze[0])) or maze[row][column] != 0:
                continue
            child = Spot((row, column), here)
            for old in done:
                if old.where == child.where:
                    continue
            child.g = here.g + 1
            child.f = child.g + ((row - end[0]) ** 2 + (column - end[1]) ** 2)
            waiting.append(child)


def main():
    maze = [[0, 1, 0], [0, 1, 0], [0, 0, 0]]
    print(astar(maze, (0, 0), (0, 2)))


if __name__ == "__main__":
    main()

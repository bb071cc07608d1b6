def neighbours(
    board: dict[str, Any], cell: Point
) -> list[tuple[Point, float]]:
    """The cells that one move reaches, each with its cost."""
    cells = board["cells"]

    def cost(x: int, y: int) -> int:
        if 0 <= y < len(cells) and 0 <= x < len(cells[0]):
            return int(cells[y][x])
        return 0

    # How many of the 2 cells beside a diagonal must be open.
    rules = {"never": 3, "no-corners": 2, "one-corner": 1}
    needed = rules.get(board["diagonal"], 0)
    x, y = cell
    found = []
    for dx in (-1, 0, 1):
        for dy in (-1, 0, 1):
            beside = [cost(x + dx, y), cost(x, y + dy)]
            if dx and dy and 2 - beside.count(0) < needed:
                continue
            step = math.hypot(dx, dy) * cost(x + dx, y + dy)
            if step > 0:
                found.append(((x + dx, y + dy), step))
    return found


def path_to(
    cell: Point, parent: dict[Point, Point]
) -> list[Point]:
    path = [cell]
    while path[-1] in parent:
        path.append(parent[path[-1]])
    return path[::-1]

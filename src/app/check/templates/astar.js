// A point is [x, y]. cells[y][x] is 0 for a wall, or a cost.
function search({ cells, start, goal, diagonal }) {
  const g = { [start]: 0 };
  const parent = {};
  const queue = [{ cell: start, f: 0 }];
  const closed = {};
  const expanded = [];
  while (queue.length > 0) {
    // Sorting is short to write. A heap is quicker.
    const { cell } = queue.sort((a, b) => b.f - a.f).pop();
    if (closed[cell]) continue;
    closed[cell] = true;
    expanded.push(cell);
    if (`${cell}` === `${goal}`) {
      return { path: pathTo(goal, parent), expanded };
    }
    for (const [next, cost] of neighbours(cells, cell, diagonal)) {
      if (closed[next] || g[cell] + cost >= g[next]) continue;
      g[next] = g[cell] + cost;
      parent[next] = cell;
      const h = estimate(next, goal, diagonal);
      queue.push({ cell: next, f: g[next] + h });
    }
  }
  return { path: null, expanded };
}

function estimate([x, y], [goalX, goalY], diagonal) {
  const dx = Math.abs(x - goalX);
  const dy = Math.abs(y - goalY);
  if (diagonal === "never") return dx + dy;
  return Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
}

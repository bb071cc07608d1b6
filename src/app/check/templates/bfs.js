// A point is [x, y]. cells[y][x] is 0 for a wall, or a cost.
function search({ cells, start, goal, diagonal }) {
  const parent = { [start]: null };
  const queue = [start];
  const expanded = [];
  while (queue.length > 0) {
    const cell = queue.shift();
    expanded.push(cell);
    if (`${cell}` === `${goal}`) {
      return { path: pathTo(goal, parent), expanded };
    }
    for (const [next] of neighbours(cells, cell, diagonal)) {
      if (next in parent) continue;
      parent[next] = cell;
      queue.push(next);
    }
  }
  return { path: null, expanded };
}

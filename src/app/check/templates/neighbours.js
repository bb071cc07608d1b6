// The cells that one move reaches, each with the move's cost.
function neighbours(cells, [x, y], diagonal) {
  const open = (x, y) => cells[y]?.[x] > 0;
  // How many of the two cells beside a diagonal must be open.
  const needed = { "no-corners": 2, "one-corner": 1, always: 0 };
  const found = [];
  for (const dx of [-1, 0, 1]) {
    for (const dy of [-1, 0, 1]) {
      const beside = open(x + dx, y) + open(x, y + dy);
      const legal = dx && dy ? beside >= needed[diagonal] : dx || dy;
      if (!legal || !open(x + dx, y + dy)) continue;
      const cost = Math.hypot(dx, dy) * cells[y + dy][x + dx];
      found.push([[x + dx, y + dy], cost]);
    }
  }
  return found;
}

function pathTo(cell, parent) {
  const path = [];
  for (; cell; cell = parent[cell]) path.push(cell);
  path.reverse();
  return path;
}

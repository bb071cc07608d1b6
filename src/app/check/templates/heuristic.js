// Estimate the cost from a cell to the goal, and A* runs on it.
// The board is { cells, start, goal, diagonal }.
function heuristic([x, y], [goalX, goalY], board) {
  const dx = Math.abs(x - goalX);
  const dy = Math.abs(y - goalY);
  if (board.diagonal === "never") return dx + dy;
  return Math.hypot(dx, dy);
}

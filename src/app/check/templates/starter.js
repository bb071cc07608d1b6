// A point is [x, y]. cells[y][x] is 0 for a wall, or a cost.
function search({ cells, start, goal, diagonal }) {
  const expanded = []; // each cell, as it leaves the queue
  let path = null; // from start to goal, or null for none

  // Write your search here. The two functions below may help.

  return { path, expanded };
}

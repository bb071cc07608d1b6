//! Which cells cannot reach which.
//!
//! The open cells are divided into regions, and no move leads from one region to another. A new wall
//! leaves that true, though it may cut a region in two; [`Regions::separate`] finds out. A cell that
//! opens merges the regions beside it.

use super::tables::Derived;
use crate::board::{Cell, Diagonal, Directions, Grid, WALL};
use crate::work::{finish, pause};

const CELLS_BETWEEN_PAUSES: usize = 1 << 15;

type Label = u32;

pub struct Regions {
    /// Each open cell's label.
    labels: Vec<Label>,
    /// A union-find forest over the labels: each one's parent, and its rank. A tree is a region.
    forest: Vec<(Label, u8)>,
}

/// The moves that decide what is connected. Any other diagonal move can be made as two straight ones.
fn joining_moves(grid: &Grid, rule: Diagonal) -> Directions {
    let needs_all = rule == Diagonal::Always || grid.lattice().is_some();
    if needs_all { Directions(u8::MAX) } else { Directions::STRAIGHT }
}

impl Regions {
    /// One region of all cells, which says nothing.
    pub fn single(grid: &Grid) -> Self {
        Self { labels: vec![0; grid.layout().len()], forest: vec![(0, 0)] }
    }

    /// A region for each set of connected cells. `moves` are each cell's legal moves.
    pub fn all(grid: &Grid, rule: Diagonal, moves: &[Directions]) -> Self {
        let mut regions = Self::single(grid);
        for cell in (0..grid.layout().len() as u32).map(Cell) {
            if grid.is_open(cell) && regions.labels[cell.index()] == 0 {
                finish(regions.separate(grid, rule, moves, cell));
            }
        }
        regions
    }

    /// Makes a region of just the cells that an open cell can reach.
    pub async fn separate(
        &mut self,
        grid: &Grid,
        rule: Diagonal,
        moves: &[Directions],
        from: Cell,
    ) {
        let joining = joining_moves(grid, rule);
        let label = self.new_label();
        self.labels[from.index()] = label;
        let mut waiting = vec![from];
        let mut seen = 0;
        while let Some(cell) = waiting.pop() {
            for direction in Directions(moves[cell.index()].0 & joining.0).iter() {
                let next = grid.next(cell, direction);
                if self.labels[next.index()] != label {
                    self.labels[next.index()] = label;
                    waiting.push(next);
                }
            }
            seen += 1;
            if seen % CELLS_BETWEEN_PAUSES == 0 {
                pause().await;
            }
        }
    }

    /// Whether two open cells are in one region. If not, no path joins them.
    pub fn may_join(&self, from: Cell, to: Cell) -> bool {
        self.root(from) == self.root(to)
    }

    /// Whether the labels that are no longer in use take more memory than the cells' own.
    pub fn is_worn_out(&self) -> bool {
        self.forest.len() > 2 * self.labels.len()
    }

    fn new_label(&mut self) -> Label {
        let label = self.forest.len() as Label;
        self.forest.push((label, 0));
        label
    }

    fn root(&self, cell: Cell) -> Label {
        let mut label = self.labels[cell.index()];
        while self.forest[label as usize].0 != label {
            label = self.forest[label as usize].0;
        }
        label
    }

    fn merge(&mut self, cells: [Cell; 2]) {
        let [first, second] = cells.map(|cell| self.root(cell) as usize);
        if first == second {
            return;
        }
        let is_first_taller = self.forest[first].1 > self.forest[second].1;
        let (root, child) = if is_first_taller { (first, second) } else { (second, first) };
        self.forest[child].0 = root as Label;
        self.forest[root].1 = self.forest[root].1.max(self.forest[child].1 + 1);
    }
}

impl Derived for Regions {
    type Key = Diagonal;

    fn follow_edit(&mut self, rule: Diagonal, grid: &Grid, cell: Cell, old: u8) -> bool {
        if old == WALL {
            let moves = Directions(grid.moves(cell, rule).0 & joining_moves(grid, rule).0);
            let mut neighbours = moves.iter().map(|direction| grid.next(cell, direction));
            self.labels[cell.index()] = match neighbours.next() {
                Some(first) => self.labels[first.index()],
                None => self.new_label(),
            };
            for neighbour in neighbours {
                self.merge([cell, neighbour]);
            }
        }
        !self.is_worn_out()
    }
}

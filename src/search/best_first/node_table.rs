//! What a best-first search knows of each cell, in one word a cell.
//!
//! From the top bit down a word holds the run's stamp, whether the cell is expanded, the cost so
//! far (inverted), and the direction of arrival. A greater word is better news, so one comparison
//! asks "is this cell unseen in this run, or still queued at a higher cost?". Words of earlier
//! runs have lower stamps, so a table serves again without being cleared.

use std::ops::DerefMut;

use crate::board::{COST_BITS, COST_MASK, Cell, Cost, Direction, Grid};
use crate::search::tables::Tables;

const DIRECTION_MASK: u64 = 7;
const COST_SHIFT: u32 = 3;
const EXPANDED: u64 = 1 << (COST_SHIFT + COST_BITS);
const ONE_RUN: u64 = EXPANDED << 1;

/// The g of a path to a cell, as the word that would record it.
#[derive(Clone, Copy, PartialEq, PartialOrd, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct PackedG(u64);

impl PackedG {
    /// This path, extended by an edge.
    #[inline(always)]
    pub fn plus(self, cost: Cost) -> Self {
        debug_assert!(self.cost() + cost <= COST_MASK, "a cost would spill into the stamp");
        Self(self.0 - (cost << COST_SHIFT))
    }

    /// Whether this path costs no more than another.
    #[inline(always)]
    pub fn is_within(self, dearest: Self) -> bool {
        self >= dearest
    }

    #[inline(always)]
    pub fn cost(self) -> Cost {
        COST_MASK - (self.0 >> COST_SHIFT & COST_MASK)
    }
}

#[derive(Clone)]
pub struct NodeTable<W = Vec<u64>> {
    words: W,
    stamp: u64,
}

/// The table, borrowed for a burst of expansions. The compiler keeps this in registers, where it
/// would read the owner's fields again after every write.
pub type NodeView<'a> = NodeTable<&'a mut [u64]>;

impl NodeTable {
    fn new(cells: usize) -> Self {
        Self { words: vec![0; cells], stamp: 0 }
    }

    /// A table for a grid in which no cell has been reached: a spare one, if that is large enough.
    #[inline(never)]
    pub fn blank_for(grid: &Grid, tables: &mut Tables) -> Self {
        let cells = grid.layout().len();
        let spare = tables.take_spare::<Self>().filter(|nodes| nodes.words.len() >= cells);
        spare.unwrap_or_else(|| Self::new(cells)).blank()
    }

    /// The table for another run, in which no cell has been reached.
    fn blank(mut self) -> Self {
        self.stamp = self.stamp.checked_add(ONE_RUN).unwrap_or_else(|| {
            self.words.fill(0);
            ONE_RUN
        });
        self
    }

    #[inline(always)]
    pub fn view(&mut self) -> NodeView<'_> {
        NodeTable { words: &mut self.words, stamp: self.stamp }
    }
}

impl<W: DerefMut<Target = [u64]>> NodeTable<W> {
    /// The g of a cell where the search begins.
    #[inline(always)]
    pub fn root_g(&self) -> PackedG {
        PackedG(self.stamp | COST_MASK << COST_SHIFT)
    }

    /// Whether `g` beats every known path to a cell that is not yet expanded.
    #[inline(always)]
    pub fn would_improve(&self, cell: Cell, g: PackedG) -> bool {
        g.0 > self.words[cell.index()]
    }

    /// Every word, for a successor rule that compares many at once. A g [would
    /// improve](Self::would_improve) on the words that are less than it.
    #[inline(always)]
    pub fn words(&self) -> &[PackedG] {
        bytemuck::cast_slice(&self.words)
    }

    /// Records a better path to a cell. Returns whether it is the first path to the cell.
    #[inline(always)]
    pub fn improve(&mut self, cell: Cell, g: PackedG, direction: Direction) -> bool {
        std::mem::replace(&mut self.words[cell.index()], g.0 | direction as u64) < self.stamp
    }

    /// Whether the cell still waits at exactly this cost. If not, that queue entry is stale.
    #[inline(always)]
    pub fn waits_at(&self, cell: Cell, cost: Cost) -> bool {
        self.words[cell.index()] & !DIRECTION_MASK == self.root_g().plus(cost).0
    }

    /// Marks a queued cell as expanded, and gives its g. `None` if the cell was expanded already.
    #[inline(always)]
    pub fn close(&mut self, cell: Cell) -> Option<PackedG> {
        let word = self.words[cell.index()];
        self.words[cell.index()] = word | EXPANDED;
        (word & EXPANDED == 0).then_some(PackedG(word & !DIRECTION_MASK))
    }

    /// Whether a cell has been expanded. The cell must have been reached in this run.
    #[inline(always)]
    pub fn is_expanded(&self, cell: Cell) -> bool {
        self.words[cell.index()] & EXPANDED != 0
    }

    /// The cost of the best known path to a cell.
    #[inline(always)]
    pub fn cost(&self, cell: Cell) -> Option<Cost> {
        let word = self.words[cell.index()];
        (word >= self.stamp).then_some(PackedG(word).cost())
    }

    /// The direction in which the best known path arrives.
    #[inline(always)]
    pub fn direction(&self, cell: Cell) -> Direction {
        Direction::from_bits((self.words[cell.index()] & DIRECTION_MASK) as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reused_table_starts_blank_even_when_the_stamps_run_out() {
        let mut nodes = NodeTable::new(4);
        for run in 0..10_000 {
            nodes = nodes.blank();
            assert!((0..4).all(|cell| nodes.cost(Cell(cell)).is_none()), "run {run}");
            assert!(nodes.improve(Cell(run % 4), nodes.root_g().plus(7), Direction::UpLeft));
            nodes.close(Cell(run % 4));
            assert!(!nodes.would_improve(Cell(run % 4), nodes.root_g()));
        }
    }

    #[test]
    fn the_dearest_possible_route_fits() {
        const { assert!(4_200_000 * 99 * crate::board::DIAGONAL <= COST_MASK) };
    }
}

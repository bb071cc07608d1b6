//! A searcher's own copy of a board's cells, as a unit of one size sees them.
//!
//! Every table is made from the copy. Before a query, the board's latest edits are made to the copy
//! too, and the tables follow them. Blocked cells are edits of the copy alone, undone after the query.

use std::sync::Arc;

use super::tables::Tables;
use crate::board::{Bookmark, Cell, Grid, Point, WALL};

/// Beyond this many copies, the one that has gone unused longest is dropped.
const MOST_COPIES: usize = 32;

pub struct WorkingCopy {
    bookmark: Bookmark,
    /// The side of the unit, in cells.
    side: u8,
    /// The unit's positions.
    pub grid: Arc<Grid>,
}

/// Ordered from least to most recently used.
#[derive(Default)]
pub struct WorkingCopies(Vec<WorkingCopy>);

impl WorkingCopies {
    /// The copy of a grid for a unit, up to date. If the grid has none, it takes over a clone's.
    pub fn for_query(&mut self, grid: &Grid, side: u8, tables: &mut Tables) -> &mut WorkingCopy {
        let history = grid.history();
        let own = self.find(side, &|bookmark| bookmark.is_in(history));
        let known = own.or_else(|| self.find(side, &|bookmark| bookmark.is_related_to(history)));
        self.renew(known, grid, side, tables)
    }

    /// As [`Self::for_query`], but a clone that is still in use keeps its copy, with all that is prepared.
    pub fn for_preparing(
        &mut self,
        grid: &Grid,
        side: u8,
        tables: &mut Tables,
    ) -> &mut WorkingCopy {
        let own = self.find(side, &|bookmark| bookmark.is_in(grid.history()));
        self.renew(own, grid, side, tables)
    }

    fn find(&self, side: u8, is_match: &dyn Fn(&Bookmark) -> bool) -> Option<usize> {
        self.0.iter().rposition(|copy| copy.side == side && is_match(&copy.bookmark))
    }

    /// The `known` copy if that can catch up, or else a new one.
    fn renew(
        &mut self,
        known: Option<usize>,
        grid: &Grid,
        side: u8,
        tables: &mut Tables,
    ) -> &mut WorkingCopy {
        let copies = &mut self.0;
        if let Some(index) = known.filter(|&index| copies[index].catch_up(grid, tables)) {
            copies[index..].rotate_left(1);
        } else {
            let history = grid.history();
            copies.retain(|WorkingCopy { bookmark, side: its_side, .. }| {
                let is_spare = bookmark.is_related_to(history) && bookmark.has_lost_its_grid();
                let is_replaced = *its_side == side && (bookmark.is_in(history) || is_spare);
                !is_replaced && !bookmark.is_orphaned()
            });
            if copies.len() == MOST_COPIES {
                copies.remove(0);
            }
            let bookmark = grid.history().bookmark();
            copies.push(WorkingCopy { bookmark, side, grid: Arc::new(grid.for_unit(side)) });
        }
        copies.last_mut().expect("it was just put last")
    }
}

impl WorkingCopy {
    /// Makes the edits that the original has had. Returns whether its history goes back far enough.
    fn catch_up(&mut self, original: &Grid, tables: &mut Tables) -> bool {
        let Some(cells) = self.bookmark.catch_up(original.history()) else { return false };
        let layout = original.layout();
        let mut changes = Vec::new();
        for cell in cells {
            for position in self.positions_covering(layout.point(cell)) {
                changes.push((layout.cell(position), original.unit_position(self.side, position)));
            }
        }
        tables.edit(&mut self.grid, &mut changes);
        true
    }

    /// The positions at which the unit stands on a cell.
    fn positions_covering(&self, Point { x, y }: Point) -> impl Iterator<Item = Point> + use<> {
        let reach = u32::from(self.side) - 1;
        let row = move |y| (x.saturating_sub(reach)..=x).map(move |x| Point::new(x, y));
        (y.saturating_sub(reach)..=y).flat_map(row)
    }

    /// Does some work while the `blocked` cells are walls, except those under a unit at `start`.
    pub fn while_blocked<T>(
        &mut self,
        blocked: &[Point],
        start: Option<Point>,
        tables: &mut Tables,
        work: impl FnOnce(&Arc<Grid>, &mut Tables) -> T,
    ) -> T {
        let mut changes = self.walls_for(blocked, start);
        tables.edit(&mut self.grid, &mut changes);
        let result = work(&self.grid, tables);
        // A position may be listed twice, and only its first entry holds its own value.
        changes.reverse();
        tables.edit(&mut self.grid, &mut changes);
        result
    }

    fn walls_for(&self, blocked: &[Point], start: Option<Point>) -> Vec<(Cell, u8)> {
        let mut walls = Vec::new();
        for &cell in blocked {
            if !self.positions_covering(cell).any(|position| Some(position) == start) {
                let positions = self.positions_covering(cell);
                walls.extend(positions.map(|position| (self.grid.layout().cell(position), WALL)));
            }
        }
        walls
    }
}

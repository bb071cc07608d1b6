//! Flooding a board by straight moves or through doors, to find its regions and the cells far apart
//! in them. What straight moves connect is connected under every diagonal rule.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Cell, CellSet, Directions, Grid};

/// Visits the cells connected to a source, nearest first.
#[derive(Clone)]
pub struct Flood {
    seen: CellSet,
    /// Cells to visit, each with its distance in moves.
    queue: VecDeque<(Cell, u32)>,
}

impl Flood {
    pub fn new(grid: &Grid) -> Self {
        Self { seen: CellSet::new(grid.layout()), queue: VecDeque::new() }
    }

    /// Starts on the region of `source`, unless it is a wall or was flooded before.
    #[inline]
    pub fn start_from(&mut self, grid: &Grid, source: Cell) -> bool {
        self.reach(grid, source, 0)
    }

    #[inline]
    fn reach(&mut self, grid: &Grid, cell: Cell, distance: u32) -> bool {
        let fresh = grid.is_open(cell) && !self.seen.contains(cell);
        if fresh {
            self.seen.insert(cell);
            self.queue.push_back((cell, distance));
        }
        fresh
    }

    /// The next cell and its distance from the source, until the region is full.
    #[inline]
    pub fn next(&mut self, grid: &Grid) -> Option<(Cell, u32)> {
        let (cell, distance) = self.queue.pop_front()?;
        let directions =
            if grid.lattice().is_some() { grid.doors(cell) } else { Directions::STRAIGHT };
        for direction in directions.iter() {
            self.reach(grid, grid.next(cell, direction), distance + 1);
        }
        Some((cell, distance))
    }
}

/// Floods every region in turn to find the largest.
#[derive(Clone)]
pub struct LargestRegion {
    flood: Flood,
    scanned: u32,
    area: u32,
    /// The largest area so far, and the cell of it that was flooded last.
    largest: Option<(u32, Cell)>,
}

impl LargestRegion {
    pub fn new(grid: &Grid) -> Self {
        Self { flood: Flood::new(grid), scanned: 0, area: 0, largest: None }
    }

    /// Looks at one more cell. Returns `false` once all have been seen.
    #[inline]
    pub fn step(&mut self, grid: &Grid) -> bool {
        if let Some((cell, _)) = self.flood.next(grid) {
            self.area += 1;
            if self.largest.is_none_or(|(area, _)| self.area > area) {
                self.largest = Some((self.area, cell));
            }
        } else if (self.scanned as usize) < grid.layout().len() {
            self.flood.start_from(grid, Cell(self.scanned));
            self.scanned += 1;
            self.area = 0;
        } else {
            return false;
        }
        true
    }

    /// A remote cell of the largest region, if any cell is open.
    pub fn remote_cell(&self) -> Option<Cell> {
        self.largest.map(|(_, cell)| cell)
    }
}

/// Finds a connected pair of cells far apart, a few cells at a time: a remote cell of the largest
/// region, and the cell farthest from it. In a maze without loops no pair is farther apart.
pub struct DistantPair {
    pub grid: Arc<Grid>,
    pass: Pass,
}

enum Pass {
    Region(LargestRegion),
    Sweep { flood: Flood, from: Cell, last: Cell },
}

impl DistantPair {
    /// Begins the search. `first`, if given, fixes one cell of the pair. The grid must have an open
    /// cell.
    pub fn new(grid: Arc<Grid>, first: Option<Cell>) -> Self {
        let pass = match first {
            Some(from) => Self::sweep(&grid, from),
            None => Pass::Region(LargestRegion::new(&grid)),
        };
        Self { grid, pass }
    }

    fn sweep(grid: &Grid, from: Cell) -> Pass {
        let mut flood = Flood::new(grid);
        flood.start_from(grid, from);
        Pass::Sweep { flood, from, last: from }
    }

    pub fn run(&mut self, steps: u64) -> Option<(Cell, Cell)> {
        for _ in 0..steps {
            match &mut self.pass {
                Pass::Region(region) => {
                    if !region.step(&self.grid) {
                        let from = region.remote_cell().expect("the grid has an open cell");
                        self.pass = Self::sweep(&self.grid, from);
                    }
                }
                Pass::Sweep { flood, from, last } => match flood.next(&self.grid) {
                    Some((cell, _)) => *last = cell,
                    None => return Some((*from, *last)),
                },
            }
        }
        None
    }
}

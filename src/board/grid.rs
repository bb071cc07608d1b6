//! The cells of a board: each a wall, or the cost of entering it.

use std::sync::OnceLock;

use super::Stops;
use super::{Cell, Cost, Diagonal, Direction, Directions, Layout, Point, Size, Surroundings};

pub const WALL: u8 = 0;
pub const FLOOR: u8 = 1;
pub const HIGHEST_COST: u8 = 99;

#[derive(Debug, Clone)]
pub struct Grid {
    layout: Layout,
    /// One byte longer than the layout, because `surroundings` reads four at a time.
    cells: Vec<u8>,
    costly: usize,
    /// For the rules that keep clear of corners, and for those that cut them.
    stops: [OnceLock<Box<Stops>>; 2],
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.layout == other.layout && self.cells == other.cells
    }
}

impl Eq for Grid {}

impl Grid {
    pub fn filled(size: Size, value: u8) -> Self {
        Self::from_rows(size, |_, row| row.fill(value))
    }

    /// Builds a grid by letting `write` fill in each row, which starts as walls.
    pub fn from_rows(size: Size, mut write: impl FnMut(u32, &mut [u8])) -> Self {
        let layout = Layout::new(size);
        let mut cells = vec![WALL; layout.len() + 1];
        let mut costly = 0;
        for y in 0..size.height() {
            let row = &mut cells[layout.row(y)];
            write(y, row);
            debug_assert!(row.iter().all(|&value| value <= HIGHEST_COST));
            costly += row.iter().filter(|&&value| value > FLOOR).count();
        }
        Self { layout, cells, costly, stops: Default::default() }
    }

    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn size(&self) -> Size {
        self.layout.size()
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> u8 {
        self.cells[cell.index()]
    }

    pub fn at(&self, point: Point) -> u8 {
        self.get(self.layout.cell(point))
    }

    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.get(cell) != WALL
    }

    pub fn row(&self, y: u32) -> &[u8] {
        &self.cells[self.layout.row(y)]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.size().height()).map(|y| self.row(y))
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, value: u8) {
        debug_assert!(value <= HIGHEST_COST);
        let old = std::mem::replace(&mut self.cells[cell.index()], value);
        self.costly = self.costly + usize::from(value > FLOOR) - usize::from(old > FLOOR);
        self.stops = Default::default();
    }

    /// Whether any cell costs more than plain floor.
    pub fn has_costs(&self) -> bool {
        self.costly > 0
    }

    /// Where straight runs stop under a rule: built on first use, and kept until the next edit.
    #[inline]
    pub fn stops(&self, rule: Diagonal) -> &Stops {
        let cuts_corners = rule.cuts_corners();
        self.stops[usize::from(cuts_corners)]
            .get_or_init(|| Box::new(Stops::new(self, cuts_corners)))
    }

    /// Reads the 3 × 3 block around a cell without a branch. That is as quick as a stored mask
    /// per cell, and leaves nothing to rebuild after an edit.
    #[inline(always)]
    pub fn surroundings(&self, cell: Cell) -> Surroundings {
        let stride = self.layout.stride();
        let block = &self.cells[cell.index() - stride - 1..][..2 * stride + 4];
        let row = |first: usize| {
            let bytes = block[first..first + 4].try_into().expect("four bytes");
            // Costs are below 128, so adding 127 sets the top bit of exactly the open cells.
            (u32::from_le_bytes(bytes) + 0x7f7f_7f7f) & 0x0080_8080
        };
        let columns = row(0) >> 7 | row(stride) >> 6 | row(2 * stride) >> 5;
        Surroundings(columns & 0o7 | columns >> 5 & 0o70 | columns >> 10 & 0o700)
    }

    /// The legal moves out of a cell.
    #[inline]
    pub fn moves(&self, cell: Cell, rule: Diagonal) -> Directions {
        rule.moves(self.surroundings(cell))
    }

    /// The cost of a move that arrives in `entered`.
    #[inline]
    pub fn move_cost(&self, way: Direction, entered: Cell) -> Cost {
        way.length() * Cost::from(self.get(entered))
    }

    /// The cost of a path of adjacent cells. Its first cell is free.
    pub fn path_cost(&self, path: &[Cell]) -> Cost {
        let cost = |pair: &[Cell]| {
            let (from, to) = (self.layout.point(pair[0]), self.layout.point(pair[1]));
            let straight = from.x == to.x || from.y == to.y;
            let length = if straight { super::STRAIGHT } else { super::DIAGONAL };
            length * Cost::from(self.get(pair[1]))
        };
        path.windows(2).map(cost).sum()
    }
}

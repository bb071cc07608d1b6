//! The cells of a board: each a wall, or the cost of entering it.

use std::sync::Arc;

use super::bits::open_top_bits;
use super::doors::Doors;
use super::history::History;
use super::shape::weave;
use super::{
    Cell, CellSet, Cost, Diagonal, Direction, Directions, Layout, Point, STRAIGHT, Shape, Size,
    Surroundings,
};

pub const WALL: u8 = 0;
pub const FLOOR: u8 = 1;
pub const HIGHEST_COST: u8 = 99;

/// Whether one cell's value is easier to enter than another's. Any cost is cheaper than a wall.
pub fn is_cheaper(value: u8, than: u8) -> bool {
    value.wrapping_sub(1) < than.wrapping_sub(1)
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid {
    layout: Layout,
    /// One byte longer than the layout, because `surroundings` reads four at a time.
    cells: Vec<u8>,
    /// How many cells cost more than plain floor.
    costly_count: usize,
    /// The cells that a shape or a mask leaves out. They count as walls, and never change.
    pub(super) outside: Option<Arc<CellSet>>,
    /// The doors between rooms. A grid of squares has none.
    pub(super) doors: Option<Doors>,
    pub(super) history: History,
}

#[inline(always)]
fn eight_cells(cells: &[u8], first: usize) -> u64 {
    u64::from_le_bytes(*cells[first..].first_chunk().expect("there is room to overhang"))
}

impl Grid {
    pub fn filled(size: Size, value: u8) -> Self {
        Self::from_rows(size, |_, row| row.fill(value))
    }

    /// Builds a grid by letting `write` fill in each row, which starts as walls.
    pub fn from_rows(size: Size, mut write: impl FnMut(u32, &mut [u8])) -> Self {
        let layout = Layout::new(size);
        let mut cells = vec![WALL; layout.len() + 1];
        let mut costly_count = 0;
        for y in 0..size.height() {
            let row = &mut cells[layout.row(y)];
            write(y, row);
            debug_assert!(row.iter().all(|&value| value <= HIGHEST_COST));
            costly_count += row.iter().filter(|&&value| value > FLOOR).count();
        }
        Self {
            layout,
            cells,
            costly_count,
            outside: None,
            doors: None,
            history: History::default(),
        }
    }

    #[inline(always)]
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn size(&self) -> Size {
        self.layout.size()
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> u8 {
        self.cells[cell.index()]
    }

    pub fn at(&self, point: Point) -> u8 {
        self.get(self.layout.cell(point))
    }

    #[inline(always)]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.get(cell) != WALL
    }

    pub fn row(&self, y: u32) -> &[u8] {
        &self.cells[self.layout.row(y)]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.size().height()).map(|y| self.row(y))
    }

    /// Every cell's value, by its index.
    pub fn framed_cells(&self) -> &[u8] {
        &self.cells
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// [`Self::set`], with a note in the grid's history.
    pub fn edit(&mut self, cell: Cell, value: u8) {
        // To follow more edits than this would take longer than to start again.
        let most = self.size().area() / 16 + 64;
        self.history.record(cell, most);
        self.replace(cell, value);
    }

    #[inline(always)]
    pub fn set(&mut self, cell: Cell, value: u8) {
        self.history.forget();
        self.replace(cell, value);
    }

    #[inline(always)]
    fn replace(&mut self, cell: Cell, value: u8) {
        debug_assert!(value <= HIGHEST_COST);
        let old = std::mem::replace(&mut self.cells[cell.index()], value);
        self.costly_count =
            self.costly_count + usize::from(value > FLOOR) - usize::from(old > FLOOR);
    }

    pub fn is_all_walls(&self) -> bool {
        self.cells.iter().all(|&value| value == WALL)
    }

    /// Whether any cell costs more than plain floor.
    pub fn has_costs(&self) -> bool {
        self.costly_count > 0
    }

    /// [`Self::moves`] for every cell, worked out eight at a time with a byte for each.
    pub fn all_moves(&self, rule: Diagonal) -> Vec<Directions> {
        const EVERY_BYTE: u64 = 0x0101_0101_0101_0101;
        if self.doors.is_some() {
            return (0..self.layout.len() as u32)
                .map(|cell| self.moves(Cell(cell), rule))
                .collect();
        }
        let mask_if = |candidate| if rule == candidate { 0x0f * EVERY_BYTE } else { 0 };
        let both = mask_if(Diagonal::NoCorners);
        let either = mask_if(Diagonal::OneCorner);
        let always = mask_if(Diagonal::Always);
        // A copy in which open cells are 1, with room for the last read to overhang.
        let mut open = self.cells.clone();
        open.resize(self.cells.len() + 16, WALL);
        for word in open.as_chunks_mut().0 {
            *word = (open_top_bits(u64::from_le_bytes(*word)) >> 7).to_le_bytes();
        }
        let at = |index: usize| eight_cells(&open, index);

        let stride = self.layout.stride();
        let mut masks = vec![0; self.layout.len() + 8];
        for first in (stride + 1..self.layout.len() - stride - 1).step_by(8) {
            let above = first - stride;
            let below = first + stride;
            let sides = at(above) | at(first + 1) << 1 | at(below) << 2 | at(first - 1) << 3;
            let corners =
                at(above + 1) | at(below + 1) << 1 | at(below - 1) << 2 | at(above - 1) << 3;
            // A diagonal's two parts are the straight direction of its own number, and the next.
            let next = (sides >> 1) & (7 * EVERY_BYTE) | (sides & EVERY_BYTE) << 3;
            let passable = sides & next & both | (sides | next) & either | always;
            masks[first..first + 8]
                .copy_from_slice(&(sides | (corners & passable) << 4).to_le_bytes());
        }
        masks.into_iter().map(Directions).collect()
    }

    /// Reads the 3 × 3 block around a cell without a branch.
    #[inline(always)]
    pub fn surroundings(&self, cell: Cell) -> Surroundings {
        let stride = self.layout.stride();
        let block = &self.cells[cell.index() - stride - 1..][..2 * stride + 4];
        let row = |first: usize| {
            let bytes = block[first..first + 4].try_into().expect("four bytes");
            open_top_bits(u32::from_le_bytes(bytes).into()) as u32 & 0x00ff_ffff
        };
        let columns = row(0) >> 7 | row(stride) >> 6 | row(2 * stride) >> 5;
        Surroundings(columns & 0o7 | columns >> 5 & 0o70 | columns >> 10 & 0o700)
    }

    /// The legal moves out of a cell.
    #[inline(always)]
    pub fn moves(&self, cell: Cell, rule: Diagonal) -> Directions {
        match self.doors {
            None => rule.moves(self.surroundings(cell)),
            Some(_) => self.passable_doors(cell),
        }
    }

    /// Where a move leads. Off the board that is a wall of the frame.
    #[inline(always)]
    pub fn next(&self, cell: Cell, direction: Direction) -> Cell {
        match self.doors {
            None => self.layout.next(cell, direction),
            Some(_) => self.beyond(cell, direction).unwrap_or(Cell(0)),
        }
    }

    /// The move from a room to its neighbour, or from a square straight towards another.
    pub fn direction_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        match self.doors {
            None => self.layout.direction_between(from, to),
            Some(_) => self.doors(from).iter().find(|&direction| self.next(from, direction) == to),
        }
    }

    /// Which way a move goes. A weave's tunnel goes the way of the side that it leaves by.
    #[inline(always)]
    pub fn heading(&self, direction: Direction) -> Direction {
        if self.shape() == Shape::Weave { weave::side_of(direction) } else { direction }
    }

    /// A cell, and every cell whose legal moves depend on it.
    pub fn neighbourhood(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let directions = if self.doors.is_some() { self.doors(cell) } else { Directions(u8::MAX) };
        directions.iter().filter_map(move |direction| self.beyond(cell, direction)).chain([cell])
    }

    #[inline(always)]
    pub fn length(&self, direction: Direction) -> Cost {
        match &self.doors {
            None => direction.length(),
            Some(doors) if doors.has_equal_lengths => 2 * STRAIGHT,
            Some(_) if direction.is_diagonal() && self.shape() == Shape::Weave => 2 * STRAIGHT,
            Some(_) => STRAIGHT,
        }
    }

    /// The cost of a move that arrives in `entered`.
    #[inline(always)]
    pub fn move_cost(&self, direction: Direction, entered: Cell) -> Cost {
        self.length(direction) * Cost::from(self.get(entered))
    }

    /// The cost of a path of adjacent cells. Its first cell is free.
    pub fn path_cost(&self, path: &[Cell]) -> Cost {
        if self.doors.is_some() {
            let cost = |pair: &[Cell]| {
                Some(self.move_cost(self.direction_between(pair[0], pair[1])?, pair[1]))
            };
            return path.windows(2).filter_map(cost).sum();
        }
        let cost = |pair: &[Cell]| {
            let apart = pair[0].index().abs_diff(pair[1].index());
            let is_straight = apart == 1 || apart == self.layout.stride();
            let length = if is_straight { STRAIGHT } else { super::DIAGONAL };
            if self.has_costs() { length * Cost::from(self.get(pair[1])) } else { length }
        };
        path.windows(2).map(cost).sum()
    }
}

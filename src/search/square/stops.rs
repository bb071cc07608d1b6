//! Where a straight run must stop, as a bit for each cell: at a wall, or where a wall beside it
//! ends and so opens a new branch. The rows, and a transposed copy for the columns, are scanned 64
//! cells at a time.

use crate::board::{Cell, Diagonal, Direction, Grid, Point, WALL, open_bits};
use crate::search::tables::Derived;

/// A cell's bit among the rows, and among the columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BitIndex {
    in_rows: usize,
    in_columns: usize,
}

impl BitIndex {
    #[inline(always)]
    pub fn moved(self, stride: (isize, isize)) -> Self {
        Self {
            in_rows: self.in_rows.wrapping_add_signed(stride.0),
            in_columns: self.in_columns.wrapping_add_signed(stride.1),
        }
    }
}

/// 64 cells of a line, the first in the lowest bit.
#[derive(Debug, Clone, Copy, Default)]
struct Word {
    open: u64,
    /// Where a run towards higher bits stops.
    forward: u64,
    /// Where a run towards lower bits stops.
    backward: u64,
}

/// Parallel lines of cells, end to end. Each ends in a wall, and two lines of wall frame them.
#[derive(Debug, Clone)]
struct Lines {
    words: Vec<Word>,
    /// The number of words in a line.
    stride: usize,
}

impl Lines {
    fn new(length: u32, count: u32) -> Self {
        let stride = length as usize / 64 + 1;
        let wall = Word { open: 0, forward: u64::MAX, backward: u64::MAX };
        Self { words: vec![wall; stride * (count as usize + 2) + 2], stride }
    }

    #[inline(always)]
    fn bit(&self, along: u32, line: u32) -> usize {
        (1 + (line as usize + 1) * self.stride) * 64 + along as usize
    }

    /// Opens up to eight cells, from a multiple of eight.
    fn open(&mut self, along: u32, line: u32, cells: u8) {
        let bit = self.bit(along, line);
        self.words[bit / 64].open |= u64::from(cells) << (bit % 64);
    }

    fn find_stops(&mut self, cuts_corners: bool) {
        for index in self.stride + 1..self.words.len() - self.stride - 1 {
            self.find_stops_in_word(index, cuts_corners);
        }
    }

    /// A run that may cut corners turns from beside a wall's last cell. Any other run must first
    /// pass that cell.
    #[inline]
    fn find_stops_in_word(&mut self, index: usize, cuts_corners: bool) {
        let walls = !self.words[index].open;
        let mut forward = walls;
        let mut backward = walls;
        for side in [index - self.stride, index + self.stride] {
            let open = self.words[side].open;
            let before = open << 1 | self.words[side - 1].open >> 63;
            let after = open >> 1 | self.words[side + 1].open << 63;
            forward |= if cuts_corners { !open & after } else { open & !before };
            backward |= if cuts_corners { !open & before } else { open & !after };
        }
        self.words[index].forward = forward;
        self.words[index].backward = backward;
    }

    /// Turns a wall into floor or back, and finds the stops round it again.
    fn toggle(&mut self, bit: usize, cuts_corners: bool) {
        self.words[bit / 64].open ^= 1 << (bit % 64);
        let unframed = self.stride + 1..self.words.len() - self.stride - 1;
        for line in [bit - 64 * self.stride, bit, bit + 64 * self.stride] {
            for index in (line - 1) / 64..=(line + 1) / 64 {
                if unframed.contains(&index) {
                    self.find_stops_in_word(index, cuts_corners);
                }
            }
        }
    }

    /// The first stop after `from`, and whether it is open.
    #[inline(always)]
    fn next(&self, from: usize) -> (usize, bool) {
        let mut index = from / 64;
        let mut mask = (u64::MAX - 1) << (from % 64);
        loop {
            let word = &self.words[index];
            if word.forward & mask != 0 {
                let bit = (word.forward & mask).trailing_zeros();
                return (index * 64 + bit as usize, word.open >> bit & 1 == 1);
            }
            index += 1;
            mask = u64::MAX;
        }
    }

    /// The last stop before `from`, and whether it is open.
    #[inline(always)]
    fn previous(&self, from: usize) -> (usize, bool) {
        let mut index = from / 64;
        let mut mask = (1 << (from % 64)) - 1;
        loop {
            let word = &self.words[index];
            if let Some(bit) = (word.backward & mask).checked_ilog2() {
                return (index * 64 + bit as usize, word.open >> bit & 1 == 1);
            }
            index -= 1;
            mask = u64::MAX;
        }
    }

    #[inline(always)]
    fn run(&self, from: usize, forward: bool, goal: usize) -> Option<u32> {
        let (stop, is_open) = if forward { self.next(from) } else { self.previous(from) };
        let distance =
            |to: usize| if forward { to.wrapping_sub(from) } else { from.wrapping_sub(to) };
        if distance(goal) < distance(stop) {
            return Some(distance(goal) as u32);
        }
        is_open.then(|| distance(stop) as u32)
    }
}

#[derive(Debug, Clone)]
pub struct Stops {
    rows: Lines,
    columns: Lines,
}

impl Stops {
    /// The stops of jump point search: walls, and cells where a new branch opens.
    pub fn new(grid: &Grid, cuts_corners: bool) -> Self {
        let mut stops = Self::at_walls(grid);
        stops.rows.find_stops(cuts_corners);
        stops.columns.find_stops(cuts_corners);
        stops
    }

    pub fn at_walls(grid: &Grid) -> Self {
        let (width, height) = (grid.size().width(), grid.size().height());
        let mut rows = Lines::new(width, height);
        let mut columns = Lines::new(height, width);
        // Eight rows make one byte of every column.
        let mut band = vec![0_u8; width as usize];
        for (y, row) in (0..).zip(grid.rows()) {
            for (x, cells) in (0..).step_by(8).zip(row.chunks(8)) {
                rows.open(x, y, open_bits(cells));
            }
            for (byte, &value) in band.iter_mut().zip(row) {
                *byte |= u8::from(value != WALL) << (y % 8);
            }
            if y % 8 == 7 || y + 1 == height {
                for (x, byte) in (0..).zip(&mut band) {
                    columns.open(y / 8 * 8, x, std::mem::take(byte));
                }
            }
        }
        for word in rows.words.iter_mut().chain(&mut columns.words) {
            word.forward = !word.open;
            word.backward = !word.open;
        }
        Self { rows, columns }
    }

    /// Undoes [`Self::add`], for the stops of jump point search.
    pub fn remove(&mut self, point: Point, cuts_corners: bool) {
        let BitIndex { in_rows, in_columns } = self.bit_index(point);
        self.rows.find_stops_in_word(in_rows / 64, cuts_corners);
        self.columns.find_stops_in_word(in_columns / 64, cuts_corners);
    }

    /// Makes every run stop at this open cell.
    pub fn add(&mut self, point: Point) {
        let BitIndex { in_rows, in_columns } = self.bit_index(point);
        for (lines, bit) in [(&mut self.rows, in_rows), (&mut self.columns, in_columns)] {
            lines.words[bit / 64].forward |= 1 << (bit % 64);
            lines.words[bit / 64].backward |= 1 << (bit % 64);
        }
    }

    #[inline(always)]
    pub fn bit_index(&self, point: Point) -> BitIndex {
        BitIndex {
            in_rows: self.rows.bit(point.x, point.y),
            in_columns: self.columns.bit(point.y, point.x),
        }
    }

    /// What a move adds to a [`BitIndex`].
    #[inline(always)]
    pub fn stride(&self, direction: Direction) -> (isize, isize) {
        let (dx, dy) = (direction.dx() as isize, direction.dy() as isize);
        (dx + dy * 64 * self.rows.stride as isize, dy + dx * 64 * self.columns.stride as isize)
    }

    /// For each 64 cells of a row, a bit for each open one where runs to the right stop.
    #[inline(always)]
    pub fn open_stops(&self) -> impl Iterator<Item = u64> {
        self.rows.words.iter().map(|word| word.open & word.forward)
    }

    /// Which word of [`Self::open_stops`] holds a cell, and how many of that word's bits are set
    /// before the cell's.
    #[inline(always)]
    pub fn word_and_rank(&self, point: Point) -> (usize, u32) {
        let bit = self.rows.bit(point.x, point.y);
        let word = &self.rows.words[bit / 64];
        (bit / 64, (word.open & word.forward & ((1 << (bit % 64)) - 1)).count_ones())
    }

    /// `None` unless runs to the right stop at this cell, and then whether the cell is open.
    #[inline(always)]
    pub fn stop_at(&self, BitIndex { in_rows: bit, .. }: BitIndex) -> Option<bool> {
        let word = &self.rows.words[bit / 64];
        (word.forward >> (bit % 64) & 1 == 1).then_some(word.open >> (bit % 64) & 1 == 1)
    }

    /// The number of moves in a straight `direction` to the next stop, and whether that is open.
    #[inline(always)]
    pub fn clearance(&self, from: BitIndex, direction: Direction) -> (u32, bool) {
        let (lines, bit) = if direction.dy() == 0 {
            (&self.rows, from.in_rows)
        } else {
            (&self.columns, from.in_columns)
        };
        if direction.dx() + direction.dy() > 0 {
            let (stop, is_open) = lines.next(bit);
            ((stop - bit) as u32, is_open)
        } else {
            let (stop, is_open) = lines.previous(bit);
            ((bit - stop) as u32, is_open)
        }
    }

    /// The number of moves in a straight `direction` to `goal`, which is not `from`, or to a cell
    /// where a new branch opens. `None` if a wall comes first.
    #[inline(always)]
    pub fn run(&self, from: BitIndex, direction: Direction, goal: BitIndex) -> Option<u32> {
        match direction {
            Direction::Right => self.rows.run(from.in_rows, true, goal.in_rows),
            Direction::Left => self.rows.run(from.in_rows, false, goal.in_rows),
            Direction::Down => self.columns.run(from.in_columns, true, goal.in_columns),
            _ => self.columns.run(from.in_columns, false, goal.in_columns),
        }
    }
}

/// The stops of jump point search, as [`Stops::new`] makes them.
impl Derived for Stops {
    type Key = Diagonal;

    fn follow_edit(&mut self, rule: Diagonal, grid: &Grid, cell: Cell, old: u8) -> bool {
        if grid.is_open(cell) != (old != WALL) {
            let BitIndex { in_rows, in_columns } = self.bit_index(grid.layout().point(cell));
            self.rows.toggle(in_rows, rule.cuts_corners());
            self.columns.toggle(in_columns, rule.cuts_corners());
        }
        true
    }
}

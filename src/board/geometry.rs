//! Positions on a board: the coordinates that people use, and the cell indices that loops use.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Direction;
use crate::error::{Result, error, quoted};
use crate::options::{Form, Value};

/// A cell's column and row, from zero at the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Point {
    /// The point in column `x` and row `y`.
    #[must_use]
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }
}

impl From<(u32, u32)> for Point {
    fn from((x, y): (u32, u32)) -> Self {
        Self { x, y }
    }
}

impl Value for Point {
    fn read(key: &str, text: &str) -> Result<Self> {
        let (x, y) = number_pair(text, &[','])
            .ok_or_else(|| error!("{key} {} must be x,y, such as 1,1", quoted(text)))?;
        Ok(Self { x, y })
    }

    fn write(&self) -> String {
        self.to_string()
    }

    fn form() -> Form {
        Form::Text("X,Y")
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{},{}", self.x, self.y)
    }
}

fn number_pair<N: std::str::FromStr>(text: &str, separators: &[char]) -> Option<(N, N)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// A board's width and height, always within the limits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    width: u32,
    height: u32,
}

impl Size {
    pub const DEFAULT: Self = Self { width: 41, height: 31 };
    pub const LONGEST_SIDE: u64 = 4096;
    pub const MOST_CELLS: u64 = 4_200_000;

    pub fn new(width: u64, height: u64) -> Result<Self> {
        let problem = if width == 0 || height == 0 {
            "is too small: the minimum is 1 × 1"
        } else if width.max(height) > Self::LONGEST_SIDE {
            "is too large: the limit is 4,096 cells a side"
        } else if width * height > Self::MOST_CELLS {
            "is too large: the limit is 4.2 million cells (2049 × 2049 fits)"
        } else {
            return Ok(Self { width: width as u32, height: height as u32 });
        };
        Err(error!(Size: "size {width} × {height} {problem}"))
    }

    pub fn width(self) -> u32 {
        self.width
    }

    pub fn height(self) -> u32 {
        self.height
    }

    pub fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    pub fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The point in this column and row, if that is on the board.
    pub fn point(self, (x, y): (i32, i32)) -> Option<Point> {
        Some(Point::new(x.try_into().ok()?, y.try_into().ok()?))
            .filter(|&point| self.contains(point))
    }

    /// Refuses a point outside the board, calling it `name`.
    pub fn check(self, name: &str, point: Point) -> Result<Point> {
        if self.contains(point) {
            return Ok(point);
        }
        let last = Point::new(self.width - 1, self.height - 1);
        Err(error!(OffBoard: "{name} {point} is outside the board, which runs from 0,0 to {last}"))
    }

    /// Every point, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point { x, y }))
    }
}

impl Value for Size {
    fn read(key: &str, text: &str) -> Result<Self> {
        let square = || text.trim().parse().ok().map(|side| (side, side));
        let pair = number_pair(&text.to_lowercase().replace("by", "x"), &['x', '×', '*']);
        let (width, height) = pair.or_else(square).ok_or_else(|| {
            error!(
                "{key} {} must be width x height, such as 41x31, or one number for both",
                quoted(text)
            )
        })?;
        Self::new(width, height)
    }

    fn write(&self) -> String {
        format!("{}x{}", self.width, self.height)
    }

    fn form() -> Form {
        Form::Text("WxH")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} × {}", self.width, self.height)
    }
}

/// A cell's index in a [`Layout`]. Indices rise in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(pub u32);

impl Cell {
    /// Every index fits in this many bits, the frame included.
    pub const BITS: u32 = 23;

    /// The cell packed into the low [`Self::BITS`] of a word.
    #[inline(always)]
    pub fn from_low_bits(word: u32) -> Self {
        Self(word & ((1 << Self::BITS) - 1))
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Numbers the cells row by row, inside a frame one cell thick. The frame is all wall, so every
/// cell of the board has eight neighbours and no loop tests for the edge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    size: Size,
    stride: u32,
    /// 2⁴⁰ / stride, rounded up: exact for every index, and quicker than dividing.
    reciprocal: u64,
    offsets: [i32; 8],
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let stride = size.width + 2;
        let offsets =
            Direction::ALL.map(|direction| direction.dx() + direction.dy() * stride as i32);
        Self { size, stride, reciprocal: (1_u64 << 40).div_ceil(stride.into()), offsets }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The difference in index between a cell and the one below it.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.stride as usize
    }

    /// The length of an array with an entry for every cell.
    pub fn len(&self) -> usize {
        self.stride() * (self.size.height as usize + 2)
    }

    #[inline(always)]
    pub fn cell(&self, point: Point) -> Cell {
        Cell((point.y + 1) * self.stride + point.x + 1)
    }

    /// The coordinates of a cell that is not in the frame.
    #[inline(always)]
    pub fn point(&self, cell: Cell) -> Point {
        let row = ((u64::from(cell.0) * self.reciprocal) >> 40) as u32;
        Point { x: cell.0 - row * self.stride - 1, y: row - 1 }
    }

    /// The difference in index that a move makes.
    pub fn offset(&self, direction: Direction) -> i32 {
        self.offsets[direction as usize]
    }

    #[inline(always)]
    pub fn next(&self, cell: Cell, direction: Direction) -> Cell {
        self.ahead(cell, direction, 1)
    }

    #[inline(always)]
    pub fn ahead(&self, cell: Cell, direction: Direction, moves: u32) -> Cell {
        Cell(cell.0.wrapping_add_signed(self.offsets[direction as usize] * moves as i32))
    }

    /// The direction of the straight line from one cell to another.
    pub fn direction_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        let from = self.point(from);
        let to = self.point(to);
        Direction::from_offset(to.x as i32 - from.x as i32, to.y as i32 - from.y as i32)
    }

    /// The indices of row `y`, without the frame.
    pub fn row(&self, y: u32) -> std::ops::Range<usize> {
        let first = self.cell(Point::new(0, y)).index();
        first..first + self.size.width as usize
    }
}

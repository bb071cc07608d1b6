//! Cells packed for a link.
//!
//! The bytes are: width and height, 16 bits each, low byte first; each row's open cells, a bit a
//! cell from the lowest, padded to whole bytes; then, only if any cell is costly, a byte of cost
//! for each open cell.
//!
//! A board with a shape or a mask begins with two zeros and a byte for its tiling, which is 0 for
//! squares. After its open cells come those inside it, packed alike, and then, unless it is of
//! squares, a byte of doors for each cell.

use super::outline::Outline;
use crate::board::{FLOOR, Grid, HIGHEST_COST, Point, Size, Tiling};
use crate::compression::{self, Failure};
use crate::error::{Result, error};
use crate::options::Choice;

/// More than the largest board needs.
const MOST_BYTES: usize = 6 << 20;

pub async fn pack(grid: &Grid) -> String {
    let size = grid.size();
    let mut bytes = Vec::new();
    if !grid.is_plain() {
        bytes.extend([0, 0, grid.lattice().map_or(0, |lattice| 1 + lattice.tiling as u8)]);
    }
    bytes.extend(size_bytes(size));
    bytes.extend(grid.rows().flat_map(|row| row.chunks(8).map(crate::board::open_bits)));
    if !grid.is_plain() {
        bytes.extend(bits(size, &|at| grid.has(at)));
    }
    if grid.lattice().is_some() {
        bytes.extend(size.points().map(|at| grid.doors(grid.layout().cell(at)).0));
    }
    for row in grid.rows().filter(|_| grid.has_costs()) {
        bytes.extend(row.iter().filter(|&&value| value != crate::board::WALL));
        crate::work::pause().await;
    }
    compression::to_link(&bytes).await
}

pub(super) fn size_bytes(size: Size) -> Vec<u8> {
    [size.width(), size.height()].map(|side| (side as u16).to_le_bytes()).concat()
}

/// A bit for each point, in rows that are padded to whole bytes.
pub(super) fn bits(size: Size, is_set: &dyn Fn(Point) -> bool) -> Vec<u8> {
    let mut bytes = vec![0; bit_bytes(size)];
    for at in size.points().filter(|&at| is_set(at)) {
        bytes[byte_of(size, at)] |= 1 << (at.x % 8);
    }
    bytes
}

pub(super) fn bit_bytes(size: Size) -> usize {
    (size.width().div_ceil(8) * size.height()) as usize
}

fn byte_of(size: Size, at: Point) -> usize {
    (at.y * size.width().div_ceil(8) + at.x / 8) as usize
}

#[inline]
pub(super) fn bit(bytes: &[u8], size: Size, at: Point) -> bool {
    bytes[byte_of(size, at)] >> (at.x % 8) & 1 == 1
}

/// Takes a size off the front of some bytes.
pub(super) fn take_size(bytes: &mut &[u8]) -> Option<Result<Size>> {
    let &[w0, w1, h0, h1] = bytes.split_off(..4)? else { return None };
    Some(Size::new(u16::from_le_bytes([w0, w1]).into(), u16::from_le_bytes([h0, h1]).into()))
}

pub fn unpack(text: &str) -> Result<Grid> {
    let damaged = || error!("cells is damaged or cut short; chat apps often cut long links");
    let bytes = compression::from_link(text, MOST_BYTES).map_err(|failure| match failure {
        Failure::TooLong => error!("cells unpacks to more than the limit of 4.2 million cells"),
        Failure::Damaged => damaged(),
    })?;
    let (code, mut rest) = match &bytes[..] {
        [0, 0, code, rest @ ..] => (Some(usize::from(*code)), rest),
        plain => (None, plain),
    };
    let tiling = code.and_then(|code| code.checked_sub(1));
    let tiling =
        tiling.map(|place| Tiling::ALL.get(place).copied().ok_or_else(damaged)).transpose()?;
    let size = take_size(&mut rest).ok_or_else(damaged)??;
    let mut take = |length: usize| rest.split_off(..length).ok_or_else(damaged);
    let open = take(bit_bytes(size))?;
    let inside = code.map(|_| take(bit_bytes(size))).transpose()?;
    let doors = take(tiling.map_or(0, |_| size.area()))?;

    let count: usize = open.iter().map(|byte| byte.count_ones() as usize).sum();
    let in_range = rest.iter().all(|cost| (FLOOR..=HIGHEST_COST).contains(cost));
    if !(rest.is_empty() || rest.len() == count && in_range) {
        return Err(damaged());
    }
    let mut costs = rest.iter().copied();
    let grid = Grid::from_rows(size, |y, row| {
        for (x, value) in (0..).zip(row) {
            if bit(open, size, Point::new(x, y)) {
                *value = costs.next().unwrap_or(FLOOR);
            }
        }
    });
    let Some(inside) = inside else { return Ok(grid) };
    let outline = Outline { tiling, is_inside: &|at| bit(inside, size, at), doors };
    outline.around(grid).map_err(|error| error.within("cells"))
}

//! Cells packed for a link.
//!
//! The bytes are: width and height, 16 bits each, low byte first; each row's open cells, a bit a
//! cell from the lowest, padded to whole bytes; then, only if any cell is costly, a byte of cost
//! for each open cell.
//!
//! A board with a shape or a mask begins with two zeros and a byte for its tiling, which is 0 for
//! squares. After the bits of its open cells come those of the cells inside its mask, and then,
//! unless it is of squares, a byte of doors for each cell.

use super::grid_shape::GridShape;
use crate::board::{FLOOR, Grid, HIGHEST_COST, Point, Size, Tiling, WALL, open_bits};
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
    bytes.extend(grid.rows().flat_map(|row| row.chunks(8).map(open_bits)));
    if !grid.is_plain() {
        bytes.extend(pack_bits(size, &|at| grid.contains(at)));
    }
    if grid.lattice().is_some() {
        bytes.extend(size.points().map(|at| grid.doors(grid.layout().cell(at)).0));
    }
    if grid.has_costs() {
        for row in grid.rows() {
            bytes.extend(row.iter().filter(|&&value| value != WALL));
            crate::work::pause().await;
        }
    }
    compression::to_link(&bytes).await
}

pub(super) fn size_bytes(size: Size) -> Vec<u8> {
    [size.width(), size.height()].map(|side| (side as u16).to_le_bytes()).concat()
}

/// A bit for each point, in rows that are padded to whole bytes.
pub(super) fn pack_bits(size: Size, is_set: &dyn Fn(Point) -> bool) -> Vec<u8> {
    let mut bytes = vec![0; packed_length(size)];
    for at in size.points().filter(|&at| is_set(at)) {
        bytes[byte_index(size, at)] |= 1 << (at.x % 8);
    }
    bytes
}

pub(super) fn packed_length(size: Size) -> usize {
    (size.width().div_ceil(8) * size.height()) as usize
}

fn byte_index(size: Size, at: Point) -> usize {
    (at.y * size.width().div_ceil(8) + at.x / 8) as usize
}

#[inline]
pub(super) fn bit_at(bytes: &[u8], size: Size, at: Point) -> bool {
    bytes[byte_index(size, at)] >> (at.x % 8) & 1 == 1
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
    let (tiling_code, mut rest) = match &bytes[..] {
        [0, 0, tiling_code, rest @ ..] => (Some(usize::from(*tiling_code)), rest),
        plain => (None, plain),
    };
    let tiling = match tiling_code {
        None | Some(0) => None,
        Some(tiling_code) => Some(*Tiling::ALL.get(tiling_code - 1).ok_or_else(damaged)?),
    };
    let size = take_size(&mut rest).ok_or_else(damaged)??;
    let mut take = |length: usize| rest.split_off(..length).ok_or_else(damaged);
    let open = take(packed_length(size))?;
    let inside = tiling_code.map(|_| take(packed_length(size))).transpose()?;
    let doors = take(tiling.map_or(0, |_| size.area()))?;

    let open_count: usize = open.iter().map(|byte| byte.count_ones() as usize).sum();
    let are_costs = rest.iter().all(|cost| (FLOOR..=HIGHEST_COST).contains(cost));
    if !(rest.is_empty() || rest.len() == open_count && are_costs) {
        return Err(damaged());
    }
    let mut costs = rest.iter().copied();
    let grid = Grid::from_rows(size, |y, row| {
        for (x, value) in (0..).zip(row) {
            if bit_at(open, size, Point::new(x, y)) {
                *value = costs.next().unwrap_or(FLOOR);
            }
        }
    });
    let Some(inside) = inside else { return Ok(grid) };
    let shape = GridShape { tiling, is_inside: &|at| bit_at(inside, size, at), doors };
    shape.apply_to(grid).map_err(|error| error.within("cells"))
}

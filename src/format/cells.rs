//! Cells packed for a link.
//!
//! The bytes are: width and height, 16 bits each, low byte first; each row's open cells, a bit a
//! cell from the lowest, padded to whole bytes; then, only if any cell is costly, a byte of cost
//! for each open cell. They travel as zlib, whose checksum catches damage, in URL-safe base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::bufread::ZlibDecoder;

use super::compression::{self, Failure};
use crate::board::{FLOOR, Grid, HIGHEST_COST, Size};
use crate::error::{Result, error};

/// More than the largest board needs.
const MOST_BYTES: usize = 5 << 20;

#[cfg(any(feature = "cli", feature = "web"))]
pub async fn pack(grid: &Grid) -> String {
    use std::io::Write;

    let size = grid.size();
    let mut bytes = [size.width(), size.height()].map(|side| (side as u16).to_le_bytes()).concat();
    bytes.extend(grid.rows().flat_map(|row| row.chunks(8).map(crate::board::open_bits)));
    for row in grid.rows().filter(|_| grid.has_costs()) {
        bytes.extend(row.iter().filter(|&&value| value != crate::board::WALL));
        crate::work::pause().await;
    }
    // A hard search for matches pays on the small boards whose links people send.
    let level = flate2::Compression::new(if bytes.len() < 1 << 16 { 9 } else { 2 });
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), level);
    for piece in bytes.chunks(1 << 13) {
        encoder.write_all(piece).expect("a vector takes any bytes");
        crate::work::pause().await;
    }
    URL_SAFE_NO_PAD.encode(encoder.finish().expect("a vector takes any bytes"))
}

pub fn unpack(text: &str) -> Result<Grid> {
    let damaged = || error!("cells is damaged or cut short; chat apps often cut long links");
    let packed = URL_SAFE_NO_PAD.decode(text).map_err(|_| damaged())?;
    let bytes =
        compression::unpack(ZlibDecoder::new(&packed[..]), MOST_BYTES).map_err(|failure| {
            match failure {
                Failure::TooLong => {
                    error!("cells unpacks to more than the limit of 4.2 million cells")
                }
                Failure::Damaged => damaged(),
            }
        })?;
    let (&[w0, w1, h0, h1], rest) = bytes.split_first_chunk().ok_or_else(damaged)?;
    let size = Size::new(u16::from_le_bytes([w0, w1]).into(), u16::from_le_bytes([h0, h1]).into())?;
    let row_bytes = size.width().div_ceil(8) as usize;
    let (bits, costs) =
        rest.split_at_checked(row_bytes * size.height() as usize).ok_or_else(damaged)?;

    let open: usize = bits.iter().map(|byte| byte.count_ones() as usize).sum();
    let in_range = costs.iter().all(|cost| (FLOOR..=HIGHEST_COST).contains(cost));
    if !(costs.is_empty() || costs.len() == open && in_range) {
        return Err(damaged());
    }
    let mut costs = costs.iter().copied();
    Ok(Grid::from_rows(size, |y, row| {
        let bits = &bits[y as usize * row_bytes..];
        for (x, value) in row.iter_mut().enumerate() {
            if bits[x / 8] >> (x % 8) & 1 == 1 {
                *value = costs.next().unwrap_or(FLOOR);
            }
        }
    }))
}

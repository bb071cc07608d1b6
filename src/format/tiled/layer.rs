//! A layer's tiles, in each of the ways that Tiled encodes them.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::bufread::{GzDecoder, ZlibDecoder};

use super::Group;
use crate::board::{FLOOR, WALL};
use crate::error::{Result, error, quoted};
use crate::format::compression::{Failure, unpack};
use crate::work::pause;

/// The top four bits of a tile's number say how it is flipped.
const TILE_BITS: u32 = 0x0fff_ffff;
pub struct Layer<'a> {
    pub place: Group,
    pub encoding: String,
    pub compression: String,
    pub data: Cow<'a, str>,
}

impl Layer<'_> {
    /// Reads one tile more than `area` at most, so that a lying header is found out cheaply.
    pub async fn cells(&self, area: usize) -> Result<Vec<u8>> {
        let cell = |tile: u32| if tile & TILE_BITS == 0 { FLOOR } else { WALL };
        let cells: Vec<_> = match self.encoding.as_str() {
            "base64" => self
                .bytes(4 * (area + 1))?
                .as_chunks()
                .0
                .iter()
                .map(|&tile| cell(u32::from_le_bytes(tile)))
                .collect(),
            "" | "csv" => {
                let tiles = self
                    .data
                    .trim()
                    .trim_matches(['[', ']'])
                    .split(',')
                    .map(str::trim)
                    .take(area + 1);
                let mut cells = Vec::new();
                for tile in tiles {
                    cells.push(cell(
                        tile.parse().map_err(|_| error!("{} is not a tile", quoted(tile)))?,
                    ));
                    if cells.len().is_multiple_of(1 << 13) {
                        pause().await;
                    }
                }
                cells
            }
            other => return Err(error!("the encoding {} is not supported", quoted(other))),
        };
        match cells.len() {
            count if count == area => Ok(cells),
            count if count < area => {
                Err(error!("it has {count} tiles, but the map's size needs {area}"))
            }
            _ => Err(error!("it has more tiles than the {area} of the map's size")),
        }
    }

    fn bytes(&self, most: usize) -> Result<Vec<u8>> {
        let packed = STANDARD
            .decode(self.data.split_whitespace().collect::<String>())
            .map_err(|_| error!("its base64 is damaged"))?;
        let unpacked = match self.compression.as_str() {
            "" => Ok(packed),
            "zlib" => unpack(ZlibDecoder::new(&packed[..]), most),
            "gzip" => unpack(GzDecoder::new(&packed[..]), most),
            other => {
                return Err(error!(
                    "the compression {} is not supported: save it as CSV, zlib or gzip",
                    quoted(other)
                ));
            }
        };
        unpacked.map_err(|failure| match failure {
            Failure::TooLong => error!("it unpacks to more tiles than the map's size"),
            Failure::Damaged => error!("its {} data is damaged", self.compression),
        })
    }
}

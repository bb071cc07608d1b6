//! Orthogonal maps from the Tiled editor. Every tile of the chosen layer is a wall, and objects
//! named `start` and `goal` place those two.

mod gzip;
pub mod json;
pub mod xml;

use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Answers, Question, Sheet, Sheets};
use crate::board::{FLOOR, Grid, Point, Size, WALL};
use crate::error::{Result, error, quoted};
use crate::figures::parse_decimal;

/// The top four bits of a tile's number say how it is flipped.
const TILE_BITS: u32 = 0x0fff_ffff;
/// The most cells to read for showing every layer at once.
const MOST_CELLS_TO_OFFER: usize = 1 << 25;

/// Reads an attribute of an XML element, or a field of a JSON object.
type Attributes<'a> = &'a dyn Fn(&str) -> Option<String>;

struct Layer<'a> {
    name: String,
    encoding: String,
    compression: String,
    data: Cow<'a, str>,
}

/// What the two syntaxes have in common.
pub struct Map<'a> {
    size: Size,
    /// In pixels.
    tile: (f64, f64),
    layers: Vec<Layer<'a>>,
    start: Option<Point>,
    goal: Option<Point>,
}

impl Map<'_> {
    fn new(get: Attributes) -> Result<Self> {
        let orientation = get("orientation").unwrap_or_default();
        if orientation != "orthogonal" {
            return Err(error!(
                "Tiled maps that are {} are not supported, only orthogonal ones",
                quoted(&orientation)
            ));
        }
        if matches!(get("infinite").as_deref(), Some("1" | "true")) {
            return Err(error!(
                "infinite Tiled maps are not supported: turn Infinite off in the map's properties"
            ));
        }
        let whole = |key| {
            get(key)
                .and_then(|text| text.parse().ok())
                .ok_or_else(|| error!("the map's {key} is not a whole number"))
        };
        let pixels = |key| get(key).and_then(|text| parse_decimal(&text)).unwrap_or(1.0);
        let (size, tile) = (
            Size::new(whole("width")?, whole("height")?)?,
            (pixels("tilewidth"), pixels("tileheight")),
        );
        Ok(Self { size, tile, layers: Vec::new(), start: None, goal: None })
    }

    fn add_object(&mut self, get: Attributes) {
        let number = |key| get(key).and_then(|text| parse_decimal(&text)).unwrap_or(0.0);
        // A tile object stands on its position, and any other hangs from it.
        let down = if get("gid").is_some() { -0.5 } else { 0.5 };
        let (x, y) = (number("x") + number("width") / 2.0, number("y") + number("height") * down);
        let point = Some(Point::new((x / self.tile.0) as u32, (y / self.tile.1) as u32));
        match get("name").unwrap_or_default().to_ascii_lowercase().as_str() {
            "start" => self.start = point,
            "goal" => self.goal = point,
            _ => {}
        }
    }

    fn sheet(&self, layer: &Layer) -> Result<Sheet> {
        let cells = layer
            .cells(self.size.area())
            .map_err(|error| error.within(format!("layer {}", quoted(&layer.name))))?;
        let grid = Grid::from_rows(self.size, |y, row| {
            row.copy_from_slice(&cells[y as usize * row.len()..][..row.len()]);
        });
        Ok(Sheet { start: self.start, goal: self.goal, ..Sheet::new(grid) })
    }

    pub(super) fn finish(&self, answers: &Answers) -> Result<Sheets> {
        let names = self
            .layers
            .iter()
            .take(20)
            .map(|layer| quoted(&layer.name))
            .collect::<Vec<_>>()
            .join(", ");
        let is_wanted =
            |layer: &&Layer| answers.layer.as_ref().is_none_or(|name| *name == layer.name);
        match (self.layers.iter().filter(is_wanted).collect::<Vec<_>>().as_slice(), &answers.layer)
        {
            ([], None) => Err(error!("the Tiled map has no tile layer")),
            ([], Some(name)) => {
                Err(error!("there is no tile layer {}, only {names}", quoted(name)))
            }
            ([only], _) => Ok(Sheets::One(self.sheet(only)?)),
            (_, Some(name)) => {
                Err(error!("several tile layers are called {}: rename one in Tiled", quoted(name)))
            }
            (all, None) if all.len() * self.size.area().max(1 << 18) > MOST_CELLS_TO_OFFER => {
                Err(error!(
                    "the map has too many layers to show ({names}): pick one with mazelab convert --layer"
                ))
            }
            (all, None) => Ok(Sheets::Several(Question {
                doubt: format!("any of the layers {names} could be the one that blocks"),
                flags: "--layer NAME".into(),
                readings: all
                    .iter()
                    .map(|layer| Ok((layer.name.clone(), self.sheet(layer)?)))
                    .collect::<Result<_>>()?,
            })),
        }
    }
}

impl Layer<'_> {
    /// Reads one tile more than `area` at most, so that a lying header is found out cheaply.
    fn cells(&self, area: usize) -> Result<Vec<u8>> {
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
                tiles
                    .map(|tile| {
                        tile.parse().map(cell).map_err(|_| error!("{} is not a tile", quoted(tile)))
                    })
                    .collect::<Result<_>>()?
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
            "zlib" => {
                decompress_to_vec_zlib_with_limit(&packed, most).map_err(|failure| failure.status)
            }
            "gzip" => gzip::unpack(&packed, most),
            other => {
                return Err(error!(
                    "the compression {} is not supported: save it as CSV, zlib or gzip",
                    quoted(other)
                ));
            }
        };
        unpacked.map_err(|status| match status {
            TINFLStatus::HasMoreOutput => error!("it unpacks to more tiles than the map's size"),
            _ => error!("its {} data is damaged", self.compression),
        })
    }
}

//! Orthogonal maps from the Tiled editor. Every tile of the chosen layer is a wall, and objects
//! named `start` and `goal` place those two.

pub mod json;
mod layer;
pub mod xml;

use layer::Layer;

use super::{Answers, Cells, Question, Readings};
use crate::board::{Grid, Point, Size};
use crate::error::{Result, error, quoted};

/// The most cells to read for showing every layer at once.
const MOST_CELLS_TO_OFFER: usize = 1 << 25;

/// Reads an attribute of an XML element, or a field of a JSON object.
type Attributes<'a> = &'a dyn Fn(&str) -> Option<String>;

/// Where a layer is in the tree of groups, and how far they and it are shifted, in pixels.
#[derive(Clone, Default)]
struct Group {
    name: String,
    /// The names from the outermost group in, as `Floor 2/Walls`.
    path: String,
    offset: (f64, f64),
}

fn number(get: Attributes, key: &str) -> Option<f64> {
    get(key)?.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

impl Group {
    fn enter(&self, get: Attributes) -> Self {
        let name = get("name").unwrap_or_default();
        let path =
            if self.path.is_empty() { name.clone() } else { format!("{}/{name}", self.path) };
        let shift = |key| number(get, key).unwrap_or(0.0);
        let offset = (self.offset.0 + shift("offsetx"), self.offset.1 + shift("offsety"));
        Self { name, path, offset }
    }
}

/// What the two syntaxes have in common.
pub struct Map<'a> {
    size: Size,
    /// In pixels.
    tile: (f64, f64),
    layers: Vec<Layer<'a>>,
    /// In pixels too.
    start: Option<(f64, f64)>,
    goals: Vec<(f64, f64)>,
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
        let pixels = |key| number(get, key).unwrap_or(1.0);
        let (size, tile) = (
            Size::new(whole("width")?, whole("height")?)?,
            (pixels("tilewidth"), pixels("tileheight")),
        );
        Ok(Self { size, tile, layers: Vec::new(), start: None, goals: Vec::new() })
    }

    fn add_object(&mut self, get: Attributes, layer: &Group) {
        let number = |key| number(get, key).unwrap_or(0.0);
        // A tile object stands on its position, and any other hangs from it.
        let down = if get("gid").is_some() { -0.5 } else { 0.5 };
        let (x, y) = (number("x") + number("width") / 2.0, number("y") + number("height") * down);
        let point = Some((x + layer.offset.0, y + layer.offset.1));
        match get("name").unwrap_or_default().to_ascii_lowercase().as_str() {
            "start" => self.start = point,
            "goal" => self.goals.extend(point),
            _ => {}
        }
    }

    async fn cells(&self, layer: &Layer<'_>) -> Result<Cells> {
        let tiles = layer
            .cells(self.size.area())
            .await
            .map_err(|error| error.within(format!("layer {}", quoted(&layer.place.path))))?;
        let grid = Grid::from_rows(self.size, |y, row| {
            row.copy_from_slice(&tiles[y as usize * row.len()..][..row.len()]);
        });
        let cell = |name, (x, y): (f64, f64)| {
            let (x, y) = (x - layer.place.offset.0, y - layer.place.offset.1);
            if x < 0.0 || y < 0.0 {
                return Err(error!("the object {name} lies above or left of the map"));
            }
            Ok(Point::new((x / self.tile.0) as u32, (y / self.tile.1) as u32))
        };
        let start = self.start.map(|at| cell("start", at)).transpose()?;
        let goals: Vec<_> = self.goals.iter().map(|&at| cell("goal", at)).collect::<Result<_>>()?;
        let goals = (!goals.is_empty()).then(|| crate::board::Goals::new(goals)).transpose()?;
        Ok(Cells { start, goals, ..Cells::new(grid) })
    }

    pub(super) async fn finish(&self, answers: &Answers) -> Result<Readings> {
        let names = self
            .layers
            .iter()
            .take(20)
            .map(|layer| quoted(&layer.place.path))
            .collect::<Vec<_>>()
            .join(", ");
        let is_wanted = |layer: &&Layer| {
            answers
                .layer
                .as_ref()
                .is_none_or(|name| [&layer.place.name, &layer.place.path].contains(&name))
        };
        match (self.layers.iter().filter(is_wanted).collect::<Vec<_>>().as_slice(), &answers.layer)
        {
            ([], None) => Err(error!("the Tiled map has no tile layer")),
            ([], Some(name)) => {
                Err(error!("there is no tile layer {}, only {names}", quoted(name)))
            }
            ([only], _) => {
                let cells = self.cells(only).await?;
                if cells.start.is_none() && cells.goals.is_none() && cells.grid.is_all_walls() {
                    return Err(error!(
                        "layer {} has a tile in every cell, and every tile counts as a wall: use a layer that holds only what blocks",
                        quoted(&only.place.path)
                    ));
                }
                Ok(Readings::One(cells))
            }
            (_, Some(name)) => Err(error!(
                "several tile layers are called {}: give one's whole name, of {names}, or rename it in Tiled",
                quoted(name)
            )),
            (all, None) if all.len() * self.size.area().max(1 << 18) > MOST_CELLS_TO_OFFER => {
                Err(error!(
                    "the map has too many layers to show ({names}): pick one with mazelab convert --layer"
                ))
            }
            (all, None) => {
                let mut readings = Vec::new();
                for layer in all {
                    readings.push((layer.place.path.clone(), self.cells(layer).await?));
                }
                let doubt = format!("any of the layers {names} could be the one that blocks");
                Ok(Readings::Several(Question { doubt, flags: "--layer NAME".into(), readings }))
            }
        }
    }
}

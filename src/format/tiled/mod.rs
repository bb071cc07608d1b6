//! Maps from the Tiled editor, orthogonal, isometric or hexagonal. A tile's symbol is its number in the map.

mod blocking;
mod layer;
mod lone_layer;
mod node;
mod objects;
mod shape;
mod stack;
mod stagger;
mod tileset;
pub mod words;

use std::collections::BTreeMap;

pub use layer::MOST_LAYERS;
pub use node::{Node, parse_xml};

use super::inquiry::Inquiry;
use super::table::Table;
use super::{FROM_A_WORKBOOK, Siblings, base_name};
use crate::board::Size;
use crate::error::{Result, error, quoted};
use blocking::Blocking;
use layer::{Layer, TILE_BITS};
use objects::{MapObject, ObjectReader};
use shape::{MapPlace, Outline};
use stack::LayerStack;
use stagger::Stagger;
use tileset::Tilesets;
use words::{Ends, ObjectRole};

/// The most cells that the tiles of all layers may fill, or their objects cover.
const MOST_WORK: usize = 1 << 26;

pub fn is_map(root: &Node) -> bool {
    root.kind() == "map" && root.has("layers") || root.has("orientation") && root.has("layers")
}

/// Whether a file is a tileset or a template.
pub fn is_companion(root: &Node) -> bool {
    ["tileset", "template"].contains(&root.kind().as_str())
        || root.has("tilecount") && !root.has("layers")
}

/// A layer, and what is on it.
struct LayerSurvey<'a> {
    layer: Layer<'a>,
    /// How often each tile is used.
    tiles: BTreeMap<u32, usize>,
    objects: Vec<MapObject>,
}

impl LayerSurvey<'_> {
    fn is_tiles(&self) -> bool {
        self.layer.chunks.is_some()
    }

    /// Whether a property, or else its name, says that all on it is wall.
    fn is_wall(&self) -> bool {
        self.layer.collides.unwrap_or_else(|| words::is_wall(&self.layer.name))
    }

    /// Whether it, or one of its objects, says that its objects collide.
    fn has_shapes(&self) -> bool {
        self.is_wall() || self.objects.iter().any(|object| object.collides == Some(true))
    }

    /// The objects that block, if the layer is chosen.
    fn shapes(&self) -> impl Iterator<Item = &MapObject> {
        let is_wall = self.is_wall();
        let is_mixed = self.has_shapes();
        self.objects.iter().filter(move |object| {
            // Where nothing says that it collides, to choose the layer says it of all.
            let blocks = object.collides.unwrap_or(is_wall) || !is_mixed;
            role(object).is_none() && blocks
        })
    }

    fn is_offered(&self) -> bool {
        self.is_tiles() || self.shapes().next().is_some()
    }
}

fn role(object: &MapObject) -> Option<ObjectRole> {
    ObjectRole::of(&object.name).or_else(|| ObjectRole::of(&object.class))
}

/// The part of the plane that the board shows.
struct MapFrame {
    size: Size,
    /// The cell at its top left.
    corner: [i64; 2],
    /// In pixels.
    tile: MapPlace,
    is_isometric: bool,
    stagger: Option<Stagger>,
}

impl MapFrame {
    /// What to add to a cell of a layer, whose offset in pixels is measured from `base`.
    fn shift(&self, offset: MapPlace, base: MapPlace) -> MapPlace {
        let [x, y] = [0, 1].map(|axis| (offset[axis] - base[axis]) / self.tile[axis]);
        let [x, y] = if self.is_isometric { [y + x, y - x] } else { [x, y] };
        [x - self.corner[0] as f64, y - self.corner[1] as f64]
    }

    /// Visits the cells that an outline covers, and gives a measure of the work done.
    fn cover(&self, outline: &Outline, shift: MapPlace, mut visit: impl FnMut(usize)) -> usize {
        let Some(stagger) = self.stagger else { return outline.cover(shift, self.size, visit) };
        let width = self.size.width() as usize;
        let cover = |offset: MapPlace| {
            outline.cover([0, 1].map(|axis| shift[axis] - offset[axis]), self.size, |place| {
                let own = stagger.offset([place % width, place / width].map(|at| at as i64));
                if own.map(f64::to_bits) == offset.map(f64::to_bits) {
                    visit(place);
                }
            })
        };
        [[0, 0], [1, 1]].map(|cell| stagger.offset(cell)).into_iter().map(cover).sum()
    }
}

/// The map's size, unless it is infinite.
fn stated_size(map: &Node) -> Result<Option<Size>> {
    match (map, map.kind().as_str(), map.text("orientation").as_str()) {
        (Node::Xml(_), "svg", _) => {
            Err(error!("an SVG drawing cannot be read: save it as a PNG, and open that"))
        }
        (Node::Xml(_), "Workbook", _) => Err(error!("it is a workbook: {FROM_A_WORKBOOK}")),
        (Node::Xml(_), kind, _) if kind != "map" => {
            Err(error!("this XML is a {}, not a Tiled map", quoted(kind)))
        }
        (_, _, "orthogonal" | "isometric" | "hexagonal") if map.has("infinite") => Ok(None),
        (_, _, "orthogonal" | "isometric" | "hexagonal") => {
            let side =
                |key| map.whole(key).ok_or_else(|| error!("the map's {key} is not a whole number"));
            Size::new(side("width")?, side("height")?).map(Some)
        }
        (_, _, other) => Err(error!(
            "Tiled maps that are {} are not supported, only orthogonal, isometric and hexagonal ones",
            quoted(other)
        )),
    }
}

pub fn split(map: &Node, siblings: Siblings, inquiry: &mut Inquiry) -> Result<Table> {
    let size = stated_size(map)?;
    let layers = layer::all(map, size)?;
    let chunks = layers.iter().flat_map(|layer| layer.chunks.iter().flatten());
    if chunks.map(|chunk| chunk.size.area() as u64).sum::<u64>() > MOST_WORK as u64 {
        return Err(error!("the map's layers have more than the limit of 67 million tiles"));
    }
    let tilesets = Tilesets::read(map, siblings, inquiry)?;
    let tile = ["tilewidth", "tileheight"]
        .map(|key| map.number(key).filter(|&side| side > 0.0).unwrap_or(1.0));
    let stagger = Stagger::of(map, tile);
    let tile = stagger.map_or(tile, |stagger| stagger.pitch);
    let is_isometric = map.text("orientation") == "isometric";
    let mut reader = ObjectReader::new(&tilesets, siblings, tile, is_isometric);
    let mut surveys = Vec::new();
    let mut low = [i64::MAX; 2];
    let mut high = [i64::MIN; 2];
    for layer in layers {
        let mut tiles = BTreeMap::new();
        layer.tiles(|place, number| {
            low = [0, 1].map(|axis| low[axis].min(place[axis]));
            high = [0, 1].map(|axis| high[axis].max(place[axis]));
            *tiles.entry(number & TILE_BITS).or_insert(0) += 1;
            if tiles.len() > stack::MOST_TILES { Err(stack::too_many_tiles()) } else { Ok(()) }
        })?;
        let objects = layer.node.children(&["object"], "objects")?;
        let objects =
            objects.iter().map(|node| reader.read(node, inquiry)).collect::<Result<_>>()?;
        surveys.push(LayerSurvey { layer, tiles, objects });
    }
    let (size, corner) = match size {
        _ if !surveys.iter().any(LayerSurvey::is_offered) => {
            return Err(error!("the Tiled map has no tile layer"));
        }
        Some(size) => (size, [0; 2]),
        None if low[0] > high[0] => return Err(error!("the infinite map has no tiles")),
        None => {
            inquiry.note(format!(
                "The map is infinite: the board begins at its tile {},{}.",
                low[0], low[1]
            ));
            (Size::new(high[0].abs_diff(low[0]) + 1, high[1].abs_diff(low[1]) + 1)?, low)
        }
    };
    if is_isometric {
        inquiry
            .note("The isometric map is shown as its grid, with its top corner at the top left.");
    }
    let blocking = Blocking::choose(&surveys, &tilesets, size.area(), inquiry)?;
    let stagger = stagger.map(|stagger| stagger.from(corner));
    let frame = MapFrame { size, corner, tile, is_isometric, stagger };
    let stack =
        LayerStack { surveys: &surveys, tilesets: &tilesets, blocking: &blocking, frame: &frame };
    let mut table = stack.flatten(inquiry)?;
    let mut ends = Ends::default();
    for survey in &surveys {
        let shift = stack.shift(survey);
        for (role, object) in
            survey.objects.iter().filter_map(|object| Some((role(object)?, object)))
        {
            let place = [0, 1].map(|axis| object.middle[axis] + shift[axis]);
            ends.add(role, stagger.map_or(place, |stagger| stagger.cell_at(place)));
        }
    }
    table.tiling = stagger.map(Stagger::tiling);
    ends.place(&mut table, inquiry)?;
    if let Some(place) = blocking.lone_layer {
        lone_layer::decide_walls_or_ground(
            &surveys[place].layer,
            blocking.layers[place],
            &mut table,
            inquiry,
        );
    }
    Ok(table)
}

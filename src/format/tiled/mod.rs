//! Maps from the Tiled editor: orthogonal, isometric or hexagonal. A tile's symbol is its number in
//! the map.

mod blocking;
mod frame;
mod layer;
mod lone_layer;
pub mod markers;
mod node;
mod objects;
mod shape;
mod stack;
mod stagger;
mod survey;
mod tileset;
pub mod words;

use std::collections::BTreeMap;

pub use layer::MOST_LAYERS;
pub use node::{Node, parse_xml};

use super::inquiry::Inquiry;
use super::source::{FROM_A_WORKBOOK, Siblings};
use super::table::Table;
use crate::board::Size;
use crate::error::{Result, error, quoted};
use blocking::Blocking;
use frame::MapFrame;
use layer::TILE_BITS;
use markers::EndMarkers;
use objects::ObjectReader;
use stack::{LayerStack, MOST_WORK};
use stagger::Stagger;
use survey::LayerSurvey;
use tileset::Tilesets;

pub fn is_map(root: &Node) -> bool {
    root.kind() == "map" && root.has("layers") || root.has("orientation") && root.has("layers")
}

/// Whether a file is a tileset or a template.
pub fn is_companion(root: &Node) -> bool {
    ["tileset", "template"].contains(&root.kind().as_str())
        || root.has("tilecount") && !root.has("layers")
}

/// The map's size, or `None` if it is infinite. Refuses XML that is no map, and other orientations.
fn stated_size(map: &Node) -> Result<Option<Size>> {
    if let Node::Xml(_) = map {
        match map.kind().as_str() {
            "map" => {}
            "svg" => {
                return Err(error!(
                    "an SVG drawing cannot be read: save it as a PNG, and open that"
                ));
            }
            "Workbook" => return Err(error!("it is a workbook: {FROM_A_WORKBOOK}")),
            other => return Err(error!("this XML is a {}, not a Tiled map", quoted(other))),
        }
    }
    let orientation = map.text("orientation");
    if !["orthogonal", "isometric", "hexagonal"].contains(&orientation.as_str()) {
        return Err(error!(
            "Tiled maps that are {} are not supported, only orthogonal, isometric and hexagonal ones",
            quoted(&orientation)
        ));
    }
    if map.has("infinite") {
        return Ok(None);
    }
    let side = |key| map.whole(key).ok_or_else(|| error!("the map's {key} is not a whole number"));
    Size::new(side("width")?, side("height")?).map(Some)
}

pub fn split(map: &Node, siblings: Siblings, inquiry: &mut Inquiry) -> Result<Table> {
    let size = stated_size(map)?;
    let layers = layer::all(map, size)?;
    let chunks = layers.iter().flat_map(|layer| layer.chunks.iter().flatten());
    if chunks.map(|chunk| chunk.size.area() as u64).sum::<u64>() > MOST_WORK as u64 {
        return Err(error!("the map's layers have more than the limit of 67 million tiles"));
    }
    let tilesets = Tilesets::read(map, siblings, inquiry)?;
    let cell_pixels = ["tilewidth", "tileheight"]
        .map(|key| map.number(key).filter(|&side| side > 0.0).unwrap_or(1.0));
    let stagger = Stagger::of_map(map, cell_pixels);
    let cell_pixels = stagger.map_or(cell_pixels, |stagger| stagger.pitch);
    let is_isometric = map.text("orientation") == "isometric";
    let mut reader = ObjectReader::new(&tilesets, siblings, cell_pixels, is_isometric);
    let mut surveys = Vec::new();
    // The corners of the rectangle that holds every tile.
    let mut low = [i64::MAX; 2];
    let mut high = [i64::MIN; 2];
    for layer in layers {
        let mut tiles = BTreeMap::new();
        layer.visit_tiles(|at, number| {
            low = [0, 1].map(|axis| low[axis].min(at[axis]));
            high = [0, 1].map(|axis| high[axis].max(at[axis]));
            *tiles.entry(number & TILE_BITS).or_insert(0) += 1;
            if tiles.len() > stack::MOST_TILES { Err(stack::too_many_tiles()) } else { Ok(()) }
        })?;
        let objects = layer.node.children(&["object"], "objects")?;
        let objects =
            objects.iter().map(|node| reader.read(node, inquiry)).collect::<Result<_>>()?;
        surveys.push(LayerSurvey { layer, tiles, objects });
    }
    if !surveys.iter().any(LayerSurvey::is_offered) {
        return Err(error!("the Tiled map has no tile layer"));
    }
    let (size, corner) = match size {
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
    let stagger = stagger.map(|stagger| stagger.starting_at(corner));
    let frame = MapFrame { size, corner, cell_pixels, is_isometric, stagger };
    let stack =
        LayerStack { surveys: &surveys, tilesets: &tilesets, blocking: &blocking, frame: &frame };
    let mut table = stack.flatten(inquiry)?;
    let mut ends = EndMarkers::default();
    for survey in &surveys {
        let shift = stack.shift(survey);
        for object in &survey.objects {
            let Some(role) = object.end_role() else { continue };
            let at = [0, 1].map(|axis| object.middle[axis] + shift[axis]);
            ends.add(role, stagger.map_or(at, |stagger| stagger.cell_at(at)));
        }
    }
    table.tiling = stagger.map(Stagger::tiling);
    ends.place_on(&mut table, inquiry)?;
    if let Some(index) = blocking.lone_layer {
        lone_layer::decide_walls_or_ground(
            &surveys[index].layer,
            blocking.layers[index],
            &mut table,
            inquiry,
        );
    }
    Ok(table)
}

//! Objects, where Tiled draws them. An object overrides its template, and both override its tile.

use std::collections::BTreeMap;

use super::layer::TILE_BITS;
use super::markers::EndRole;
use super::node::{Node, Properties, with_root};
use super::shape::{ObjectShape, Outline, Vec2};
use super::tileset::Tilesets;
use super::words;
use crate::error::{Result, error, quoted};
use crate::format::inquiry::Inquiry;
use crate::format::source::{Siblings, base_name};

const MOST_TEMPLATES: usize = 256;
/// The most corners that the outlines of all objects may have.
const MOST_CORNERS: usize = 1 << 23;
/// The tile of a template whose tileset the map lacks. No real tile has this number, but the object
/// is still positioned as a placed tile is, which it would not be with no tile at all.
const UNKNOWN_TILE: u32 = 0;

/// What an object says, or its template in its stead.
#[derive(Clone, Default)]
struct Fields {
    name: String,
    class: String,
    /// The tile's number, with the bits that flip it.
    tile: Option<u32>,
    shape: ObjectShape,
    properties: Properties,
}

impl Fields {
    fn overridden_by(self, node: &Node) -> Result<Self> {
        Ok(Self {
            name: node.get("name").filter(|name| !name.is_empty()).map_or(self.name, Into::into),
            class: Some(node.class()).filter(|class| !class.is_empty()).unwrap_or(self.class),
            tile: node.whole("gid").or(self.tile),
            shape: self.shape.overridden_by(node)?,
            properties: node.properties()?.over(&self.properties),
        })
    }
}

/// An object, in cells from its layer's origin.
pub struct MapObject {
    pub name: String,
    pub class: String,
    /// The tile that the object shows.
    pub tile: Option<u32>,
    /// Whether the object collides, if a property, its class or its tile says.
    pub collides: Option<bool>,
    pub middle: Vec2,
    pub outlines: Vec<Outline>,
}

impl MapObject {
    pub fn end_role(&self) -> Option<EndRole> {
        EndRole::from_name(&self.name).or_else(|| EndRole::from_name(&self.class))
    }
}

pub struct ObjectReader<'a> {
    tilesets: &'a Tilesets,
    siblings: Siblings<'a>,
    /// The size of a cell, in the pixels that objects are measured in.
    unit: Vec2,
    is_isometric: bool,
    templates: BTreeMap<String, Fields>,
    /// The corners of all the outlines so far.
    corners: usize,
}

impl<'a> ObjectReader<'a> {
    /// `cell_pixels` is the size of the map's cells.
    pub fn new(
        tilesets: &'a Tilesets,
        siblings: Siblings<'a>,
        cell_pixels: Vec2,
        is_isometric: bool,
    ) -> Self {
        let unit = if is_isometric { [cell_pixels[1]; 2] } else { cell_pixels };
        Self { tilesets, siblings, unit, is_isometric, templates: BTreeMap::new(), corners: 0 }
    }

    fn template(&mut self, path: &str, inquiry: &mut Inquiry) -> Result<Fields> {
        if let Some(known) = self.templates.get(path) {
            return Ok(known.clone());
        } else if self.templates.len() == MOST_TEMPLATES {
            return Err(error!("the map has more than the limit of {MOST_TEMPLATES} templates"));
        }
        let name = quoted(base_name(path));
        let read = |root: &Node| {
            let Some(object) = root.child("object") else { return Ok(Fields::default()) };
            let Fields { name, class, tile, shape, properties } =
                Fields::default().overridden_by(&object)?;
            // A template has its own numbers for tiles.
            let renumbered = |tile: u32| {
                let tileset = root.child("tileset")?;
                let id = (tile & TILE_BITS).checked_sub(tileset.whole("firstgid").unwrap_or(1))?;
                let number = self.tilesets.first_tile(&tileset.text("source"))?.checked_add(id)?;
                Some(number | tile & !TILE_BITS)
            };
            let tile = tile.map(|tile| renumbered(tile).unwrap_or(UNKNOWN_TILE));
            Ok(Fields {
                name,
                class,
                tile,
                shape: shape.truncated(),
                properties: properties.on_collision(),
            })
        };
        let fields = if let Some(text) = (self.siblings)(path) {
            with_root(&text, read).map_err(|error| error.within(format!("template {name}")))?
        } else {
            inquiry.note(format!(
                "The template {name} is needed to know some objects, and did not come with the map."
            ));
            Fields::default()
        };
        self.templates.insert(path.into(), fields.clone());
        Ok(fields)
    }

    /// The point of its box that the position of a placed tile names, as shares of its size.
    fn anchor(&self, tile: u32) -> Vec2 {
        match self.tilesets.alignment(tile) {
            "" | "unspecified" | "bottom" if self.is_isometric => [1.0, 1.0],
            _ if self.is_isometric => [0.5, 0.5],
            "" | "unspecified" => [0.0, 1.0],
            named => [["left", "right"], ["top", "bottom"]].map(|[near, far]| {
                if named.contains(near) {
                    0.0
                } else if named.contains(far) {
                    1.0
                } else {
                    0.5
                }
            }),
        }
    }

    pub fn read(&mut self, node: &Node, inquiry: &mut Inquiry) -> Result<MapObject> {
        let template = node.get("template").map(|path| self.template(&path, inquiry));
        let Fields { name, mut class, tile: flipped, mut shape, mut properties } =
            template.transpose()?.unwrap_or_default().overridden_by(node)?;
        let number = flipped.map(|tile| tile & TILE_BITS);
        let tile = number.and_then(|number| self.tilesets.tiles.get(&number));
        if let Some(tile) = tile {
            properties = properties.over(&tile.on_collision);
            if class.is_empty() {
                class.clone_from(&tile.class);
            }
        }
        if number.is_some() && self.is_isometric {
            shape.size = self.unit;
        } else if let Some(number) = number.filter(|_| shape.size.iter().all(|&side| side == 0.0)) {
            shape.size = self.tilesets.size(number).unwrap_or(self.unit);
        }
        let anchor = number.map_or([0.0; 2], |number| self.anchor(number));
        let to_layer = shape.transform(node);
        let in_cells = |point: Vec2| {
            let placed = to_layer([0, 1].map(|axis| point[axis] - anchor[axis] * shape.size[axis]));
            [0, 1].map(|axis| placed[axis] / self.unit[axis])
        };
        let whole = shape.outline().moved(in_cells);
        let middle = whole.middle();
        let parts = flipped.filter(|_| !self.is_isometric).map(|tile| self.tilesets.shapes(tile));
        let scaled = |share: Vec2| in_cells([0, 1].map(|axis| share[axis] * shape.size[axis]));
        let parts: Vec<_> = parts.iter().flatten().map(|part| part.moved(scaled)).collect();
        let outlines = if parts.is_empty() { vec![whole] } else { parts };
        self.corners += outlines.iter().map(Outline::corners).sum::<usize>();
        if self.corners > MOST_CORNERS {
            return Err(error!("the map's objects have more than the limit of 8 million corners"));
        }
        let is_solid = words::is_wall(&class) || tile.is_some_and(|tile| !tile.shapes.is_empty());
        let collides = properties.collide().or(is_solid.then_some(true));
        Ok(MapObject { name, class, tile: number, collides, middle, outlines })
    }
}

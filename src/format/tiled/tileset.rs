//! What a map's tilesets say about its tiles.

use std::collections::BTreeMap;

use super::layer::{MIRRORED_X, MIRRORED_Y, TILE_BITS, TRANSPOSED};
use super::node::{Node, Properties, with_root};
use super::shape::{ObjectShape, Outline, Vec2};
use super::words;
use crate::error::{Result, error, quoted};
use crate::format::inquiry::{Inquiry, listed};
use crate::format::json::items;
use crate::format::report::Meaning;
use crate::format::source::{Siblings, base_name, check_file_size};
use crate::sorting;

/// The property of a tile that has a collision shape.
pub const SHAPE: &str = "collision shape";
const MOST_TILESETS: usize = 256;

#[derive(Default)]
pub struct Tile {
    /// The tile's class, the names of its properties that are true, and the others as `name=value`.
    pub properties: Vec<String>,
    /// The terrains that the tile shows, beginning with the one that fills most of it.
    pub terrains: Vec<String>,
    pub cost: Option<Meaning>,
    /// The tile's cost as it is written, if no cell can have that cost.
    pub unfit_cost: Option<String>,
    /// The class that an object inherits by showing this tile.
    pub class: String,
    /// The properties that such an object inherits.
    pub on_collision: Properties,
    /// The tile's collision shapes, in pixels from its top left.
    pub shapes: Vec<Outline>,
    /// The size in pixels, if the tile has an image of its own.
    size: Option<Vec2>,
}

impl Tile {
    /// The properties and terrains, any of which the user can choose as the mark of tiles that
    /// block.
    pub fn marks(&self) -> impl Iterator<Item = &String> {
        self.properties.iter().chain(&self.terrains)
    }

    fn add(&mut self, properties: &Properties) {
        self.on_collision = properties.on_collision().over(&self.on_collision);
        for (name, value) in properties.stated() {
            match value.to_lowercase().as_str() {
                number if words::is_cost(name) => {
                    self.cost = number.parse().ok().and_then(Meaning::from_cost);
                    self.unfit_cost = self.cost.is_none().then(|| format!("{name}={value}"));
                }
                "true" | "1" => self.properties.push(name.clone()),
                "false" | "0" if !words::is_collision(&format!("{name}=false")) => {}
                _ => self.properties.push(format!("{name}={value}")),
            }
        }
    }
}

/// How the tiles of one tileset are drawn.
struct Drawing {
    /// The point of its tile that an object's position names.
    alignment: String,
    /// The size of a tile, in pixels.
    size: Option<Vec2>,
    offset: Vec2,
    /// Whether a layer scales its tiles to the grid.
    is_scaled: bool,
}

#[derive(Default)]
pub struct Tilesets {
    /// The tiles that a tileset describes, by their numbers in the map.
    pub tiles: BTreeMap<u32, Tile>,
    /// How each tileset is drawn, by its first number, or `None` if its file is missing.
    drawings: BTreeMap<u32, Option<Drawing>>,
    /// The name of each external tileset's file, and the tileset's first number.
    external_firsts: Vec<(String, u32)>,
}

impl Tilesets {
    pub fn read(map: &Node, siblings: Siblings, inquiry: &mut Inquiry) -> Result<Self> {
        let mut all = Self::default();
        let tilesets = map.children(&["tileset"], "tilesets")?;
        if tilesets.len() > MOST_TILESETS {
            return Err(error!("the map has more than the limit of {MOST_TILESETS} tilesets"));
        }
        let mut bytes = 0;
        let mut missing = Vec::new();
        for tileset in tilesets {
            let first = tileset.whole("firstgid").unwrap_or(1);
            let Some(path) = tileset.get("source") else {
                all.add(first, &tileset)?;
                continue;
            };
            all.external_firsts.push((base_name(&path).into(), first));
            let name = quoted(base_name(&path));
            if let Some(text) = siblings(&path) {
                bytes += text.len() as u64;
                let within = |error: crate::Error| error.within(format!("tileset {name}"));
                check_file_size(bytes).map_err(within)?;
                with_root(&text, |root| all.add(first, root)).map_err(within)?;
            } else {
                all.drawings.insert(first, None);
                missing.push(name);
            }
        }
        if !missing.is_empty() {
            let missing = listed(missing);
            inquiry.note(format!(
                "The tiles' properties are in {missing}, which did not come with the map. Open the two together."
            ));
        }
        Ok(all)
    }

    /// The number of the first tile of the tileset at `path`, if the map has that tileset.
    pub fn first_tile(&self, path: &str) -> Option<u32> {
        self.external_firsts
            .iter()
            .rfind(|(name, _)| name == base_name(path))
            .map(|&(_, first)| first)
    }

    fn drawing(&self, number: u32) -> Option<&Drawing> {
        self.drawings.range(..=number).next_back()?.1.as_ref()
    }

    pub fn alignment(&self, number: u32) -> &str {
        self.drawing(number).map_or("", |drawing| &drawing.alignment)
    }

    /// A tile's size in pixels, if its tileset says.
    pub fn size(&self, number: u32) -> Option<Vec2> {
        self.tiles.get(&number).and_then(|tile| tile.size).or(self.drawing(number)?.size)
    }

    /// The size and the offset with which a layer draws a tile, unless it keeps to its own `cell`.
    pub fn overhang(&self, number: u32, cell: Vec2) -> Option<[Vec2; 2]> {
        let Drawing { offset, is_scaled, .. } = *self.drawing(number)?;
        let size = self.size(number).filter(|_| !is_scaled).unwrap_or(cell);
        let is_over =
            |axis: usize| size[axis] > cell[axis] || 2.0 * offset[axis].abs() > cell[axis];
        (is_over(0) || is_over(1)).then_some([size, offset])
    }

    /// The collision shapes of a tile that may be flipped, in shares of its size as it is drawn.
    pub fn shapes(&self, flipped: u32) -> Vec<Outline> {
        let number = flipped & TILE_BITS;
        let (Some(tile), Some(size)) = (self.tiles.get(&number), self.size(number)) else {
            return Vec::new();
        };
        let [mirrors_x, mirrors_y, swaps] =
            [MIRRORED_X, MIRRORED_Y, TRANSPOSED].map(|bit| flipped & bit != 0);
        let flip = |[x, y]: Vec2| {
            let [x, y] = [x / size[0], y / size[1]];
            let [x, y] = if swaps { [y, x] } else { [x, y] };
            [if mirrors_x { 1.0 - x } else { x }, if mirrors_y { 1.0 - y } else { y }]
        };
        tile.shapes.iter().map(|shape| shape.moved(flip)).collect()
    }

    fn tile(&mut self, first: u32, id: Option<u32>) -> &mut Tile {
        self.tiles.entry(first.saturating_add(id.unwrap_or(u32::MAX))).or_default()
    }

    fn add(&mut self, first: u32, tileset: &Node) -> Result<()> {
        let offset = tileset.child("tileoffset");
        let drawing = Drawing {
            alignment: tileset.text("objectalignment"),
            size: sides(tileset, ["tilewidth", "tileheight"]),
            offset: ["x", "y"]
                .map(|key| offset.as_ref().and_then(|node| node.number(key)).unwrap_or(0.0)),
            is_scaled: tileset.text("tilerendersize") == "grid",
        };
        self.drawings.insert(first, Some(drawing));
        // Before Tiled 1.2, JSON kept tiles and their properties in objects, by number.
        for (id, raw) in tileset.fields("tileproperties")? {
            let wrapped = format!("{{\"properties\":{raw}}}");
            let read = |tile: &Node| tile.properties();
            self.tile(first, id.parse().ok()).add(&with_root(&wrapped, read)?);
        }
        let is_keyed = matches!(tileset, Node::Json(_)) && tileset.child("tiles").is_some();
        let key = if matches!(tileset, Node::Xml(_)) { "terraintypes" } else { "terrains" };
        let terrains = tileset.wrapped("terrain", key)?;
        if is_keyed {
            for (id, raw) in tileset.fields("tiles")? {
                with_root(&raw, |tile| {
                    read_tile(self.tile(first, id.parse().ok()), tile, &terrains)
                })?;
            }
        } else {
            for tile in tileset.children(&["tile"], "tiles")? {
                read_tile(self.tile(first, tile.whole("id")), &tile, &terrains)?;
            }
        }
        for set in tileset.wrapped("wangset", "wangsets")? {
            let colours = set.children(&["wangcolor"], "colors")?;
            for tile in set.children(&["wangtile"], "wangtiles")? {
                let names = terrain_names(&tile.text("wangid"), 1, &colours);
                self.tile(first, tile.whole("tileid")).terrains.extend(names);
            }
        }
        Ok(())
    }
}

/// A width and a height, if both are given.
fn sides(node: &Node, keys: [&str; 2]) -> Option<Vec2> {
    let [width, height] = keys.map(|key| node.number(key).filter(|&side| side > 0.0));
    Some([width?, height?])
}

fn read_tile(tile: &mut Tile, node: &Node, terrains: &[Node]) -> Result<()> {
    const MOST_SHAPES: usize = 32;
    tile.add(&node.properties()?);
    tile.class = node.class();
    if !tile.class.is_empty() {
        tile.properties.push(tile.class.clone());
    }
    // A tile may show a part of its image.
    tile.size = sides(node, ["width", "height"])
        .or_else(|| sides(&node.child("image")?, ["width", "height"]))
        .or_else(|| sides(node, ["imagewidth", "imageheight"]));
    if let Some(group) = node.child("objectgroup") {
        for object in group.children(&["object"], "objects")?.iter().take(MOST_SHAPES) {
            let shape = ObjectShape::default().overridden_by(object)?.truncated();
            tile.shapes.push(shape.outline().moved(shape.transform(object)));
        }
    }
    if !tile.shapes.is_empty() {
        tile.properties.push(SHAPE.into());
    }
    tile.terrains.extend(terrain_names(&node.text("terrain"), 0, terrains));
    Ok(())
}

/// The names of the terrains at a tile's corners, commonest first. `corners` numbers them from
/// `first`.
fn terrain_names(corners: &str, first: usize, terrains: &[Node]) -> Vec<String> {
    let index = |corner: &str| corner.parse::<usize>().ok()?.checked_sub(first);
    let all: Vec<_> = items(corners).take(8).filter_map(index).collect();
    let mut indices = all.clone();
    sorting::sort_by_key(&mut indices, |index| {
        (std::cmp::Reverse(all.iter().filter(|&other| other == index).count()), *index)
    });
    indices.dedup();
    indices.into_iter().filter_map(|index| Some(terrains.get(index)?.text("name"))).collect()
}

//! What a map's tilesets say about its tiles.

use std::collections::BTreeMap;

use super::node::{Node, with_root};
use super::words;
use crate::error::{Result, error, quoted};
use crate::format::Siblings;
use crate::format::inquiry::{Inquiry, listed};
use crate::format::json::items;
use crate::format::report::Meaning;

/// The property of a tile that has a collision shape.
pub const SHAPE: &str = "collision shape";
const MOST_TILESETS: usize = 256;

#[derive(Default)]
pub struct Tile {
    /// Its properties that are true, the others as `name=value`, and its class.
    pub properties: Vec<String>,
    /// The terrains that it shows, the one that fills most of it first.
    pub terrains: Vec<String>,
    pub cost: Option<Meaning>,
    /// Its cost as it is written, if no cell can have that.
    pub unfit_cost: Option<String>,
}

impl Tile {
    /// Whatever can be chosen as the mark of tiles that block.
    pub fn marks(&self) -> impl Iterator<Item = &String> {
        self.properties.iter().chain(&self.terrains)
    }

    fn add(&mut self, properties: Vec<(String, String)>) {
        for (name, value) in properties {
            match value.to_lowercase().as_str() {
                number if words::is_cost(&name) => {
                    self.cost = number.parse().ok().and_then(Meaning::of_cost);
                    self.unfit_cost = self.cost.is_none().then(|| format!("{name}={value}"));
                }
                "true" | "1" | "" => self.properties.push(name),
                "false" | "0" if !words::is_collision(&format!("{name}=false")) => {}
                _ => self.properties.push(format!("{name}={value}")),
            }
        }
    }
}

#[derive(Default)]
pub struct Tilesets {
    /// By their numbers in the map.
    pub tiles: BTreeMap<u32, Tile>,
    /// How each tileset aligns objects, by its first number.
    alignments: BTreeMap<u32, String>,
    /// The first number of each external tileset, by the name of its file.
    firsts: BTreeMap<String, u32>,
}

impl Tilesets {
    pub fn read(map: &Node, siblings: Siblings, inquiry: &mut Inquiry) -> Result<Self> {
        let (mut all, tilesets) = (Self::default(), map.children(&["tileset"], "tilesets")?);
        if tilesets.len() > MOST_TILESETS {
            return Err(error!("the map has more than the limit of {MOST_TILESETS} tilesets"));
        }
        let (mut bytes, mut missing) = (0, Vec::new());
        for tileset in tilesets {
            let first = tileset.whole("firstgid").unwrap_or(1);
            let source = tileset.get("source");
            all.firsts.extend(source.iter().map(|path| (super::base_name(path).into(), first)));
            match source.map(|path| (siblings(&path), quoted(super::base_name(&path)))) {
                None => all.add(first, &tileset)?,
                Some((Some(text), name)) => {
                    bytes += text.len() as u64;
                    let within = |error: crate::Error| error.within(format!("tileset {name}"));
                    crate::format::check_file_size(bytes).map_err(within)?;
                    with_root(&text, |root| all.add(first, root)).map_err(within)?;
                }
                Some((None, name)) => missing.push(name),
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

    /// Of the tileset in a file. If the map has no such one, it is 0, which is no tile.
    pub fn first_tile(&self, path: &str) -> u32 {
        self.firsts.get(super::base_name(path)).copied().unwrap_or(0)
    }

    pub fn alignment(&self, number: u32) -> &str {
        self.alignments.range(..=number).next_back().map_or("", |(_, alignment)| alignment)
    }

    fn tile(&mut self, first: u32, id: Option<u32>) -> &mut Tile {
        self.tiles.entry(first.saturating_add(id.unwrap_or(u32::MAX))).or_default()
    }

    fn add(&mut self, first: u32, tileset: &Node) -> Result<()> {
        self.alignments.insert(first, tileset.text("objectalignment"));
        // Before Tiled 1.2, JSON kept tiles and their properties in objects, by number.
        for (id, raw) in tileset.fields("tileproperties")? {
            let wrapped = format!("{{\"properties\":{raw}}}");
            let read = |tile: &Node| tile.properties();
            self.tile(first, id.parse().ok()).add(with_root(&wrapped, read)?);
        }
        let is_keyed = matches!(tileset, Node::Json(_)) && tileset.child("tiles").is_some();
        let terrains = tileset.wrapped(
            "terrain",
            if matches!(tileset, Node::Xml(_)) { "terraintypes" } else { "terrains" },
        )?;
        if is_keyed {
            for (id, raw) in tileset.fields("tiles")? {
                with_root(&raw, |tile| {
                    describe(self.tile(first, id.parse().ok()), tile, &terrains)
                })?;
            }
        } else {
            for tile in tileset.children(&["tile"], "tiles")? {
                describe(self.tile(first, tile.whole("id")), &tile, &terrains)?;
            }
        }
        for set in tileset.wrapped("wangset", "wangsets")? {
            let colours = set.children(&["wangcolor"], "colors")?;
            for tile in set.children(&["wangtile"], "wangtiles")? {
                let names = shown(&tile.text("wangid"), 1, &colours);
                self.tile(first, tile.whole("tileid")).terrains.extend(names);
            }
        }
        Ok(())
    }
}

fn describe(tile: &mut Tile, node: &Node, terrains: &[Node]) -> Result<()> {
    tile.add(node.properties()?);
    tile.properties.extend(Some(node.class()).filter(|class| !class.is_empty()));
    if let Some(shapes) = node.child("objectgroup")
        && !shapes.children(&["object"], "objects")?.is_empty()
    {
        tile.properties.push(SHAPE.into());
    }
    tile.terrains.extend(shown(&node.text("terrain"), 0, terrains));
    Ok(())
}

/// The names of the terrains at a tile's corners, which are numbered from `first`.
fn shown(corners: &str, first: usize, terrains: &[Node]) -> Vec<String> {
    let place = |corner: &str| corner.parse::<usize>().ok()?.checked_sub(first);
    let all: Vec<_> = items(corners).take(8).filter_map(place).collect();
    let mut places = all.clone();
    places.sort_by_key(|place| {
        (usize::MAX - all.iter().filter(|&other| other == place).count(), *place)
    });
    places.dedup();
    places.into_iter().filter_map(|place| Some(terrains.get(place)?.text("name"))).collect()
}

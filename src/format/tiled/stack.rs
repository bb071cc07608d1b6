//! Flattens a stack of layers to one symbol for each cell. An end wins over a wall, a wall over a
//! cost, and a cost over floor; of equals, the uppermost wins.

use super::blocking::Blocking;
use super::frame::MapFrame;
use super::layer::{TILE_BITS, TRANSPOSED};
use super::objects::MapObject;
use super::shape::{ObjectShape, Outline, Vec2};
use super::survey::{LayerSurvey, tile_counts};
use super::tileset::{Tile, Tilesets};
use super::words;
use crate::error::{Result, error};
use crate::format::inquiry::Inquiry;
use crate::format::report::{Meaning, Symbol};
use crate::format::table::{SymbolId, Table};

const EMPTY: SymbolId = 0;
const OBJECT: SymbolId = 1;
/// Any tile on a layer that blocks whole. The ids of the single tiles come after this.
const LAYER: SymbolId = 2;
/// The symbol of a cell that is empty on every layer.
pub const NO_TILE: &str = "0";
pub const MOST_TILES: usize = 20_000;
/// The most cells that the tiles of all layers may fill, or their objects cover.
pub const MOST_WORK: usize = 1 << 26;

pub fn too_many_tiles() -> crate::Error {
    error!("the map has too many different tiles: the limit is 20,000")
}

struct TileSymbol {
    number: u32,
    symbol: Symbol,
    /// Whether the choice of what blocks makes the tile a wall, whatever the user's legend says.
    blocks: bool,
    /// Whether the tile reaches beyond its own cell.
    overhangs: bool,
}

pub struct LayerStack<'a> {
    pub surveys: &'a [LayerSurvey<'a>],
    pub tilesets: &'a Tilesets,
    pub blocking: &'a Blocking,
    pub frame: &'a MapFrame,
}

impl LayerStack<'_> {
    /// Whether a chosen layer blocks whole, where elsewhere only tiles with some properties do.
    fn is_solid(&self, survey: &LayerSurvey) -> bool {
        !self.blocking.properties.is_empty() && survey.layer.collides == Some(true)
    }

    fn chosen_tile_layers(&self) -> impl Iterator<Item = &LayerSurvey<'_>> {
        let layers = self.surveys.iter().zip(&self.blocking.layers);
        let chosen = layers.filter(|(_, is_chosen)| **is_chosen).map(|(survey, _)| survey);
        chosen.filter(|survey| survey.is_tiles() && !self.is_solid(survey))
    }

    /// How far a layer lies from the first that was chosen, in cells.
    pub fn shift(&self, survey: &LayerSurvey) -> Vec2 {
        let base = self
            .chosen_tile_layers()
            .chain(self.surveys.iter().filter(|survey| survey.is_tiles()))
            .next();
        self.frame.shift(survey.layer.offset, base.map_or([0.0; 2], |base| base.layer.offset))
    }

    /// The symbol of each tile that the map uses, in order of their numbers.
    fn symbols(&self, inquiry: &Inquiry) -> Result<Vec<TileSymbol>> {
        let counts = tile_counts(self.surveys);
        let legend = &inquiry.answers.legend;
        if counts.len() > MOST_TILES {
            return Err(too_many_tiles());
        }
        // A layer with a tile in every cell cannot be all walls. It is ground, as the legend tells.
        let is_full =
            |survey: &LayerSurvey| survey.tiles.values().sum::<usize>() >= self.frame.size.area();
        let is_ground =
            self.blocking.properties.is_empty() && self.chosen_tile_layers().any(is_full);
        let commonest = counts.iter().max_by_key(|(_, count)| **count).map(|(&number, _)| number);
        // To name an end says nothing of the other tiles.
        let named: Vec<_> = legend.values().filter(|meaning| !meaning.is_end()).collect();
        let names_only_floor = named.iter().all(|&&meaning| meaning == Meaning::Floor);
        // Where the holes are the walls, the tiles round them are not.
        let has_holes = legend.get(NO_TILE) == Some(&Meaning::Wall);
        let plain = Tile::default();
        let symbol = |&number: &u32| {
            let tile = self.tilesets.tiles.get(&number).unwrap_or(&plain);
            let is_chosen = match &self.blocking.properties[..] {
                [] if has_holes && !is_ground => false,
                [] => self.chosen_tile_layers().any(|survey| survey.tiles.contains_key(&number)),
                properties => tile.marks().any(|mark| properties.contains(mark)),
            };
            let alias = tile.marks().next().cloned().unwrap_or_default();
            let (blocks, is_sure) = if !(is_chosen && is_ground) {
                (is_chosen, true)
            } else if tile.cost.is_some() {
                (false, true)
            } else if named.is_empty() {
                (Some(number) != commonest && !words::is_ground(&alias), false)
            } else {
                (names_only_floor, true)
            };
            let meaning = if blocks { Meaning::Wall } else { tile.cost.unwrap_or(Meaning::Floor) };
            let (alias, is_sure) = match &tile.unfit_cost {
                Some(cost) if !blocks => (cost.clone(), false),
                _ => (alias, is_sure),
            };
            let name = number.to_string();
            let meaning = legend.get(&name).copied().unwrap_or(meaning);
            let symbol = Symbol { alias, ..Symbol::new(name, meaning, is_sure) };
            TileSymbol { number, symbol, blocks, overhangs: self.overhang(number).is_some() }
        };
        Ok(counts.keys().map(symbol).collect())
    }

    /// The outlines that a tile covers if it reaches beyond its own cell, in cells from that cell's
    /// bottom left: its collision shapes, or else all of it. On isometric and hexagonal maps a tall
    /// tile only stands upright, and covers no more.
    fn overhang(&self, flipped: u32) -> Option<Vec<Outline>> {
        let cell = self.frame.cell_pixels;
        if self.frame.is_isometric || self.frame.stagger.is_some() {
            return None;
        }
        let [mut size, offset] = self.tilesets.overhang(flipped & TILE_BITS, cell)?;
        if flipped & TRANSPOSED != 0 {
            size.reverse();
        }
        // A tile that just touches the middle of a cell leaves it open.
        let inset = |share: f64| share + (0.5 - share) * 1e-6;
        let in_cells = |[x, y]: Vec2| {
            let pixels = [inset(x) * size[0], (inset(y) - 1.0) * size[1]];
            [0, 1].map(|axis| (pixels[axis] + offset[axis]) / cell[axis])
        };
        let mut shapes = self.tilesets.shapes(flipped);
        if shapes.is_empty() {
            shapes.push(ObjectShape::rectangle([1.0; 2]).outline());
        } else if shapes.iter().all(Outline::is_point) {
            return None;
        }
        Some(shapes.iter().map(|shape| shape.moved(in_cells)).collect())
    }

    /// The objects of a layer that block.
    fn obstacles<'a>(
        &self,
        survey: &'a LayerSurvey,
        is_chosen: bool,
        inquiry: &Inquiry,
    ) -> Vec<&'a MapObject> {
        // A property that the user names holds for placed tiles too, unless layers are named with it.
        let named = inquiry.answers.properties.as_deref().unwrap_or_default();
        let is_named = |object: &&MapObject| {
            let tile = object.tile.and_then(|number| self.tilesets.tiles.get(&number));
            object.collides != Some(false)
                && tile.is_some_and(|tile| tile.marks().any(|mark| named.contains(mark)))
        };
        if is_chosen {
            survey.shapes().collect()
        } else if inquiry.answers.layers.is_some() {
            Vec::new()
        } else {
            survey.objects.iter().filter(is_named).collect()
        }
    }

    pub fn flatten(&self, inquiry: &mut Inquiry) -> Result<Table> {
        let size = self.frame.size;
        let tiles = self.symbols(inquiry)?;
        let mut symbols = vec![
            Symbol { alias: "no tile".into(), ..Symbol::new(NO_TILE, Meaning::Floor, true) },
            Symbol::new("object", Meaning::Wall, true),
            Symbol::new("layer", Meaning::Wall, true),
        ];
        symbols.extend(tiles.iter().map(|tile| tile.symbol.clone()));
        let rank = |id: SymbolId| match symbols[usize::from(id)].meaning {
            Meaning::Floor => 0,
            Meaning::Cost(_) => 1,
            Meaning::Wall => 2,
            Meaning::Start | Meaning::Goal => 3,
        };
        let mut cells = vec![EMPTY; size.area()];
        let mut work = 0;
        let mut spend = |more: usize| {
            work += more;
            if work > MOST_WORK {
                return Err(error!(
                    "the map's objects and large tiles cover more than the limit of 67 million cells"
                ));
            }
            Ok(())
        };
        let has_chosen_layer = self.chosen_tile_layers().next().is_some();
        for (survey, &is_chosen) in self.surveys.iter().zip(&self.blocking.layers) {
            let shift = self.shift(survey);
            let steps = shift.map(|cells| i64::from(cells.round() as i32));
            let is_solid = is_chosen && self.is_solid(survey);
            survey.layer.visit_tiles(|[x, y], flipped| {
                let index = tiles.partition_point(|tile| tile.number < flipped & TILE_BITS);
                let TileSymbol { blocks, overhangs, .. } = tiles[index];
                // What blocks on a chosen layer is nothing on another.
                if blocks && has_chosen_layer && !is_chosen {
                    return Ok(());
                }
                let id = if is_solid && !blocks { LAYER } else { LAYER + 1 + index as SymbolId };
                let mut lay = |index: usize| {
                    cells[index] = if rank(id) >= rank(cells[index]) { id } else { cells[index] };
                };
                let (x, y) = (x + steps[0], y + steps[1]);
                // An end is one cell, however large its tile, and floor matters only beside holes.
                let spreads = matches!(rank(id), 1 | 2)
                    || rank(id) == 0 && self.blocking.lone_layer.is_some();
                if overhangs
                    && spreads
                    && let Some(outlines) = self.overhang(flipped)
                {
                    let corner = [x as f64, (y + 1) as f64];
                    for outline in outlines {
                        spend(outline.cover(corner, size, &mut lay))?;
                    }
                } else if (0..size.width().into()).contains(&x)
                    && (0..size.height().into()).contains(&y)
                {
                    lay(y as usize * size.width() as usize + x as usize);
                }
                Ok(())
            })?;
            let obstacles = self.obstacles(survey, is_chosen, inquiry);
            for outline in obstacles.iter().flat_map(|object| &object.outlines) {
                spend(self.frame.cover(outline, shift, |index| cells[index] = OBJECT))?;
            }
        }
        let table = Table::new(size, cells, &symbols, &[]);
        let has_own_cost = |symbol: &Symbol| {
            matches!(symbol.meaning, Meaning::Cost(_))
                && !inquiry.answers.legend.contains_key(&symbol.name)
        };
        if table.symbols.iter().any(has_own_cost) {
            inquiry.note("Costs come from the tiles' own property.");
        }
        Ok(table)
    }
}

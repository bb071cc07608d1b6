//! One symbol for each cell of a stack of layers: the uppermost of those that matter most.

use std::collections::BTreeMap;

use super::blocking::Blocking;
use super::layer::{TILE_BITS, TRANSPOSED};
use super::objects::MapObject;
use super::shape::{MapPlace, ObjectShape, Outline};
use super::tileset::{Tile, Tilesets};
use super::{LayerSurvey, MOST_WORK, MapFrame, words};
use crate::error::{Result, error};
use crate::format::inquiry::Inquiry;
use crate::format::report::{Meaning, Symbol};
use crate::format::table::{Id, Table};

const EMPTY: Id = 0;
const OBJECT: Id = 1;
/// Any tile on a layer that blocks whole. The tiles follow.
const LAYER: Id = 2;
/// The symbol of a cell that is empty on every layer.
pub const NO_TILE: &str = "0";
pub const MOST_TILES: usize = 20_000;

pub fn too_many_tiles() -> crate::Error {
    error!("the map has too many different tiles: the limit is 20,000")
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

    fn chosen_tiles(&self) -> impl Iterator<Item = &LayerSurvey<'_>> {
        let chosen = self
            .surveys
            .iter()
            .zip(&self.blocking.layers)
            .filter(|(it, is_chosen)| **is_chosen && it.is_tiles() && !self.is_solid(it));
        chosen.map(|(survey, _)| survey)
    }

    /// How far a layer lies from the first that was chosen, in cells.
    pub fn shift(&self, survey: &LayerSurvey) -> MapPlace {
        let base = self.chosen_tiles().chain(self.surveys.iter().filter(|it| it.is_tiles())).next();
        self.frame.shift(survey.layer.offset, base.map_or([0.0; 2], |base| base.layer.offset))
    }

    /// The symbol of each tile, and whether it is a wall by the choice of what blocks.
    fn symbols(&self, inquiry: &Inquiry) -> Result<BTreeMap<u32, (Symbol, bool)>> {
        let mut counts = BTreeMap::new();
        let legend = &inquiry.answers.legend;
        for (&number, count) in self.surveys.iter().flat_map(|survey| &survey.tiles) {
            *counts.entry(number).or_insert(0) += count;
        }
        if counts.len() > MOST_TILES {
            return Err(too_many_tiles());
        }
        // A layer with a tile in every cell cannot be all walls. It is ground, as the legend tells.
        let is_full =
            |survey: &LayerSurvey| survey.tiles.values().sum::<usize>() >= self.frame.size.area();
        let is_ground = self.blocking.properties.is_empty() && self.chosen_tiles().any(is_full);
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
                [] => self.chosen_tiles().any(|survey| survey.tiles.contains_key(&number)),
                properties => tile.marks().any(|mark| properties.contains(mark)),
            };
            let alias = tile.marks().next().cloned().unwrap_or_default();
            let (blocks, is_sure) = match (is_chosen && is_ground, named.is_empty()) {
                (false, _) => (is_chosen, true),
                (true, _) if tile.cost.is_some() => (false, true),
                (true, true) => (Some(number) != commonest && !words::is_ground(&alias), false),
                (true, false) => (names_only_floor, true),
            };
            let meaning = if blocks { Meaning::Wall } else { tile.cost.unwrap_or(Meaning::Floor) };
            let (alias, is_sure) = match &tile.unfit_cost {
                Some(cost) if !blocks => (cost.clone(), false),
                _ => (alias, is_sure),
            };
            let name = number.to_string();
            let meaning = legend.get(&name).copied().unwrap_or(meaning);
            (number, (Symbol { alias, ..Symbol::new(name, meaning, is_sure) }, blocks))
        };
        Ok(counts.keys().map(symbol).collect())
    }

    /// What a tile covers, in cells from the bottom left of its own, if it reaches beyond that: its
    /// collision shapes, or else all of it. On maps of other kinds, a tall tile only stands upright.
    fn overhang(&self, flipped: u32) -> Option<Vec<Outline>> {
        let cell = self.frame.tile;
        if self.frame.is_isometric || self.frame.stagger.is_some() {
            return None;
        }
        let [mut size, offset] = self.tilesets.overhang(flipped & TILE_BITS, cell)?;
        if flipped & TRANSPOSED != 0 {
            size.reverse();
        }
        // A tile that just touches the middle of a cell leaves it open.
        let inset = |share: f64| share + (0.5 - share) * 1e-6;
        let in_cells = |[x, y]: MapPlace| {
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
        match () {
            () if is_chosen => survey.shapes().collect(),
            () if inquiry.answers.layers.is_some() => Vec::new(),
            () => survey.objects.iter().filter(is_named).collect(),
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
        symbols.extend(tiles.values().map(|(symbol, _)| symbol.clone()));
        let numbers: Vec<_> = tiles
            .iter()
            .map(|(&number, &(_, blocks))| (number, blocks, self.overhang(number).is_some()))
            .collect();
        let rank = |id: Id| match symbols[usize::from(id)].meaning {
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
        let is_narrowed = self.chosen_tiles().next().is_some();
        for (survey, &is_chosen) in self.surveys.iter().zip(&self.blocking.layers) {
            let shift = self.shift(survey);
            let steps = shift.map(|cells| i64::from(cells.round() as i32));
            let is_solid = is_chosen && self.is_solid(survey);
            survey.layer.tiles(|[x, y], flipped| {
                let place = numbers.partition_point(|&(other, ..)| other < flipped & TILE_BITS);
                let (_, blocks, overhangs) = numbers[place];
                // What blocks on a chosen layer is nothing on another.
                if blocks && is_narrowed && !is_chosen {
                    return Ok(());
                }
                let id = if is_solid && !blocks { LAYER } else { LAYER + 1 + place as Id };
                let mut lay = |place: usize| {
                    cells[place] = if rank(id) >= rank(cells[place]) { id } else { cells[place] };
                };
                let (x, y) = (x + steps[0], y + steps[1]);
                // An end is one cell, however large its tile, and floor matters only beside holes.
                let spreads = matches!(rank(id), 1 | 2)
                    || rank(id) == 0 && self.blocking.lone_layer.is_some();
                if let Some(outlines) =
                    (overhangs && spreads).then(|| self.overhang(flipped)).flatten()
                {
                    let corner = [x as f64, (y + 1) as f64];
                    outlines.iter().try_for_each(|it| spend(it.cover(corner, size, &mut lay)))?;
                } else if (0..size.width().into()).contains(&x)
                    && (0..size.height().into()).contains(&y)
                {
                    lay(y as usize * size.width() as usize + x as usize);
                }
                Ok(())
            })?;
            for outline in
                self.obstacles(survey, is_chosen, inquiry).iter().flat_map(|it| &it.outlines)
            {
                spend(self.frame.cover(outline, shift, |place| cells[place] = OBJECT))?;
            }
        }
        let table = Table::new(size, cells, &symbols, &[]);
        if table.symbols.iter().any(|it| {
            matches!(it.meaning, Meaning::Cost(_)) && !inquiry.answers.legend.contains_key(&it.name)
        }) {
            inquiry.note("Costs come from the tiles' own property.");
        }
        Ok(table)
    }
}

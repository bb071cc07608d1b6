//! One symbol for each cell of a stack of layers: the uppermost of those that matter most.

use std::collections::BTreeMap;

use super::blocking::Blocking;
use super::objects::MapPlace;
use super::tileset::{Tile, Tilesets};
use super::{LayerSurvey, MOST_WORK, MapFrame, words};
use crate::error::{Result, error};
use crate::format::inquiry::Inquiry;
use crate::format::report::{Meaning, Symbol};
use crate::format::table::{Id, Table};

const EMPTY: Id = 0;
const OBJECT: Id = 1;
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
    fn chosen_tiles(&self) -> impl Iterator<Item = &LayerSurvey<'_>> {
        let chosen = self
            .surveys
            .iter()
            .zip(&self.blocking.layers)
            .filter(|(it, is_chosen)| **is_chosen && it.is_tiles());
        chosen.map(|(survey, _)| survey)
    }

    /// How far a layer lies from the first that was chosen, in cells.
    pub fn shift(&self, survey: &LayerSurvey) -> MapPlace {
        let base = self.chosen_tiles().chain(self.surveys.iter().filter(|it| it.is_tiles())).next();
        self.frame.shift(survey.layer.offset, base.map_or([0.0; 2], |base| base.layer.offset))
    }

    /// The symbol of each tile, and whether it is a wall by the choice of what blocks.
    fn symbols(&self, inquiry: &Inquiry) -> Result<BTreeMap<u32, (Symbol, bool)>> {
        let (mut counts, legend) = (BTreeMap::new(), &inquiry.answers.legend);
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
        let is_end = |meaning: &&Meaning| matches!(meaning, Meaning::Start | Meaning::Goal);
        let named: Vec<_> = legend.values().filter(|meaning| !is_end(meaning)).collect();
        let names_only_floor = named.iter().all(|&&meaning| meaning == Meaning::Floor);
        let plain = Tile::default();
        let symbol = |&number: &u32| {
            let tile = self.tilesets.tiles.get(&number).unwrap_or(&plain);
            let is_chosen = match &self.blocking.properties[..] {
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

    pub fn flatten(&self, inquiry: &mut Inquiry) -> Result<Table> {
        let (size, tiles) = (self.frame.size, self.symbols(inquiry)?);
        let mut symbols = vec![
            Symbol::new("0", Meaning::Floor, true),
            Symbol::new("object", Meaning::Wall, true),
        ];
        symbols[usize::from(EMPTY)].alias = "no tile".into();
        symbols.extend(tiles.values().map(|(symbol, _)| symbol.clone()));
        let numbers: Vec<_> =
            tiles.iter().map(|(&number, &(_, blocks))| (number, blocks)).collect();
        let rank = |id: Id| match symbols[usize::from(id)].meaning {
            Meaning::Floor => 0,
            Meaning::Cost(_) => 1,
            Meaning::Wall => 2,
            Meaning::Start | Meaning::Goal => 3,
        };
        let (mut cells, mut work) = (vec![EMPTY; size.area()], 0);
        let is_narrowed = self.chosen_tiles().next().is_some();
        for (survey, &is_chosen) in self.surveys.iter().zip(&self.blocking.layers) {
            let shift = self.shift(survey);
            let steps = shift.map(|cells| i64::from(cells.round() as i32));
            survey.layer.tiles(|[x, y], number| {
                let place = numbers.partition_point(|&(other, _)| other < number);
                let (id, (x, y)) = (place as Id + 2, (x + steps[0], y + steps[1]));
                let is_inside =
                    (0..size.width().into()).contains(&x) && (0..size.height().into()).contains(&y);
                // What blocks on a chosen layer is nothing on another.
                if is_inside && (is_chosen || !is_narrowed || !numbers[place].1) {
                    let cell = &mut cells[y as usize * size.width() as usize + x as usize];
                    *cell = if rank(id) >= rank(*cell) { id } else { *cell };
                }
                Ok(())
            })?;
            for object in survey.shapes().filter(|_| is_chosen) {
                work += self.frame.cover(object, shift, |place| cells[place] = OBJECT);
                if work > MOST_WORK {
                    return Err(error!(
                        "the map's objects cover more than the limit of 67 million cells"
                    ));
                }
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

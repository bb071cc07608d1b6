//! A map's only layer of tiles, where nothing says what they are: walls, or ground with holes in it.

use super::layer::Layer;
use super::stack::NO_TILE;
use super::words;
use crate::error::quoted;
use crate::format::inquiry::Inquiry;
use crate::format::report::{Input, Meaning, Symbol};
use crate::format::table::Table;

fn is_tile(symbol: &Symbol) -> bool {
    symbol.name != NO_TILE && symbol.name.parse::<u32>().is_ok()
}

fn make_holes_walls(table: &mut Table) {
    for symbol in table.symbols.iter_mut().filter(|symbol| symbol.name == NO_TILE) {
        symbol.meaning = Meaning::Wall;
    }
}

/// Decides whether the tiles, so far taken for walls, are ground. They are if the ends stand on
/// them. Without ends, they are if they are walkable, or are called ground and fill most of the
/// map. If the user says that they do not block, they are ground without a question.
pub fn decide_walls_or_ground(
    layer: &Layer,
    blocks: bool,
    table: &mut Table,
    inquiry: &mut Inquiry,
) {
    let answers = inquiry.answers;
    if answers.legend.contains_key(NO_TILE) {
        return;
    } else if !blocks {
        return make_holes_walls(table);
    }
    let goals = answers.goals.as_deref().unwrap_or(&table.goals);
    let ends = answers.start.or(table.start).into_iter().chain(goals.iter().copied());
    let on_tiles: Vec<_> = ends
        .filter(|&end| table.size.check("end", end).is_ok())
        .map(|end| is_tile(&table.symbols[usize::from(table.at(end))]))
        .collect();
    let tiles: u32 =
        table.symbols.iter().filter(|symbol| is_tile(symbol)).map(|symbol| symbol.count).sum();
    let is_ground = if on_tiles.is_empty() {
        layer.collides == Some(false)
            || words::is_ground(&layer.name) && 2 * tiles as usize > table.size.area()
            || tiles > 0
                && table.symbols.iter().all(|symbol| !is_tile(symbol) || symbol.alias == "walkable")
    } else {
        !on_tiles.contains(&false)
    };
    let doubt =
        format!("the tiles of {} could be walls, or ground with holes in it", quoted(&layer.path));
    let flags = "--legend 0=floor or --legend 0=wall, where 0 is a cell with no tile";
    let names_a_tile = table.symbols.iter().any(|symbol| answers.legend.contains_key(&symbol.name));
    if !is_ground || names_a_tile {
        if tiles > 0 {
            inquiry.assume(doubt, flags);
        }
        return;
    }
    inquiry.ask(doubt, flags);
    make_holes_walls(table);
    for symbol in table.symbols.iter_mut().filter(|symbol| is_tile(symbol)) {
        symbol.meaning = Meaning::Floor;
    }
    for control in &mut inquiry.report.controls {
        if let Input::Many { offers, .. } = &mut control.input {
            for offer in offers.iter_mut().filter(|offer| offer.value == layer.path) {
                offer.is_chosen = false;
            }
        }
    }
}

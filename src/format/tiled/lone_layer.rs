//! A map's only layer of tiles, where nothing says what they are: walls, or ground with holes in it.

use super::layer::Layer;
use super::stack::NO_TILE;
use super::words;
use crate::error::quoted;
use crate::format::inquiry::Inquiry;
use crate::format::report::{Meaning, Symbol};
use crate::format::table::Table;

/// The tiles have been taken for walls. They become ground if the ends stand on them, or, without ends,
/// if they are called ground and fill most of the map.
pub fn weigh(layer: &Layer, table: &mut Table, inquiry: &mut Inquiry) {
    let answers = inquiry.answers;
    if answers.legend.contains_key(NO_TILE) {
        return;
    }
    let is_tile = |symbol: &Symbol| symbol.name != NO_TILE && symbol.name.parse::<u32>().is_ok();
    let goals = answers.goals.as_deref().unwrap_or(&table.goals);
    let ends = answers.start.or(table.start).into_iter().chain(goals.iter().copied());
    let on_tiles: Vec<_> = ends
        .filter(|&end| table.size.check("end", end).is_ok())
        .map(|end| is_tile(&table.symbols[usize::from(table.at(end))]))
        .collect();
    let tiles: u32 = table.symbols.iter().filter(|it| is_tile(it)).map(|it| it.count).sum();
    let is_ground = if on_tiles.is_empty() {
        words::is_ground(&layer.name) && 2 * tiles as usize > table.size.area()
    } else {
        !on_tiles.contains(&false)
    };
    let doubt =
        format!("the tiles of {} could be walls, or ground with holes in it", quoted(&layer.path));
    let flags = "--legend 0=floor or --legend 0=wall, where 0 is a cell with no tile";
    let names_a_tile = table.symbols.iter().any(|it| answers.legend.contains_key(&it.name));
    if !is_ground || names_a_tile {
        if tiles > 0 {
            inquiry.assume(doubt, flags);
        }
        return;
    }
    inquiry.ask(doubt, flags);
    for symbol in &mut table.symbols {
        if symbol.name == NO_TILE {
            symbol.meaning = Meaning::Wall;
        } else if is_tile(symbol) {
            symbol.meaning = Meaning::Floor;
        }
    }
}

//! Moving AI benchmark maps.

use super::report::Meaning;
use super::source::numbered_lines;
use super::table::{SymbolInterner, Table};
use crate::board::{Diagonal, Size};
use crate::error::{Result, error, quoted};
use crate::figures::count;

pub fn recognises(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    let is = |word: &str| first.eq_ignore_ascii_case(word);
    let has_map = text.split_whitespace().take(8).any(|word| word.eq_ignore_ascii_case("map"));
    is("type") || (is("height") || is("width")) && has_map
}

pub fn split(text: &str) -> Result<Table> {
    let mut lines = numbered_lines(text).map(|(number, line)| (number, line.trim()));
    let size = read_header(&mut lines)?;
    let (width, height) = (size.width() as usize, size.height() as usize);

    let mut lines = lines.filter(|(_, line)| !line.is_empty());
    let rows: Vec<_> = lines.by_ref().take(height).collect();
    for &(number, row) in &rows {
        if let Some(strange) = row.bytes().position(|symbol| terrain(symbol).is_none()) {
            let symbol = quoted(&row[strange..].chars().take(1).collect::<String>());
            return Err(error!("line {number}: {symbol} is not Moving AI terrain (. G S @ O T W)"));
        }
        if row.len() != width {
            return Err(error!(
                "line {number} has {}, but the header says width {width}",
                count(row.len() as u64, "cell")
            ));
        }
    }
    if rows.len() < height {
        return Err(error!(
            "the map ends after {}, but the header says height {height}",
            count(rows.len() as u64, "row")
        ));
    }
    if let Some((number, _)) = lines.next() {
        return Err(error!("line {number} is one row more than the header's height {height}"));
    }
    let mut names = SymbolInterner::default();
    let mut ids = [0; 128];
    for symbol in 0..128 {
        if let Some(meaning) = terrain(symbol) {
            ids[usize::from(symbol)] =
                names.intern_known(&char::from(symbol).to_string(), meaning)?;
        }
    }
    let cells = rows.iter().flat_map(|(_, row)| row.bytes()).map(|symbol| ids[usize::from(symbol)]);
    let lines: Vec<_> = rows.iter().map(|&(number, _)| number).collect();
    // The published costs assume this rule.
    let rule = Some(Diagonal::NoCorners);
    Ok(Table { rule, ..Table::new(size, cells.collect(), names.symbols(), &lines) })
}

fn read_header<'a>(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Result<Size> {
    let (mut width, mut height) = (None, None);
    for (number, line) in lines.filter(|(_, line)| !line.is_empty()) {
        let (word, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let is = |name| word.eq_ignore_ascii_case(name);
        let value = value.trim();
        let side = || {
            value.parse().map_err(|_| {
                error!("line {number}: {word} {} is not a whole number", quoted(value))
            })
        };
        if is("map") {
            let missing = |name| error!("line {number}: the header has given no {name}");
            return Size::new(
                width.ok_or_else(|| missing("width"))?,
                height.ok_or_else(|| missing("height"))?,
            );
        } else if is("width") {
            width = Some(side()?);
        } else if is("height") {
            height = Some(side()?);
        } else if !is("type") {
            return Err(error!(
                "line {number}: expected type, height, width or map, not {}",
                quoted(line)
            ));
        } else if !value.eq_ignore_ascii_case("octile") {
            return Err(error!(
                "line {number}: maps of type {} are not supported, only octile",
                quoted(value)
            ));
        }
    }
    Err(error!("the header has no \"map\" line"))
}

/// `G` is ground and `S` swamp. Water cannot be entered from land, so it is a wall.
fn terrain(symbol: u8) -> Option<Meaning> {
    match symbol.to_ascii_uppercase() {
        b'.' | b'G' | b'S' => Some(Meaning::Floor),
        b'@' | b'O' | b'T' | b'W' => Some(Meaning::Wall),
        _ => None,
    }
}

pub fn is_scenario(text: &str) -> bool {
    text.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("version"))
}

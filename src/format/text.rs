//! Text boards as people type them: one character a cell, or thin walls drawn with `+--+`.

use super::symbols::{Symbol, Symbols, strange};
use crate::board::Size;
use crate::error::{Result, error};
use crate::work::pause;

/// A line and its number.
pub type Line<'a> = (usize, &'a str);

fn symbol(character: char) -> Result<Symbol> {
    Symbol::of_char(character).ok_or_else(|| strange(&character.to_string()))
}

fn is_wall(character: char) -> bool {
    Symbol::of_char(character) == Some(Symbol::Wall)
}

/// Reads rows that are not blank.
pub async fn read(rows: &[Line<'_>]) -> Result<Symbols> {
    let indent = rows
        .iter()
        .map(|(_, row)| row.chars().take_while(|blank| blank.is_whitespace()).count())
        .min();
    let unindent =
        |row: &str| row.char_indices().nth(indent.unwrap_or(0)).map_or(0, |(place, _)| place);
    let rows: Vec<_> = rows.iter().map(|&(number, row)| (number, &row[unindent(row)..])).collect();
    if rows.first().is_some_and(|(_, row)| row.starts_with('+')) {
        return read_thin_walls(&rows).await;
    }
    let has = |wanted: fn(char) -> bool| rows.iter().any(|(_, row)| row.trim().contains(wanted));
    let spaces_are_floor =
        !has(|character| character == '.') && (has(char::is_whitespace) || !has(char::is_numeric));
    let width = if spaces_are_floor { Some(spaced_width(&rows)?) } else { None };
    let mut symbols = Symbols::default();
    for (number, row) in rows {
        match width {
            Some(width) => symbols
                .push(number, row.chars().chain(std::iter::repeat(' ')).take(width).map(symbol))?,
            None => symbols.push(number, row.trim().chars().map(symbol))?,
        }
        pause().await;
    }
    Ok(symbols)
}

/// The width of a board whose floor is spaces, which an editor may have trimmed or added.
fn spaced_width(rows: &[Line]) -> Result<usize> {
    let length = |row: &str| row.chars().count();
    let trimmed = rows.iter().map(|(_, row)| length(row.trim_end())).max().unwrap_or(0);
    // A row of nothing but floor looks like a blank line, except where a wall runs down the side.
    let is_walled = rows.iter().all(|(_, row)| row.starts_with(is_wall));
    let has_spaces = rows.iter().any(|(_, row)| row.trim_end().contains(' '));
    if let Some(pair) =
        rows.windows(2).find(|pair| pair[1].0 > pair[0].0 + 1).filter(|_| has_spaces && !is_walled)
    {
        return Err(error!(
            "line {}: this could be a blank line or a row of floor: remove it, or fill it with dots",
            pair[0].0 + 1
        ));
    }
    let full = rows.first().map_or(0, |(_, row)| length(row));
    let is_untouched = has_spaces && !is_walled && rows.iter().all(|(_, row)| length(row) == full);
    Ok(if is_untouched { full } else { trimmed })
}

/// The first row's `+` signs mark the columns of walls. What lies between two is one cell.
async fn read_thin_walls(rows: &[Line<'_>]) -> Result<Symbols> {
    let posts = (0..)
        .zip(rows[0].1.chars())
        .filter(|(_, character)| *character == '+')
        .map(|(place, _)| place);
    let posts: Vec<usize> = posts.take(Size::LONGEST_SIDE as usize).collect();
    let width = posts[posts.len() - 1] + 1;
    let mut symbols = Symbols::default();
    for (y, &(number, row)) in rows.iter().enumerate() {
        if row.contains('+') != y.is_multiple_of(2) || row.trim_end().chars().count() > width {
            return Err(error!(
                "line {number} does not fit the pattern of + signs on line {}",
                rows[0].0
            ));
        }
        let mut characters = row.chars().chain(std::iter::repeat(' '));
        let between = posts.windows(2).flat_map(|pair| [pair[1] - pair[0] - 1, 1]);
        let cell = |(x, length): (usize, usize)| {
            let drawn: String =
                characters.by_ref().take(length).filter(|&character| character != ' ').collect();
            let wall = [['+', '-'], ['|', '#']][y % 2][x % 2];
            match drawn.as_str() {
                "" => Ok(Symbol::Floor),
                line if line.chars().all(|character| character == wall) => Ok(Symbol::Wall),
                other => Symbol::of_field(other).ok_or_else(|| strange(other)),
            }
        };
        symbols.push(number, std::iter::once(1).chain(between).enumerate().map(cell))?;
        pause().await;
    }
    match rows.last() {
        Some((number, row)) if !row.contains('+') => {
            Err(error!("line {number}: the maze ends without its bottom wall"))
        }
        _ => Ok(symbols),
    }
}

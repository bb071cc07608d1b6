//! Text boards: one character a cell.

use super::{Sheet, numbered_lines};
use crate::board::{Board, FLOOR, Grid, Point, Size, WALL};
use crate::error::{Result, error, quoted};

pub fn read(text: &str) -> Result<Sheet> {
    let rows = || {
        numbered_lines(text)
            .map(|(number, line)| (number, line.trim()))
            .filter(|(_, line)| !line.is_empty())
    };
    let width = rows().next().map_or(0, |(_, row)| row.chars().count());
    let size = Size::new(width as u64, rows().count() as u64)?;
    let mut sheet = Sheet::new(Grid::filled(size, WALL));
    for (y, (number, row)) in (0..).zip(rows()) {
        read_row(&mut sheet, y, row).map_err(|error| error.within(format!("line {number}")))?;
    }
    Ok(sheet)
}

fn read_row(sheet: &mut Sheet, y: u32, row: &str) -> Result<()> {
    let width = sheet.grid.size().width();
    for (x, symbol) in (0..width).zip(row.chars()) {
        let point = Point::new(x, y);
        let value = match symbol.to_ascii_uppercase() {
            '#' => WALL,
            '.' => FLOOR,
            digit @ '1'..='9' => digit as u8 - b'0',
            letter @ ('S' | 'G') => {
                let end = if letter == 'S' { &mut sheet.start } else { &mut sheet.goal };
                if end.replace(point).is_some() {
                    return Err(error!("there is a second {letter}"));
                }
                FLOOR
            }
            _ => {
                let symbol = quoted(&symbol.to_string());
                return Err(error!("{symbol} is not a cell: use # . S G, or 1 to 9"));
            }
        };
        sheet.grid.set(sheet.grid.layout().cell(point), value);
    }
    match row.chars().count() {
        cells if cells == width as usize => Ok(()),
        cells => Err(error!("this row has {cells} cells, but the first has {width}")),
    }
}

pub fn write(board: &Board) -> Result<String> {
    if board.start() == board.goal() {
        return Err(error!("text cannot hold a start and a goal on the same cell"));
    }
    let mut text = String::new();
    for point in board.size().points() {
        let end =
            [(board.start(), 'S'), (board.goal(), 'G')].into_iter().find(|(end, _)| *end == point);
        text.push(match (board.grid.at(point), end) {
            (FLOOR, Some((_, letter))) => letter,
            (WALL, None) => '#',
            (FLOOR, None) => '.',
            (cost @ 2..=9, None) => char::from(b'0' + cost),
            (cost, _) => return Err(error!("text cannot hold the cost {cost} at {point}")),
        });
        if point.x + 1 == board.width() {
            text.push('\n');
        }
    }
    Ok(text)
}

//! Files that give each room's four walls, rather than draw them.

use super::limits::no_board;
use crate::board::{Point, Size};
use crate::error::{Result, error};
use crate::format::inquiry::Inquiry;
use crate::format::report::{Meaning, Symbol};
use crate::format::source::NumberedLine;
use crate::format::table::Table;
use crate::sorting;

/// Whether a room has a wall to the north, east, south and west.
type RoomWalls = [bool; 4];
const NORTH: usize = 0;
const EAST: usize = 1;
const SOUTH: usize = 2;
const WEST: usize = 3;

/// The index of the first room that disagrees with a neighbour about the wall between them.
fn first_disagreement(rooms: &[RoomWalls], width: usize) -> Option<usize> {
    (0..rooms.len()).find(|&index| {
        index % width > 0 && rooms[index][WEST] != rooms[index - 1][EAST]
            || index >= width && rooms[index][NORTH] != rooms[index - width][SOUTH]
    })
}

/// A table with one cell for each room, wall and post. `ends` are measured in rooms.
fn draw(rooms: &[RoomWalls], width: usize, ends: Option<[Point; 2]>) -> Result<Table> {
    let size = Size::new(2 * width as u64 + 1, 2 * (rooms.len() / width) as u64 + 1)?;
    let across = size.width() as usize;
    let mut cells = vec![0; size.area()];
    for (index, walls) in rooms.iter().enumerate() {
        let middle = (2 * (index / width) + 1) * across + 2 * (index % width) + 1;
        cells[middle] = 1;
        for (&is_wall, side) in
            walls.iter().zip([middle - across, middle + 1, middle + across, middle - 1])
        {
            cells[side] = u16::from(!is_wall);
        }
    }
    let symbols =
        [Symbol::new("wall", Meaning::Wall, true), Symbol::new("room", Meaning::Floor, true)];
    let mut table = Table::new(size, cells, &symbols, &[]);
    if let Some([start, goal]) =
        ends.map(|ends| ends.map(|room| Point::new(2 * room.x + 1, 2 * room.y + 1)))
    {
        table.start = Some(size.check("start", start)?);
        table.goals = vec![size.check("goal", goal)?];
    }
    Ok(table)
}

/// Removes the lines under a table of hex digits that give the entry, the exit and perhaps a path,
/// and gives the first two.
pub fn take_ends(lines: &mut Vec<NumberedLine>) -> Option<[Point; 2]> {
    let is_hex = |(_, line): &&NumberedLine| {
        line.trim().len() > 2 && line.trim().bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    let rows = lines.iter().take_while(is_hex).count();
    let room = |(_, line): &NumberedLine| {
        let (x, y) = line.split_once(',')?;
        Some(Point::new(x.trim().parse::<u16>().ok()?.into(), y.trim().parse::<u16>().ok()?.into()))
    };
    let has_letters = lines[..rows].iter().any(|(_, line)| line.contains(char::is_alphabetic));
    let ends = match &lines[rows..] {
        [entry, exit] | [entry, exit, _] if rows >= 2 && has_letters => [room(entry)?, room(exit)?],
        _ => return None,
    };
    lines.truncate(rows);
    Some(ends)
}

/// Redraws a table in which each number has a bit for each wall of a room. Such a table is
/// recognised by a closed border and by all neighbours agreeing, under some order of the bits. Any
/// other table is given back as it is.
pub fn from_bits(table: Table, ends: Option<[Point; 2]>, inquiry: &mut Inquiry) -> Result<Table> {
    let value = |symbol: &Symbol| {
        let radix = if symbol.name.len() == 1 { 16 } else { 10 };
        u8::from_str_radix(&symbol.name, radix).ok().filter(|&value| value < 16)
    };
    let values: Option<Vec<_>> = table.symbols.iter().map(value).collect();
    let (width, height) = (table.size.width() as usize, table.size.height() as usize);
    let has_enough_evidence = table.symbols.len() >= 4
        && width.min(height) >= 2
        && (ends.is_some() || width * height >= 9);
    let Some(values) = values.filter(|_| has_enough_evidence && inquiry.answers.legend.is_empty())
    else {
        return Ok(table);
    };
    let orders = (0..256_u32).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    for bits in orders.filter(|bits| (0..4).all(|bit| bits.contains(&bit))) {
        for wall_bit in [1, 0] {
            let room = |index: usize| {
                bits.map(|bit| values[usize::from(table.cells[index])] >> bit & 1 == wall_bit)
            };
            let top_and_bottom =
                (0..width).flat_map(|x| [room(x)[NORTH], room((height - 1) * width + x)[SOUTH]]);
            let left_and_right = (0..height)
                .flat_map(|y| [room(y * width)[WEST], room(y * width + width - 1)[EAST]]);
            if top_and_bottom.chain(left_and_right).filter(|is_wall| !is_wall).count() > 2 {
                continue;
            }
            let rooms: Vec<_> = (0..width * height).map(room).collect();
            if first_disagreement(&rooms, width).is_none() {
                inquiry.note("Each number gives the four walls of a room.");
                return draw(&rooms, width, ends);
            }
        }
    }
    Ok(table)
}

/// Reads pyamaze's list of rooms, `"(row, column)",E,W,N,S`, in which 1 is an opening.
pub fn from_pyamaze(lines: &[NumberedLine], inquiry: &mut Inquiry) -> Result<Option<Table>> {
    let fields = |line: &str| -> Vec<String> {
        let parts = line.split(|glyph: char| !glyph.is_ascii_alphanumeric());
        parts.filter(|part| !part.is_empty()).take(7).map(str::to_owned).collect()
    };
    let is_header =
        |(_, line): &NumberedLine| fields(line).join(" ").eq_ignore_ascii_case("cell E W N S");
    let Some(header) = lines.iter().take(10).position(is_header) else { return Ok(None) };
    let mut listed = Vec::new();
    for &(number, line) in lines[header + 1..].iter().filter(|(_, line)| !fields(line).is_empty()) {
        let numbers =
            fields(line).iter().map(|field| field.parse().ok()).collect::<Option<Vec<u32>>>();
        let Some(&[row @ (1..), column @ (1..), east, west, north, south]) = numbers.as_deref()
        else {
            return Err(error!(
                "line {number}: expected a room, such as \"(1, 2)\", and four numbers"
            ));
        };
        listed.push((
            Point::new(column - 1, row - 1),
            number,
            [north, east, south, west].map(|opening| opening == 0),
        ));
    }
    sorting::sort_by_key(&mut listed, |(room, ..)| (room.y, room.x));
    let last = listed.last().ok_or_else(no_board)?.0;
    let width = last.x as usize + 1;
    let is_in_order = |(index, (room, ..)): (usize, &(Point, _, _))| {
        (room.x as usize, room.y as usize) == (index % width, index / width)
    };
    if !listed.iter().enumerate().all(is_in_order) {
        return Err(error!("the list does not give each room of a rectangle once"));
    }
    let rooms: Vec<_> = listed.iter().map(|&(.., walls)| walls).collect();
    if let Some(index) = first_disagreement(&rooms, width) {
        return Err(error!(
            "line {}: the room and its neighbour differ about a wall",
            listed[index].1
        ));
    }
    inquiry.note("As in pyamaze, the start is the last room and the goal is the first.");
    draw(&rooms, width, Some([last, Point::new(0, 0)])).map(Some)
}

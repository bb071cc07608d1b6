//! Reading Mazelab's own JSON, which holds a whole scene.

use std::sync::Arc;

use super::grid_shape::GridShape;
use super::json::{Members, Object, items, text};
use super::link::{self, SceneParts, VERSION};
use crate::board::{Grid, HIGHEST_COST, Point, Shape, Size, Tiling, WALL};
use crate::error::{Result, error, quoted};
use crate::figures::count;
use crate::options::Choice;

pub fn read(object: &Object) -> Result<SceneParts> {
    let field = |key| object.text(key).ok_or_else(|| error!("the JSON has no {}", quoted(key)));
    match field("version")?.parse::<u64>() {
        Ok(1..=VERSION) => {}
        Ok(newer) if newer > VERSION => {
            return Err(error!(
                "version {newer} comes from a newer Mazelab, and this one reads up to {VERSION}"
            ));
        }
        _ => {
            return Err(error!(
                "version {} is not a version of the format",
                quoted(&field("version")?)
            ));
        }
    }
    let settings =
        object.members("settings")?.into_iter().map(|(key, raw)| (key, text(raw).into()));
    let mut pairs = link::bounded(settings)?;
    let goals = if object.raw("goals").is_some() { "goals" } else { "goal" };
    for key in ["start", goals] {
        let points: String = field(key)?.split_whitespace().collect();
        pairs.push((key.into(), points.trim_matches(['[', ']']).replace("],[", ";")));
    }
    field("cells")?;
    Ok(SceneParts { pairs, cells: Some(Arc::new(read_grid(object)?)) })
}

/// Marks a cell that is `null`.
const OUTSIDE: u8 = u8::MAX;

fn read_grid(object: &Object) -> Result<Grid> {
    let read = |key, expected, parse: fn(&str) -> Option<u8>| {
        read_table(&object.members(key)?, expected, parse).map_err(|error| error.within(key))
    };
    let (size, values) = read("cells", "0 or a cost from 1 to 99", |item| {
        if item == "null" {
            return Some(OUTSIDE);
        }
        let cost: f64 = item.parse().ok()?;
        let is_valid = cost.fract() == 0.0 && (0.0..=HIGHEST_COST.into()).contains(&cost);
        is_valid.then_some(cost as u8)
    })?;
    let value = |at: Point| values[(at.y * size.width() + at.x) as usize];
    let cells = Grid::from_rows(size, |y, row| {
        for (x, cell) in (0..).zip(row) {
            *cell = match value(Point::new(x, y)) {
                OUTSIDE => WALL,
                value => value,
            };
        }
    });
    let shape = object.text(Tiling::KEY).filter(|shape| shape != Shape::Square.id());
    let tiling = shape.map(|shape| Tiling::parse(&shape)).transpose()?;
    let doors = match tiling {
        None if !values.contains(&OUTSIDE) => return Ok(cells),
        None => Vec::new(),
        Some(_) => match read("doors", "a number from 0 to 255", |item| item.parse().ok())? {
            (same, doors) if same == size => doors,
            (other, _) => return Err(error!("doors is {other}, but cells is {size}")),
        },
    };
    GridShape { tiling, is_inside: &|at| value(at) != OUTSIDE, doors: &doors }.apply_to(cells)
}

/// Reads rows of items with `parse`. `expected` describes a valid item, for messages.
fn read_table(
    rows: &Members,
    expected: &str,
    parse: fn(&str) -> Option<u8>,
) -> Result<(Size, Vec<u8>)> {
    let width = rows.first().map_or(0, |(_, row)| items(row).count());
    let size = Size::new(width as u64, rows.len() as u64)?;
    let mut values = Vec::with_capacity(size.area());
    for (number, (_, row)) in (1..).zip(rows) {
        if items(row).count() != width {
            let cells = count(width as u64, "cell");
            return Err(error!("row {number} does not have the {cells} of the first"));
        }
        for item in items(row) {
            values.push(
                parse(item)
                    .ok_or_else(|| error!("row {number}: {} is not {expected}", quoted(item)))?,
            );
        }
    }
    Ok((size, values))
}

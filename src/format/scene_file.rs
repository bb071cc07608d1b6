//! Reading Mazelab's own JSON, which holds a whole scene.

use std::sync::Arc;

use super::json::{Members, Object, items, text};
use super::link::{self, Parts, VERSION};
use super::outline::Outline;
use crate::board::{Grid, HIGHEST_COST, Point, Shape, Size, Tiling, WALL};
use crate::error::{Result, error, quoted};
use crate::options::Choice;

pub fn read(object: &Object) -> Result<Parts> {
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
    Ok(Parts { pairs, cells: Some(Arc::new(read_grid(object)?)) })
}

/// Marks a cell that is `null`.
const OUTSIDE: u8 = u8::MAX;

fn read_grid(object: &Object) -> Result<Grid> {
    let read = |key, what, value: fn(&str) -> Option<u8>| {
        read_table(&object.members(key)?, what, value).map_err(|error| error.within(key))
    };
    let (size, values) = read("cells", "0 or a cost from 1 to 99", |item| {
        let is_fit = |cost: &f64| cost.fract() == 0.0 && (0.0..=HIGHEST_COST.into()).contains(cost);
        item.parse()
            .ok()
            .filter(is_fit)
            .map(|cost| cost as u8)
            .or((item == "null").then_some(OUTSIDE))
    })?;
    let value = |at: Point| values[(at.y * size.width() + at.x) as usize];
    let cells = Grid::from_rows(size, |y, row| {
        for (x, cell) in (0..).zip(row) {
            *cell = Some(value(Point::new(x, y))).filter(|&value| value != OUTSIDE).unwrap_or(WALL);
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
    Outline { tiling, is_inside: &|at| value(at) != OUTSIDE, doors: &doors }.around(cells)
}

/// `what` names the items that `value` takes.
fn read_table(
    rows: &Members,
    what: &str,
    value: fn(&str) -> Option<u8>,
) -> Result<(Size, Vec<u8>)> {
    let width = rows.first().map_or(0, |(_, row)| items(row).count());
    let size = Size::new(width as u64, rows.len() as u64)?;
    let mut values = Vec::with_capacity(size.area());
    for (number, (_, row)) in (1..).zip(rows) {
        if items(row).count() != width {
            return Err(error!("row {number} does not have the {width} cells of the first"));
        }
        for item in items(row) {
            values.push(
                value(item)
                    .ok_or_else(|| error!("row {number}: {} is not {what}", quoted(item)))?,
            );
        }
    }
    Ok((size, values))
}

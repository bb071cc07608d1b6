//! Mazelab's own JSON, which holds a whole scene, and the reading of JSON objects.
//!
//! Values are left as text until they are wanted, so a table of cells never becomes a tree of
//! millions of nodes, and its size is checked before it is read.

use std::borrow::Cow;
use std::sync::Arc;

use serde::Deserializer;
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::link::{self, Parts, VERSION};
use super::outline::Outline;
use crate::board::{Grid, HIGHEST_COST, Point, Shape, Size, Tiling, WALL};
use crate::error::{Result, error, quoted};
use crate::options::Choice;

/// The members of an object, or of a list, whose members have empty names.
type Members<'a> = Vec<(String, &'a str)>;

struct Bounded;

impl Bounded {
    const MOST: usize = 100_000;

    fn collect<'a, Error: de::Error>(
        mut next: impl FnMut() -> std::result::Result<Option<(String, &'a RawValue)>, Error>,
    ) -> std::result::Result<Members<'a>, Error> {
        let mut members = Vec::new();
        while let Some((name, value)) = next()? {
            if members.len() == Self::MOST {
                return Err(Error::custom(
                    "a list or an object passes the limit of 100,000 members",
                ));
            }
            members.push((name, value.get()));
        }
        Ok(members)
    }

    fn parse(text: &str) -> Result<Members<'_>> {
        let mut reader = serde_json::Deserializer::from_str(text);
        let members = reader.deserialize_any(Self).and_then(|all| reader.end().map(|()| all));
        members.map_err(|failure| error!("the JSON cannot be read: {failure}"))
    }
}

impl<'a> Visitor<'a> for Bounded {
    type Value = Members<'a>;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("an object or a list")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> std::result::Result<Members<'a>, A::Error> {
        Self::collect(|| map.next_entry())
    }

    fn visit_seq<A: SeqAccess<'a>>(
        self,
        mut list: A,
    ) -> std::result::Result<Members<'a>, A::Error> {
        Self::collect(|| Ok(list.next_element()?.map(|value| (String::new(), value))))
    }
}

/// A string's content, or any other value as it is written.
pub fn text(raw: &str) -> Cow<'_, str> {
    raw.starts_with('"')
        .then(|| serde_json::from_str(raw).ok())
        .flatten()
        .map_or(raw.into(), Cow::Owned)
}

#[derive(Clone)]
pub struct Object<'a>(Members<'a>);

impl<'a> Object<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        Bounded::parse(text).map(Self)
    }

    /// A field as it is written, unless it is null.
    pub fn raw(&self, key: &str) -> Option<&'a str> {
        self.0
            .iter()
            .rfind(|(name, _)| name == key)
            .map(|(_, raw)| *raw)
            .filter(|raw| *raw != "null")
    }

    /// Every field's name, and its value as it is written.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &'a str)> {
        self.0.iter().map(|(name, raw)| (&**name, *raw))
    }

    pub fn text(&self, key: &str) -> Option<Cow<'a, str>> {
        self.raw(key).map(text)
    }

    /// What a field's object or list holds. A missing one holds nothing.
    pub fn members(&self, key: &str) -> Result<Members<'a>> {
        Bounded::parse(self.raw(key).unwrap_or("[]")).map_err(|error| error.within(key))
    }

    /// A field that is a list of objects, each read when it is reached.
    pub fn list(&self, key: &str) -> Result<impl Iterator<Item = Result<Self>> + use<'a>> {
        Ok(self.members(key)?.into_iter().map(|(_, raw)| Self::parse(raw)))
    }
}

/// The items of a flat list as it is written, or of text between commas.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    let inner = list.trim().trim_start_matches('[').trim_end_matches(']').trim();
    inner.split_terminator(',').map(str::trim)
}

pub fn read_scene(object: &Object) -> Result<Parts> {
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

//! Mazelab's own JSON, which holds a whole scene, and the reading of JSON objects.
//!
//! Values are left as text until they are wanted, so a table of cells never becomes a tree of
//! millions of nodes, and its size is checked before it is read.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::value::RawValue;

use super::link::VERSION;
use super::symbols::Symbols;
use super::{Answers, Readings, Zero, link, table};
use crate::error::{Result, error, quoted};
use crate::scene::Draft;

type Fields<'a> = BTreeMap<String, &'a RawValue>;

pub struct Object<'a>(Fields<'a>);

impl<'a> Object<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        serde_json::from_str(text)
            .map(Self)
            .map_err(|failure| error!("the JSON is broken: {failure}"))
    }

    /// A field as it is written.
    pub fn raw(&self, key: &str) -> Option<&'a str> {
        self.0.get(key).map(|value| value.get())
    }

    /// A string's content, or any other value as it is written.
    pub fn text(&self, key: &str) -> Option<Cow<'a, str>> {
        let raw = self.raw(key)?;
        Some(if raw.starts_with('"') {
            Cow::Owned(serde_json::from_str(raw).ok()?)
        } else {
            raw.into()
        })
    }

    /// A field that is a list of objects. A missing one is empty.
    pub fn list(&self, key: &str) -> Result<Vec<Self>> {
        let all: Vec<Fields> = serde_json::from_str(self.raw(key).unwrap_or("[]"))
            .map_err(|_| error!("{key} must be a list of objects"))?;
        Ok(all.into_iter().map(Self).collect())
    }
}

pub async fn read(object: &Object<'_>, seed: String) -> Result<Draft> {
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
    let settings = Object::parse(object.raw("settings").unwrap_or("{}"))?;
    let pairs: Vec<_> =
        settings.0.keys().filter_map(|key| Some((key.into(), settings.text(key)?))).collect();
    let answers = Answers { zero: Some(Zero::Wall), layer: None };
    let cells = table::read_lists(&field("cells")?)
        .await
        .and_then(|symbols| Symbols::finish(&symbols, &answers));
    let Readings::One(cells) = cells.map_err(|error| error.within("cells"))? else {
        return Err(error!("cells is unclear"));
    };
    let mut draft = link::read_pairs(&pairs, Some(Arc::new(cells.grid)), seed)?;
    let goals = if object.raw("goals").is_some() { "goals" } else { "goal" };
    for key in ["start", goals] {
        let pairs: String = field(key)?.split_whitespace().collect();
        draft.set(key, &pairs.trim_matches(['[', ']']).replace("],[", ";"))?;
    }
    Ok(draft)
}

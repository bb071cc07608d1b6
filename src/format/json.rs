//! Reading JSON objects.
//!
//! Values are left as text until they are wanted, so a table of cells never becomes a tree of
//! millions of nodes, and its size is checked before it is read.

use std::borrow::Cow;

use serde::Deserializer;
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::error::{Result, error};

/// The members of an object, or of a list, whose members have empty names.
pub type Members<'a> = Vec<(String, &'a str)>;

/// Collects the members of an object or a list, up to a limit.
struct MemberVisitor;

impl MemberVisitor {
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

impl<'a> Visitor<'a> for MemberVisitor {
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
    if !raw.starts_with('"') {
        return raw.into();
    }
    serde_json::from_str(raw).map_or(raw.into(), Cow::Owned)
}

#[derive(Clone)]
pub struct Object<'a>(Members<'a>);

impl<'a> Object<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        MemberVisitor::parse(text).map(Self)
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

    /// The members of a field that is an object or a list. A missing field has none.
    pub fn members(&self, key: &str) -> Result<Members<'a>> {
        MemberVisitor::parse(self.raw(key).unwrap_or("[]")).map_err(|error| error.within(key))
    }

    /// The objects in a field that is a list, each parsed when the iterator reaches it.
    pub fn list(&self, key: &str) -> Result<impl Iterator<Item = Result<Self>> + use<'a>> {
        Ok(self.members(key)?.into_iter().map(|(_, raw)| Self::parse(raw)))
    }
}

/// The items of a flat list as it is written, or of text between commas.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    let inner = list.trim().trim_start_matches('[').trim_end_matches(']').trim();
    inner.split_terminator(',').map(str::trim)
}

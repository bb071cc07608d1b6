//! Tiled's two syntaxes, XML and JSON, read as one tree.

use std::borrow::Cow;

use roxmltree::{Document, ParsingOptions};

use super::words;
use crate::error::{Result, error};
use crate::format::json::{self, Object};

#[derive(Clone)]
pub enum Node<'a> {
    Xml(roxmltree::Node<'a, 'a>),
    Json(Object<'a>),
}

/// Custom properties, as names and values.
#[derive(Clone, Default)]
pub struct Properties(Vec<(String, String)>);

impl Properties {
    /// The properties that have a value. An empty one says nothing.
    pub fn stated(&self) -> impl Iterator<Item = &(String, String)> {
        self.0.iter().filter(|(_, value)| !value.trim().is_empty())
    }

    /// A copy with only the properties that bear on collision, which are few.
    pub fn on_collision(&self) -> Self {
        const MOST: usize = 16;
        let bears = |(name, value): &&(String, String)| words::collides(name, value).is_some();
        Self(self.0.iter().filter(bears).take(MOST).cloned().collect())
    }

    /// These properties, and those of `inherited` that they do not override.
    pub fn over(mut self, inherited: &Self) -> Self {
        let is_kept =
            |(name, _): &&(String, String)| self.0.iter().all(|(own_name, _)| own_name != name);
        let kept: Vec<_> = inherited.0.iter().filter(is_kept).cloned().collect();
        self.0.extend(kept);
        self
    }

    /// Whether the properties say that their owner collides, or that it does not.
    pub fn collide(&self) -> Option<bool> {
        self.stated().filter_map(|(name, value)| words::collides(name, value)).max()
    }
}

pub fn parse_xml(text: &str) -> Result<Document<'_>> {
    // Old maps name a document type. One that defines entities could unpack without bound.
    let options = ParsingOptions {
        allow_dtd: !text.contains("<!ENTITY"),
        nodes_limit: 1 << 20,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(text.trim_start(), options)
        .map_err(|failure| error!("the XML cannot be read: {failure}"))
}

/// Parses a file in either syntax, and hands over its root.
pub fn with_root<T>(text: &str, read: impl FnOnce(&Node) -> Result<T>) -> Result<T> {
    if text.trim_start().starts_with('<') {
        read(&Node::Xml(parse_xml(text)?.root_element()))
    } else {
        read(&Node::Json(Object::parse(text)?))
    }
}

impl<'a> Node<'a> {
    /// An attribute, or a field.
    pub fn get(&self, key: &str) -> Option<Cow<'a, str>> {
        match self {
            Self::Xml(node) => node.attribute(key).map(Cow::Borrowed),
            Self::Json(object) => object.text(key),
        }
    }

    pub fn text(&self, key: &str) -> String {
        self.get(key).unwrap_or_default().into_owned()
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        self.get(key)?.trim().parse().ok().filter(|number: &f64| number.is_finite())
    }

    pub fn whole<T: std::str::FromStr>(&self, key: &str) -> Option<T> {
        self.get(key)?.trim().parse().ok()
    }

    /// The element's name, or what JSON has in its place.
    pub fn kind(&self) -> String {
        match self {
            Self::Xml(node) => node.tag_name().name().into(),
            Self::Json(_) => self.text("type"),
        }
    }

    /// The child elements with any of some names, or the members of a list.
    pub fn children(&self, tags: &[&str], key: &str) -> Result<Vec<Self>> {
        match self {
            Self::Xml(node) => {
                let has_tag = |child: &roxmltree::Node| tags.contains(&child.tag_name().name());
                Ok(node.children().filter(has_tag).map(Self::Xml).collect())
            }
            Self::Json(object) => object.list(key)?.map(|member| member.map(Self::Json)).collect(),
        }
    }

    /// The children that XML wraps in an element called `key`, and JSON lists under it.
    pub fn wrapped(&self, tag: &str, key: &str) -> Result<Vec<Self>> {
        let wrapper = self.child(key).filter(|_| matches!(self, Self::Xml(_)));
        wrapper.as_ref().unwrap_or(self).children(&[tag], key)
    }

    /// A child element, or a field that is an object.
    pub fn child(&self, name: &str) -> Option<Self> {
        match self {
            Self::Xml(node) => {
                node.children().find(|child| child.has_tag_name(name)).map(Self::Xml)
            }
            Self::Json(object) => object
                .raw(name)
                .filter(|raw| raw.starts_with('{'))
                .and_then(|raw| Object::parse(raw).ok())
                .map(Self::Json),
        }
    }

    /// Whether there is such a child, or such an attribute or field that is not false.
    pub fn has(&self, name: &str) -> bool {
        self.child(name).is_some()
            || self.get(name).is_some_and(|value| value != "false" && value != "0")
    }

    /// The node's class, which some versions of Tiled call its type.
    pub fn class(&self) -> String {
        self.get("class").or(self.get("type")).unwrap_or_default().into_owned()
    }

    pub fn properties(&self) -> Result<Properties> {
        // Before Tiled 1.2, JSON kept properties in an object.
        if matches!(self, Self::Json(_)) && self.child("properties").is_some() {
            return Ok(Properties(self.fields("properties")?));
        }
        let entry = |property: &Self| {
            // A property whose type is a class has members, and no value of its own.
            let has_value = property.text("type") != "class";
            (property.text("name"), if has_value { property.text("value") } else { String::new() })
        };
        Ok(Properties(self.wrapped("property", "properties")?.iter().map(entry).collect()))
    }

    /// The members of a field that is a JSON object.
    pub fn fields(&self, key: &str) -> Result<Vec<(String, String)>> {
        let Self::Json(object) = self else { return Ok(Vec::new()) };
        Ok(object
            .members(key)?
            .into_iter()
            .map(|(name, raw)| (name, json::text(raw).into()))
            .collect())
    }
}

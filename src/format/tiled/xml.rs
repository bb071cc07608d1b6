//! Tiled's TMX syntax.

use roxmltree::{Document, Node, ParsingOptions};

use super::{Group, Layer, Map};
use crate::error::{Result, error, quoted};

/// The parser recurses, and the stack in a browser is small.
const DEEPEST: i32 = 64;

pub fn parse(text: &str) -> Result<Document<'_>> {
    let mut depth = 0;
    for tag in text.split('<').skip(1).map(|rest| rest.split('>').next().unwrap_or_default()) {
        depth += i32::from(!tag.starts_with(['/', '?', '!']) && !tag.ends_with('/'))
            - i32::from(tag.starts_with('/'));
        if depth > DEEPEST {
            return Err(error!("the XML is nested more than {DEEPEST} deep"));
        }
    }
    // Old maps name a document type. One that defines entities could unpack without bound.
    let options = ParsingOptions {
        allow_dtd: !text.contains("<!ENTITY"),
        nodes_limit: 1 << 20,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(text.trim_start(), options)
        .map_err(|failure| error!("the XML cannot be read: {failure}"))
}

fn attributes(node: Node) -> impl Fn(&str) -> Option<String> {
    move |key| node.attribute(key).map(str::to_owned)
}

/// The place of the layer that holds an object, or some data.
fn place(node: Node) -> Group {
    let layer = node.parent_element().filter(|parent| !parent.has_tag_name("map"));
    layer.map_or_else(Group::default, |layer| place(layer).enter(&attributes(layer)))
}

pub fn read<'a>(document: &'a Document) -> Result<Map<'a>> {
    let root = document.root_element();
    if !root.has_tag_name("map") {
        return Err(error!("this XML is a {}, not a Tiled map", quoted(root.tag_name().name())));
    }
    let mut map = Map::new(&attributes(root))?;
    // A tileset has objects of its own, for the shapes of its tiles.
    for node in root
        .children()
        .filter(|node| !node.has_tag_name("tileset"))
        .flat_map(|node| node.descendants())
    {
        if node.has_tag_name("object") {
            map.add_object(&attributes(node), &place(node));
        } else if node.has_tag_name("data")
            && node.parent().is_some_and(|parent| parent.has_tag_name("layer"))
        {
            let [encoding, compression] =
                ["encoding", "compression"].map(|key| attributes(node)(key).unwrap_or_default());
            // Without an encoding, each tile is an element.
            let tiles = node
                .children()
                .filter(Node::is_element)
                .map(|tile| tile.attribute("gid").unwrap_or("0"));
            let data = if encoding.is_empty() {
                tiles.collect::<Vec<_>>().join(",").into()
            } else {
                node.text().unwrap_or_default().into()
            };
            map.layers.push(Layer { place: place(node), encoding, compression, data });
        }
    }
    Ok(map)
}

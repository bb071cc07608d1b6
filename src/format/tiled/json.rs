//! Tiled's JSON syntax.

use std::borrow::Cow;

use super::{Group, Layer, Map};

use crate::error::{Result, error};
use crate::format::json::Object;

const DEEPEST_GROUP: usize = 16;

pub fn read<'a>(object: &Object<'a>) -> Result<Map<'a>> {
    let mut map = Map::new(&|key| object.text(key).map(Cow::into_owned))?;
    add_layers(&mut map, object, &Group::default(), 0)?;
    Ok(map)
}

fn add_layers<'a>(
    map: &mut Map<'a>,
    group: &Object<'a>,
    outer: &Group,
    depth: usize,
) -> Result<()> {
    if depth > DEEPEST_GROUP {
        return Err(error!("the groups of layers are nested more than {DEEPEST_GROUP} deep"));
    }
    for layer in group.list("layers")? {
        let text = |key| layer.text(key).unwrap_or_default();
        let place = outer.enter(&|key| layer.text(key).map(Cow::into_owned));
        if text("type") == "tilelayer" {
            let [encoding, compression] =
                ["encoding", "compression"].map(|key| text(key).into_owned());
            map.layers.push(Layer {
                place: place.clone(),
                encoding,
                compression,
                data: text("data"),
            });
        }
        for object in layer.list("objects")? {
            map.add_object(&|key| object.text(key).map(Cow::into_owned), &place);
        }
        add_layers(map, &layer, &place, depth + 1)?;
    }
    Ok(())
}

//! Tiled's JSON syntax.

use std::borrow::Cow;

use super::{Group, Layer, Map};
use crate::board::{Board, Point, WALL};
use crate::error::{Result, error};
use crate::format::json::{Object, numbers};

const DEEPEST_GROUP: usize = 16;
/// The pixels to a tile in a written map.
const TILE: u32 = 16;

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

/// The board must have no costs.
pub fn write(board: &Board) -> String {
    let (width, height) = (board.width(), board.height());
    let rows: Vec<_> = board
        .grid
        .rows()
        .map(|row| numbers(row.iter().map(|&value| u8::from(value == WALL))))
        .collect();
    let object = |id: u32, name: &str, point: Point| {
        let [x, y] = [point.x, point.y].map(|at| at * TILE + TILE / 2);
        format!(
            r#"{{"id": {id}, "name": "{name}", "type": "", "point": true, "x": {x}, "y": {y}, "width": 0, "height": 0, "rotation": 0, "visible": true}}"#
        )
    };
    let (data, start, goal) =
        (rows.join(",\n"), object(1, "start", board.start()), object(2, "goal", board.goal()));
    let shown = r#""x": 0, "y": 0, "opacity": 1, "visible": true"#;
    format!(
        r#"{{"type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
"width": {width}, "height": {height}, "tilewidth": {TILE}, "tileheight": {TILE}, "nextlayerid": 3, "nextobjectid": 3,
"tilesets": [{{"firstgid": 1, "name": "walls", "tilewidth": {TILE}, "tileheight": {TILE}, "tilecount": 1, "columns": 0, "tiles": [{{"id": 0}}]}}],
"layers": [{{"id": 1, "type": "tilelayer", "name": "walls", "width": {width}, "height": {height}, {shown}, "data": [
{data}]}},
{{"id": 2, "type": "objectgroup", "name": "ends", "draworder": "topdown", {shown}, "objects": [
{start},
{goal}]}}]}}
"#
    )
}

//! Maps from Tiled and LDtk.

use super::{TMX, refusal, with};
use crate::board::Point;
use crate::format::answers::Answers;
use crate::format::file;
use crate::testing::{answered, board, read};

const TMJ: &str = include_str!("../../../tests/fixtures/tiled/layers.tmj");

/// Four tiles of 16 pixels by three.
fn map(inside: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">{inside}</map>"#
    )
}

fn layer(name: &str, tiles: &str) -> String {
    format!(r#"<layer name="{name}"><data encoding="csv">{tiles}</data></layer>"#)
}

/// Its first tile collides, and its second has this property.
fn with_property(name: &str, value: &str) -> String {
    let tile = |id, name, value| {
        format!(
            r#"<tile id="{id}"><properties><property name="{name}" value="{value}"/></properties></tile>"#
        )
    };
    let tiles = tile(0, "collision", "true") + &tile(1, name, value);
    map(&(format!(r#"<tileset firstgid="1">{tiles}</tileset>"#)
        + &layer("Land", "1,1,1,1,3,2,2,3,1,1,1,1")))
}

#[test]
fn every_tiled_encoding_gives_the_same_walls() {
    for (file, layers) in [
        (TMX, &["csv", "base64", "zlib", "gzip", "elements"][..]),
        (TMJ, &["csv", "base64", "zlib", "gzip"]),
    ] {
        assert!(refusal(file).contains("--layer NAME"));
        for layer in layers {
            assert_eq!(with(file, "layer", layer), Ok(board("S#.G .#.#")), "{layer}");
        }
    }
}

#[test]
fn tiled_groups_name_their_layers_and_shift_their_objects() {
    let tmx = |x: i32| {
        format!(
            r#"<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">
        <group name="One"><layer name="Walls"><data encoding="csv">1,0,0,0</data></layer></group>
        <group name="Two" offsetx="8"><layer name="Walls"><data encoding="csv">0,0,0,1</data></layer>
        <objectgroup offsetx="8"><object name="start" x="{x}" y="4"/></objectgroup></group></map>"#
        )
    };
    let json = r#"{"orientation": "orthogonal", "width": 4, "height": 1, "tilewidth": 8, "tileheight": 8,
        "layers": [{"type": "group", "name": "One", "layers": [{"type": "tilelayer", "name": "Walls", "data": [1,0,0,0]}]},
        {"type": "group", "name": "Two", "offsetx": 8, "layers": [{"type": "tilelayer", "name": "Walls", "data": [0,0,0,1]},
        {"type": "objectgroup", "offsetx": 8, "objects": [{"name": "start", "x": 4, "y": 4}]}]}]}"#;
    let start = |file: &str, layer: &str| {
        with(file, "layer", layer)
            .map_or_else(|error| error.to_string(), |it| it.start().to_string())
    };
    for file in [&tmx(4), json] {
        assert_eq!([start(file, "One/Walls"), start(file, "Two/Walls")], ["2,0", "1,0"]);
        assert!(start(file, "Walls").contains(r#""One/Walls", "Two/Walls""#));
    }
    assert!(start(&tmx(-40), "One/Walls").contains("left of the map"));
}

#[test]
fn a_tiled_layer_of_ground_gets_its_costs_from_the_legend() {
    let ground = r#"<map orientation="orthogonal" width="2" height="1">
        <layer name="Ground"><data encoding="csv">3,4</data></layer></map>"#;
    assert!(read(ground).unwrap_err().to_string().contains("--legend SYMBOL=MEANING"));
    assert_eq!(with(ground, "legend", "4=9").unwrap().grid, board(".9").grid);
}

#[test]
fn naming_an_end_says_nothing_of_the_other_tiles() {
    let file = map(&layer("Ground", "2,2,2,2,2,3,1,2,2,2,2,2"));
    let (scene, _) = answered(&file, &[("legend", "1=floor"), ("legend", "3=start")]).unwrap();
    assert_eq!(scene.board, board("#### #SG# ####"));
    assert!(with(&file, "legend", "3=start").unwrap_err().to_string().contains("is unclear"));
}

#[test]
fn a_slope_blocks_its_own_cell_whichever_way_it_faces() {
    for points in ["0,16 16,16 16,0", "0,0 0,16 16,16", "0,0 16,0 16,16", "0,0 16,0 0,16"] {
        let slope = format!(
            r#"<objectgroup name="Collision"><object x="16" y="16"><polygon points="{points}"/></object></objectgroup>"#
        );
        assert_eq!(read(map(&slope)).unwrap().board.grid, board(".... .#.. ....").grid, "{points}");
    }
}

#[test]
fn a_cost_that_no_cell_can_have_is_asked_about() {
    assert_eq!(read(with_property("cost", "7")).unwrap().board.grid, board("#### .77. ####").grid);
    for cost in ["150", "2.5", "0", "-1"] {
        assert!(
            refusal(&with_property("cost", cost)).contains("\"2\" (2 cells) is unclear"),
            "{cost}"
        );
    }
}

#[test]
fn a_tile_that_denies_collision_is_floor() {
    for (name, value) in [("collision", "none"), ("solid", "off")] {
        let grid = read(with_property(name, value)).unwrap().board.grid;
        assert_eq!(grid, board("#### .... ####").grid, "{name}={value}");
    }
}

#[test]
fn a_bracket_in_a_value_is_no_markup() {
    let notes = r#"<property name="note" value="a>b"/>"#.repeat(100);
    let file = map(&format!(
        "<properties>{notes}</properties>{}",
        layer("Walls", "1,1,1,1,0,0,0,0,1,1,1,1")
    ));
    assert_eq!(read(file).unwrap().board.grid, board("#### .... ####").grid);
}

#[test]
fn a_template_is_aligned_as_its_tileset_says() {
    let objects = r#"<objectgroup><object template="hero.tx" x="16" y="16"/></objectgroup>"#;
    let file = map(&format!(
        r#"<tileset firstgid="9" source="art/a.tsx"/>{}{objects}"#,
        layer("Walls", &["0"; 12].join(","))
    ));
    let template = r#"<template><tileset firstgid="1" source="../art/a.tsx"/><object name="start" gid="1" width="16" height="16"/></template>"#;
    for (alignment, y) in [("topleft", 1), ("unspecified", 0)] {
        let tileset = format!(r#"<tileset objectalignment="{alignment}"/>"#);
        let siblings =
            |name: &str| Some(if name == "hero.tx" { template.into() } else { tileset.clone() });
        let content = file::examine(file.as_bytes(), &Answers::default(), &siblings).unwrap();
        assert_eq!(content.into_board(String::new()).unwrap().0.start, Some(Point::new(1, y)));
    }
}

#[test]
fn a_level_whose_floor_is_painted_is_asked_what_the_rest_is() {
    let level = |alias: &str| {
        format!(
            r#"{{"defs": {{"layers": [{{"identifier": "A", "intGridValues": [{{"value": 1, "identifier": "{alias}"}}]}}]}},
        "layerInstances": [{{"__identifier": "A", "__type": "IntGrid", "__cWid": 4, "__cHei": 1, "intGridCsv": [0,1,1,0]}}]}}"#
        )
    };
    assert_eq!(read(level("wall")).unwrap().board.grid, board(".##.").grid);
    let question = with(&level("floor"), "legend", "1=floor").unwrap_err().to_string();
    assert!(question.contains("\"0\" (2 cells) is unclear"), "{question}");
    let (_, notes) = answered(level("wall"), &[("layer", "B"), ("layer", "A")]).unwrap();
    assert!(notes.concat().contains("only \"A\" counts"), "{notes:?}");
}

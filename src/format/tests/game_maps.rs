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
            |name: &str| Some(if name == "hero.tx" { template } else { &tileset }.into());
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

fn walls(file: &str) -> std::sync::Arc<crate::board::Grid> {
    read(file).unwrap().board.grid
}

const COLLIDES: &str = r#"<properties><property name="collides" value="true"/></properties>"#;

#[test]
fn a_large_tile_reaches_up_and_right_or_as_far_as_its_shapes() {
    let trunk = r#"<objectgroup><object x="0" y="16" width="16" height="16"/></objectgroup>"#;
    for (tileset, inside, tile, rows) in [
        (r#"tilewidth="32" tileheight="32">"#, COLLIDES, 1, ".... .##. .##."),
        (r#"tilewidth="16" tileheight="24">"#, COLLIDES, 1, ".... .... .#.."),
        (r#"tilewidth="32" tileheight="32" tilerendersize="grid">"#, COLLIDES, 1, ".... .... .#.."),
        (
            r#"tilewidth="16" tileheight="16"><tileoffset x="16" y="-16"/>"#,
            COLLIDES,
            1,
            ".... ..#. ....",
        ),
        (r#"tilewidth="32" tileheight="32">"#, trunk, 1, ".... .... .#.."),
        (r#"tilewidth="32" tileheight="32">"#, trunk, 0x8000_0001_u32, ".... .... ..#."),
    ] {
        let tileset =
            format!(r#"<tileset firstgid="1" {tileset}<tile id="0">{inside}</tile></tileset>"#);
        let file = map(&(tileset + &layer("A", &format!("0,0,0,0,0,0,0,0,0,{tile},0,0"))));
        assert_eq!(walls(&file), board(rows).grid, "{file}");
    }
}

#[test]
fn an_object_overrides_the_tile_that_it_shows() {
    let open = COLLIDES.replace("true", "false");
    let file = map(&format!(
        r#"<tileset firstgid="1"><tile id="0">{COLLIDES}</tile></tileset>{}<objectgroup name="Props">
        <object gid="1" x="0" y="16"/><object gid="1" x="32" y="16">{open}</object></objectgroup>"#,
        layer("Ground", &["2"; 12].join(","))
    ));
    assert_eq!(walls(&file), board("#... .... ....").grid);
    assert_eq!(with(&file, "property", "collides").unwrap().grid, walls(&file));
}

#[test]
fn a_property_of_a_class_is_not_true() {
    let json = r#"{"orientation": "orthogonal", "width": 3, "height": 1, "layers": [{"type": "tilelayer", "data": [1,2,1]}],
        "tilesets": [{"firstgid": 1, "tiles": [
        {"id": 0, "properties": [{"name": "collision", "type": "class", "value": {"mask": 3}}]},
        {"id": 1, "properties": [{"name": "solid", "type": "bool", "value": true}]}]}]}"#;
    assert_eq!(walls(json), board(".#.").grid);
}

#[test]
fn a_group_that_collides_makes_all_its_layers_block() {
    let file = map(&format!(
        r#"{}<group name="Things">{COLLIDES}{}<objectgroup><object x="48" y="32" width="16" height="16"/></objectgroup></group>"#,
        layer("Ground", &["2"; 12].join(",")),
        layer("Pots", "0,2,0,0,0,0,0,0,0,0,0,0")
    ));
    assert_eq!(walls(&file), board(".#.. .... ...#").grid);
}

#[test]
fn a_capsule_has_round_ends_and_straight_sides() {
    let file = r#"<map orientation="orthogonal" width="12" height="4" tilewidth="1" tileheight="1">
        <objectgroup name="Collision"><object width="12" height="4"><capsule/></object></objectgroup></map>"#;
    assert_eq!(walls(file), board(".##########. ############ ############ .##########.").grid);
}

#[test]
fn a_lone_layer_is_walls_unless_something_says_that_it_is_ground() {
    let holed = "1,1,1,1,1,0,0,1,1,1,1,1";
    assert_eq!(walls(&map(&layer("Layer 1", holed))), board("#### #..# ####").grid);
    assert!(refusal(&map(&layer("Ground", holed))).contains("ground with holes"));
    let question = with(&map(&layer("Layer 1", holed)), "start", "0,0").unwrap_err().to_string();
    assert!(question.contains("ground with holes"), "{question}");
    for (meaning, rows) in [("0=wall", ".... .##. ...."), ("0=floor", "#### #..# ####")] {
        assert_eq!(
            with(&map(&layer("Ground", holed)), "legend", meaning).unwrap().grid,
            board(rows).grid
        );
    }
}

#[test]
fn the_export_shows_tiled_its_walls_as_shapes() {
    let board = board("S##. .##. #..G");
    let mut json: serde_json::Value =
        serde_json::from_str(&crate::format::write::tiled(&board)).unwrap();
    let layers = json["layers"].as_array_mut().unwrap();
    layers.retain(|layer| layer["visible"] == true);
    assert_eq!(layers.len(), 2);
    assert_eq!(read(json.to_string()).unwrap().board, board);
}

#[test]
fn a_prop_that_collides_does_not_make_a_layer_of_walls_floor() {
    let file = map(&format!(
        r#"<tileset firstgid="1"><tile id="0">{COLLIDES}</tile></tileset>{}{}
        <objectgroup name="Props"><object gid="1" x="0" y="16"/></objectgroup>"#,
        layer("Ground", &["2"; 12].join(",")),
        layer("Walls", "0,0,3,0,0,0,3,0,0,0,0,0")
    ));
    assert!(refusal(&file).contains("--layer NAME"));
    let (scene, _) = answered(&file, &[("layer", "Walls"), ("layer", "Props")]).unwrap();
    assert_eq!(scene.board.grid, board("#.#. ..#. ....").grid);
}

#[test]
fn a_lone_layer_that_is_walkable_is_asked_about() {
    let walkable = COLLIDES.replace("collides", "walkable");
    let holed = layer("A", "1,1,1,1,1,0,0,1,1,1,1,1");
    let on_the_tile =
        format!(r#"<tileset firstgid="1"><tile id="0">{walkable}</tile></tileset>{holed}"#);
    for inside in [on_the_tile, holed.replace("<data", &format!("{walkable}<data"))] {
        assert!(refusal(&map(&inside)).contains("ground with holes"), "{inside}");
    }
}

//! Shapes in links and files.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::board::{Board, Diagonal, Point};
use crate::export::{self, Format};
use crate::format::link;
use crate::generate::Random;
use crate::scene::{Moment, Scene, Source};
use crate::search::tests::oracle;
use crate::testing::{open, random_shaped_board, read, shaped_mazes};
use crate::work::finish;

fn written(scene: &Scene, format: Format) -> String {
    finish(export::write(scene, format)).unwrap()
}

fn drawn(board: Board) -> Scene {
    Scene { board, source: Source::File, ..open("") }
}

fn scenes() -> impl Iterator<Item = Scene> {
    let mut random = Random::new("files");
    let made = shaped_mazes(9)
        .filter(|link| link.contains("kruskal"))
        .map(|link| open(&format!("{link}&openings=1&loops=20")));
    let with_cells = |scene: Scene| [drawn(scene.board.clone()), scene];
    made.flat_map(with_cells)
        .chain((0..150).map(move |_| drawn(random_shaped_board(&mut random, true))))
}

#[test]
fn a_link_and_json_hold_every_shape_and_say_that_they_are_new() {
    for scene in scenes() {
        let link = finish(link::write(&scene, &Moment::default()));
        let json = written(&scene, Format::Json);
        assert!(link.starts_with("#v=2&"), "{link}");
        assert_eq!(open(&link).board, scene.board, "{link}");
        assert_eq!(read(&json).unwrap().board, scene.board, "{json}");
    }
}

#[test]
fn a_cleared_weave_has_no_tunnels_left() {
    let cleared = open("shape=weave&maze=kruskal&size=9x9&seed=otter").board.grid.cleared();
    assert_eq!(cleared, *open("shape=weave&maze=empty&size=9x9").board.grid);
}

#[test]
fn a_damaged_link_to_a_shape_is_refused_or_is_still_a_board() {
    let mut random = Random::new("damage");
    for scene in scenes().take(60) {
        let mut json = written(&scene, Format::Json).into_bytes();
        for _ in 0..20 {
            let digits: Vec<_> =
                (0..json.len()).filter(|&place| json[place].is_ascii_digit()).collect();
            json[random.pick(&digits).unwrap()] = b'0' + random.below(10) as u8;
            let Ok(Scene { board, .. }) = read(&json) else { continue };
            let moves = |at| oracle::moves(&board, Diagonal::Never, at);
            for at in board.size().points().filter(|&at| board.cost(at).is_some()) {
                assert!(
                    moves(at)
                        .iter()
                        .all(|&(next, _)| moves(next).iter().any(|&(back, _)| back == at))
                );
            }
        }
    }
}

#[test]
fn a_graph_lists_the_open_cells_and_each_legal_move_once() {
    for scene in scenes().chain([open("maze=terrain&size=9x7&diagonal=one-corner")]) {
        let (board, graph) =
            (&scene.board, serde_json::from_str::<Value>(&written(&scene, Format::Graph)).unwrap());
        let number = |value: &Value| value.as_u64().unwrap() as usize;
        let nodes = graph["nodes"].as_array().unwrap();
        let at = |node: &Value| {
            let at = &nodes[number(node)]["at"];
            Point::new(number(&at[0]) as u32, number(&at[1]) as u32)
        };
        let rule = scene.settings.options.diagonal;
        let open = || board.size().points().filter(|&at| board.cost(at).is_some());
        let edges = graph["edges"].as_array().unwrap();
        for edge in edges {
            let cost =
                edge[2].as_f64().unwrap() * nodes[number(&edge[1])]["cost"].as_f64().unwrap();
            assert!(
                (oracle::move_cost(board, rule, at(&edge[0]), at(&edge[1])).unwrap() - cost).abs()
                    < 1e-5
            );
        }
        let pairs: BTreeSet<_> =
            edges.iter().map(|edge| BTreeSet::from([number(&edge[0]), number(&edge[1])])).collect();
        let moves: usize = open().map(|at| oracle::moves(board, rule, at).len()).sum();
        assert_eq!((nodes.len(), edges.len(), pairs.len()), (open().count(), moves / 2, moves / 2));
        assert_eq!((at(&graph["start"]), at(&graph["goals"][0])), (board.start(), board.goal()));
    }
}

#[test]
fn a_format_that_cannot_hold_a_shape_names_those_that_can() {
    assert!(
        read(written(&open("size=5x5"), Format::Graph))
            .unwrap_err()
            .to_string()
            .contains("it is a graph")
    );
    for format in [Format::Text, Format::Csv, Format::Map, Format::Tiled] {
        let refusal =
            finish(export::write(&open("shape=triangle"), format)).unwrap_err().to_string();
        assert!(refusal.ends_with("cannot hold the shape triangle: use json, link, svg or graph"));
    }
}

#[test]
fn a_hexagonal_map_has_the_neighbours_that_tiled_shows() {
    for (axis, index, (x, y), slanting) in [
        ("y", "odd", (53, 44), [(1, 0), (2, 0), (1, 2), (2, 2), (0, 1), (2, 1)]),
        ("y", "even", (59, 36), [(0, 0), (1, 0), (0, 2), (1, 2), (0, 1), (2, 1)]),
        ("x", "odd", (44, 53), [(0, 1), (0, 2), (2, 1), (2, 2), (1, 0), (1, 2)]),
        ("x", "even", (36, 59), [(0, 0), (0, 1), (2, 0), (2, 1), (1, 0), (1, 2)]),
    ] {
        let board = read(format!(
            r#"<map orientation="hexagonal" width="4" height="3" tilewidth="32" tileheight="32" hexsidelength="16" staggeraxis="{axis}" staggerindex="{index}">
            <layer name="walls" width="4" height="3"><data encoding="csv">0,0,0,1,0,0,0,0,0,0,0,0</data></layer>
            <objectgroup><object name="start" x="{x}" y="{y}"><point/></object></objectgroup></map>"#
        )).unwrap().board;
        let moves = oracle::moves(&board, Diagonal::Never, Point::new(1, 1));
        assert_eq!(
            moves.iter().map(|(to, _)| (to.x, to.y)).collect::<BTreeSet<_>>(),
            slanting.into()
        );
        assert_eq!(board.cost(Point::new(3, 0)), None);
        assert_eq!(board.start(), Point::new(1, 1), "{axis} {index}");
    }
}

mod dialects;
mod files;
mod fuzz;
mod game_maps;
mod guesses;
mod pictures;
mod robots;
mod shapes;

use proptest::prelude::*;

use super::{cells, link, scenario};
use crate::board::{Diagonal, Point};
use crate::export::{self, Format};
use crate::scene::{Moment, Source};
use crate::search::Search;
use crate::search::tests::all_settings;
use crate::testing::{answered, board, boards, open, read, seeded};
use crate::work::finish;

const MAP: &str = "type octile\nheight 3\nwidth 6\nmap\n.@..ST\n@@G@.W\n...O..\n";

const TMX: &str = include_str!("../../../tests/fixtures/tiled/layers.tmx");

fn with(file: &str, key: &str, answer: &str) -> crate::error::Result<crate::Board> {
    Ok(answered(file, &[(key, answer)])?.0.board)
}

fn refusal(file: &str) -> String {
    read(file).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_link_holds_any_board_and_settings(board in boards(30), settings in prop::sample::select(all_settings())) {
        let scene = crate::scene::Scene { board, settings, source: Source::File, ..open("") };
        let again = open(&finish(link::write(&scene, &Moment::default())));
        prop_assert_eq!((again.board, again.settings.normalised()), (scene.board, settings.normalised()));
    }

    #[test]
    fn any_text_is_a_seed(seed in "\\PC{0,12}") {
        let mut draft = crate::scene::Draft::new(seed);
        draft.recipe.loops.0 = 20;
        let scene = crate::testing::build(draft);
        prop_assert_eq!(open(&finish(link::write(&scene, &Moment::default()))), scene);
    }

    #[test]
    fn damaged_cells_are_refused_not_misread(board in boards(20), place: usize, letter in "[A-Za-z0-9]") {
        let whole = finish(cells::pack(&board.grid));
        let place = place % whole.len();
        prop_assert!(cells::unpack(&whole[..place]).is_err());
        let mut changed = whole;
        changed.replace_range(place..=place, &letter);
        prop_assert!(cells::unpack(&changed).ok().is_none_or(|grid| grid == *board.grid));
    }
}

#[test]
fn a_seeded_link_is_short_and_readable() {
    let scene = open("solver=astar&seed=otter&colour=red");
    assert_eq!(
        finish(link::write(&scene, &Moment::default())),
        "#v=1&maze=backtracker&size=41x31&seed=otter&solver=astar"
    );
}

#[test]
fn a_bad_link_names_its_cause() {
    for (link, cause) in [
        ("#v=4&maze=hexagons", "v=4 comes from a newer"),
        ("#v=1&solver=quantum", "solver \"quantum\" is not one of: astar"),
        ("#size=5000x5", "4,096 cells a side"),
        ("#size=3000x3000", "4.2 million"),
        ("#size=big", "size \"big\""),
        ("#loops=101", "loops \"101\""),
        ("#weight=0.5", "weight \"0.5\""),
        ("#weight=1.234", "two decimals"),
        ("#solver=ida&time-limit=NaN", "time-limit \"NaN\""),
        ("#start=41,0", "start 41,0 is outside"),
        ("#step=-1", "step \"-1\""),
        ("#cells=AAAA", "cells is damaged"),
    ] {
        assert!(refusal(link).contains(cause), "{link}: {}", refusal(link));
    }
}

#[test]
fn a_link_key_that_does_not_apply_is_ignored() {
    assert_eq!(open("heuristic=psychic&weight=0&solver=bfs").settings.solver.id, "bfs");
}

#[test]
fn text_is_written_as_it_was_read() {
    let text = "S.#9\n.5#G\n";
    assert_eq!(finish(export::write(&read(text).unwrap(), Format::Text)).unwrap(), text);
}

#[test]
fn a_map_gets_a_connected_distant_pair_in_its_largest_region() {
    let scene = read(MAP).unwrap();
    assert_eq!(scene.board.grid, board(".#...# ##.#.# ...#..").grid);
    assert_eq!((scene.board.start(), scene.board.goal()), (Point::new(0, 2), Point::new(5, 2)));
    assert_eq!(scene.settings.options.diagonal, Diagonal::NoCorners);
    assert_eq!(read(MAP.trim().replace('\n', "\r\n")).unwrap(), scene);
    assert!(Search::new(&scene.board, &scene.settings).is_ok());
}

#[test]
fn one_given_end_gets_the_cell_farthest_from_it() {
    assert_eq!(board(".S...").goal(), Point::new(4, 0));
    assert_eq!(board("...G.").start(), Point::new(0, 0));
}

#[test]
fn a_bad_file_names_the_line_and_the_cause() {
    for (file, cause) in [
        (" \n", "empty"),
        ("S..\n.?G", "\"?\" (on line 2) is unclear"),
        ("S.\nSG", "\"S\" (2 cells, from line 1)"),
        ("##\n##", "all walls"),
        (&MAP.replace("octile", "octile-corner"), "\"octile-corner\" are not supported"),
        (&MAP.replace("height 3", "height 4"), "ends after 3 rows"),
        (&MAP.replace("height 3", "height 2"), "line 7 is one row more"),
        (&MAP.replace("width 6", "width 7"), "line 5 has 6 cells"),
        (&MAP.replace("height 3", "height 99999999999"), "4,096 cells a side"),
        (&MAP.replace('W', "é"), "line 6: \"é\""),
    ] {
        assert!(refusal(file).contains(cause), "{file:?}: {}", refusal(file));
    }
}

#[test]
fn a_count_in_a_message_reads_as_people_write_it() {
    let unclear = format!("S.G{}", "?".repeat(1200));
    for (file, cause) in [
        (format!("{unclear}\n{}", ".?".repeat(601) + "."), "\"?\" (1,801 cells, from line 1)"),
        (format!("type octile\nheight 1\nwidth 6\nmap\n{}", ".".repeat(1200)), "has 1,200 cells"),
        ("type octile\nheight 2\nwidth 2\nmap\n..".into(), "ends after 1 row,"),
    ] {
        assert!(refusal(&file).contains(cause), "{cause}: {}", refusal(&file));
    }
}

#[test]
fn a_scenario_is_read_with_tabs_or_spaces_and_checked_against_its_map() {
    let queries = finish(scenario::read(
        "version 1.0\r\n\r\n0 my maps/a.map 6 3 0 2 5 2 9\r\n1\tb\t7\t3\t0\t0\t1\t1\t0",
    ))
    .unwrap();
    let map = read(MAP).unwrap().board;
    assert_eq!(queries[0].apply_to(&map).unwrap().goal(), Point::new(5, 2));
    assert_eq!(
        queries[1].apply_to(&map).unwrap_err().to_string(),
        "line 4 is for a 7 × 3 map, but this one is 6 × 3"
    );
    assert!(
        finish(scenario::read("version 1\n0 a 6 3 0 2"))
            .unwrap_err()
            .to_string()
            .starts_with("line 2: a query has 9")
    );
}

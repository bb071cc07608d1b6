//! Guesses that the board speaks against, answers that must have their say, and what is no board.

use super::{refusal, with};
use crate::board::Point;
use crate::export::{self, Format};
use crate::scene::{Scene, Source};
use crate::search::Search;
use crate::testing::{answered, board, open, read};
use crate::work::finish;

#[test]
fn a_convention_yields_to_the_legend() {
    for (file, answer, unclear) in [
        ("S.G\n..F", "F=goal", "\"G\""),
        ("S.G\n..P", "P=start", "\"S\""),
        ("S#G\n...", "#=floor", "\".\""),
    ] {
        let question = with(file, "legend", answer).unwrap_err().to_string();
        assert!(question.contains(&format!("the meaning of {unclear}")), "{question}");
    }
    let both = [("legend", "F=goal"), ("legend", "G=goal")];
    assert_eq!(answered("S.G\n..F", &both).unwrap().0.board.goals().len(), 2);
    assert_eq!(with("S#G\n.*.", "legend", "*=wall"), Ok(board("S#G .#.")));
}

#[test]
fn any_line_can_be_skipped() {
    let file = "#####\n#S..#\n#.#.#\n#...#\n#.#.#\n#..G#\n#####";
    for line in 1..=7 {
        let mut rows: Vec<_> = file.lines().collect();
        rows.remove(line - 1);
        let skipped = with(file, "skip", &line.to_string()).unwrap();
        assert_eq!(skipped.grid, board(&rows.join(" ")).grid, "{line}");
    }
}

#[test]
fn an_answer_that_nothing_calls_for_is_told_why() {
    for (key, value) in
        [("skip", "9"), ("keep", "margin"), ("cell", "2"), ("threshold", "9"), ("layer", "A")]
    {
        let (_, notes) = answered("S,#\n.,G", &[(key, value)]).unwrap();
        assert!(notes.concat().contains("has no effect, since the file"), "{key}: {notes:?}");
    }
    assert!(answered("S#\n.G", &[("keep", "1"), ("zero", "open")]).unwrap().1.is_empty());
}

#[test]
fn an_end_on_a_wall_puts_a_guess_in_doubt() {
    let tiles = "-1,-1,-1\n-1,7,-1\n-1,-1,-1";
    assert!(with(tiles, "start", "0,0").is_ok());
    let question = with(tiles, "start", "1,1").unwrap_err().to_string();
    assert!(question.contains("the start at 1,1 would lie on a wall, so -1 could"), "{question}");
    assert!(answered(tiles, &[("start", "1,1"), ("legend", "-1=floor")]).is_ok());
}

#[test]
fn tabs_in_a_drawing_stop_where_its_rows_come_out_even() {
    for file in [
        "#########\n#S\t#\n#\t#\n#\t#\n#      G#\n#########",
        "#########\n#S\t\t#\n#\t\t#\n#\t\t#\n#\t   G#\n#########",
    ] {
        let rows = "######### #S......# #.......# #.......# #......G# #########";
        assert_eq!(read(file).map(|scene| scene.board), Ok(board(rows)), "{file}");
    }
    assert!(refusal("######\n#S\t#\n#   G#\n######").contains("line 2: no width of its tab"));
}

#[test]
fn the_smallest_mazes_of_lines_may_have_gaps_at_their_sides() {
    for (file, rows) in [
        ("+--+--+\n      |\n+--+  +\n|      \n+--+--+", "##### S...# ###.# #...G #####"),
        ("+--+--+\n   |  |\n+  +  +\n|\n+--+--+", "##### S.#.# #.#.# #...G #####"),
        ("+---+---+\n        |\n+---+   +\n        |\n+---+---+", "##### S...# ###.# G...# #####"),
    ] {
        assert_eq!(read(file).map(|scene| scene.board), Ok(board(rows)), "{file}");
    }
}

#[test]
fn ends_that_are_found_fit_the_unit() {
    for file in [".....\n..#..\n.....\n.....", "#..###\n#....#\n#....#\n#....#\n###..#"] {
        let (scene, _) = answered(file, &[("unit", "2")]).unwrap();
        let found = crate::Searcher::default().find_path(&scene.board, &scene.settings);
        assert!(Search::new(&scene.board, &scene.settings).is_ok() && found.unwrap().is_some());
    }
    let (scene, _) = answered("#..###\n#....#\n#....#\n#....#\n###..#", &[("unit", "2")]).unwrap();
    assert_eq!((scene.board.start(), scene.board.goal()), (Point::new(1, 0), Point::new(3, 3)));
}

#[test]
fn a_link_is_found_in_a_message() {
    let link = "https://example.org/#v=1&maze=prim&size=9x7&seed=otter&solver=bfs";
    for message in [
        "Try this one:\n{}",
        "{}.",
        "`{}`",
        "**{}**…",
        "Hi\n\nCan you do ({})?\nSee you",
        "Look: <{}>, quick!",
    ] {
        assert_eq!(read(message.replace("{}", link)), Ok(open(link)), "{message}");
    }
    assert_eq!(read("Try #v=1&seed=a.").unwrap().recipe.seed, "a");
    assert_eq!(read("#seed=a.").unwrap().recipe.seed, "a.");
    assert_eq!(read(format!("From {link}\nS#\n.G")).unwrap().board, board("S# .G"));
}

#[test]
fn our_own_text_of_one_cost_all_round_comes_back_unasked() {
    for (side, cost) in (2..=9).flat_map(|side| [2, 3, 4, 5, 9, 12].map(|cost| (side, cost))) {
        for inset in [0, 1].into_iter().filter(|inset| side > 2 * inset + 1) {
            let near = Point::new(inset, inset);
            let far = Point::new(side - 1 - inset, side - 1 - inset);
            let mut costs = vec![cost; (side * side) as usize];
            for end in [near, far] {
                costs[(end.y * side + end.x) as usize] = 1;
            }
            let board =
                crate::Board::from_cells(side, side, &costs).unwrap().with_ends(near, far).unwrap();
            let scene = Scene { board, source: Source::File, ..open("") };
            for format in [Format::Text, Format::Csv] {
                if let Ok(text) = finish(export::write(&scene, format)) {
                    assert_eq!(read(&text).map(|it| it.board), Ok(scene.board.clone()), "{text}");
                }
            }
        }
    }
}

#[test]
fn what_is_not_a_board_gets_its_true_cause_and_no_question() {
    for (file, cause) in [
        (&b"x,y\n1,2\n3,4"[..], "coordinates"),
        (b"id,x,y\n1,1,2\n2,3,4", "coordinates"),
        (b"3,1\n3,1\n4,2\n5,7", "coordinates"),
        (b"3 0\n3 1\n3 2\n5 7", "coordinates"),
        (b"walls = [(3, 0), (3, 1), (3, 2), (5, 7)]", "coordinates"),
        (b"{\"walls\": [[3, 0], [3, 1], [3, 2], [5, 7]]}", "coordinates"),
        (b"Walls\n(3, 0)\n(3, 1)\n(4, 12)", "coordinates"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "as CSV"),
        (b"<?xml version=\"1.0\"?><Workbook/>", "as CSV"),
        (b"PK\x03\x04\0\0maze.txt", "unpack it"),
        (b"%PDF-1.7\n", "as a PNG"),
    ] {
        let said = read(file).unwrap_err().to_string();
        assert!(said.contains(cause) && !said.contains("Say which"), "{said}");
    }
    assert!(refusal("0 1\n1 0\n0 1\n0 0").contains("--zero"));
}

//! Which mazes a booklet holds.

use super::layout_tests::texts;
use super::{Book, Summary};
use crate::board::Shape;
use crate::format::link;
use crate::generate::Mask;
use crate::options::{Choice, Value};
use crate::print::mazes::{Difficulty, Maze};
use crate::scene::{Level, Mode, Moment};
use crate::testing::{book, open, read};
use crate::work::{Pacer, finish};

const PATH: &str = "#e8590c";

fn made(link: &str) -> crate::error::Result<Summary> {
    book(link).map(|book| book.summary)
}

/// Measured afresh, from the link that each maze carries.
fn scores(puzzles: &Summary) -> Vec<u32> {
    puzzles.mazes.iter().map(|maze| Maze::new(open(&maze.link)).score()).collect()
}

#[test]
fn difficulty_counts_the_route_its_decisions_and_how_deep_the_false_trails_go() {
    let maze = Maze::new(read("S.......G\n##.###.##\n##.###.##\n##.######\n....#####").unwrap());
    let difficulty = Difficulty::measure(&maze.scene.board, &maze.route.unwrap());
    assert_eq!(difficulty, Difficulty { route: 4, decisions: 2, false_trails: 4 });
}

#[test]
fn answers_follow_the_mazes_page_for_page() {
    let query = "make-shape=square&level=easy&make-seed=a&mazes=3&per-page=2&title=Otter";
    let book = book(query).unwrap();
    let heading = |page| texts(page)[0].content.clone();
    let pages = book.summary.pages.iter().zip(&book.pages);
    let pages: Vec<_> = pages.map(|(info, page)| [info.name.clone(), heading(page)]).collect();
    let answers = "Otter · Answers";
    assert_eq!(
        pages,
        [
            ["Mazes 1–2", "Otter"],
            ["Maze 3 · Easy", "Otter"],
            ["Answers 1–2", answers],
            ["Answer 3", answers]
        ]
    );
}

#[test]
fn every_shape_comes_out_at_each_level() {
    for (shape, level) in Shape::ALL
        .iter()
        .flat_map(|shape| Level::ALL[..5].iter().map(move |level| (shape.id(), *level)))
    {
        let puzzles =
            made(&format!("make-shape={shape}&level={}&mazes=4&make-seed=otter", level.id()))
                .unwrap();
        assert!(
            scores(&puzzles).iter().all(|&score| Level::from_score(score) == level),
            "{shape} {level:?} {:?}",
            scores(&puzzles)
        );
        assert!(
            puzzles.notes_on_mazes.is_empty()
                && puzzles.mazes.iter().all(|maze| maze.level() == Some(level))
        );
    }
}

#[test]
fn even_a_first_maze_has_a_choice_to_make() {
    for shape in Shape::ALL {
        let puzzles =
            made(&format!("make-shape={}&level=first&mazes=12&make-seed=a", shape.id())).unwrap();
        assert!(
            puzzles.mazes.iter().all(|maze| Maze::new(open(&maze.link)).difficulty.decisions > 0),
            "{shape:?}"
        );
    }
}

#[test]
fn a_booklet_rises_and_answers_each_maze() {
    for link in ["make-shape=circle&level=all&mazes=12", "maze=prim&size=21x21&seed=<b>&mazes=24"] {
        let book = book(link).unwrap();
        let puzzles = &book.summary;
        let scores = scores(puzzles);
        let pages = finish(book.to_svg(&Pacer::without_clock()));
        let (questions, answers) = pages.split_at(scores.len());
        assert!(scores.is_sorted() && scores[0] < scores[scores.len() - 1], "{scores:?}");
        for (maze, (question, answer)) in puzzles.mazes.iter().zip(questions.iter().zip(answers)) {
            let scene = open(&maze.link);
            assert!(scene.mode == Mode::Play && scene.recipe.openings);
            assert!(answer.contains(PATH) && !question.contains(PATH) && !answer.contains("<b>"));
        }
    }
    let levels: Vec<_> = made("make-shape=hex&level=all&mazes=5")
        .unwrap()
        .mazes
        .into_iter()
        .filter_map(|maze| Some(maze.level()?.label()))
        .collect();
    assert_eq!(levels, ["First steps", "Easy", "Medium", "Hard", "Expert"]);
}

#[test]
fn a_board_is_printed_as_it_is_unless_it_can_take_openings() {
    let is_own = |link: &str| made(link).unwrap().mazes[0].is_own;
    assert!(!is_own("seed=a") && is_own("seed=a&make-openings=0") && is_own("seed=a&start=5,5"));
    let sealed = finish_link("S#G") + "&mazes=6";
    let Summary { mazes, notes_on_mazes: notes, .. } = made(&sealed).unwrap();
    assert!(mazes.len() == 1 && mazes[0].is_own && notes[0].contains("cut the goal off"));
}

#[test]
fn a_board_gets_its_entrance_beside_its_start_and_its_exit_beside_its_goal() {
    let star = format!("size=61x61&mask={}", Mask::star().write());
    let shapes = ["shape=hex", "shape=triangle", "shape=weave", "shape=circle"];
    for settings in ["size=41x31", "size=40x30", "origin=39,1", &star].iter().chain(&shapes) {
        let link = format!("seed=3&{settings}");
        let own = open(&link).board;
        let puzzle = made(&link).unwrap().mazes.remove(0);
        let printed = open(&puzzle.link).board;
        for (end, gap) in [(own.start(), printed.start()), (own.goal(), printed.goal())] {
            assert!(end.x.abs_diff(gap.x) + end.y.abs_diff(gap.y) <= 1, "{settings}: {end} {gap}");
            let is_middle = *settings == "shape=circle" && end == own.goal();
            let opening = printed.grid.opening(printed.layout().cell(gap));
            assert_eq!(opening.is_none(), is_middle, "{settings}: {gap}");
        }
        assert!(puzzle.link.starts_with("#v=3&") && puzzle.level().is_some());
    }
}

#[test]
fn without_an_address_there_are_no_qr_codes() {
    let parts = |address| {
        let draft = link::read("qr-codes=1", "a".into()).unwrap();
        let book = finish(Book::make(draft, address, &Pacer::without_clock())).unwrap();
        assert!(book.summary.notes_on_mazes.is_empty());
        book.pages[0].parts.len()
    };
    assert_eq!(parts("") + 1, parts("https://example.org/"));
}

#[test]
fn a_released_link_gives_the_new_mazes_that_it_did() {
    for (pages, first) in [
        (
            "make-shape=hex&level=hard&mazes=3",
            "maze=backtracker&shape=hex&size=19x25&seed=otter1-2&openings=1",
        ),
        (
            "make-shape=square&level=first&make-maze=prim",
            "maze=prim&size=11x11&seed=otter1-4&openings=1",
        ),
        (
            "make-shape=circle&level=all&mazes=5",
            "maze=backtracker&shape=circle&size=3&seed=otter1-9&openings=1",
        ),
    ] {
        let mazes = made(&format!("#v=2&mode=make&make-seed=otter&{pages}")).unwrap().mazes;
        assert_eq!(open(&mazes[0].link).board, open(first).board);
    }
}

#[test]
fn paper_is_read_as_people_write_it() {
    for (typed, written) in [
        ("6 x 9 in", "152.4x228.6"),
        ("8.5×11in", "letter"),
        ("A5", "148x210"),
        ("210 x 297 mm", "a4"),
    ] {
        assert_eq!(crate::scene::Paper::read("paper", typed).unwrap().write(), written);
    }
}

#[test]
fn a_link_is_of_version_3_only_if_it_needs_to_be() {
    let version = |keys: &str| open(&format!("mode=make&make-shape=hex&{keys}")).version();
    assert_eq!(version("mazes=48&paper=letter&wall-width=2&paper=215.9x279.4"), 2);
    for keys in [
        "mazes=49",
        "paper=148x210",
        "gutter=12",
        "answers-per-page=4",
        "ink=black",
        "exercise=1",
        "cut-width=90",
        "kerf=0.1",
        "end-pictures=bee",
        "make-mask=word:Al",
        "mask=word:Al",
    ] {
        assert_eq!(version(keys), 3, "{keys}");
    }
}

#[test]
fn a_link_of_version_2_prints_the_maze_that_it_did() {
    let released = "#v=2&maze=backtracker&size=41x31&seed=3&solver=astar&mode=make";
    let puzzle = made(released).unwrap().mazes.remove(0);
    assert_eq!(open(&puzzle.link).board, open("size=41x31&seed=3&openings=1").board);
    let again = finish(link::write(&open(released), &Moment::default()));
    assert_eq!(again, released);
}

fn finish_link(rows: &str) -> String {
    finish(link::write(&read(rows).unwrap(), &Moment::default()))
}

#[test]
fn what_does_not_come_out_as_asked_is_said() {
    let star = made(&format!(
        "make-shape=square&level=first&qr-codes=1&make-mask={}",
        Mask::star().write()
    ))
    .unwrap();
    assert!(
        star.notes_on_mazes.len() == 1
            && star.notes_on_mazes[0].contains("The outline needs many rooms")
    );
    for (link, cause) in
        [("size=303x303", "too fine to print"), ("size=301x301&mazes=49", "up to 48 mazes")]
    {
        assert!(made(link).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_wide_picture_runs_forwards_and_is_warned_of_if_too_hard() {
    let word = Mask::new(60, 10, &|x, y| x % 8 < 4 || y > 6).unwrap().write();
    let link = format!("make-shape=square&make-seed=a&level=all&mazes=6&make-mask={word}");
    let Summary { mazes, notes_on_mazes: notes, .. } = made(&link).unwrap();
    assert!(notes[0].contains(mazes[0].level().unwrap().label()), "{notes:?}");
    for maze in &mazes {
        let board = open(&maze.link).board;
        assert!(board.start().x < board.goal().x, "{}", maze.link);
    }
}

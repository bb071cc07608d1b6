use super::{PageLayout, Puzzles, Sheets, puzzles};
use crate::board::Shape;
use crate::format::link;
use crate::generate::Mask;
use crate::options::{Choice, Value};
use crate::print::mazes::{Difficulty, Maze};
use crate::scene::{Level, Mode};
use crate::testing::{open, read};

const PATH: &str = "#e8590c";

fn made(link: &str) -> crate::error::Result<Puzzles> {
    puzzles(link::read(link, "fresh".into())?, "https://example.org/")
}

/// Measured afresh, from the link that each maze carries.
fn scores(puzzles: &Puzzles) -> Vec<u32> {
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
    let booklet = open(query).booklet;
    let puzzles = made(query).unwrap();
    let sheets = Sheets::new(&booklet, &puzzles.mazes);
    let pages: Vec<_> =
        sheets.pages().map(|page| [sheets.name(&page), sheets.heading(&page)]).collect();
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
            puzzles.notes.is_empty()
                && puzzles.mazes.iter().all(|maze| maze.level.as_deref() == Some(level.label()))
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
        let puzzles = made(link).unwrap();
        let scores = scores(&puzzles);
        assert!(scores.is_sorted() && scores[0] < scores[scores.len() - 1], "{scores:?}");
        for maze in &puzzles.mazes {
            let scene = open(&maze.link);
            let answer = maze.answer.as_ref().unwrap();
            assert!(scene.mode == Mode::Play && scene.recipe.openings);
            assert!(
                answer.contains(PATH) && !maze.question.contains(PATH) && !answer.contains("<b>")
            );
        }
    }
    let levels: Vec<_> = made("make-shape=hex&level=all&mazes=5")
        .unwrap()
        .mazes
        .into_iter()
        .filter_map(|maze| maze.level)
        .collect();
    assert_eq!(levels, ["First steps", "Easy", "Medium", "Hard", "Expert"]);
}

#[test]
fn a_board_is_printed_as_it_is_unless_it_can_take_openings() {
    let is_own = |link: &str| made(link).unwrap().mazes[0].is_own;
    assert!(!is_own("seed=a") && is_own("seed=a&make-openings=0") && is_own("seed=a&start=5,5"));
    let sealed = finish_link("S#G") + "&mazes=6";
    let Puzzles { mazes, notes } = made(&sealed).unwrap();
    assert!(
        mazes.len() == 1
            && mazes[0].is_own
            && mazes[0].answer.is_none()
            && notes[0].contains("cut the goal off")
    );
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
        assert!(puzzle.link.starts_with("#v=3&") && puzzle.answer.is_some());
    }
}

#[test]
fn without_an_address_there_are_no_qr_codes() {
    let Puzzles { mazes, notes } =
        puzzles(link::read("qr-codes=1", "a".into()).unwrap(), "").unwrap();
    assert!(mazes[0].code.is_none() && notes.is_empty());
}

#[test]
fn a_link_of_version_2_prints_the_maze_that_it_did() {
    let released = "#v=2&maze=backtracker&size=41x31&seed=3&solver=astar&mode=make";
    let puzzle = made(released).unwrap().mazes.remove(0);
    assert_eq!(open(&puzzle.link).board, open("size=41x31&seed=3&openings=1").board);
    let again = crate::work::finish(link::write(&open(released), &crate::scene::Moment::default()));
    assert_eq!(again, released);
}

fn finish_link(rows: &str) -> String {
    crate::work::finish(link::write(&read(rows).unwrap(), &crate::scene::Moment::default()))
}

#[test]
fn what_does_not_come_out_as_asked_is_said() {
    let star = made(&format!(
        "make-shape=square&level=first&qr-codes=1&make-mask={}",
        Mask::star().write()
    ))
    .unwrap();
    assert!(
        star.notes.len() == 1
            && star.notes[0].contains("The outline needs many rooms")
            && star.mazes[0].code.is_some()
    );
    for (link, cause) in
        [("size=303x303", "too fine to print"), ("size=301x301&mazes=48", "up to 26 mazes")]
    {
        assert!(made(link).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_word_runs_forwards_and_is_warned_of_if_too_hard_or_too_fine() {
    let word = Mask::new(60, 10, &|x, y| x % 8 < 4 || y > 6).unwrap().write();
    let link = format!("make-shape=square&make-seed=a&level=all&mazes=6&make-mask={word}");
    let Puzzles { mazes, notes } = made(&link).unwrap();
    assert!(notes[0].contains(mazes[0].level.as_ref().unwrap()), "{notes:?}");
    for maze in &mazes {
        let board = open(&maze.link).board;
        assert!(board.start().x < board.goal().x, "{}", maze.link);
    }
    let is_crowded = |link: &str| {
        PageLayout::best(&open(link).booklet, &made(link).unwrap().mazes)
            .crowding_warning()
            .is_some()
    };
    assert!(is_crowded("size=121x121&mazes=6&per-page=6") && !is_crowded("size=121x121&mazes=6"));
    assert!(!is_crowded("make-shape=square&level=medium&mazes=6&per-page=6"));
}

#[test]
fn the_paper_is_turned_and_divided_to_suit_the_mazes() {
    let layout = |link: &str| {
        let PageLayout { width, columns, rows, .. } =
            PageLayout::best(&open(link).booklet, &made(link).unwrap().mazes);
        (width, columns, rows)
    };
    let is_beside = |link: &str| {
        PageLayout::best(&open(link).booklet, &made(link).unwrap().mazes).has_codes_beside
    };
    assert!(
        is_beside("make-shape=circle&mazes=2&per-page=2&qr-codes=1")
            && !is_beside("make-shape=circle&qr-codes=1")
    );
    assert_eq!(layout("make-shape=circle"), (210.0, 1, 1));
    assert_eq!(layout("size=61x21&paper=letter"), (279.4, 1, 1));
    assert_eq!(layout("make-shape=circle&mazes=6&per-page=6"), (210.0, 2, 3));
    assert_eq!(layout("make-shape=circle&mazes=2&per-page=6"), (210.0, 1, 2));
}

mod shapes;

use proptest::prelude::*;

use super::{Generator, Kind};
use crate::board::{Board, Point};
use crate::format::link;
use crate::options::Choice;
use crate::testing::{open, seeded};

fn open_neighbours(board: &Board, Point { x, y }: Point) -> Vec<Point> {
    let beside = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
    beside
        .into_iter()
        .map(|(x, y)| Point::new(x, y))
        .filter(|&at| board.cost(at).is_some())
        .collect()
}

fn open_cells(board: &Board) -> Vec<Point> {
    board.size().points().filter(|&at| board.cost(at).is_some()).collect()
}

fn reachable(board: &Board) -> Vec<Point> {
    pathfinding::prelude::bfs_reach(board.start(), |&at| open_neighbours(board, at)).collect()
}

fn dead_ends(board: &Board) -> usize {
    open_cells(board).into_iter().filter(|&at| open_neighbours(board, at).len() == 1).count()
}

fn mazes() -> impl Iterator<Item = &'static str> {
    <&Generator>::ALL
        .iter()
        .filter(|generator| generator.kind == Kind::Maze)
        .map(|generator| generator.id)
}

fn assert_closed_border(board: &Board, link: &str) {
    let inside = |at: &Point| {
        (1..board.width() - 1).contains(&at.x) && (1..board.height() - 1).contains(&at.y)
    };
    assert!(open_cells(board).iter().all(inside), "the border is open: {link}");
}

fn assert_perfect(link: &str) {
    let board = open(link).board;
    let cells = open_cells(&board);
    let rooms = cells.iter().filter(|at| at.x % 2 == 1 && at.y % 2 == 1).count();
    let joins: usize = cells.iter().map(|&at| open_neighbours(&board, at).len()).sum();
    assert_eq!(
        rooms as u32,
        (board.width() - 1) / 2 * ((board.height() - 1) / 2),
        "a room is solid: {link}"
    );
    assert_eq!(reachable(&board).len(), cells.len(), "not connected: {link}");
    assert_eq!((joins / 2, cells.len()), (cells.len() - 1, 2 * rooms - 1), "not a tree: {link}");
    assert_closed_border(&board, link);
    assert_ne!(board.start(), board.goal());
}

#[test]
fn every_maze_is_perfect_at_every_small_size() {
    for maze in mazes() {
        for (width, height) in
            (5..=16).flat_map(|width| (5..=16).map(move |height| (width, height)))
        {
            assert_perfect(&format!("maze={maze}&size={width}x{height}&seed={width}{height}"));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_maze_is_perfect_from_any_origin(
        width in 5..70_u32, height in 5..70_u32, x in 0..40_u32, y in 0..40_u32, seed: u32,
    ) {
        let origin = Point::new(x % ((width - 1) / 2) * 2 + 1, y % ((height - 1) / 2) * 2 + 1);
        for maze in mazes() {
            assert_perfect(&format!("maze={maze}&size={width}x{height}&seed={seed}&origin={origin}"));
        }
    }

    #[test]
    fn loops_opens_that_share_of_the_dead_ends(loops in 0..=100_usize, seed: u32) {
        for maze in mazes() {
            let link = format!("maze={maze}&size=31x24&seed={seed}");
            let before = open(&link).board;
            let after = open(&format!("{link}&loops={loops}")).board;
            let expected = (dead_ends(&before) * loops).div_ceil(100);
            // The last door may open two at once.
            prop_assert!((expected..=expected + 1).contains(&(dead_ends(&before) - dead_ends(&after))));
            prop_assert!(open_cells(&before).iter().all(|&at| after.cost(at).is_some()));
            assert_closed_border(&after, &link);
        }
    }
}

#[test]
fn the_origin_changes_the_maze_and_the_start_does_not() {
    let grid = |more| open(&format!("seed=otter&{more}")).board.grid;
    assert_eq!(grid("start=9,9"), grid(""));
    assert_ne!(grid("origin=9,9"), grid(""));
    assert_eq!(open("seed=otter&origin=9,9").board.start(), Point::new(9, 9));
}

#[test]
fn impossible_recipes_are_refused_by_name() {
    for (link, cause) in [
        ("size=4x9", "the minimum is 5 × 5"),
        ("origin=2,1", "origin 2,1 is not a room"),
        ("origin=99,1", "origin 99,1 is outside"),
    ] {
        let message = link::read(link, String::new()).unwrap().check().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

/// Pearson's statistic over the 192 spanning trees of 3 × 3 rooms.
fn chi_squared(maze: &str) -> f64 {
    const EACH: usize = 100;
    let mut counts = std::collections::HashMap::new();
    for seed in 0..192 * EACH {
        *counts
            .entry(open_cells(&open(&format!("maze={maze}&size=7x7&seed={seed}")).board))
            .or_insert(0.0) += 1.0;
    }
    assert!(counts.len() <= 192);
    let missing = (192 - counts.len()) * EACH;
    missing as f64
        + counts.values().map(|count| (count - EACH as f64).powi(2) / EACH as f64).sum::<f64>()
}

#[test]
fn wilson_and_aldous_broder_are_uniform_and_kruskal_is_not() {
    // With 191 degrees of freedom, a uniform source passes this one time in a thousand.
    const CRITICAL: f64 = 257.1;
    assert!(chi_squared("wilson") < CRITICAL);
    assert!(chi_squared("aldous-broder") < CRITICAL);
    assert!(chi_squared("kruskal") > CRITICAL, "the test is too weak to see a slight bias");
}

#[test]
fn there_are_eleven_mazes_and_every_pick_rule_makes_its_own() {
    assert_eq!(mazes().count(), 11);
    let links = ["mixed", "newest", "random", "oldest"]
        .map(|pick| format!("maze=growing-tree&pick={pick}"));
    for link in &links {
        assert_perfect(link);
    }
    let boards: std::collections::HashSet<_> =
        links.iter().map(|link| open_cells(&open(link).board)).collect();
    assert_eq!(boards.len(), 4);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn an_open_board_has_a_border_and_a_way_from_start_to_goal(
        width in prop_oneof![5..9_u32, 5..60_u32], height in prop_oneof![5..9_u32, 5..60_u32], seed: u32,
    ) {
        for maze in ["caves", "dungeon", "scatter", "terrain"] {
            let link = format!("maze={maze}&size={width}x{height}&seed={seed}");
            let board = open(&link).board;
            assert_closed_border(&board, &link);
            prop_assert!(board.start() != board.goal() && reachable(&board).contains(&board.goal()), "{}", link);
            prop_assert!(maze != "dungeon" || reachable(&board).len() == open_cells(&board).len());
        }
    }
}

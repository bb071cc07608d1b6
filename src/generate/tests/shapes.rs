//! Mazes of every shape and mask.

use pathfinding::prelude::{bfs_reach, dijkstra_all};
use proptest::prelude::*;

use crate::board::{Board, Diagonal, Point};
use crate::generate::Mask;
use crate::options::Value;
use crate::search::tests::oracle;
use crate::testing::{open, refusal, seeded, shaped_mazes};

fn onward(board: &Board, from: Point) -> Vec<Point> {
    oracle::moves(board, Diagonal::Never, from).into_iter().map(|(to, _)| to).collect()
}

/// The number of loops in a maze that reaches all of its rooms.
fn loops(board: &Board, link: &str) -> usize {
    let is_room = |at: &Point| {
        board.grid.contains(*at)
            && (board.grid.lattice().is_some() || at.x % 2 == 1 && at.y % 2 == 1)
    };
    let reached: Vec<_> = bfs_reach(board.start(), |&at| onward(board, at)).collect();
    let count = |points: &mut dyn Iterator<Item = Point>| points.filter(is_room).count();
    assert_eq!(
        count(&mut reached.iter().copied()),
        count(&mut board.size().points()),
        "a room is cut off: {link}"
    );
    for &at in &reached {
        assert!(
            onward(board, at).iter().all(|&next| onward(board, next).contains(&at)),
            "one way: {link}"
        );
    }
    assert_ne!(board.start(), board.goal(), "{link}");
    reached.iter().map(|&at| onward(board, at).len()).sum::<usize>() / 2 + 1 - reached.len()
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn every_maze_is_perfect_on_every_shape_and_mask(rooms in 8..15_u32, seed in any::<u32>()) {
        for link in shaped_mazes(rooms).map(|link| format!("{link}&seed={seed}&openings={}", seed % 2)) {
            prop_assert_eq!(loops(&open(&link).board, &link), 0, "{}", link);
        }
    }
}

#[test]
fn the_smallest_mazes_are_perfect_and_loops_keep_them_whole() {
    for rooms in 2..6 {
        for link in shaped_mazes(rooms).filter(|link| !link.contains("mask")) {
            assert_eq!(loops(&open(&format!("{link}&openings=1")).board, &link), 0, "{link}");
        }
    }
    for link in shaped_mazes(14).filter(|link| !link.contains("mask")) {
        assert!(loops(&open(&format!("{link}&loops=100")).board, &link) > 0, "{link}");
    }
}

#[test]
fn a_weave_has_crossings_and_each_is_a_straight_passage_over_a_tunnel() {
    for link in shaped_mazes(16).filter(|link| link.contains("weave") && !link.contains("mask")) {
        let board = open(&format!("{link}&loops=40")).board;
        let mut crossings = 0;
        for from in board.size().points() {
            for to in onward(&board, from)
                .into_iter()
                .filter(|to| to.x.abs_diff(from.x) + to.y.abs_diff(from.y) == 2)
            {
                let over = Point::new(from.x.midpoint(to.x), from.y.midpoint(to.y));
                let is_across = |next: &Point| (next.x == over.x) != (from.x == over.x);
                assert!(onward(&board, over).iter().all(is_across), "{link} {over}");
                crossings += 1;
            }
        }
        assert!(
            crossings > 10 || !(link.contains("backtracker") || link.contains("kruskal")),
            "{link}"
        );
    }
}

#[test]
fn the_entrance_and_the_exit_are_gaps_far_apart_with_a_long_route() {
    for link in shaped_mazes(9).chain(["size=21x15".into(), "size=20x16".into()]) {
        let board = open(&format!("{link}&openings=1")).board;
        let is_gap = |at: Point| {
            board.cost(at).is_some() && board.grid.opening(board.layout().cell(at)).is_some()
        };
        assert!(is_gap(board.start()), "{link}");
        assert!(
            if link.contains("circle") {
                board.goal() == Point::new(0, 0)
            } else {
                is_gap(board.goal())
            },
            "{link}"
        );
    }
    for seed in 0..20 {
        let board = open(&format!("shape=hex&size=9x7&openings=1&seed={seed}")).board;
        let farthest = |from: Point| {
            let all = dijkstra_all(&from, |&at| onward(&board, at).into_iter().map(|to| (to, 1)));
            all.into_iter()
                .filter(|(at, _)| at.x % 8 == 0 || at.y % 6 == 0)
                .map(|(_, (_, moves))| moves)
                .max()
        };
        let rim = board.size().points().filter(|at| at.x % 8 == 0 || at.y % 6 == 0);
        let longest = rim.map(farthest).max().flatten();
        let start = board.start();
        let goal = board.goal();
        assert_eq!(farthest(start).max(farthest(goal)), longest);
        assert!(
            2 * oracle::answer(&board, Diagonal::Never).unwrap().1 > longest.unwrap(),
            "{seed}"
        );
        assert!(start.x.abs_diff(goal.x) + start.y.abs_diff(goal.y) >= 3, "{seed}");
    }
}

#[test]
fn hexagons_serve_as_open_maps() {
    for kind in ["empty", "caves", "scatter", "terrain"] {
        let board = open(&format!("shape=hex&maze={kind}&size=30x24&seed=otter")).board;
        let has_walls = board.size().points().any(|at| board.cost(at).is_none());
        assert_eq!(
            (has_walls, board.grid.has_costs()),
            (["caves", "scatter"].contains(&kind), kind == "terrain")
        );
        assert!(board.size().points().any(|at| onward(&board, at).len() == 6), "{kind}");
        assert!(oracle::answer(&board, Diagonal::Never).is_some(), "{kind}");
    }
}

#[test]
fn a_mask_is_filled_and_its_parts_are_joined_by_the_shortest_corridor() {
    let mask = Mask::new(7, 2, &|x, _| !(2..5).contains(&x)).unwrap().write();
    let board = open(&format!("shape=weave&size=7x2&mask={mask}")).board;
    let column = |x| (0..2).filter(|&y| board.grid.contains(Point::new(x, y))).count();
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(column), [2, 2, 1, 1, 1, 2, 2]);
}

#[test]
fn what_cannot_be_made_is_refused_with_its_cause() {
    let specks = Mask::new(200, 200, &|x, y| (x + y) % 2 == 0).unwrap().write();
    let heart = Mask::heart().write();
    for (link, cause) in [
        ("shape=hex&size=501x500".into(), "250,000 rooms"),
        ("shape=circle&size=291".into(), "290 rings fit"),
        ("shape=circle&size=9x8".into(), "one number"),
        ("shape=triangle&size=1x9".into(), "too small"),
        ("shape=hex&maze=eller".into(), "These do: backtracker"),
        ("shape=circle&size=5&start=9,0".into(), "outside the board's shape"),
        (format!("shape=circle&mask={heart}"), "takes no mask"),
        (format!("size=2001x2001&mask={heart}"), "250,000 rooms"),
        (format!("maze=aldous-broder&size=21x21&mask={specks}"), "too fine"),
        (format!("mask={}", &heart[..heart.len() / 2]), "cut short"),
    ] {
        let link: String = link;
        assert!(refusal(&link).contains(cause), "{link}: {}", refusal(&link));
    }
    assert!(Mask::new(9, 9, &|_, _| false).unwrap_err().to_string().contains("no part"));
}

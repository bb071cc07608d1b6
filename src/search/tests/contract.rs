//! The contract of every solver, in every combination of its settings: a path is legal, is found
//! exactly when one exists, and is as good as the settings guarantee.

use std::collections::HashSet;

use super::{all_settings, oracle};
use crate::board::{Board, Diagonal, Point};
use crate::generate::Random;
use crate::options::Choice;

use crate::search::{Guarantee, Outcome, Search, Settings};
use crate::testing::{
    board, open, random_board, random_shaped_board, settings, shaped_mazes, with_more_goals,
};

/// IDA* may use up this many steps on a random board. Every other solver must finish.
const IDA_BUDGET: u64 = 3000;
const CLOSE: f64 = 1e-6;

/// Returns whether the search finished.
fn check(board: &Board, settings: &Settings, answer: Option<(f64, usize)>, budget: u64) -> bool {
    let context = || format!("{:?} on {board:?}", settings.pairs());
    let Ok(mut search) = Search::new(board, settings) else {
        let is_uneven = board.grid.has_costs() || board.grid.lattice().is_some();
        assert!(settings.solver.needs_uniform_costs() && is_uneven, "{}", context());
        return false;
    };
    let Some(outcome) = search.run(if settings.solver.revisits_cells { budget } else { u64::MAX })
    else {
        return false;
    };
    if outcome == Outcome::GaveUp {
        assert_eq!(
            (settings.guarantee(), search.path()),
            (Guarantee::PathWithoutLoops, None),
            "{}",
            context()
        );
        return true;
    }
    let Some((cheapest, fewest_moves)) = answer else {
        assert_eq!((outcome, search.path()), (Outcome::NoPath, None), "{}", context());
        return true;
    };
    assert_eq!(outcome, Outcome::Found, "{}", context());

    let (path, cost) = search.path().unwrap();
    let first_goal = path.iter().position(|point| board.goals().contains(point));
    assert_eq!((path[0], first_goal), (board.start(), Some(path.len() - 1)), "{}", context());
    assert_eq!(path.iter().collect::<HashSet<_>>().len(), path.len(), "a loop: {}", context());
    let summed = oracle::path_cost(board, settings, &path);
    assert!(summed.is_some_and(|summed| (summed - cost).abs() < CLOSE), "{path:?}: {}", context());
    match settings.guarantee() {
        Guarantee::Cheapest => assert!((cost - cheapest).abs() < CLOSE, "{cost}: {}", context()),
        Guarantee::NoLonger => assert!(cost < cheapest + CLOSE, "{cost}: {}", context()),
        Guarantee::FewestMoves => assert_eq!(path.len() - 1, fewest_moves, "{}", context()),
        Guarantee::AnyPath | Guarantee::PathWithoutLoops => {
            assert!(cost > cheapest - CLOSE, "{}", context());
        }
    }
    true
}

#[test]
fn every_combination_answers_the_stored_cases() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/fixtures/cases.json")).unwrap();
    for case in cases {
        let rows: Vec<_> =
            case["board"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        let mut board = crate::testing::board(&rows.join(" "));
        if let Ok([[x0, y0], [x1, y1]]) =
            serde_json::from_value::<[[u32; 2]; 2]>(serde_json::json!([
                case["start"],
                case["goal"]
            ]))
        {
            board = board.with_ends(Point::new(x0, y0), Point::new(x1, y1)).unwrap();
        }
        let rule = Diagonal::parse(case["diagonal"].as_str().unwrap()).unwrap();
        let stored = case["cheapest"]
            .as_f64()
            .zip(case["fewest_moves"].as_u64().map(|moves| moves as usize));
        for settings in all_settings() {
            let answer = if settings.effective().diagonal == rule {
                stored
            } else {
                oracle::answer(&board, settings.effective().diagonal)
            };
            let finished = check(&board, &settings, answer, 10_000_000);
            assert!(finished || settings.check(&board).is_err(), "{}: {settings:?}", case["name"]);
        }
    }
}

fn check_random_boards(count: usize, longest: usize, costs: bool, all: &[Settings]) {
    check_boards(count, longest, costs, all, |board, _| board);
}

fn check_boards(
    count: usize,
    longest: usize,
    costs: bool,
    all: &[Settings],
    change: fn(Board, &mut Random) -> Board,
) {
    let mut random = Random::new(&format!("{longest} {costs}"));
    let mut finished = 0;
    let mut runs = 0;
    for _ in 0..count {
        let board = change(random_board(&mut random, longest, costs), &mut random);
        for &rule in Diagonal::ALL {
            let answer = oracle::answer(&board, rule);
            for settings in all.iter().filter(|settings| settings.effective().diagonal == rule) {
                let done = check(&board, settings, answer, IDA_BUDGET);
                if settings.solver.revisits_cells {
                    finished += usize::from(done);
                    runs += 1;
                }
            }
        }
    }
    assert!(finished * 2 >= runs, "IDA* finished only {finished} of {runs} runs");
}

#[test]
fn every_combination_keeps_its_promise_on_plain_boards() {
    check_random_boards(2000, 12, false, &all_settings());
}

#[test]
fn every_combination_keeps_its_promise_on_costly_boards() {
    check_random_boards(2000, 10, true, &all_settings());
}

/// Boards that are wider than one window of a jump, and long enough for the queue's ring to wrap.
#[test]
fn the_quick_solvers_keep_their_promise_on_large_boards() {
    let mut all = all_settings();
    all.retain(|settings| !settings.solver.revisits_cells && !settings.is_weighted());
    check_random_boards(40, 150, false, &all);
    check_random_boards(10, 100, true, &all);
}

#[test]
fn every_combination_keeps_its_promise_with_several_goals() {
    let mut all = all_settings();
    check_boards(300, 12, false, &all, with_more_goals);
    check_boards(300, 10, true, &all, with_more_goals);
    all.retain(|settings| !settings.solver.revisits_cells && !settings.is_weighted());
    check_boards(16, 150, false, &all, with_more_goals);
    check_boards(6, 110, true, &all, with_more_goals);
}

#[test]
fn every_combination_keeps_its_promise_on_every_shape() {
    let mut random = Random::new("shapes");
    let mut all = all_settings();
    all.retain(|settings| {
        settings.options.diagonal == Diagonal::Never && settings.options.heuristic.suits_any_shape()
    });
    let mut solved = 0;
    let mut tunnels = 0;
    for turn in 0..1500 {
        let board = random_shaped_board(&mut random, turn % 2 == 0);
        let answer = oracle::answer(&board, Diagonal::Never);
        for settings in &all {
            let is_done = check(&board, settings, answer, IDA_BUDGET);
            assert_eq!(
                is_done || settings.solver.revisits_cells,
                !["jps", "theta"].contains(&settings.solver.id)
            );
        }
        solved += usize::from(answer.is_some());
        tunnels +=
            usize::from(turn % 2 == 1 && answer.is_some_and(|(cost, moves)| cost > moves as f64));
    }
    assert!((700..1400).contains(&solved) && tunnels > 5, "{solved} {tunnels}");
}

#[test]
fn the_wall_follower_finds_the_way_through_a_maze_of_any_shape() {
    for link in shaped_mazes(9) {
        let board = open(&format!("{link}&openings=1")).board;
        let mut search = Search::new(&board, &settings("solver=wall-follower")).unwrap();
        assert_eq!(search.run(10_000), Some(Outcome::Found), "{link}");
    }
}

#[test]
fn guarantees_follow_from_the_effective_settings() {
    for (pairs, guarantee) in [
        ("solver=astar&diagonal=always", Guarantee::Cheapest),
        ("solver=astar&heuristic=manhattan", Guarantee::Cheapest),
        ("solver=astar&heuristic=manhattan&diagonal=no-corners", Guarantee::AnyPath),
        ("solver=astar&weight=1.01", Guarantee::AnyPath),
        ("solver=astar&weight=3&heuristic=zero", Guarantee::Cheapest),
        ("solver=astar&bidirectional=1", Guarantee::Cheapest),
        ("solver=dijkstra&weight=3&heuristic=manhattan&diagonal=always", Guarantee::Cheapest),
        ("solver=ida&heuristic=euclidean&diagonal=always", Guarantee::Cheapest),
        ("solver=jps&heuristic=chebyshev", Guarantee::Cheapest),
        ("solver=jps&heuristic=manhattan&diagonal=always", Guarantee::AnyPath),
        ("solver=bfs&bidirectional=1", Guarantee::FewestMoves),
        ("heuristic=landmarks&diagonal=always", Guarantee::Cheapest),
        ("solver=theta&heuristic=manhattan", Guarantee::NoLonger),
        ("solver=flow", Guarantee::Cheapest),
        ("solver=dfs", Guarantee::AnyPath),
        ("solver=greedy", Guarantee::AnyPath),
        ("solver=tremaux", Guarantee::AnyPath),
        ("solver=dead-end-fill", Guarantee::FewestMoves),
        ("solver=wall-follower", Guarantee::PathWithoutLoops),
    ] {
        assert_eq!(settings(pairs).guarantee(), guarantee, "{pairs}");
    }
}

#[test]
fn the_wall_follower_never_gives_up_in_a_maze_without_loops() {
    let mut random = Random::new("wall follower");
    for seed in 0..500 {
        let maze = open(&format!("maze=wilson&size=15x11&seed={seed}")).board;
        let cells: Vec<_> =
            maze.size().points().filter(|&point| maze.cost(point).is_some()).collect();
        let maze =
            maze.with_ends(random.pick(&cells).unwrap(), random.pick(&cells).unwrap()).unwrap();
        let mut search = Search::new(&maze, &settings("solver=wall-follower")).unwrap();
        assert_eq!(search.run(1000), Some(Outcome::Found));
        assert_eq!(
            search.path().unwrap().0.len() - 1,
            oracle::answer(&maze, Diagonal::Never).unwrap().1
        );
    }
}

#[test]
fn the_wall_follower_notices_that_it_circles_an_island() {
    let island = board("...... .S#... ...... .....G");
    assert_eq!(
        Search::new(&island, &settings("solver=wall-follower")).unwrap().run(9),
        Some(Outcome::GaveUp)
    );
}

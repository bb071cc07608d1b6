//! The contract of what games ask for: units, the nearest cell, any-angle paths, flow fields and
//! preparing. One searcher answers everything, and the board is edited between queries.

use std::collections::HashMap;

use pathfinding::prelude::dijkstra_all;

use super::{all_settings, oracle};
use crate::board::{Board, Diagonal, Point};
use crate::generate::Random;
use crate::options::Choice;
use crate::search::{Guarantee, Path, Searcher, Settings};
use crate::testing::{board, random_board, random_shaped_board, settings};
use crate::{ErrorKind, SolverKind};

const CLOSE: f64 = 1e-6;

/// The board whose cells are a unit's positions.
fn positions(board: &Board, side: u32) -> Board {
    let position = |Point { x, y }| {
        let cells = (0..side * side)
            .map(|index| board.cost(Point::new(x + index % side, y + index / side)));
        cells.collect::<Option<Vec<_>>>().map_or(0, |cells| *cells.iter().max().unwrap())
    };
    if side == 1 {
        return board.clone();
    }
    let cells: Vec<_> = board.size().points().map(position).collect();
    Board::from_cells(board.width(), board.height(), &cells).unwrap()
}

/// The cheapest cost to each cell that an open one can reach.
fn costs_from(board: &Board, rule: Diagonal, start: Point) -> HashMap<Point, f64> {
    let others = dijkstra_all(&start, |&from| oracle::moves(board, rule, from));
    others
        .into_iter()
        .map(|(to, (_, cost))| (to, cost as f64 / oracle::SCALE))
        .chain([(start, 0.0)])
        .collect()
}

struct Query<'a> {
    board: &'a Board,
    start: Point,
    goals: Vec<Point>,
    settings: Settings,
}

impl Query<'_> {
    /// Checks an answer, and names its kind.
    fn check(&self, path: Option<Path>) -> &'static str {
        let Self { start, goals, settings, .. } = self;
        let options = settings.for_board(self.board).effective();
        let board = positions(self.board, options.unit.0.into());
        let mut ends = board
            .cost(*start)
            .map(|_| costs_from(&board, options.diagonal, *start))
            .unwrap_or_default();
        let off = |at: Point| {
            goals.iter().map(|&goal| oracle::apart(&board, at, goal)).fold(f64::MAX, f64::min)
        };
        let least = ends.keys().map(|&at| off(at)).fold(f64::MAX, f64::min);
        if ends.is_empty() || least > 0.0 && !options.nearest {
            assert_eq!(path, None);
            return "none";
        }
        ends.retain(|&at, _| off(at) < least + 1e-9);
        let path = path.unwrap();
        let cheapest = ends.values().copied().fold(f64::MAX, f64::min);
        let end = path.points.last().unwrap();
        assert_eq!((path.points[0], path.reaches_goal), (*start, least == 0.0));
        assert!(
            ends[end] < cheapest + CLOSE || path.reaches_goal,
            "{end} is not the cheapest of the nearest"
        );
        assert!(
            (oracle::path_cost(&board, &settings.for_board(self.board), &path.points).unwrap()
                - path.cost)
                .abs()
                < CLOSE
        );
        match settings.for_board(self.board).guarantee() {
            Guarantee::Cheapest => assert!((path.cost - cheapest).abs() < CLOSE),
            Guarantee::NoLonger if path.cost < cheapest - CLOSE => return "shorter",
            Guarantee::NoLonger => assert!(path.cost < cheapest + CLOSE),
            _ => {}
        }
        if path.reaches_goal {
            "found"
        } else if ends.len() > 1 {
            "nearest of equals"
        } else {
            "nearest"
        }
    }

    fn check_field(&self, searcher: &mut Searcher) {
        let field = searcher.flow_field(self.board, &self.goals, &self.settings).unwrap();
        let options = self.settings.for_board(self.board).options;
        let board = positions(self.board, options.unit.0.into());
        let rule = options.diagonal;
        // Moves are followed backwards, from a made-up cell that leads to every open goal.
        let before = |&to: &Option<Point>| -> Vec<(Option<Point>, u64)> {
            let Some(to) = to else {
                return self
                    .goals
                    .iter()
                    .filter(|&&goal| board.cost(goal).is_some())
                    .map(|&goal| (Some(goal), 0))
                    .collect();
            };
            let cost = |from| {
                (oracle::move_cost(&board, rule, from, to).unwrap() * oracle::SCALE).round() as u64
            };
            oracle::moves(&board, rule, to)
                .into_iter()
                .map(|(from, _)| (Some(from), cost(from)))
                .collect()
        };
        let all = dijkstra_all(&None, before);
        let distance = |at| all.get(&Some(at)).map(|(_, cost)| *cost as f64 / oracle::SCALE);
        for at in
            board.size().points().chain([Point::new(board.width(), 0), Point::new(0, u32::MAX)])
        {
            assert_eq!(field.distance(at).is_some(), distance(at).is_some(), "{at}");
            assert_eq!(field.next(at).is_some(), distance(at) > Some(0.0), "{at}");
            let Some(own) = field.distance(at) else { continue };
            let onward =
                |next| oracle::move_cost(&board, rule, at, next).unwrap() + distance(next).unwrap();
            assert!((own - distance(at).unwrap()).abs() < CLOSE, "{at}");
            assert!((own - field.next(at).map_or(0.0, onward)).abs() < CLOSE, "{at}");
        }
    }
}

impl Drop for Query<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!(
                "{:?} from {} to {:?} on {:?}",
                self.settings.pairs(),
                self.start,
                self.goals,
                self.board
            );
        }
    }
}

/// Gives how often each kind of answer came.
fn play(seed: &str, boards: usize, make: fn(&mut Random) -> Board) -> HashMap<&'static str, usize> {
    let random = &mut Random::new(seed);
    let mut searcher = Searcher::default();
    let mut kinds = HashMap::new();
    let mut all = all_settings();
    // IDA* and the wall follower may give up.
    all.retain(|settings| {
        !settings.solver.revisits_cells && settings.guarantee() != Guarantee::PathWithoutLoops
    });
    for _ in 0..boards {
        let mut board = make(random);
        let places: Vec<_> = board.size().points().filter(|&at| board.grid.contains(at)).collect();
        let rule = random.pick(Diagonal::ALL).unwrap();
        let unit = random.pick(&[1, 1, 1, 2, 2, 3, 8]).unwrap();
        for _ in 0..12 {
            let solver = random.pick(&all).unwrap().solver;
            let solver = if random.chance(50) { solver } else { random.pick(Choice::ALL).unwrap() };
            let mut choices = all.clone();
            choices.retain(|choice| choice.solver == solver && choice.check(&board).is_ok());
            let settings = random
                .pick(&choices)
                .unwrap_or(Settings::default().with_solver(SolverKind::Quickest));
            let settings = settings
                .with_diagonal(rule)
                .with_unit(unit)
                .unwrap()
                .with_nearest(random.chance(50));
            match random.below(5) {
                0 => searcher.prepare(&board, &settings),
                1 => {
                    let cost =
                        if board.grid.has_costs() { random.below(4) } else { random.below(2) };
                    board.set(random.pick(&places).unwrap(), cost as u8).unwrap();
                }
                _ => {}
            }
            let count = random.pick(&[1, 1, 2, 5]).unwrap();
            let start = random.pick(&places).unwrap();
            let goals = (0..count).filter_map(|_| random.pick(&places)).collect();
            let query = Query { board: &board, start, goals, settings };
            if settings.check(&board).is_ok() {
                let path = searcher.route(&board, start, &query.goals, &settings).unwrap();
                *kinds.entry(query.check(path)).or_default() += 1;
            }
            if random.chance(10) {
                query.check_field(&mut searcher);
            }
        }
    }
    kinds
}

#[test]
fn every_answer_is_right_on_plain_boards() {
    let kinds = play("plain", 1500, |random| random_board(random, 18, false));
    assert!(kinds.len() == 5 && kinds.values().all(|&count| count > 80), "{kinds:?}");
}

#[test]
fn every_answer_is_right_on_costly_boards() {
    let kinds = play("costly", 800, |random| random_board(random, 14, true));
    assert!(kinds["nearest of equals"] > 80 && kinds["found"] > 1000, "{kinds:?}");
}

#[test]
fn every_answer_is_right_on_boards_with_the_quicker_queues() {
    let kinds = play("large", 60, |random| {
        let costs = random.chance(30);
        std::iter::repeat_with(|| random_board(random, 100, costs))
            .find(|board| board.size().area() >= 4096)
            .unwrap()
    });
    assert_eq!(kinds.len(), 5, "{kinds:?}");
}

#[test]
fn every_answer_is_right_on_every_shape() {
    let kinds = play("shapes", 600, |random| {
        let costs = random.chance(50);
        random_shaped_board(random, costs)
    });
    assert!(kinds["nearest of equals"] > 20 && kinds["found"] > 1000, "{kinds:?}");
}

#[test]
fn the_solvers_that_may_give_up_say_so_and_else_keep_the_contract() {
    let room = board("S...#. ....#. ....#G");
    let mut searcher = Searcher::default();
    for solver in ["ida", "wall-follower"] {
        let settings = settings(&format!("solver={solver}&nearest=1&unit=2"));
        let query =
            Query { board: &room, start: room.start(), goals: room.goals().into(), settings };
        let path = searcher.route(&room, query.start, &query.goals, &settings).unwrap();
        assert_eq!(query.check(path), "nearest");
    }
    let island = board("...... .S#... ...... .....G");
    let error =
        searcher.route(&island, island.start(), island.goals(), &settings("solver=wall-follower"));
    assert_eq!(error.unwrap_err().kind(), ErrorKind::GaveUp);
}

#[test]
fn a_line_that_grazes_a_corner_is_not_taken() {
    let corners = |rows| {
        Searcher::default().find_path(&board(rows), &settings("solver=theta")).unwrap().unwrap()
    };
    assert_eq!(corners("S... ...G"), (vec![Point::new(0, 0), Point::new(3, 1)], 10_f64.sqrt()));
    assert_eq!(corners("S.#. ...G").0.len(), 3);
}

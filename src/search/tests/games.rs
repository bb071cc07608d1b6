//! The contract of what games ask for: units, the nearest cell, any-angle paths, blocked cells, budgets,
//! the fewest turns, corners, ranges, flow fields and preparing. One searcher answers everything, and the board is edited between queries.

use std::collections::HashMap;

use pathfinding::prelude::{dijkstra, dijkstra_all};

use super::{all_settings, oracle};
use crate::board::{Board, Diagonal, Point, STRAIGHT, Shape};
use crate::generate::Random;
use crate::options::Choice;
use crate::search::{Guarantee, Outcome, Path, Search, Searcher, Settings};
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

/// Which way a move goes on the page. Rings and triangles have no straight lines, so there it is the
/// side that the move leaves by.
fn heading(board: &Board, from: Point, to: Point) -> (i64, i64) {
    let grid = &board.grid;
    if matches!(grid.shape(), Shape::Circle | Shape::Triangle) {
        let [from, to] = [from, to].map(|at| board.layout().cell(at));
        return (grid.direction_between(from, to).unwrap() as i64, 0);
    }
    let [(x0, y0), (x1, y1)] = [from, to].map(|at| oracle::centre(board, at));
    let part = |change: f64| (100.0 * change / oracle::apart(board, from, to)).round() as i64;
    (part(x1 - x0), part(y1 - y0))
}

fn corners(board: &Board, points: &[Point]) -> Vec<Point> {
    let is_corner = |&index: &usize| {
        let is_end = index == 0 || index + 1 == points.len();
        is_end
            || heading(board, points[index - 1], points[index])
                != heading(board, points[index], points[index + 1])
    };
    (0..points.len()).filter(is_corner).map(|index| points[index]).collect()
}

/// The fewest turns of any cheapest path: Dijkstra's algorithm on pairs of a cell and a heading, where
/// a turn weighs less than any difference in cost.
fn fewest_turns(
    board: &Board,
    rule: Diagonal,
    start: Point,
    is_end: impl Fn(Point) -> bool,
) -> usize {
    const PER_COST: u64 = 10_000;
    let successors = |&(from, before): &(Point, Option<(i64, i64)>)| {
        oracle::moves(board, rule, from).into_iter().map(move |(to, cost)| {
            let onward = heading(board, from, to);
            let cost = (cost as f64 / oracle::SCALE * STRAIGHT as f64).round() as u64;
            ((to, Some(onward)), cost * PER_COST + u64::from(before.is_some_and(|it| it != onward)))
        })
    };
    let (_, weight) = dijkstra(&(start, None), successors, |&(at, _)| is_end(at)).unwrap();
    (weight % PER_COST) as usize
}

struct Query<'a> {
    board: &'a Board,
    start: Point,
    goals: Vec<Point>,
    blocked: Vec<Point>,
    budget: f64,
    settings: Settings,
}

impl Query<'_> {
    /// The board with walls on the blocked cells, except under a unit at the start if there is one.
    fn walled(&self, has_start: bool) -> Board {
        let side = u32::from(self.settings.for_board(self.board).options.unit.0);
        let mut board = self.board.clone();
        for &cell in &self.blocked {
            let is_under = |at: u32, first: u32| (first..first + side).contains(&at);
            if !(has_start && is_under(cell.x, self.start.x) && is_under(cell.y, self.start.y)) {
                board.set(cell, 0).unwrap();
            }
        }
        board
    }

    /// The cost of each position that is within the budget.
    fn range(&self, positions: &Board, rule: Diagonal) -> HashMap<Point, f64> {
        let all = positions.cost(self.start).map(|_| costs_from(positions, rule, self.start));
        all.into_iter().flatten().filter(|&(_, cost)| cost < self.budget + CLOSE).collect()
    }

    /// Asks a searcher for the path and for its corners, and the page's search too.
    fn check_routes(&self, searcher: &mut Searcher) -> &'static str {
        let Self { board, start, goals, blocked, settings, .. } = self;
        let mut route =
            |settings| searcher.blocking(blocked).route(board, *start, goals, &settings);
        let path = route(*settings).unwrap();
        let listed = route(settings.with_corners(true)).unwrap();
        if let (Some(path), Some(listed), false) = (&path, listed, settings.solver.is_any_angle()) {
            // Between the two, landmarks may have been repaired, and then lead another way.
            let again = route(*settings).unwrap().unwrap();
            let is_listed = |path: &Path| corners(board, &path.points) == listed.points;
            assert!(is_listed(path) || is_listed(&again));
        }
        let between = self.walled(true).between(*start, goals).unwrap();
        let mut search = Search::new(&between, settings).unwrap();
        let reaches_goal = search.run(u64::MAX) == Some(Outcome::Found);
        self.check(search.path().map(|(points, cost)| Path { points, cost, reaches_goal }));
        self.check(path)
    }

    fn check_range(&self, searcher: &mut Searcher) {
        let Self { start, budget, settings, .. } = *self;
        let range =
            searcher.blocking(&self.blocked).reach(self.board, start, budget, &settings).unwrap();
        let options = settings.for_board(self.board).options;
        let board = positions(&self.walled(true), options.unit.0.into());
        let costs = self.range(&board, options.diagonal);
        assert_eq!(range.cells().len(), costs.len());
        assert!(range.cells().first().is_none_or(|first| first.point == start));
        for at in board.size().points() {
            assert_eq!(range.cost(at).is_some(), costs.contains_key(&at), "{at}");
        }
        for reached in range.cells().iter().step_by(1 + costs.len() / 20) {
            let path = range.path_to(reached.point).unwrap();
            let movement = Settings::default().with_diagonal(options.diagonal);
            let walked = oracle::path_cost(&board, &movement, &path.points).unwrap();
            assert_eq!([path.points[0], *path.points.last().unwrap()], [start, reached.point]);
            assert!(
                [walked, path.cost].iter().all(|cost| (cost - costs[&reached.point]).abs() < CLOSE)
            );
        }
    }

    /// Checks an answer, and names its kind.
    fn check(&self, path: Option<Path>) -> &'static str {
        let Self { start, goals, settings, .. } = self;
        let options = settings.for_board(self.board).effective();
        let board = positions(&self.walled(true), options.unit.0.into());
        let mut ends = self.range(&board, options.diagonal);
        let is_exact = settings.for_board(self.board).guarantee() == Guarantee::Cheapest;
        assert!(path.as_ref().is_none_or(|path| path.cost < self.budget + CLOSE));
        if self.budget.is_finite() && !is_exact {
            // It may miss a path within the budget, and at any angle it may find one more.
            let settings = settings.for_board(self.board);
            assert!(path.is_none_or(|path| oracle::path_cost(&board, &settings, &path.points).is_some()));
            return "within the budget";
        }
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
        if options.straight {
            let fewest =
                fewest_turns(&board, options.diagonal, *start, |at| ends.contains_key(&at));
            assert_eq!(corners(&board, &path.points).len().saturating_sub(2), fewest);
        }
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
        let field = searcher
            .blocking(&self.blocked)
            .flow_field(self.board, &self.goals, &self.settings)
            .unwrap();
        let options = self.settings.for_board(self.board).options;
        let board = positions(&self.walled(false), options.unit.0.into());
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
        let distance = |at| {
            let cost = all.get(&Some(at)).map(|(_, cost)| *cost as f64 / oracle::SCALE);
            cost.filter(|&cost| cost < self.budget + CLOSE)
        };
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
                "{:?} from {} to {:?} round {:?} on {:?}",
                self.settings.pairs(),
                self.start,
                self.goals,
                self.blocked,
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
                1 | 2 => {
                    let cost =
                        if board.grid.has_costs() { random.below(4) } else { random.below(2) };
                    board.set(random.pick(&places).unwrap(), cost as u8).unwrap();
                }
                _ => {}
            }
            let count = random.pick(&[1, 1, 2, 5]).unwrap();
            let start = random.pick(&places).unwrap();
            let goals = (0..count).filter_map(|_| random.pick(&places)).collect();
            let count = random.pick(&[0, 0, 1, 8]).unwrap();
            let blocked = (0..count).filter_map(|_| random.pick(&places)).collect();
            let budget =
                if random.chance(25) { random.below(60) as f64 / 2.0 } else { f64::INFINITY };
            let straight = settings.with_straight(true).for_board(&board).check_straight().is_ok();
            let settings =
                settings.with_budget(budget).unwrap().with_straight(straight && random.chance(40));
            let query = Query { board: &board, start, goals, blocked, budget, settings };
            if settings.check(&board).is_ok() {
                *kinds.entry(query.check_routes(&mut searcher)).or_default() += 1;
            }
            if random.chance(10) {
                query.check_range(&mut searcher);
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
    assert!(kinds.len() == 6 && kinds.values().all(|&count| count > 80), "{kinds:?}");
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
    assert_eq!(kinds.len(), 6, "{kinds:?}");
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
        let query = Query {
            board: &room,
            start: room.start(),
            goals: room.goals().into(),
            blocked: Vec::new(),
            budget: f64::INFINITY,
            settings,
        };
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

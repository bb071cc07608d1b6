//! The order of work. Links name steps, so it must never change.

use std::collections::HashMap;

use proptest::prelude::*;

use super::all_settings;
use crate::board::{Board, Cell, Cost, End, Point, in_moves};
use crate::generate::Random;
use crate::search::best_first::{Heap, Queue, SearchSide};
use crate::search::evaluator::Priority;
use crate::search::problem::Problem;
use crate::search::square::{BucketQueue, Neighbours};
use crate::search::stepper::{Stepper, erase};
use crate::search::tables::Tables;
use crate::search::{ASTAR, Event, Node, OptionKey, Outcome, Search, Settings, Ties, square};
use crate::testing::{board, boards, open, problem, random_board, report, seeded, settings};

fn events(board: &Board, settings: &Settings, budget: u64) -> (Search, Vec<Event>) {
    let mut search = Search::new(board, settings).unwrap();
    let mut events = Vec::new();
    search.describe(&mut events);
    while search.steps() < budget && search.watch_step(&mut events).is_none() {}
    (search, events)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_watched_run_is_the_timed_run(board in boards(12)) {
        for settings in all_settings().iter().filter(|settings| settings.check(&board).is_ok()) {
            let (watched, events) = events(&board, settings, 2000);
            let mut timed = Search::new(&board, settings).unwrap();
            timed.run(2000);
            prop_assert_eq!((timed.steps(), timed.stats(), timed.path()), (watched.steps(), watched.stats(), watched.path()));
            let expansions = events.iter().filter(|event| event.is_expansion());
            prop_assert_eq!(expansions.count() as u64, timed.expanded());
        }
    }

    #[test]
    fn a_priority_search_expands_the_lowest_priority_then_the_larger_cost(board in boards(16)) {
        let by_priority = |settings: &&Settings| {
            settings.takes(OptionKey::Ties) && settings.options.ties == Ties::default()
        };
        for settings in all_settings().iter().filter(by_priority).filter(|s| s.check(&board).is_ok()) {
            let problem = problem(&board, settings);
            let mut waiting: [HashMap<Cell, Cost>; 2] = Default::default();
            let mut expanded = Vec::new();
            for event in events(&board, settings, u64::MAX).1 {
                if let Event::Queued { node: Node { side, cell, g: cost, .. }, .. } = event {
                    prop_assert!(!expanded.contains(&(side, cell)), "reopened");
                    waiting[usize::from(side == End::Goal)].insert(cell, cost);
                } else if let Event::Expanded(Node { side, cell, .. }) = event {
                    let queue = &mut waiting[usize::from(side == End::Goal)];
                    let first = queue.iter().min_by_key(|&(&cell, &g)| {
                        let h = problem.estimate(side).at(cell) * u64::from(problem.options.weight.0);
                        (if settings.solver.id == "greedy" { h } else { 100 * g + h }, Cost::MAX - g, cell)
                    });
                    prop_assert_eq!(first.map(|(&cell, _)| cell), Some(cell));
                    queue.remove(&cell);
                    expanded.push((side, cell));
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_bucket_queue_and_moves_looked_up_by_zone_give_the_same_search_as_a_heap(seed: u32) {
        let board = random_board(&mut Random::new(&seed.to_string()), 14, false);
        let mut tables = Tables::default();
        let rules = ["never", "no-corners", "one-corner", "always"];
        for (heuristic, rule) in ["auto", "octile", "chebyshev", "zero"].into_iter().flat_map(|h| rules.map(|rule| (h, rule))) {
            let problem = problem(&board, &settings(&format!("heuristic={heuristic}&diagonal={rule}")));
            let [plain, ring, heap] = [square::by_zones, in_buckets, on_a_heap].map(|start| {
                let mut search = start(&problem, &mut tables);
                let mut events = Vec::new();
                while search.watch_step(&mut events).is_none() {}
                let stats = search.stats();
                search.recycle(&mut tables);
                (events, stats)
            });
            prop_assert!(plain == heap && ring == heap);
        }
    }
}

#[test]
fn astar_runs_straight_across_open_ground() {
    let (search, _) = events(&board("S.... ..... ....G"), &Settings::default(), u64::MAX);
    assert_eq!((search.expanded(), search.steps()), (7, 7));
}

#[test]
fn depth_first_search_counts_pushes_and_steps_through_pops() {
    // The search tries right before down, walks into the dead end, and backs out.
    let (search, _) = events(&board("S.. .## G##"), &settings("solver=dfs"), u64::MAX);
    assert_eq!((search.expanded(), search.steps(), search.stats().largest_frontier), (5, 7, 3));
}

#[test]
fn each_threshold_is_the_least_f_that_passed_the_last() {
    let thresholds = |pairs| {
        let (mut search, events) = events(&board("S3.G"), &settings(pairs), u64::MAX);
        assert_eq!(search.run(0), Some(Outcome::Found));
        let threshold = |event| {
            if let Event::Round(round) = event { Some(in_moves(round.threshold)) } else { None }
        };
        events.into_iter().filter_map(threshold).collect::<Vec<_>>()
    };
    assert_eq!(thresholds("solver=ida"), [3.0, 5.0]);
    assert_eq!(thresholds("solver=ida&heuristic=zero"), [0.0, 3.0, 4.0, 5.0]);
}

#[test]
fn a_start_on_the_goal_is_one_expansion_unless_the_solver_covers_the_board() {
    let line = board("S.G");
    let still = line.with_ends(line.start(), line.start()).unwrap();
    for settings in all_settings() {
        let (search, _) = events(&still, &settings, u64::MAX);
        let expanded = if settings.solver.id == "flow" { 3 } else { 1 };
        assert_eq!((search.path(), search.expanded()), (Some((vec![line.start()], 0.0)), expanded));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_move_masks_agree_with_the_rules(board in boards(12)) {
        for &rule in <crate::board::Diagonal as crate::options::Choice>::ALL {
            let all = board.grid.all_moves(rule);
            for cell in board.size().points().map(|point| board.layout().cell(point)) {
                prop_assert_eq!(all[cell.index()], board.grid.moves(cell, rule));
            }
        }
    }
}

/// Steps the bucket queue beside a heap, which holds the same order with none of its limits.
fn assert_the_bucket_queue_serves_as_a_heap(board: &Board, pairs: &str) {
    let problem = problem(board, &settings(pairs));
    let mut tables = Tables::default();
    let mut ring = (ASTAR.start)(&problem, &mut tables);
    let mut heap = on_a_heap(&problem, &mut tables);
    loop {
        let (made, outcome) = ring.run(20_011);
        assert_eq!((made, outcome), heap.run(20_011), "{pairs}");
        assert_eq!(ring.stats(), heap.stats(), "{pairs}");
        assert!(
            ring.frontier(None).unwrap().queue() == heap.frontier(None).unwrap().queue(),
            "{pairs}"
        );
        if outcome.is_some() {
            break;
        }
    }
}

#[test]
fn the_bucket_queue_keeps_the_order_on_large_boards() {
    for maze in ["scatter", "terrain", "backtracker"] {
        let board = open(&format!("maze={maze}&size=301x201&seed=ring&loops=50&goal=120,90")).board;
        for heuristic in ["auto", "euclidean", "chebyshev", "zero"] {
            for diagonal in ["never", "always"] {
                assert_the_bucket_queue_serves_as_a_heap(
                    &board,
                    &format!("heuristic={heuristic}&diagonal={diagonal}"),
                );
            }
        }
    }
}

#[test]
fn the_bucket_queue_keeps_the_order_with_more_cells_waiting_than_it_has_room_for() {
    // Every third row is a passage with niches above it, and the goal is sealed. All the
    // passages tie for the lowest f, so every niche is waiting before any is expanded.
    let side = 690;
    let goal = Point::new(689, 689);
    let cell = |index: u32| match (index % side, index / side) {
        (688.., 688..) => 0,
        (0, _) => 1,
        (x, y) => u8::from(y % 3 == 1 || y % 3 == 0 && x % 2 == 0),
    };
    let cells: Vec<_> = (0..side * side).map(cell).collect();
    let board = Board::new(side, side, &cells, Point::new(0, 0), goal).unwrap();
    assert!(report(&board, &Settings::default(), 0).stats.largest_frontier > 1 << 16);
    assert_the_bucket_queue_serves_as_a_heap(&board, "heuristic=manhattan");
}

#[test]
fn the_longest_run_at_one_priority_fits_the_ring() {
    assert_the_bucket_queue_serves_as_a_heap(
        &open("maze=empty&size=4096x1025").board,
        "heuristic=manhattan",
    );
}

fn astar_on(queue: impl Queue, problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    let moves = Neighbours::new(problem, End::Start, tables);
    erase(SearchSide::new(problem, End::Start, Priority::G_PLUS_H, queue, moves, tables))
}

fn on_a_heap(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    astar_on(Heap::new(Ties::default()), problem, tables)
}

fn in_buckets(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    astar_on(BucketQueue::new(problem, End::Start), problem, tables)
}

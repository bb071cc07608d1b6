//! What a searcher keeps when its board is edited, and that it stays exact meanwhile.

use crate::board::{Board, Diagonal, Point, WALL};
use crate::generate::Random;
use crate::options::Choice;
use crate::search::prepared::{self, Answer};
use crate::search::tests::oracle;
use crate::search::{Aim, Outcome, Search, Searcher, Settings, SolverKind};
use crate::testing::{board, open, random_board, settings};

/// Whether preparation answers the board's own problem without a search of the whole.
fn is_answered(searcher: &mut Searcher, board: &Board, settings: &Settings) -> bool {
    searcher.inspect(board, settings, |problem, tables| {
        problem.aim == Aim::Goals
            && !matches!(prepared::answer(problem, tables), Answer::Search | Answer::Unprepared)
    })
}

fn cheapest(board: &Board, settings: &Settings) -> Option<f64> {
    let mut search = Search::new(board, settings).unwrap();
    search.run(u64::MAX);
    search.path().map(|(_, cost)| cost)
}

#[test]
fn prepared_answers_stay_exact_through_edits_clones_and_blocked_cells() {
    let random = &mut Random::new("edits");
    let kinds =
        ["caves", "dungeon", "scatter", "terrain", "empty", "terrain&shape=hex", "caves&shape=hex"];
    let mut answered = [0; 2];
    for (turn, kind) in kinds.repeat(8).into_iter().enumerate() {
        let mut board = open(&format!("maze={kind}&size=90x66&seed={turn}")).board;
        let rule = Diagonal::ALL[[0, 1, 0, 1, 2, 0, 1, 3][turn / kinds.len()]];
        let astar = Settings::default().with_diagonal(rule).for_board(&board);
        let quickest = astar.with_solver(SolverKind::Quickest);
        let mut searcher = Searcher::default();
        searcher.prepare(&board, &quickest);
        let mut saved = board.clone();
        let mut last_path = vec![board.start()];
        for _ in 0..40 {
            let mut anywhere = || Point::new(random.below(90) as u32, random.below(66) as u32);
            let [start, goal, elsewhere] = [anywhere(), anywhere(), anywhere()];
            let on_path = random.pick(&last_path).unwrap();
            match random.below(10) {
                0 => saved = board.clone(),
                1 => std::mem::swap(&mut board, &mut saved),
                2 => board.set(elsewhere, 1).unwrap(),
                3 if turn % 3 == 0 => board.set(on_path, 7).unwrap(),
                3 | 4 => board.set(on_path, WALL).unwrap(),
                _ => {}
            }
            let ends = [last_path[0], last_path[last_path.len() - 1]];
            let [start, goal] = if random.chance(50) { ends } else { [start, goal] };
            let blocked: Vec<_> =
                (0..random.below(3)).filter_map(|_| random.pick(&last_path)).collect();
            let mut walled = board.between(start, &[goal]).unwrap();
            answered[usize::from(is_answered(&mut searcher, &walled, &quickest))] += 1;
            for &cell in blocked.iter().filter(|&&cell| cell != start) {
                walled.set(cell, WALL).unwrap();
            }
            let path =
                searcher.blocking(&blocked).route(&board, start, &[goal], &quickest).unwrap();
            assert_eq!(path.as_ref().map(|path| path.cost), cheapest(&walled, &astar), "{turn}");
            if let Some(path) = path {
                let cost = oracle::path_cost(&walled, &astar, &path.points).unwrap();
                assert!((cost - path.cost).abs() < 1e-6, "{turn}");
                assert_eq!([path.points[0], path.points[path.points.len() - 1]], [start, goal]);
                last_path = path.points;
            }
        }
    }
    assert!(answered[0] > 200 && answered[1] > 700, "{answered:?}");
}

#[test]
fn a_hierarchy_outlives_the_edits_that_leave_it_true() {
    let rows = "S..#...... ...#...... .......... ...#...... ...#.....G ####.##### ####.#####";
    let plain = Settings::default();
    for (x, y, cost, is_still_true) in [
        (8, 0, WALL, true),
        (8, 0, 5, true),
        // A detour costs the same.
        (0, 1, WALL, true),
        (1, 0, WALL, true),
        // A dead end, and a cell that is too far off to help.
        (0, 5, 1, true),
        (3, 5, 1, true),
        (3, 2, WALL, false),
        (3, 2, 2, false),
    ] {
        let mut board = board(rows);
        let mut searcher = Searcher::default();
        searcher.prepare(&board, &plain);
        let cell = Point::new(x, y);
        let old = board.cost(cell).unwrap_or(WALL);
        board.set(cell, cost).unwrap();
        assert_eq!(is_answered(&mut searcher, &board, &plain), is_still_true, "{cell} to {cost}");
        board.set(cell, old).unwrap();
        assert!(is_answered(&mut searcher, &board, &plain), "{cell} is as it was");
    }
}

#[test]
fn terrain_stays_prepared_when_cells_get_dearer_and_is_repaired_when_they_get_cheaper() {
    let mut board = open("maze=terrain&size=60x60&seed=otter").board;
    let plain = Settings::default();
    let mut searcher = Searcher::default();
    searcher.prepare(&board, &plain);
    for (cost, queries_allowed) in [(WALL, 1), (99, 1), (1, 40)] {
        for x in 20..40 {
            board.set(Point::new(x, x), cost).unwrap();
        }
        assert!((0..queries_allowed).any(|_| is_answered(&mut searcher, &board, &plain)), "{cost}");
        let found = searcher.find_path(&board, &plain).unwrap();
        assert_eq!(found.map(|(_, cost)| cost), cheapest(&board, &plain));
    }
}

#[test]
fn a_query_after_an_edit_or_with_blocked_cells_makes_no_table_again() {
    for pairs in
        ["solver=astar", "solver=jps&unit=2", "solver=theta", "heuristic=landmarks", "nearest=1"]
    {
        let mut board = open("maze=empty&size=70x70&start=1,1&goal=60,60").board;
        let settings = settings(pairs);
        let mut searcher = Searcher::default();
        let made_after_a_query = |searcher: &mut Searcher, board: &Board, blocked: &[Point]| {
            searcher
                .blocking(blocked)
                .route(board, board.start(), board.goals(), &settings)
                .unwrap();
            searcher.inspect(board, &settings, |_, tables| tables.made)
        };
        let made = made_after_a_query(&mut searcher, &board, &[]);
        board.set(Point::new(30, 30), WALL).unwrap();
        assert_eq!(made_after_a_query(&mut searcher, &board, &[board.goal()]), made, "{pairs}");
        board.set(Point::new(30, 30), 1).unwrap();
        assert_eq!(made_after_a_query(&mut searcher, &board, &[]), made, "{pairs}");
    }
}

#[test]
fn clones_that_have_gone_their_own_ways_each_stay_prepared() {
    let plain = Settings::default();
    for edits in [1, 500] {
        let first = open("maze=empty&size=64x64&start=0,0&goal=63,0").board;
        let mut searcher = Searcher::default();
        searcher.prepare(&first, &plain);
        let mut second = first.clone();
        for cell in (0..edits).map(|number| Point::new(10 + number / 50, number % 50)) {
            second.set(cell, WALL).unwrap();
        }
        searcher.prepare(&second, &plain);
        for board in [&first, &second, &first, &second] {
            assert!(is_answered(&mut searcher, board, &plain), "{edits}");
        }
    }
}

#[test]
fn a_solver_that_overspends_still_gets_as_near_as_the_budget_allows() {
    let found = Searcher::default()
        .find_path(&board("S9.#G ...#."), &settings("solver=bfs&nearest=1&budget=4"));
    let (points, cost) = found.unwrap().unwrap();
    assert_eq!((points.last(), cost), (Some(&Point::new(2, 0)), 4.0));
}

#[test]
fn an_edit_that_is_not_recorded_is_seen_too() {
    for settings in ["solver=astar", "solver=jps"].map(settings) {
        let mut board = board("S.G");
        let mut searcher = Searcher::default();
        assert!(searcher.find_path(&board, &settings).unwrap().is_some());
        board.paint(Point::new(1, 0), WALL);
        assert_eq!(searcher.find_path(&board, &settings), Ok(None));
    }
}

#[test]
fn a_sealed_goal_on_a_prepared_board_needs_no_search_even_after_an_edit() {
    // IDA* would never finish here.
    let mut board = board(&format!("S........#G .........## {}", ["..........."; 6].join(" ")));
    let settings = settings("solver=ida&heuristic=manhattan&diagonal=no-corners");
    assert_eq!(Search::new(&board, &settings).unwrap().run(1000), None);
    let mut searcher = Searcher::default();
    searcher.prepare(&board, &settings);
    board.set(Point::new(4, 4), WALL).unwrap();
    assert_eq!(searcher.find_path(&board, &settings), Ok(None));
}

#[test]
fn no_solver_that_counts_costs_works_beyond_its_budget() {
    let board = open("maze=empty&size=300x300&start=20,20&goal=290,280").board;
    for solver in ["astar", "dijkstra", "bfs", "dfs", "greedy", "ida", "jps", "theta", "flow"] {
        let mut search =
            Search::new(&board, &settings(&format!("solver={solver}&budget=5"))).unwrap();
        assert_eq!(search.run(1000), Some(Outcome::NoPath), "{solver}");
        assert!(search.expanded() <= 61, "{solver}");
    }
}

#[test]
fn a_used_searcher_answers_as_a_new_one_does_on_any_thread() {
    let mut random = Random::new("reuse");
    let all = super::all_settings();
    let mut used = Searcher::default();
    let compare = move || {
        for _ in 0..400 {
            let costs = random.chance(30);
            let board = random_board(&mut random, 130, costs);
            let settings = random.pick(&all).unwrap();
            let Ok(mut new) = Search::new(&board, &settings) else { continue };
            // Some are cut short, which leaves cells in their queues.
            let problem = crate::work::finish(used.pose(&board, &settings));
            let mut again = used.start(problem);
            let steps = random.below(9000) as u64;
            assert_eq!(again.run(steps), new.run(steps));
            assert_eq!((again.stats(), again.path()), (new.stats(), new.path()));
            used.recycle(again);
        }
    };
    std::thread::spawn(compare).join().unwrap();
}
